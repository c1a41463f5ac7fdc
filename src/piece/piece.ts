/** The piece itself: squares inside a bounding box, and ways to build and read one. */

import { bitLength, countBits, lowestBit } from "./bits.ts";

/** The most squares a piece may have. */
export const MAX_SIZE = 24;

/** A position on the grid: `x` grows to the right, `y` downwards. */
export type Cell = readonly [x: number, y: number];

/** The four cells that share an edge with a cell. */
export function neighboursOf([x, y]: Cell): Cell[] {
  return [[x + 1, y], [x, y + 1], [x - 1, y], [x, y - 1]];
}

/** The outermost columns and rows that hold a cell. */
export function boundsOf(
  cells: readonly Cell[],
): Record<"left" | "top" | "right" | "bottom", number> {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  };
}

/** Squares in one orientation, held inside their bounding box. */
export interface Piece {
  /** The number of squares. */
  readonly size: number;
  /** Columns of the bounding box. */
  readonly width: number;
  /** Rows of the bounding box. */
  readonly height: number;
  /** One number a row, from the top. Written in binary with `width` digits, it is the row. */
  readonly rows: readonly number[];
}

/** Builds a piece from rows that may have empty margins. It need not be connected. */
export function fromRows(rows: ArrayLike<number>): Piece {
  let top = 0;
  let bottom = rows.length;
  while (top < bottom && rows[top] === 0) top++;
  while (top < bottom && rows[bottom - 1] === 0) bottom--;
  if (top === bottom) throw new RangeError("a piece needs at least one square, got none");

  let columns = 0;
  let size = 0;
  for (let y = top; y < bottom; y++) {
    columns |= rows[y];
    size += countBits(rows[y]);
  }
  const margin = bitLength(lowestBit(columns)) - 1;
  const trimmed: number[] = [];
  for (let y = top; y < bottom; y++) trimmed.push(rows[y] >> margin);
  return { size, width: bitLength(columns) - margin, height: bottom - top, rows: trimmed };
}

/**
 * Builds a piece from its squares, wherever they lie. It does not check that they are connected.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(fromCells([[-1, 5], [0, 5], [0, 6]]).rows, [0b11, 0b01]);
 * ```
 *
 * @throws {RangeError} If there are none, one is off the grid, or they span more than 24 cells.
 */
export function fromCells(cells: readonly Cell[]): Piece {
  const left = cells.reduce((least, [x]) => Math.min(least, x), Infinity);
  const top = cells.reduce((least, [, y]) => Math.min(least, y), Infinity);
  const rows = new Int32Array(MAX_SIZE);
  for (const [x, y] of cells) {
    if (!Number.isInteger(x) || !Number.isInteger(y)) {
      throw new RangeError(`a square's position must be whole numbers, got ${x}, ${y}`);
    }
    if (x - left >= MAX_SIZE || y - top >= MAX_SIZE) {
      throw new RangeError(`a piece spans at most ${MAX_SIZE} cells each way`);
    }
    rows[y - top] |= 1 << (MAX_SIZE - 1 - (x - left));
  }
  return fromRows(rows);
}

/** Whether the piece has a square at a position, which may lie outside its box. */
export function hasSquare(piece: Piece, x: number, y: number): boolean {
  const inside = x >= 0 && x < piece.width && y >= 0 && y < piece.height;
  return inside && (piece.rows[y] >> (piece.width - 1 - x) & 1) === 1;
}

/** The squares of a piece in reading order, from `[0, 0]` at the top left of its box. */
export function cellsOf(piece: Piece): Cell[] {
  const cells: Cell[] = [];
  for (let y = 0; y < piece.height; y++) {
    for (let x = 0; x < piece.width; x++) {
      if (hasSquare(piece, x, y)) cells.push([x, y]);
    }
  }
  return cells;
}

/** Orders pieces as an export does: narrow first, then short, then the greater line. */
export function comparePieces(a: Piece, b: Piece): number {
  const byBox = a.size - b.size || a.width - b.width || a.height - b.height;
  if (byBox !== 0) return byBox;
  for (let y = 0; y < a.height; y++) {
    if (a.rows[y] !== b.rows[y]) return b.rows[y] - a.rows[y];
  }
  return 0;
}

/** Whether two pieces match as they stand, without turning either. */
export function identical(a: Piece, b: Piece): boolean {
  return comparePieces(a, b) === 0;
}

/** Throws unless pieces of this size are supported. */
export function checkSize(size: number, largest: number = MAX_SIZE): void {
  if (!Number.isInteger(size) || size < 1 || size > largest) {
    throw new RangeError(`size must be a whole number from 1 to ${largest}, got ${size}`);
  }
}
