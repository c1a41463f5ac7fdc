/** The items of a CSV file with a header, which is read by its headings, in any order. */

import type { Field } from "../../sets/item.ts";
import { most } from "../../util/collections.ts";
import { type CsvRow, DELIMITERS, parseCsv } from "../csv.ts";
import type { TableForm } from "../layout.ts";
import { type Entry, type Finding, malformed, passOver } from "../reader/entry.ts";
import { isNumberOrTitle, isPlainText } from "../reader/labels.ts";
import { MATRIX_KEY, SHAPE_KEYS } from "../reader/literal_collections.ts";
import { shapeOf } from "../reader/literal_shapes.ts";
import { parse, tokensOf, type Value } from "../reader/literal_syntax.ts";
import { pairsEntry } from "../reader/one_line.ts";
import { isRefusal, Refusal } from "../refusal.ts";
import { hasFacts, withItem } from "./facts.ts";
import type { Pairs } from "./pairs.ts";

interface Header {
  readonly delimiter: string;
  /** Its place among the rows. */
  readonly row: number;
  readonly headings: readonly string[];
  /** The column of the shapes, and how a list of lists of numbers is read there. */
  readonly column: number;
  readonly tables: TableForm;
}

/** The header is among so many first rows, and so many show which column has the shapes. */
const [HEADER_ROWS, SAMPLE_ROWS] = [10, 50];
const SAMPLE_LENGTH = 2 ** 16;
const COMMENT = /^\s*(?:#\s|\/\/)/;
/** What a spreadsheet makes of `11-11` or of a long grid line, unless the column is text. */
const REWRITTEN =
  /^(?:\d+[-/ ]\p{L}{3}|\p{L}{3}\.?[-/ ]\d+|\d+[-/.]\d+[-/.]\d{4}|\d{4}-\d\d-\d\d|\d[.,]\d+E\+\d+)/iu;

/** The findings of a text, or none if it has no header over a column of pieces. */
export function columnFindings(text: string, pairs?: Pairs): Finding[] {
  const header = DELIMITERS.map((delimiter) => headerIn(text.slice(0, SAMPLE_LENGTH), delimiter))
    .find(Boolean);
  if (header === undefined) return [];
  const { headings, column, tables } = header;
  const rows = parseCsv(text, header.delimiter);
  const body = rows.slice(header.row + 1).filter(({ cells }) =>
    cells[column]?.trim() && cells[column].trim() !== headings[column]
  );
  const areNumbers = headings.map((heading, x) =>
    !/^colou?r$/i.test(heading) && body.every(({ cells }) => isNumberOrEmpty(cells[x]?.trim()))
  );
  const areNamesFirst = hasNamesFirst(header, body);
  let [line, start] = [1, 0];
  return rows.flatMap((row, y): Finding[] => {
    line += text.slice(start, start = row.start).split("\n").length - 1;
    const cells = row.cells.map((cell) => cell.trim());
    const filled = cells.filter(Boolean);
    if (filled.length === 0) return [];
    const whole = filled.join(`${header.delimiter} `);
    if (isHeadings(cells, headings)) {
      return [{ ...passOver("skipped", line, whole), isLabel: true }];
    }
    // With no shape, a row that has a name is a lost item. Units, a title and a total are not.
    const isTitle = !cells[column] &&
      filled.every((cell) => /^\P{L}*$|^totals?:?$/iu.test(cell) || isNumberOrTitle(cell));
    if (y < header.row || COMMENT.test(row.cells[0]) || isTitle) {
      return [passOver("skipped", line, whole)];
    }
    if (row.error) throw new Refusal("unclear", `the CSV is broken (${row.error})`, { line });
    const shape = entryIn(line, cells[column] ?? "", tables) ?? unreadable(line, cells, header);
    if (shape.kind === "invalid") return [shape];
    const fields = cells.flatMap((cell, x): Field[] =>
      cell && x !== column && headings[x]
        ? [[headings[x], areNumbers[x] ? cell : JSON.stringify(cell)]]
        : []
    );
    const key = areNamesFirst && /\p{L}/u.test(cells[0]) ? cells[0] : undefined;
    const entry = withItem({ shape, fields, key }, pairs);
    const unheaded = cells.filter((cell, x) => cell && !headings[x] && (x > 0 || /\D/.test(cell)));
    return [
      { ...entry, fields: () => fields },
      ...unheaded.map((c) => passOver("remark", line, c)),
    ];
  });
}

/** The row of headings, below any title and above every piece. One that names the shapes is preferred. */
function headerIn(sample: string, delimiter: string): Header | undefined {
  const rows = parseCsv(sample, delimiter).slice(0, SAMPLE_ROWS)
    .map(({ cells }) => cells.map((cell) => cell.trim()));
  const firstPiece = rows.findIndex((cells) => cells.some(isSureShape));
  const headers = rows.slice(0, firstPiece < 0 ? HEADER_ROWS : Math.min(firstPiece, HEADER_ROWS))
    .flatMap((headings, row) => {
      const body = rows.slice(row + 1).filter((cells) => cells.filter(Boolean)[1]);
      const column = isHeader(headings) ? shapeColumnOf(headings, body) : -1;
      // A piece that is spread over more cells than there are headings is for the other grammars.
      const fits = most(body, (cells) => !cells.slice(headings.length + 1).some(Boolean));
      if (column < 0 || !fits) return [];
      const countAs = (tables: TableForm): number =>
        body.filter((cells) => isShape(cells[column], tables)).length;
      const isMatrix = MATRIX_KEY.test(headings[column]) || countAs("matrix") > countAs("cells");
      return { delimiter, row, headings, column, tables: isMatrix ? "matrix" : "cells" } as const;
    });
  return headers.find(({ headings, column }) =>
    SHAPE_KEYS.includes(headings[column].toLowerCase())
  ) ??
    headers.at(-1);
}

/** Whether some cells are two or more plain words, as opposed to data or a line of a program. */
function isHeader(cells: readonly string[]): boolean {
  const filled = cells.filter(Boolean);
  return filled.length > 1 && !COMMENT.test(cells[0]) &&
    filled.every((cell) => /[\p{L}#]/u.test(cell) && !/[{}[\]=";]/.test(cell));
}

/** The column of the shapes: one with a heading such as `shape`, or else one that is full of them. */
function shapeColumnOf(headings: readonly string[], body: readonly (readonly string[])[]): number {
  const names = headings.map((heading) => heading.toLowerCase());
  const named = SHAPE_KEYS.map((key) => names.indexOf(key)).find((x) =>
    body.some((cells) =>
      names[x] === "shape"
        ? isShape(cells[x], "cells") || isSureShape(cells[x])
        : isSureShape(cells[x])
    )
  );
  return named ??
    headings.findIndex((heading, x) =>
      isPlainText(heading) && most(body, (cells) => isSureShape(cells[x]))
    );
}

function isShape(cell: string | undefined, tables: TableForm): boolean {
  return entryIn(0, cell ?? "", tables)?.kind === "valid";
}

/** Whether a cell is a piece, and no number such as `11` or name such as `Ox`. */
function isSureShape(cell = ""): boolean {
  return !/^(?:\d{0,8}|\p{L}+|#)$/u.test(cell) &&
    (isShape(cell, "cells") || isShape(cell, "matrix"));
}

/**
 * The column that stands for the words before each piece, as it would with no header: the first, if
 * it is headed `name`, or if no heading says where the names are and its words all differ.
 */
function hasNamesFirst({ headings, column }: Header, body: readonly CsvRow[]): boolean {
  if (column === 0 || /^name$/i.test(headings[0])) return column > 0;
  const words = body.map(({ cells }) => cells[0].trim());
  return !headings.some((heading) => /^(?:label|name)$/i.test(heading)) &&
    !hasFacts([[headings[0], "null"]]) && new Set(words).size === words.length;
}

function isHeadings(cells: readonly string[], headings: readonly string[]): boolean {
  return headings.every((heading, x) => heading === cells[x]);
}

/** A number is a text that a game would print just as it stands, so `007` stays text. */
function isNumberOrEmpty(cell = ""): boolean {
  return cell === "" || /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/.test(cell);
}

/** The piece in one cell, in any of the ways in which a line or a value of JSON spells one. */
function entryIn(line: number, cell: string, tables: TableForm): Entry | undefined {
  if (/^[[{(]/.test(cell)) {
    const value = literalIn(
      /^\(.*\)\s*,?\s*\(/.test(cell) && !/^\(\s*\(/.test(cell) ? `[${cell}]` : cell,
    );
    return value && shapeOf(value, tables, line)?.entry;
  }
  if (/^-?\d+(?:[\s,;]+-?\d+)+$/.test(cell) && /,|\b(?:[2-9]|\d \d)/.test(cell)) {
    const asPairs = pairsEntry(line, cell);
    if (asPairs?.kind === "valid" || /[2-9]/.test(cell)) return asPairs;
  }
  const digits = /^[01]+(?: [01]+)+$/.test(cell) && /[01]{2}/.test(cell)
    ? cell.replaceAll(" ", "-")
    : /^[01](?:[ ,;]+[01])+$/.test(cell)
    ? cell.replace(/\D/g, "")
    : cell.replace(/^'/, "");
  return shapeOf({ kind: "string", line, text: digits, members: [] }, tables)?.entry;
}

function literalIn(text: string): Value | undefined {
  try {
    const [{ members: [value, more] }] = parse(tokensOf([text]));
    return more ? undefined : value;
  } catch (error) {
    if (!isRefusal(error, "broken-syntax")) throw error;
  }
}

function unreadable(line: number, cells: readonly string[], { headings, column }: Header): Entry {
  const [cell, heading] = [cells[column], headings[column]];
  if (!cell) {
    return malformed(line, `its column "${heading}" is empty`, cells.filter(Boolean).join(", "));
  }
  const why = REWRITTEN.test(cell)
    ? "a spreadsheet took it for a date or a number; format the column as text"
    : `its "${heading}" is no id, grid line, drawing or list of squares`;
  return malformed(line, why, cell);
}
