/** Reading a board from a table of words, in which each word is a cell and its label. */

import type { Cell } from "../piece/piece.ts";
import { sum } from "../util/collections.ts";
import { excerpt } from "../util/text.ts";

/** A title's longest word is taken to have at least so many more characters than any label. */
const TITLE_OVERHANG = 2;
const MOST_TITLE_LINES = 4;

export interface LabelTable {
  readonly cells: readonly Cell[];
  /** One for each cell, in the same order. */
  readonly labels: readonly string[];
  readonly rows: readonly TableRow[];
  /** Whether commas, semicolons or tabs part the cells, and not spaces. */
  readonly isCsv: boolean;
}

interface TableRow {
  readonly text: string;
  /** The fields that are not empty, with the dots that stand for no cell. */
  readonly words: readonly string[];
}

/**
 * A dot or an empty field is no cell, and a line that begins with `# ` is skipped.
 *
 * @throws {RangeError} If an empty line may set off a title, or spaces may stand for a missing
 * cell.
 */
export function readLabelTable(text: string): LabelTable {
  const lines = text.normalize().replace(/^\s*(?:#\s|```).*/gm, "").replace(/^\s*\n/, "").trimEnd()
    .split("\n");
  if (lines.some((line) => /^ *$/.test(line))) {
    throw new RangeError("its table of labels has an empty line; leave out titles and notes");
  }
  const isCsv = /[,;\t]/.test(lines.join(""));
  if (!isCsv) refuseBlankCells(lines);
  const fields = lines.map((line) =>
    (isCsv ? line.split(/[,;\t]/) : line.trim().split(/\s+/))
      .map((field) => field.replaceAll('"', "").trim())
  );
  return {
    cells: fields.flatMap((row, y) =>
      row.flatMap((word, x): Cell[] => isCellLabel(word) ? [[x, y]] : [])
    ),
    labels: fields.flat().filter(isCellLabel),
    rows: lines.map((text, y) => ({ text, words: fields[y].filter(Boolean) }))
      .filter(({ words }) => words.length > 0),
    isCsv,
  };
}

function isCellLabel(field: string): boolean {
  return field !== "" && field !== ".";
}

/** Words are counted from the left, so any that spaces have moved right would be misplaced. */
function refuseBlankCells(lines: readonly string[]): void {
  const rows = lines.map((line) => [...line.matchAll(/\S+/g)]);
  const fullest = rows.reduce((a, b) => b.length > a.length ? b : a);
  for (const row of rows.filter(({ length }) => length < fullest.length)) {
    const shifted = row.find(({ index, input }, x) => {
      const [start, end] = [fullest[x].index, fullest[x + 1].index];
      return index >= end && input.slice(start, end).trim() === "";
    });
    if (!shifted) continue;
    throw new RangeError(`there is a gap before "${shifted[0]}"; write . where there is no cell`);
  }
}

/**
 * A title or a footer is words, as a row is, so only the puzzle can tell them apart. `excess` is
 * the number of cells to cover less the pieces' squares, and `named` are labels that the user has
 * typed.
 *
 * @throws {RangeError} If a line at the top or the bottom may be either.
 */
export function refuseTitles(table: LabelTable, excess: number, named: readonly string[]): void {
  if (excess === 0) return;
  const typed = new Set(named);
  // In CSV a title is a single field. A line that holds a typed label is surely a row of cells.
  const mayBeTitle = ({ words }: TableRow): boolean =>
    (!table.isCsv || words.length === 1) && !words.some((word) => typed.has(word));
  const unneeded = table.isCsv ? undefined : unneededRows(table.rows, excess, mayBeTitle);
  const rows = unneeded ?? overhangingRows(table.rows).filter(mayBeTitle);
  if (rows.length === 0) return;
  const quoted = rows.map(({ text }) => `"${excerpt(text)}"`).join(" and ");
  const them = rows.length > 1 ? "them" : "it";
  const why = unneeded
    ? `the pieces fill the board exactly without ${them}`
    : "the other labels are shorter";
  const asCells = table.isCsv ? "put a dot in the next field" : "save the table as CSV";
  throw new RangeError(
    `${quoted} may be a title or footer, since ${why}; ` +
      `begin such a line with "# " to skip it, or ${asCells} to keep it as cells`,
  );
}

/** Lines at the top and the bottom, at most half of all, that have just `excess` cells. */
function unneededRows(
  rows: readonly TableRow[],
  excess: number,
  mayBeTitle: (row: TableRow) => boolean,
): TableRow[] | undefined {
  const most = Math.min(MOST_TITLE_LINES, Math.ceil(rows.length / 2), rows.length - 1);
  const ways: TableRow[][] = [];
  for (let lines = 1; lines <= most; lines++) {
    for (let above = lines; above >= 0; above--) {
      const outer = rows.toSpliced(above, rows.length - lines);
      const cells = sum(outer, ({ words }) => words.filter(isCellLabel).length);
      if (cells === excess && outer.every(mayBeTitle)) ways.push(outer);
    }
  }
  // Of several ways, one with words is likelier than one with a row such as `29 30 31`.
  return ways.find((way) => way.every(({ text }) => /\p{L}/u.test(text))) ?? ways[0];
}

/** With spare pieces the areas say nothing, but `Calendar` still stands out above `Jan`. */
function overhangingRows(rows: readonly TableRow[]): TableRow[] {
  const longest = ({ words }: TableRow): number => Math.max(...words.map(({ length }) => length));
  const inner = rows.slice(1, -1);
  if (inner.length === 0) return [];
  const limit = Math.max(...inner.map(longest)) + TITLE_OVERHANG;
  return [rows[0], rows.at(-1)!].filter((row) => longest(row) >= limit);
}
