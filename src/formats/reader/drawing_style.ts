/** How a file draws its pieces: with which marks, and how widely spaced. */

import { isBlank, type Line, most } from "./lines.ts";
import { anyOf, EMPTY_MARKS, SQUARE_MARKS } from "./marks.ts";
import { withWholeNumbers } from "./spreadsheet.ts";

export interface DrawingStyle {
  /** The marks for a square. */
  readonly squares: string;
  /** The marks for an empty cell, besides a space. */
  readonly empties: string;
  /** How many characters wide a cell is. */
  readonly pitch: number;
  /** Whether spaces only part the cells, because the empty ones have a mark of their own. */
  readonly spaced: boolean;
}

/** A style for each kind of square mark that some line of the sample is drawn with. */
export function stylesIn(sample: readonly Line[]): DrawingStyle[] {
  const lines = sample.filter(({ text }) => !isBlank(text) && !/^\s*\d+\.\s*$/.test(text))
    .map(({ text }) => cellsOfLine(text));
  return SQUARE_MARKS.flatMap((squares) => styleWith(squares, lines) ?? []);
}

function styleWith(squares: string, lines: readonly string[]): DrawingStyle | undefined {
  const square = new RegExp(`[${squares}]`, "u");
  const marked = lines.filter((line) => square.test(line));
  const rowsWith = (empty: string): string[] => {
    const row = new RegExp(`^[${anyOf(squares, empty)} ]+$`, "u");
    return marked.filter((line) => row.test(line));
  };
  const usual = squares === "1" ? "0" : ".";
  const plain = rowsWith("").length;
  // Another mark must be a habit, or one damaged row would make it the file's empty cell.
  const [empty] = [usual, ...EMPTY_MARKS.filter((mark) => !squares.includes(mark))]
    .map((mark) => ({ mark, rows: rowsWith(mark) }))
    .filter(({ mark, rows }) => mark === usual || rows.length > 1.1 * plain)
    .sort((a, b) => b.rows.length - a.rows.length);
  if (empty.rows.length === 0) return undefined;

  const marksEmpties = empty.rows.some((row) => row.includes(empty.mark));
  const wide = empty.rows.filter((row) => [...row.trim()].length > 1);
  const spaced = marksEmpties && most(wide, (row) => !/\S\S/u.test(row));
  return { squares, empties: empty.mark, spaced, pitch: spaced ? 1 : pitchOf(empty.rows) };
}

function pitchOf(rows: readonly string[]): number {
  if (isDoubled(rows)) return 2;
  // Any piece wider than one square has two side by side, so the least gap is the pitch.
  const gaps = rows.flatMap((row) =>
    [...row.matchAll(/\S( *)(?=\S)/gu)].map(([, gap]) => gap.length)
  );
  return gaps.length === 0 ? 1 : 1 + gaps.reduce((least, gap) => Math.min(least, gap));
}

/** A terminal's characters are twice as tall as wide, so programs print each mark twice. */
function isDoubled(rows: readonly string[]): boolean {
  const kinds = new Set(rows).size;
  // With other marks than blocks, a few rows may well be in twos by chance.
  const isEnough = /[█▓▒]/.test(rows[0]) ? kinds > 1 : kinds > 2 && rows.length > 12;
  return isEnough && rows.every((row) => /^(?:([█▓▒#Xx*Oo@])\1|[ .·░]{2})+[.·]?$/.test(row));
}

/** A line as one character to a cell, without the quotes, brackets and commas of code or CSV. */
function cellsOfLine(text: string): string {
  if (/^(?: {3}|\[.\])+\s*$/.test(text)) return text.trimEnd().replace(/.(.)./g, "$1");
  const bare = withWholeNumbers(text).replace(/\s\/\/.*/, "").replaceAll("[]", "██")
    .replace(/[|"'[\]\ufeff]|\ufe0f/g, "").replaceAll("\xa0", " ");
  const cells = bare.slice(0, bare.search(/(?<![\s,;])[\s,;]*$/));
  const fields = /[,;]/.test(cells) ? cells.split(/[,;]/).map((f) => f.trim()) : cells.split("\t");
  return fields.map((field) => field || " ").join("");
}

/** Gives a function that turns a line into a row of `0` and `1`, if it is a row in this style. */
export function rowReader(style: DrawingStyle): (text: string) => string | undefined {
  const { squares, empties, pitch, spaced } = style;
  const row = new RegExp(`^[${anyOf(squares, empties)} ]+$`, "u");
  const square = new RegExp(`[${squares}]`, "u");
  const cell = new RegExp(`.{1,${pitch}}`, "gu");
  return (text) => {
    const plain = row.test(text) ? text.trimEnd() : cellsOfLine(text);
    const cells = spaced ? plain.replaceAll(" ", "") : plain;
    if (!row.test(cells)) return undefined;
    return cells.replace(cell, (marks) => square.test(marks) ? "1" : "0");
  };
}
