/** The ways in which one JSON value spells one piece: a string, rows, or a list of squares. */

import { type Cell, MAX_SIZE } from "../../piece/piece.ts";
import { cellsEntry, type Entry, gridEntry, malformed, rowsEntry } from "./entry.ts";
import { isList, membersOf, type Node } from "./json_tree.ts";
import { most } from "./lines.ts";
import { anyOf, EMPTY_MARKS, letterOf, resemblesDigits, SQUARE_MARKS } from "./marks.ts";
import { ID, idEntry } from "./one_line.ts";

/** A list of lists of numbers. If they are pairs it may read both as squares and as a matrix. */
export interface Table {
  readonly kind: "table";
  readonly line: number;
  readonly cells: Entry | undefined;
  readonly matrix: Entry | undefined;
  /** Whether it holds only 0 and 1. Pairs of other numbers are seldom a matrix. */
  readonly isBinary: boolean;
}

export type Shape = Entry | Table;

/** The piece that a value spells, or undefined if it is not meant as a single piece. */
export function shapeOf(node: Node): Shape | undefined {
  const { line, value } = node;
  if (typeof value === "string") return stringEntry(line, value);
  const members = membersOf(node);
  if (members.length === 0 || members.some(({ key }) => key !== undefined)) return undefined;
  if (members.every(({ value }) => typeof value === "number")) return flatEntry(line, members);
  if (members.every(({ value }) => typeof value === "string")) return stringsEntry(line, members);
  const isTable = members.some(isList) && !members.some((member) => membersOf(member).some(isList));
  return isTable ? tableShape(line, members.map(membersOf)) : undefined;
}

function stringEntry(line: number, text: string): Entry | undefined {
  if (ID.test(text)) return idEntry(line, text);
  if (/^1+$/.test(text)) return rowsEntry(line, [text]);
  if (/^[01]{4,}$/.test(text)) return gridEntry(line, text);
  const rows = digitRowsOf(text.split(/[\n/|]/));
  // A lone letter is more likely the name of a piece than a drawing of one square.
  if (rows && !/^\p{L}$/u.test(text)) return rowsEntry(line, rows);
  return resemblesDigits(text)
    ? malformed(line, "the string is no grid line or id", text)
    : undefined;
}

const STYLES = SQUARE_MARKS.map((squares) => ({
  square: new RegExp(`[${squares}]`, "u"),
  row: new RegExp(`^[${anyOf(squares, ...EMPTY_MARKS)} ]*$`, "u"),
}));

/** Rows of art as rows of `0` and `1`, if they keep to one mark for each. */
function digitRowsOf(rows: readonly string[]): string[] | undefined {
  const style = STYLES.find(({ square, row }) =>
    rows.some((text) => square.test(text)) && rows.every((text) => row.test(text))
  );
  if (style === undefined) return letteredRowsOf(rows);
  const empties = [...rows.join("")].filter((mark) => mark !== " " && !style.square.test(mark));
  if (new Set(empties).size > 1) return undefined;
  return rows.map((row) => row.replace(/./gu, (mark) => style.square.test(mark) ? "1" : "0"));
}

/** Rows drawn with the piece's own letter, such as `TTT` and `.T.`, as rows of `0` and `1`. */
function letteredRowsOf(rows: readonly string[]): string[] | undefined {
  const letter = letterOf(rows.filter((row) => /[^ .0]/.test(row)));
  if (letter === undefined || rows.join("").split(letter).length <= 3) return undefined;
  // Alone, `www` is a word and `222` a number.
  if (rows.length === 1 && !/[A-Z]/.test(letter)) return undefined;
  return rows.map((row) => row.replace(/./g, (mark) => mark === letter ? "1" : "0"));
}

/** A flat list is a straight piece, or the cells of a grid line. */
function flatEntry(line: number, members: readonly Node[]): Entry | undefined {
  const digits = members.map(({ value }) => value).join("");
  if (digits.length !== members.length || (digits.length < 4 && /[^1]/.test(digits))) {
    return undefined;
  }
  return stringEntry(line, digits);
}

