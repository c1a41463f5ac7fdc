/** A teacher's table, of which one column is to be filled and every other byte kept. */

import { windows1252fromString } from "@exodus/bytes/single-byte";
import { utf16fromString } from "@exodus/bytes/utf16";
import { groupBy } from "../util/collections.ts";
import { excerpt } from "../util/text.ts";
import { type CsvRow, delimiterOf, DELIMITERS, parseCsv } from "./csv.ts";
import { encodingOf } from "./encoding.ts";

export const MAX_BOOK_BYTES = 16 * 2 ** 20;
/** The header is among so many first lines and characters, below any title. */
const [MAX_TITLE_LINES, MAX_HEAD_LENGTH] = [12, 100_000];
/** A heading that shows a line to be the header: of a list, or beside other cells, of a table. */
const LIST_HEADING = /^(?:(?:full |user ?|student )?names?|students?|logins?)$/i;
const TABLE_HEADING =
  /(?:name|naam)$|^(?:names|nom|nome|nombre|students?|pupils?|logins?|first|last|id|e-?mail)$/i;

const ENCODERS: Readonly<Record<string, (text: string) => Uint8Array>> = {
  "utf-8": (text) => new TextEncoder().encode(text),
  "utf-16le": (text) => utf16fromString(text, "uint8-le"),
  "utf-16be": (text) => utf16fromString(text, "uint8-be"),
  "windows-1252": windows1252fromString,
};

export interface GradeBook {
  /** It is empty for a list that has none. */
  readonly header: readonly string[];
  /** The rows under the header, with each cell trimmed. */
  readonly rows: readonly (readonly string[])[];
  /** The heading that was asked for, and its column, which may be a new one after the last. */
  readonly heading: string;
  readonly column: number;
  readonly isColumnNew: boolean;
  /** The file again, with some cells in the column, each given by the index of its row. */
  filled(cells: ReadonlyMap<number, string>): Uint8Array;
}

function onOneLine(heading: string): string {
  return heading.trim().replace(/\s+/g, " ");
}

/** Two headings are equal whatever their letter case, spacing and line breaks. */
function keyOf(heading: string): string {
  return onOneLine(heading).toLowerCase();
}

/** A name for each column, on one line. Equal headings are told apart, as in `Grade (2 of 2)`. */
export function columnNames(header: readonly string[]): string[] {
  const alike = groupBy([...header.keys()], (x) => keyOf(header[x]));
  return header.map((heading, x) => {
    const columns = alike.get(keyOf(heading))!;
    const which = heading && columns[1] ? ` (${columns.indexOf(x) + 1} of ${columns.length})` : "";
    return onOneLine(heading) + which;
  });
}

/** The first column with a heading, or the one with such a name, or -1. */
export function columnHeaded(header: readonly string[], heading: string): number {
  const isMeant = (cell: string): boolean => keyOf(cell) === keyOf(heading);
  return (header.some(isMeant) ? header : columnNames(header)).findIndex(isMeant);
}

/** The names of a table's columns. If no header was known, its widest first row gives them. */
export function headingsOf({ header, rows }: GradeBook): string[] {
  const first = header[0] === undefined ? rows.slice(0, MAX_TITLE_LINES) : [header];
  return first.map((row) => columnNames(row).filter(Boolean))
    .sort((a, b) => b.length - a.length)[0];
}

/** `heading` is that of the column to fill. A table that has none such gains it. */
export function readGradeBook(bytes: Uint8Array, heading: string): GradeBook {
  const book = readFirstHeaded(bytes, heading);
  const names = columnNames(book.header).filter((_, x) => keyOf(book.header[x]) === keyOf(heading));
  if (names.length < 2) return book;
  const columns = names[2] ? names.length : "two";
  throw new Error(`it has ${columns} columns "${heading}"; ask for "${names.join('" or "')}"`);
}

