/** Naming why a file is refused. Nothing here helps to read one. */

import { Refusal } from "../refusal.ts";
import { isDrawn, squeeze, wordsOf } from "./symbols.ts";

/** A cause that holds if at least `least` lines show it, and no line matches `unless`. */
type Diagnosis = [
  cause: string,
  shows: RegExp | ((text: string, at: number, lines: readonly string[]) => boolean),
  least?: number,
  unless?: RegExp,
  code?: "no-pieces",
];

const AS_TEXT = "; use the original file, or import the column as text";
const NO_ZEROS = `a spreadsheet dropped the leading zeros${AS_TEXT}`;
const ROUNDED_AWAY = `a spreadsheet took the digits for a number and rounded them away${AS_TEXT}`;
const ONE_SYMBOL = "; draw every square with one symbol, such as #";
const IS_NUMBER_TABLE =
  "the file is a table of numbers; if they are squares, write each piece on one line";
const TWO_NUMBERS = /^\W{0,8}(?=.*[2-9])\d+[\s,;]+-?\d+\W?$/;
const LABELLED_SQUARE = /^(?![01]\b)("?\w{1,20}"?)[\s,;]+(-?\d)[\s,;]+(-?\d)$/;
const ROUNDED = /(?:^|[,;\t"]) {0,8}1(?:[.,][01]+)?E\+?(?:0?[89]|[1-9]\d+)\s*(?:$|[,;\t"])/i;

const squaresIn = (text: string): number => /^[01]+$/.test(text) ? text.split("1").length - 1 : NaN;
const lacksEnd = (text: string): boolean => text.length > Math.max(16, squaresIn(text) ** 2);
const lacksStart = (text: string): boolean =>
  Math.sqrt(text.length) % 1 > 0 && text.length > 2 * squaresIn(text) &&
  text.length < squaresIn(text) ** 2;
const isBand = (text: string): boolean =>
  isDrawn(text) && /\S\S {2,}\S\S|\S{3} \S{3}|\S\S \S\S \S\S/u.test(text);
const isLettered = (text: string): boolean =>
  /\D/.test(text) && /^[.0]*([A-NP-WYZ2-9])(?=.*\1)(?:\1|[.0])*$/.test(squeeze(text));

/** Whether a line is a piece's label and a square, as in `7,0,1`, and the next line its neighbour. */
function isSquareOfPiece(text: string, at: number, lines: readonly string[]): boolean {
  const [one, next] = [text, lines[at + 1] ?? ""].map((line) => LABELLED_SQUARE.exec(line));
  if (!one || !next || one[1] !== next[1]) return false;
  return Math.hypot(Number(one[2]) - Number(next[2]), Number(one[3]) - Number(next[3])) === 1;
}

/** Harm that may leave a file readable, but with other pieces than were written. */
export const SPREADSHEET_DAMAGE: readonly Diagnosis[] = [
  [ROUNDED_AWAY, (text) => ROUNDED.test(text) && !wordsOf(text)[0]],
  // Beside words it may be a setting, and is if some piece is whole that would have been rounded too.
  [ROUNDED_AWAY, ROUNDED, 1, /\b(?:0[01]{8}|[01]{16})|[#*X█]{2}|\b[01]\W[01]\W[01]\b/],
  [`a spreadsheet kept only 15 digits${AS_TEXT}`, lacksEnd, 5, /^0[01]+$|^[01]{15,}1[01]*$/],
  [NO_ZEROS, lacksStart, 2, /^0[01]+$/],
  [NO_ZEROS, /^0$/, 5, /^(?:0[01]+|.*[^01].*[01])$/],
];

/** Layouts that no grammar reads, though parts of them would pass for faulty pieces. */
export const OTHER_LAYOUTS: readonly Diagnosis[] = [
  ["it is not UTF-8; save it as UTF-8", /^[ .\ufffd]*\ufffd{2}[ .]*$/],
  [`outlines are not read${ONE_SYMBOL}`, /[┌╔][─═]+[┐╗].*[┌╔]|[┐╗] *[┌╔]|[┌└]─+┘/],
  ["hexadecimal masks are not read; write rows of 0 and 1", /\b0x[\da-f]{4}\b.*[\]}]/i],
  [
    `0 is an empty cell${ONE_SYMBOL}`,
    /^(?![01]{9})[\W_]*00[\W_0]*$/,
    3,
    /^[\W_0]*[1#*X█][\W_01]*$/,
  ],
  ["the drawings stand side by side; put each below the last", isBand, 1, /^[01]{9,}$/],
  [`the pieces are drawn with different symbols${ONE_SYMBOL}`, isLettered, 2],
  ["it has one square to a line; write each piece on one line", isSquareOfPiece, 9],
  [IS_NUMBER_TABLE, TWO_NUMBERS, 3, /\d\W+\d\W+\d|[01]{4}|[#*]{2}/, "no-pieces"],
];

/** Throws if one of the diagnoses fits. */
export function refuseIfAny(diagnoses: readonly Diagnosis[], allLines: readonly string[]): void {
  const lines = allLines.map((text) => text.slice(0, 1000).trimEnd());
  for (const [cause, shows, least = 1, unless, code] of diagnoses) {
    const test = shows instanceof RegExp ? (text: string) => shows.test(text) : shows;
    if (lines.filter(test).length < least || lines.some((text) => unless?.test(text))) continue;
    const at = lines.findIndex(test);
    throw new Refusal(code ?? "unclear", cause, { line: at + 1, text: lines[at], hasData: true });
  }
}