/** A list of strings is the rows of one piece, unless each string is a piece of its own. */
function stringsEntry(line: number, members: readonly Node[]): Entry | undefined {
  const texts = members.map(({ value }) => String(value));
  if (texts.some((text) => ID.test(text) || /[\n/|]/.test(text))) return undefined;
  const rows = digitRowsOf(texts);
  const entry = rows && rowsEntry(line, rows);
  if (entry?.kind === "sound") return entry;
  if (areGridLines(texts)) return undefined;
  const isArt = texts.some((text) => digitRowsOf([text]) && !/^\p{L}$/u.test(text));
  return entry ?? (isArt ? malformed(line, "a row cannot be read", texts.join("/")) : undefined);
}

function areGridLines(rows: readonly string[]): boolean {
  const fits = (row: string): boolean => (row.split("1").length - 1) ** 2 === row.length;
  return rows.every(fits) ||
    most(rows, (row) => row.length > MAX_SIZE || (row.length > 4 && fits(row)));
}

/** A list of flat lists is a matrix, a list of squares, or several pieces that are each flat. */
function tableShape(line: number, rows: readonly (readonly Node[])[]): Shape | undefined {
  const cells = rows.map(cellOf);
  const asCells = cells.every((cell) => cell !== undefined) ? cellsEntry(line, cells) : undefined;
  const digits = matrixRows(rows);
  const asMatrix = digits && rowsEntry(line, digits);
  if (asCells || asMatrix?.kind === "sound") {
    const isBinary = rows.flat().every(({ value }) => !(Number(value) > 1));
    return { kind: "table", line, cells: asCells, matrix: asMatrix, isBinary };
  }

  const values = rows.map((row) => row.map(({ value }) => value));
  if (areGridLines(values.map((row) => row.join("")))) return undefined;
  const isNumeric = values.flat().some((value) => typeof value === "number");
  const isRecords = rows.flat().some(({ key }) => key !== undefined) && !cells.some(Boolean);
  if (asMatrix || !isNumeric || isRecords) return asMatrix;
  return malformed(line, "it is neither [x, y] pairs nor rows of 0 and 1", JSON.stringify(values));
}

/** A square written as `[x, y]`, `{x, y}` or `{row, col}`. */
function cellOf(members: readonly Node[]): Cell | undefined {
  if (members.length !== 2) return undefined;
  const keys = members.map(({ key }) => key?.toLowerCase() ?? "").join();
  const isTransposed = /^(?:y,x|r,c|row,col(?:umn)?)$/.test(keys);
  if (!isTransposed && !/^(?:,|x,y|c,r|col(?:umn)?,row)$/.test(keys)) return undefined;
  const [x, y] = (isTransposed ? members.toReversed() : members).map(({ value }) =>
    typeof value === "string" && /^-?\d$/.test(value) ? Number(value) : value
  );
  return Number.isInteger(x) && Number.isInteger(y) ? [Number(x), Number(y)] : undefined;
}

/** A matrix as rows of `0` and `1`. Games often put a colour's number in place of the 1. */
function matrixRows(rows: readonly (readonly Node[])[]): string[] | undefined {
  const isCell = ({ key, value }: Node): boolean =>
    key === undefined && (typeof value === "number" ? value >= 0 : [...String(value)].length <= 1);
  if (!rows.every((row) => row.length > 0 && row.every(isCell))) return undefined;
  const marks = new Set(rows.flat().map(({ value }) => value));
  const isNumeric = [...marks].every(Number.isInteger);
  marks.delete(0);
  if (!isNumeric) {
    return digitRowsOf(
      rows.map((row) => row.map(({ value }) => value === "" ? " " : value).join("")),
    );
  }
  if (marks.size > 1) return undefined;
  return rows.map((row) => row.map(({ value }) => value === 0 ? "0" : "1").join(""));
}
