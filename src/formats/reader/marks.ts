/** The characters that people draw pieces with. */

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

/** Whether a line only rules off one part of a file from the next, like `-----`. */
export function isRule(text: string): boolean {
  return /^(?:[-=_~+─━ ]+|([#*.])\1{2,})$/.test(text.trim());
}

/**
 * Whether a line is a row of a drawing in any marks at all. One mark alone is not: it is as likely
 * the name of the piece `X` or `O`, or an empty comment.
 */
export function isDrawn(text: string): boolean {
  const row = text.trim();
  const isLabel = /^(?:[#*] ?[01XO]+|[01]+\.|-+ ?[01]+ ?-+)$/.test(row);
  return [...row].length > 1 && ANY_ROW.test(row) && ANY_SQUARE.test(row) && !isRule(row) &&
    !isLabel;
}
