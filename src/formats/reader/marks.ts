/** The characters that people draw pieces with, and what tells such text from a title. */

import { squeeze } from "./lines.ts";
import { bareNumber } from "./numbering.ts";

/** Each string is one way to draw a square: a file keeps to one of them. */
export const SQUARE_MARKS: readonly string[] = [
  "1",
  "#",
  "Xx",
  "*",
  "Oo",
  "@",
  "█▉▇▓▒■▪◼◾▣●",
  "🟥🟧🟨🟩🟦🟪🟫",
  "⬛",
];

/** What may stand for an empty cell, besides a space. */
export const EMPTY_MARKS: readonly string[] = [..."0.-_·Oo□▫◻◽░○⬜⬛"];

/** Marks as the inside of a character class. */
export function anyOf(...marks: string[]): string {
  return marks.join("").replaceAll("-", "\\-");
}

const ANY_ROW = new RegExp(`^[${anyOf(...SQUARE_MARKS, ...EMPTY_MARKS)} ]+$`, "u");
const ANY_SQUARE = new RegExp(`[${anyOf(...SQUARE_MARKS)}]`, "u");

/** Whether a line only rules off one part of a file from the next, like `-----` or `-- 7 --`. */
export function isRule(text: string): boolean {
  return /^(?:[-=_~+─━ ]+|[-=]{2,} ?\d+ ?[-=]{2,}|([#*.])\1{2,})$/.test(text.trim());
}

/**
 * Whether a line is a row of a drawing in any marks at all. One mark alone is not: it is as likely
 * the name of the piece `X` or `O`, or an empty comment.
 */
export function isDrawn(text: string): boolean {
  const row = text.trim();
  const isLabel = /^(?:[#*] ?[01XO]+|[01]+\.)$/.test(row);
  return [...row].length > 1 && ANY_ROW.test(row) && ANY_SQUARE.test(row) && !isRule(row) &&
    !isLabel;
}

/** The one letter or digit that all these rows are drawn with, as a game draws its `T`. */
export function letterOf(rows: readonly string[]): string | undefined {
  const [letter, another] = new Set(rows.join("").replace(/[ .0_-]/g, ""));
  const isDrawing = another === undefined && rows.every((row) => row.includes(letter));
  return isDrawing && /^[A-Za-z1-9]$/.test(letter ?? "") ? letter : undefined;
}

/** Whether text that is no grid line or id is so like one that it must be one, damaged. */
export function resemblesDigits(text: string): boolean {
  const isDate = /(?:19|20)\d\d[-/.]\d\d[-/.]\d\d|\d\d[-/.]\d\d[-/.](?:19|20)\d\d/.test(text);
  if (isDate || bareNumber(text) !== undefined) return false;
  const squeezed = squeeze(text).replaceAll("-", "");
  const binary = squeezed.replace(/[^01]/g, "").length;
  return /[01]{8}|^0\d{3,}$/.test(squeezed) || /^\s*\d{9,}\s*$/.test(text) ||
    (squeezed.length >= 4 && binary >= 0.7 * squeezed.length);
}
