/** What a grammar finds in a file: valid entries, invalid entries and text that is no entry. */

import { type Cell, fromCells, fromRows, MAX_SIZE, type Piece } from "../../piece/piece.ts";
import { isConnected } from "../../piece/topology.ts";
import type { Field, Item } from "../../sets/item.ts";
import { excerpt } from "../../util/text.ts";
import { plural } from "../../util/words.ts";
import type { Layout, TableForm } from "../layout.ts";
import type { Value } from "./literal_syntax.ts";

interface Located {
  readonly line: number;
  /** In JSON or a program, the value that it was found in. */
  readonly value?: Value;
}

interface Written extends Located {
  /** For a drawing, the line of its last row. */
  readonly lastLine?: number;
  /** For a grid line, the size that its length gives. */
  readonly gridSize?: number;
  /** For a record, the name of the field that spells the piece, in lower case. */
  readonly shapeKey?: string;
  /** Set for one row of JSON, such as `[1, 1]` or `"#"`, which is as likely a setting as a piece. */
  readonly isLoneRow?: boolean;
}

/** Squares that form one piece, standing as they do in the file. */
export interface ValidEntry extends Written {
  readonly kind: "valid";
  readonly piece: Piece;
  /** Its squares where they were written, or for a grid line its digits. */
  readonly written: readonly Cell[] | string;
  /** Set if it was written as pairs of numbers: bare, or named `x` and `y`. */
  readonly pairs?: "bare" | "named";
  /** For a record, each of its fields. */
  readonly fields?: () => Field[];
  /** Only the reader of tables gives these. An item's further states are entries with no `item`. */
  readonly label?: string;
  readonly item?: Item;
}

/** Something that was meant as a piece, and is none under any rules. */
export interface InvalidEntry extends Written {
  readonly kind: "invalid";
  readonly reason: "malformed" | "disconnected" | "wrong-size";
  readonly detail: string;
  /** Its squares, if they can be drawn. */
  readonly piece?: Piece;
  /** Set for a line of JSON Lines that lacks a bracket or a quote. */
  readonly isUnclosed?: boolean;
  /** Text that has no place in the layout. It refuses the file, unless the layout was forced. */
  readonly unexplained?: string;
}

/**
 * Text that is no piece. `skipped` is a line or value of its own, such as a title. A `remark` goes
 * with an entry, such as its key, a comment or another column, and matters only if the file is replaced.
 */
export interface SkippedText extends Located {
  readonly kind: "skipped" | "remark";
  /** Its start, short enough to quote. */
  readonly text: string;
  readonly whole: string;
  /** Set if it is no more than the `label` of an entry. */
  readonly isLabel?: boolean;
  /** Set if it may have been meant as a piece, which is then given if it can be read. */
  readonly isData?: boolean;
  readonly piece?: Piece;
}

export type Entry = ValidEntry | InvalidEntry;
export type Finding = Entry | SkippedText;

/** One way to read a file. It is given the text in parts, and gives every line or value a role. */
export interface Grammar {
  readonly layout: Layout;
  /** For JSON and programs, how it reads a list of lists of numbers. */
  readonly tables?: TableForm;
  read(text: Iterable<string>): Iterable<Finding>;
}

const APART = "its squares are not all joined edge to edge";

export function isEntry(finding: Finding): finding is Entry {
  return finding.kind === "valid" || finding.kind === "invalid";
}

export function isStraight({ width, height }: Piece): boolean {
  return width === 1 || height === 1;
}

export function passOver(kind: SkippedText["kind"], line: number, text: string): SkippedText {
  return { kind, line, text: excerpt(text), whole: text };
}

export function malformed(line: number, why: string, text?: string): InvalidEntry {
  const detail = text === undefined ? why : `${why}: ${excerpt(text)}`;
  return { kind: "invalid", line, reason: "malformed", detail };
}

export function unexplained(line: number, text: string): InvalidEntry {
  return { ...malformed(line, "it does not fit the file's layout", text), unexplained: text };
}

/** The entry that a list of squares makes. */
export function cellsEntry(
  line: number,
  cells: readonly Cell[],
  pairs?: ValidEntry["pairs"],
): Entry {
  if (cells.length === 0) return malformed(line, "it has no squares");
  if (cells.length > MAX_SIZE) {
    const detail = `it has more than ${MAX_SIZE} squares, which is the limit`;
    return { kind: "invalid", line, reason: "wrong-size", detail };
  }
  const axes = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  if (axes.some((values) => Math.max(...values) - Math.min(...values) >= MAX_SIZE)) {
    return { kind: "invalid", line, reason: "disconnected", detail: APART };
  }
  const piece = fromCells(cells);
  if (piece.size < cells.length) return malformed(line, "it lists a square twice");
  return connectedEntry(line, piece, cells, undefined, pairs);
}

/** The entry that rows of `0` and `1` make. They may differ in length. */
export function rowsEntry(line: number, rows: readonly string[]): Entry {
  const squares: Cell[] = [];
  rows.forEach((row, y) => {
    for (let x = row.indexOf("1"); x >= 0; x = row.indexOf("1", x + 1)) squares.push([x, y]);
  });
  return cellsEntry(line, squares);
}

/** The entry that an id makes. Its rows may be joined by `-` or `/`. */
export function idEntry(line: number, id: string): Entry {
  const rows = id.split(/[-/]/);
  return rows.every((row) => row.length === rows[0].length)
    ? rowsEntry(line, rows)
    : malformed(line, "the rows of an id must have the same length", id);
}

/** The entry that a grid line makes: N×N digits, each `0` or `1`. */
export function gridEntry(line: number, digits: string): Entry {
  const gridSize = Math.sqrt(digits.length) | 0;
  if (gridSize * gridSize !== digits.length) {
    return malformed(line, `${digits.length} digits do not fill a square grid`, digits);
  }
  if (gridSize > MAX_SIZE) {
    throw new RangeError(
      `line ${line} is a grid of size ${gridSize}, and the limit is size ${MAX_SIZE}`,
    );
  }
  // Large files spend their time here, so it visits the few squares and not every digit.
  const rows: number[] = [];
  for (let y = 0; y < gridSize; y++) rows.push(0);
  let squares = 0;
  for (let at = digits.indexOf("1"); at >= 0; at = digits.indexOf("1", at + 1), squares++) {
    const y = at / gridSize | 0;
    rows[y] |= 1 << ((y + 1) * gridSize - 1 - at);
  }
  if (squares === gridSize) return connectedEntry(line, fromRows(rows), digits, gridSize);
  const needed = plural(gridSize, "square");
  const detail = `a ${gridSize}×${gridSize} grid needs ${needed}, and it has ${squares}`;
  const piece = squares > 0 ? fromRows(rows) : undefined;
  return { kind: "invalid", line, reason: "wrong-size", detail, piece, gridSize };
}

function connectedEntry(
  line: number,
  piece: Piece,
  written: ValidEntry["written"],
  gridSize?: number,
  pairs?: ValidEntry["pairs"],
): Entry {
  return isConnected(piece)
    ? { kind: "valid", line, piece, written, gridSize, pairs }
    : { kind: "invalid", line, reason: "disconnected", detail: APART, piece, gridSize };
}