/** Like `readGradeBook`, but of several columns with the heading it takes the first. */
export function readFirstHeaded(bytes: Uint8Array, heading: string): GradeBook {
  const encoding = encodingOf(bytes);
  const whole = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  if (whole.includes("\0")) throw new Error("it is not text; save it as CSV");
  const { text, delimiter, hasHeader } = tableIn(whole.replace(/^\ufeff/, ""), heading);
  const title = whole.slice(0, whole.length - text.length);
  const table = parseCsv(text, delimiter);
  const faulty = table.find(({ error }) => error);
  if (faulty) {
    const line = (title + text.slice(0, faulty.start)).split(/\r\n?|\n/).length;
    throw new Error(`line ${line} is not CSV: ${faulty.error!.toLowerCase()}`);
  }
  const top = Number(hasHeader);
  const [header, rows] = [hasHeader ? tidy(table[0]) : [], table.slice(top).map(tidy)];
  const found = columnHeaded(header, heading);
  const column = found >= 0
    ? found
    : table.reduce((width, { cells }) => Math.max(width, cells.length), 0);

  function filled(cells: ReadonlyMap<number, string>): Uint8Array {
    const edited = table.map((row, y) => {
      const line = text.slice(row.start, table[y + 1]?.start);
      const cell = y < top && found < 0 ? heading : cells.get(y - top);
      return cell === undefined ? line : withCell(line, row.cells, column, cell, delimiter);
    });
    return ENCODERS[encoding](title + edited.join(""));
  }
  return { header, rows, heading, column, isColumnNew: found < 0, filled };
}

/** One record with its line end. A quoted cell may hold more line ends. */
const RECORD = /(?:(?<=^|[,;\t\r\n])"(?:[^"]|"")*"|[^\r\n])*(?:\r\n?|\n|$)/g;

/**
 * The text from the header down. The header is the record with the heading, or else one with a
 * heading such as "Name". Without either, every record is taken for a student's.
 */
function tableIn(
  whole: string,
  heading: string,
): { text: string; delimiter: string; hasHeader: boolean } {
  const [setting = "", stated] = /^"?sep=(.)"?[,;\t]*\r?\n?/i.exec(whole) ?? [];
  const rest = whole.slice(setting.length);
  const records = [...rest.slice(0, MAX_HEAD_LENGTH).matchAll(RECORD)].slice(0, MAX_TITLE_LINES);
  const readings = records.map(({ 0: record, index }) => {
    const text = rest.slice(index);
    // Where two part the rows equally well, the comma is the one that is inside the names.
    const present = DELIMITERS.filter((delimiter) => record.includes(delimiter)).reverse();
    // In a list such as `Name` over `Lee, Ann`, a new column is parted by what no name has.
    const unused = DELIMITERS.find((delimiter) => !text.includes(delimiter)) ?? DELIMITERS[0];
    const delimiter = stated ?? (present[0] ? delimiterOf(text, present) : unused);
    const cells = parseCsv(record, delimiter).slice(0, 1).flatMap(tidy).filter(Boolean);
    const hasNames = cells.some((cell) => (cells[1] ? TABLE_HEADING : LIST_HEADING).test(cell));
    const signs = 2 * Number(cells.length > 1 && columnHeaded(cells, heading) >= 0) +
      Number(hasNames);
    return { text, delimiter, cells, signs };
  }).filter(({ cells }) => cells[0]);
  if (readings.length === 0) throw new Error("it is empty");
  // A title such as `Course name,Math` looks like a header too, but stands above the true one.
  const [best] = readings.toReversed().sort((a, b) =>
    b.signs - a.signs || b.cells.length - a.cells.length
  );
  const hasHeader = best.signs > 0;
  return { text: (hasHeader ? best : readings[0]).text, delimiter: best.delimiter, hasHeader };
}

function tidy({ cells }: CsvRow): string[] {
  return cells.map((cell) => cell.normalize().trim());
}

/** A row's text with one cell replaced. The cell is quoted if the old one was, or if it must be. */
function withCell(
  line: string,
  cells: readonly string[],
  column: number,
  cell: string,
  delimiter: string,
): string {
  const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;
  const spelt = (text: string, at: number): string => line[at] === '"' ? quoted(text) : text;
  let at = 0;
  for (const old of cells.slice(0, column)) {
    if (!line.startsWith(spelt(old, at), at)) {
      throw new Error(`a quote is out of place: ${excerpt(line)}`);
    }
    at = line.indexOf(delimiter, at + spelt(old, at).length) + 1;
  }
  const fresh = cell.includes(delimiter) || /["\r\n]/.test(cell) ? quoted(cell) : cell;
  if (column >= cells.length) {
    return line.replace(
      /\r?\n?$/,
      (end) => delimiter.repeat(1 + column - cells.length) + fresh + end,
    );
  }
  const end = at + spelt(cells[column], at).replace(/\r$/, "").length;
  return line.slice(0, at) + (line[at] === '"' ? quoted(cell) : fresh) + line.slice(end);
}
