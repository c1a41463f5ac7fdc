/** What spreadsheets and numeric libraries do to digits: one harm that can be undone, and two not. */

import { type Line, most } from "./lines.ts";

const WAY_OUT = "Use the original file, or import the column as text";

/** A line with `1.0` and `1.000e+00` written as `1`. */
export function withWholeNumbers(text: string): string {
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

/** Throws if lines of digits look like grid lines that have lost the zeros at their start. */
export function refuseLostZeros(sample: readonly Line[]): void {
  const lines = sample.map(({ text }) => text.trim()).filter((text) => /^[01]+$/.test(text));
  if (lines.some((line) => line.startsWith("0"))) return;
  const long = lines.filter(({ length }) => length > 4);
  const longest = Math.max(...long.map(({ length }) => length));
  const isStripped = (line: string): boolean =>
    !Number.isInteger(Math.sqrt(line.length)) && (line.split("1").length - 1) ** 2 >= line.length &&
    line.replaceAll("1", "").length > line.length / 2;
  const stripped = long.filter(isStripped);
  if (longest > 9 && stripped.length > 1 && most([...long, ...stripped], isStripped)) {
    throw new Error(
      "the lines differ in length and none starts with 0: a spreadsheet took them for numbers " +
        `and dropped their leading zeros. ${WAY_OUT}`,
    );
  }
}
