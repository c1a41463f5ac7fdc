/** What spreadsheets and libraries do to digits: harm that can be undone, and harm that cannot. */

import { type Line, most } from "./lines.ts";

const WAY_OUT = "Use the original file, or import the column as text";

const BOOLEANS = /^\W*(?:true|false)(?:\W+(?:true|false))+\W*$/i;

/** A line with `1.0`, `1.000e+00` and, in a row of its kind, `TRUE` written as `1`. */
export function withWholeNumbers(text: string): string {
  if (BOOLEANS.test(text)) return text.replace(/true/gi, "1").replace(/false/gi, "0");
  return text.replace(/(?<![\w.])(\d{1,8})(?:\.0+(?:e\+00)?|e\+00)(?![\w.])/gi, "$1");
}

/** Throws if a line holds a number such as `1.11E+15`. */
export function refuseRounded(line: number, text: string): void {
  const number = /(?:^|[,;\t"]) {0,8}(1(?:[.,][01]+)?E\+?0?[1-9]\d*)\s*(?:$|[,;\t"])/i.exec(text)
    ?.[1];
  if (number === undefined) return;
  throw new Error(
    `line ${line} reads ${number}: a spreadsheet took the digits for a number and rounded them ` +
      `away. ${WAY_OUT}`,
  );
}

/** Throws if lines of digits look as they do after a spreadsheet has held them as numbers. */
export function refuseLostDigits(sample: readonly Line[]): void {
  const lines = sample.map(({ text }) => text.trim()).filter((text) => /^[01]+$/.test(text));
  if (lines.some((line) => /^0./.test(line))) return;
  if (haveLostEnds(lines)) {
    throw new Error(
      "the lines have only zeros after their 15th digit: a spreadsheet took them for numbers " +
        `and rounded them. ${WAY_OUT}`,
    );
  }
  if (areStrippedGrids(lines) || areStrippedRows(lines)) {
    throw new Error(
      "the lines differ in length and none starts with 0: a spreadsheet took them for numbers " +
        `and dropped their leading zeros. ${WAY_OUT}`,
    );
  }
}

/** A spreadsheet keeps 15 digits, which leaves most grids short of squares. */
function haveLostEnds(lines: readonly string[]): boolean {
  const long = lines.filter(({ length }) => length > 16);
  return long.length > 9 && long.every((line) => !line.includes("1", 15)) &&
    most(long, (line) => squaresIn(line) ** 2 < line.length);
}

/** The empty rows of N×N blocks shrink to one zero each. */
function areStrippedRows(lines: readonly string[]): boolean {
  const zeros = lines.filter((line) => line === "0").length;
  return zeros > 4 + lines.length / 10 && lines.some((line) => line.endsWith("00"));
}

function squaresIn(line: string): number {
  return line.split("1").length - 1;
}

function areStrippedGrids(lines: readonly string[]): boolean {
  const long = lines.filter(({ length }) => length > 4);
  const longest = Math.max(...long.map(({ length }) => length));
  const isStripped = (line: string): boolean =>
    !Number.isInteger(Math.sqrt(line.length)) && squaresIn(line) ** 2 >= line.length &&
    line.replaceAll("1", "").length > line.length / 2;
  const stripped = long.filter(isStripped);
  return longest > 9 && stripped.length > 1 && most([...long, ...stripped], isStripped);
}
