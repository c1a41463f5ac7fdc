/** Reading CSV, and writing tables for a spreadsheet in which no text can run as a formula. */

import Papa from "papaparse";
import { excerpt, printable } from "../util/text.ts";

/** The library's own pattern misses a formula after spaces, and the full-width signs. */
const FORMULA = /^[\s"]*[=+\-@＝＋－＠]/;
/** A spreadsheet's cell holds 32,767 characters. */
const LONGEST_CELL = 32_000;

export const DELIMITERS = [",", ";", "\t"];

export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  // Where Excel splits at `;`, it minds no quotes, so what follows one must not be a formula either.
  const safe = (text: string): string =>
    excerpt(printable(text), LONGEST_CELL).split(";")
      .map((part, i) => i > 0 && FORMULA.test(part) ? `'${part}` : part).join(";");
  const cells = rows.map((row) => row.map((cell) => typeof cell === "string" ? safe(cell) : cell));
  const quotes = (cell: unknown): boolean => String(cell).includes(";");
  return `${Papa.unparse(cells, { newline: "\n", quotes, escapeFormulae: FORMULA })}\n`;
}

export interface CsvRow {
  readonly cells: readonly string[];
  /** Where it begins in the text. */
  readonly start: number;
  /** What is wrong with it, such as a quote that is left open. */
  readonly error?: string;
}

/** Which of some delimiters parts the rows of a text most evenly. */
export function delimiterOf(text: string, delimitersToGuess: readonly string[]): string {
  const { meta } = Papa.parse(text, { delimitersToGuess, skipEmptyLines: true, preview: 1 });
  return delimitersToGuess.find((delimiter) => delimiter === meta.delimiter) ??
    delimitersToGuess[0];
}

/** The rows of a text with no byte order mark. A last cell keeps the CR of a CR LF. */
export function parseCsv(text: string, delimiter: string): CsvRow[] {
  const rows: CsvRow[] = [];
  let start = 0;
  Papa.parse(text, {
    delimiter,
    newline: text.includes("\n") ? "\n" : "\r",
    step({ data, meta, errors }: ParsedRow): void {
      rows.push({ cells: data, start, error: errors[0]?.message });
      start = meta.cursor;
    },
  });
  return rows;
}

interface ParsedRow {
  readonly data: string[];
  readonly meta: { cursor: number };
  readonly errors: { message: string }[];
}
