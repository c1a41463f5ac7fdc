/** The ways in which one value spells one piece: a string, rows, or a list of squares. */

import { type Cell, MAX_SIZE, type Piece } from "../../piece/piece.ts";
import { commonest, most } from "../../util/collections.ts";
import type { TableForm } from "../layout.ts";
import { cellsEntry, type Entry, gridEntry, idEntry, malformed, rowsEntry } from "./entry.ts";
import { unexplained } from "./entry.ts";
import { describe, type Value } from "./literal_syntax.ts";
import { ANY_SQUARE, COLOURED, EMPTY_SYMBOLS, holdsPiece, ID, isShaded } from "./symbols.ts";

export interface Shape {
  readonly entry: Entry;
  readonly form: TableForm | "text";
  /** For a table that is no piece in its form, the piece that it is in the other. */
  readonly asOther?: Piece;
}

/** The piece that a value spells, valid or not, or undefined if it is not shaped like one piece. */
export function shapeOf(value: Value, tables: TableForm, line = value.line): Shape | undefined {
  const { kind, text, members } = value;
  const flat = (form: Shape["form"], entry?: Entry): Shape | undefined => {
    const isLoneRow = entry?.gridSize ? entry.gridSize < 3 : entry?.piece?.height === 1;
    return entry && { entry: isLoneRow ? { ...entry, isLoneRow } : entry, form };
  };
  if (kind === "string") return flat("text", stringEntry(line, text));
  if (members.length === 0 || members.some(({ key }) => key !== undefined)) return undefined;
  const texts = members.map(({ text }) => text);
  const isWritten = (members[0].members[0] ?? members[0]).kind === "string";
  const drawn = isWritten
    ? members.map((r) => r.members.map(({ text }) => text).join("") || r.text)
    : [];
  if (/^[\sXxOo#█░.]+$/.test(drawn.join("")) && isShaded(drawn)) {
    return { form: "text", entry: unexplained(line, drawn.join("/")) };
  }
  if (members.every(({ kind }) => kind === "string")) {
    const entry = stringsEntry(line, texts);
    const isLoneRow = entry?.piece?.size === 1 || /^[a-z]+$/.test(texts.join());
    return entry && { entry: { ...entry, isLoneRow }, form: "text" };
  }
  if (members.every(({ kind, text }) => kind === "number" && text.length === 1)) {
    return /^1+$|.{4}/.test(texts.join(""))
      ? flat("matrix", stringEntry(line, texts.join("")))
      : undefined;
  }
  const leaves = members.flatMap((row) => row.members);
  if (!most(members, ({ kind }) => kind === "list") || leaves.some(({ kind }) => kind === "list")) {
    return undefined;
  }
  // Each list in `[["###"], ["#", "#", "#"]]` is a drawing, and no row of a matrix.
  const areDrawings = isWritten && leaves.some(({ text }) => [...text].length > 1) &&
    members.every((member) => shapeOf(member, tables)?.entry.kind === "valid");
  if (areDrawings) return undefined;
  const isLettered = most(
    leaves.filter(({ text }) => text !== "0"),
    ({ text }) => /^\D?$/u.test(text),
  );
  return tableShape(line, value, leaves[0]?.key ? "cells" : isLettered ? "matrix" : tables);
}

/** Whether a matrix or drawing has a colour, a colour's number or a letter for its squares. */
export function isColoured({ text, members }: Value): boolean {
  return /[2-9]|(?![xo])\p{L}/iu.test(text) || COLOURED.test(text) || members.some(isColoured);
}

function stringEntry(line: number, text: string): Entry | undefined {
  if (ID.test(text)) return idEntry(line, text);
  if (/^[01]{4,}$/.test(text) && text.includes("0")) return gridEntry(line, text);
  // `#000000` is black, and no drawing of one square.
  if (/^#[\da-f]{3,6}$/i.test(text)) return undefined;
  const rows = text.split(/\r?\n|[/|]/);
  const digits = digitRowsOf(rows);
  if (digits) return rowsEntry(line, digits);
  const isDamaged = holdsPiece(text) ||
    (text.includes("\n") && rows.some((row) => digitRowsOf([row])));
  return isDamaged ? malformed(line, "the string is no grid line, id or drawing", text) : undefined;
}

/** Rows as `0` and `1`, if they have one symbol for a square, which may be the piece's own letter. */
function digitRowsOf(shaded: readonly string[]): string[] | undefined {
  const rows = shaded.map((row) => row.replace(/[▓▒]/g, "█"));
  const all = [...rows.join("")].filter((symbol) => symbol !== " ");
  const used = [...new Set(all)];
  const square = used.find((symbol) => !EMPTY_SYMBOLS.includes(symbol)) ??
    used.find((symbol) => ANY_SQUARE.test(symbol));
  const empties = used.filter((symbol) => symbol !== square);
  if (!square || empties.length > 1 || !empties.every((symbol) => EMPTY_SYMBOLS.includes(symbol))) {
    return undefined;
  }
  // Alone, `T` is a name, `www` a word and `222` a number.
  const isText = rows.length === 1 &&
    /^(?:\p{L}|[a-wyz\d.-]*[a-wyz2-9][a-wyz\d.-]*)$/u.test(rows[0]) && !/^o+$/.test(rows[0]);
  if (isText || !(ANY_SQUARE.test(square) || /[\p{L}\d]/u.test(square))) return undefined;
  return rows.map((row) => row.replace(/./gu, (symbol) => symbol === square ? "1" : "0"));
}

/** A list of strings is the rows of one piece, unless each string is a piece of its own. */
function stringsEntry(line: number, texts: readonly string[]): Entry | undefined {
  if (texts.some((text) => ID.test(text) || /[\n/|]/.test(text))) return undefined;
  // In a list of its own, `aaaa` is a row and no word.
  const rows = digitRowsOf(/^([a-z])\1+$/.test(texts.join()) ? [...texts, ""] : texts);
  const entry = rows && rowsEntry(line, rows);
  if (entry?.kind !== "valid" && areGridLines(texts)) return undefined;
  const isArt = texts.some((text) => /\D/.test(text) ? digitRowsOf([text]) : text.length > 1);
  return entry ?? (isArt ? malformed(line, "a row cannot be read", texts.join("/")) : undefined);
}

function areGridLines(rows: readonly string[]): boolean {
  const fits = (row: string): boolean => (row.split("1").length - 1) ** 2 === row.length;
  return rows.every(fits) ||
    most(rows, (row) => row.length > MAX_SIZE || /^(?=(?:0*1){3})(?:.{9}|.{16})$/.test(row));
}

/** The piece of a list of flat lists, unless those are several pieces, or other data altogether. */
function tableShape(line: number, table: Value, form: TableForm): Shape | undefined {
  const cells = table.members.flatMap(cellOf);
  const { key } = table.members[0].members[0] ?? {};
  const pairs = key === undefined ? "bare" : /^[xy]$/i.test(key) ? "named" : undefined;
  const asCells = cells.length === table.members.length
    ? cellsEntry(line, cells, pairs)
    : undefined;
  if (form === "cells" && asCells?.kind === "valid") return { form, entry: asCells };

  // Games often put a colour's number, or a letter, in place of the 1.
  const rows = table.members.map(({ members }) => members.map(({ text }) => text || " "));
  const symbols = rows.flat().filter((text) => text !== "0");
  const usual = commonest(symbols) ?? "1";
  const spell = (text: string): string =>
    text === usual && /^[1-9]\d{0,2}$/.test(text) ? "1" : [...text].length > 1 ? "?" : text;
  const digits = symbols[0] ? digitRowsOf([...rows.map((row) => row.map(spell).join("")), ""]) : [];
  const asMatrix = digits && rows.every((row) => row[0]) ? rowsEntry(line, digits) : undefined;
  const [entry, other] = form === "cells" ? [asCells, asMatrix] : [asMatrix, asCells];
  if (entry?.kind === "valid") return { form, entry };

  const asOther = other?.kind === "valid" ? other.piece : undefined;
  if (!asOther && areGridLines(rows.map((row) => row.join("")))) return undefined;
  const slips = symbols.filter((symbol) => symbol !== usual).length;
  const isNear = form === "cells"
    ? 2 * cells.length >= rows.length
    : symbols.length > 2 && slips < 2;
  // Taken apart, the rows of a shaded matrix would pass for straight pieces.
  const isSprite = rows[1] && rows.every((row) => row.join("").length === rows[0].length) &&
    rows.some((row) => /^1+$|^(\p{L})\1+$|[#X█*@]/u.test(row.join("")));
  if (!entry && !isNear && !asOther) {
    return isSprite ? { form, entry: unexplained(line, describe(table)) } : undefined;
  }
  const why = form === "cells" ? "it is no list of [x, y] pairs" : "it is no matrix of 0 and 1";
  return { form, asOther, entry: entry ?? malformed(line, why, describe(table)) };
}

/** The square that `[x, y]`, `{x, y}` or `{row, col}` is, or none. */
function cellOf({ members }: Value): Cell[] {
  const isCoordinate = ({ kind, text }: Value): boolean =>
    (kind === "number" ? /^-?\d+$/ : /^-?\d$/).test(text);
  if (members.length !== 2 || !members.every(isCoordinate)) return [];
  const keys = members.map(({ key = "" }) => key.toLowerCase()).join();
  const [first, second] = members.map(({ text }) => Number(text));
  if (/^(?:y,x|r,c|row,col(?:umn)?)$/.test(keys)) return [[second, first]];
  return /^(?:,|x,y|c,r|col(?:umn)?,row)$/.test(keys) ? [[first, second]] : [];
}
