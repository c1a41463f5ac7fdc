/**
 * A partial packing as a few 32-bit words, for the sweep: some words of the board's bits, from the
 * word of the first empty cell on, and then the copies left of each kind that can run out.
 */

import { bitLength } from "../../piece/bits.ts";
import { type Grid, liesOnBoard, tileAt, wallBits } from "../grid.ts";
import type { Puzzle } from "../puzzle.ts";
import { type BoardSymmetry, isInStock, orbitOf } from "../symmetry.ts";

export interface KeyFormat {
  readonly boardWords: number;
  /** The whole empty board, from which a key takes more words as it moves on. */
  readonly walls: Int32Array;
  /** The key of the empty board. */
  readonly start: Int32Array;
  /** In each word of the stock, a bit above each count, which taking one copy too many clears. */
  readonly guards: Int32Array;
  /** The ways to cover a place, one after another: the bits to set, then the copies to subtract. */
  readonly movesAt: (place: number) => Int32Array;
}

/**
 * Only packings that the symmetry leaves as they are can be made, since a move places a piece with
 * all its images. Of the cells that are thus filled together, all but the first count as walls.
 */
export function keyFormatOf(puzzle: Puzzle, grid: Grid, symmetry: BoardSymmetry): KeyFormat {
  const boardWords = Math.ceil((grid.span + 31) / 32);
  const walls = wallBits(grid, boardWords);
  const isWall = (place: number): boolean => (walls[place >> 5] >> place & 1) === 1;
  for (const place of grid.places) {
    let image = place;
    while ((image = grid.placeOf.get(symmetry.imageOf(grid.cellAt[image]!))!) > place) {
      walls[image >> 5] |= 1 << image;
    }
  }

  const firstWord = grid.places[0] >> 5;
  const start = [...walls.subarray(firstWord, firstWord + boardWords)];
  const guards = start.map(() => 0);
  let shift = 0;
  const fields = puzzle.kinds.map(({ piece, copies }) => {
    if ((copies + 1) * piece.size > grid.places.length) return undefined;
    const bits = bitLength(copies);
    if (shift <= bits) {
      shift = 31;
      start.push(0);
      guards.push(0);
    }
    shift -= bits + 1;
    const word = start.length - 1;
    guards[word] |= 1 << bits + shift;
    start[word] |= (1 << bits | copies) << shift;
    return { word, one: 1 << shift };
  });

  const movesAt = (place: number): Int32Array => {
    const moves = new Int32Array(grid.stencils.length * start.length);
    let length = 0;
    for (const stencil of grid.stencils) {
      if (!liesOnBoard(grid, stencil, place)) continue;
      const orbit = orbitOf(tileAt(grid, stencil, place), symmetry);
      if (!orbit || !isInStock(puzzle, orbit)) continue;
      const covered = orbit.flatMap(({ cells }) => cells.map((cell) => grid.placeOf.get(cell)!));
      if (covered.some((other) => other < place)) continue;
      const move = moves.subarray(length, length += start.length);
      for (const other of covered) {
        if (!isWall(other)) move[(other >> 5) - (place >> 5)] |= 1 << other;
      }
      for (const field of orbit.map(({ kind }) => fields[kind])) {
        if (field) move[field.word] += field.one;
      }
    }
    return moves.subarray(0, length);
  };
  const [startKey, guardBits] = [Int32Array.from(start), Int32Array.from(guards)];
  return { boardWords, walls, start: startKey, guards: guardBits, movesAt };
}
