/** Telling JSON and JSON Lines from each other and from plain text. */

import { OPENING } from "./json_tokens.ts";
import { most, squeeze } from "./lines.ts";
import { isDrawn } from "./marks.ts";

/** One row in brackets, as Python or Java prints it, or art in which `[]` is a square. */
const PRINTED_ROW = /^[^[{(]*(?:\[(?:[\s,]|[01]|["'].["'])+\]|(?:\[\] *)+)[\s,:]*$/;
/** A label with one number or pair in brackets, such as `[7]` or `Box: (3, 2)`. */
const LABEL = /^\s*\[\d+\]|^[^[{(]*\(\d+, ?\d+\)[\s:]*$/;
/** A string with the line ends of a drawing in it. */
const DRAWING_STRING = /^".*\\n.*"\s*$/;

/** Which of the two a file that starts like this is in, if either. */
export function jsonFormatOf(start: string): "json" | "jsonl" | undefined {
  const lines = start.split("\n").filter((line) => line.trim() !== "");
  const first = lines.findIndex((line) =>
    OPENING.test(line) && !PRINTED_ROW.test(line) && !LABEL.test(line)
  );
  if (first < 0) return lines.some((line) => DRAWING_STRING.test(line)) ? "jsonl" : undefined;

  // Brackets in a title, or a damaged row, do not make JSON of a file of plain rows.
  const isText = isBalanced(lines[first])
    ? most(lines, isPlainRow)
    : lines.slice(0, first).some(isPlainRow);
  if (isText) return undefined;

  const bracketed = lines.filter((line) => /[[\]{}()]/.test(line));
  const isDocument = (line: string): boolean =>
    isBalanced(line) && /^\S/.test(line) && !/,\s*$/.test(line);
  const opensBlock = /^[[{(,]$/.test(lines[first].trimEnd().at(-1)!) ||
    /^[\s,]/.test(lines[first + 1] ?? "");
  const isAlone = bracketed.length === 1 && !/^[^[{(]*\(-?\d/.test(lines[first]);
  return !opensBlock && !isAlone && most(bracketed, isDocument) ? "jsonl" : "json";
}

function isBalanced(line: string): boolean {
  return line.split(/[[{(]/).length === line.split(/[\]})]/).length;
}

function isPlainRow(line: string): boolean {
  return /["[]/.test(line)
    ? PRINTED_ROW.test(line)
    : isDrawn(line) || /^[01]{4,}$/.test(squeeze(line));
}
