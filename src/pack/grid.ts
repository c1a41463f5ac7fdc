/**
 * A board laid out as one line of places, row after row, in the order that the solvers fill it.
 * A wall between the rows keeps a piece from wrapping round, so that one orientation of a piece is
 * the same offsets wherever it lies.
 */

import { boundsOf, type Cell, cellsOf } from "../piece/piece.ts";
import { CellMap, compareCells, partsOf } from "./board.ts";
import type { Puzzle, Tile } from "./puzzle.ts";

/** One orientation of a kind. */
export interface Stencil {
  readonly kind: number;
  /** From its first square to each of its squares, ascending. */
  readonly offsets: readonly number[];
}

export interface Grid {
  /** From a place to the one below it. */
  readonly stride: number;
  /** The number of places, with walls enough at the end to try any stencil at the last cell. */
  readonly length: number;
  /** The places of the board's cells, ascending, for each part of the board. */
  readonly parts: readonly (readonly number[])[];
  readonly places: readonly number[];
  /** The cell at each place, or undefined at a wall. */
  readonly cellAt: readonly (Cell | undefined)[];
  readonly placeOf: CellMap<number>;
  /** The stencils of one kind are next to each other. */
  readonly stencils: readonly Stencil[];
  /** One more than the largest offset. */
  readonly span: number;
}

/**
 * Rows run along the short side, since a short frontier meets its dead ends soon and has few
 * shapes. For the same reason, separate parts go one below another, the smallest first.
 */
export function gridOf({ board, kinds }: Puzzle): Grid {
  const boardParts = partsOf(board).sort((a, b) => a.length - b.length);
  const largest = boundsOf(boardParts.at(-1) ?? []);
  const isWide = largest.right - largest.left > largest.bottom - largest.top;
  const laid = ([x, y]: Cell): Cell => isWide ? [y, x] : [x, y];
  const bounds = boardParts.map((part) => boundsOf(part.map(laid)));
  const stride = Math.max(0, ...bounds.map(({ left, right }) => right - left)) + 2;

  const stencils = kinds.flatMap(({ orientations }, kind) =>
    orientations.filter(({ width, height }) => laid([width, height])[0] < stride).map((piece) => {
      const cells = cellsOf(piece).map(laid).sort(compareCells);
      const [firstX] = cells[0];
      return { kind, offsets: cells.map(([x, y]) => y * stride + x - firstX) };
    })
  );
  const span = 1 + stencils.reduce((most, { offsets }) => Math.max(most, offsets.at(-1)!), 0);

  const cellAt: (Cell | undefined)[] = [];
  const placeOf = new CellMap<number>(board);
  let firstRow = 1;
  const parts = boardParts.map((part, i) => {
    const { left, top, bottom } = bounds[i];
    const places = part.map((cell) => {
      const [x, y] = laid(cell);
      const place = (firstRow + y - top) * stride + 1 + x - left;
      cellAt[place] = cell;
      placeOf.set(cell, place);
      return place;
    });
    firstRow += bottom - top + 2;
    return places.sort((a, b) => a - b);
  });
  const length = firstRow * stride + 1 + span;
  return { stride, length, parts, places: parts.flat(), cellAt, placeOf, stencils, span };
}

/** Whether a stencil with its first square at a place lies wholly on the board. */
export function liesOnBoard({ cellAt }: Grid, { offsets }: Stencil, place: number): boolean {
  return offsets.every((offset) => cellAt[place + offset] !== undefined);
}

export function tileAt({ cellAt }: Grid, { kind, offsets }: Stencil, place: number): Tile {
  return { kind, cells: offsets.map((offset) => cellAt[place + offset]!) };
}

/** One bit a place, set at the walls, with `spare` more words that are all wall. */
export function wallBits({ length, places }: Grid, spare: number): Int32Array {
  const bits = new Int32Array((length >> 5) + 1 + spare).fill(-1);
  for (const place of places) bits[place >> 5] ^= 1 << place;
  return bits;
}
