/** The squares that stand in the well, and the clearing of full lines. */

import { bitLength } from "../../piece/bits.ts";
import { fromRows, type Piece } from "../../piece/piece.ts";
import { type Placed, WELL_HEIGHT, WELL_WIDTH } from "../well.ts";

export const FULL_ROW = (1 << WELL_WIDTH) - 1;

/** One number for each row of the well, from the top, with a bit for each square. */
export type Rows = readonly number[];

/** What cleared lines have left of a piece that landed. */
export interface Remnant extends Placed {
  readonly whole: Piece;
}

export interface Heap {
  readonly rows: Rows;
  /** The same squares piece by piece, so that each keeps its outline. */
  readonly remnants: readonly Remnant[];
}

export const EMPTY_HEAP: Heap = {
  rows: Array.from({ length: WELL_HEIGHT }, () => 0),
  remnants: [],
};

/** Whether a piece with its box at a position is inside the well and on no square. */
export function fits(rows: Rows, piece: Piece, x: number, y: number): boolean {
  const margin = WELL_WIDTH - piece.width - x;
  if (x < 0 || margin < 0 || y < 0 || y + piece.height > WELL_HEIGHT) return false;
  for (let row = piece.height - 1; row >= 0; row--) {
    if ((rows[y + row] & piece.rows[row] << margin) !== 0) return false;
  }
  return true;
}

/** The row at which a piece that fits would come to rest. */
export function restingRow(rows: Rows, piece: Piece, x: number, y: number): number {
  while (fits(rows, piece, x, y + 1)) y++;
  return y;
}

/** The first row with a square in it, or the floor. */
export function topRow(rows: Rows): number {
  let y = 0;
  while (y < WELL_HEIGHT && rows[y] === 0) y++;
  return y;
}

/** Adds a piece to the rows in place, then removes the full ones and says which they were. */
export function settle(rows: number[], { piece, x, y }: Placed): number[] {
  const cleared: number[] = [];
  for (let row = y; row < y + piece.height; row++) {
    rows[row] |= piece.rows[row - y] << WELL_WIDTH - piece.width - x;
    if (rows[row] !== FULL_ROW) continue;
    cleared.push(row);
    for (let above = row; above > 0; above--) rows[above] = rows[above - 1];
    rows[0] = 0;
  }
  return cleared;
}

/** The heap once a piece has landed on it, and the lines that went. */
export function land(heap: Heap, { piece, x, y }: Placed): { heap: Heap; cleared: number[] } {
  const rows = [...heap.rows];
  const cleared = settle(rows, { piece, x, y });
  const remnants = [...heap.remnants, { piece, x, y, whole: piece }];
  return {
    heap: { rows, remnants: cleared.length > 0 ? remnants.flatMap(cutBy(cleared)) : remnants },
    cleared,
  };
}

function cutBy(cleared: readonly number[]): (remnant: Remnant) => Remnant[] {
  return ({ piece, x, y, whole }) => {
    const rows = piece.rows.filter((_, row) => !cleared.includes(y + row));
    if (rows.length === 0) return [];
    return [{
      piece: rows.length === piece.height ? piece : fromRows(rows),
      x: x + piece.width - bitLength(Math.max(...rows)),
      y: y + cleared.filter((line) => line >= y).length,
      whole,
    }];
  };
}
