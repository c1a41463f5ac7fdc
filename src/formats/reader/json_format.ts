/** Telling JSON and JSON Lines from each other and from plain text. */

import { OPENING } from "./json_tokens.ts";
import { most, squeeze } from "./lines.ts";
import { isDrawn } from "./marks.ts";

/** A row as Python or Java prints it, or a pair in a label. Both belong to plain text. */
const FLAT = /^[^[{(]*(?:\[(?:[\s,]|[01]|["'].["'])+\]|\(\d+, ?\d+\)|(?: *\[\])+)[\s,:]*$/;

/** Which of the two a file that starts like this is in, if either. */
export function jsonFormatOf(start: string): "json" | "jsonl" | undefined {
  const lines = start.split("\n").filter((line) => line.trim() !== "");
  const first = lines.findIndex((line) => OPENING.test(line) && !FLAT.test(line));
  const isPlainRow = (line: string): boolean =>
    !/["[]/.test(line) && (isDrawn(line) || /^[01]{4,}$/.test(squeeze(line)));
  if (first < 0) return lines.length === 1 && /^\s*\[\s*\]\s*$/.test(start) ? "json" : undefined;
  if (lines.slice(0, first).some(isPlainRow)) return undefined;

  const bracketed = lines.filter((line) => /[[\]{}()]/.test(line));
  const isDocument = (line: string): boolean =>
    line.split(/[[{(]/).length === line.split(/[\]})]/).length && /^\S.*[^,\s]\s*$/.test(line);
  const opensBlock = /[[{(,]\s*$/.test(lines[first]) || /^[\s,]/.test(lines[first + 1] ?? "");
  const isAlone = bracketed.length === 1 && !/^[^[{(]*\(-?\d/.test(lines[first]);
  return !opensBlock && !isAlone && most(bracketed, isDocument) ? "jsonl" : "json";
}
