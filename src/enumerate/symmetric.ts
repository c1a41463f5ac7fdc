/** Counting the pieces in a box that one reflection or turn leaves unchanged. */

import { countBits, reverseBits } from "../piece/bits.ts";
import { mirror, turn } from "../piece/orientation.ts";
import type { Piece } from "../piece/piece.ts";
import { follow, type State } from "./automaton.ts";
import type { Box } from "./box.ts";

/** The paths that are their own half-turn. */
export function countHalfTurned(box: Box, start: State): number {
  return countFolded(box, start, (row) => reverseBits(row, box.width));
}

/** The paths that are the same with top and bottom exchanged. */
export function countFlipped(box: Box, start: State): number {
  return countFolded(box, start, (row) => row);
}

/** The paths that are the same with left and right exchanged: those made of palindromes. */
export function countMirrored({ width, height }: Box, start: State): number {
  const ends = beginnings(start, height, (row) => row === reverseBits(row, width));
  return [...ends.values()].reduce((total, { ways }) => total + ways, 0);
}

/** The paths of a square box that are their own reflection in its main diagonal. */
export function countTransposed(box: Box, start: State): number {
  return countForced(box, start, (piece) => mirror(turn(piece)));
}

/** The paths of a square box that are their own quarter-turn. */
export function countQuarterTurned(box: Box, start: State): number {
  return countForced(box, start, turn);
}

interface Beginning {
  /** How many lists of rows lead to the state. */
  ways: number;
  /** One of them. */
  readonly rows: readonly number[];
}

/** The states that lie `depth` allowed rows from the start. */
function beginnings(
  start: State,
  depth: number,
  allows: (row: number) => boolean,
): Map<State, Beginning> {
  let reached = new Map<State, Beginning>([[start, { ways: 1, rows: [] }]]);
  for (let y = 0; y < depth; y++) {
    const below = new Map<State, Beginning>();
    for (const [state, { ways, rows }] of reached) {
      for (const next of state.next) {
        const known = below.get(next);
        if (known) known.ways += ways;
        else if (allows(next.row)) below.set(next, { ways, rows: [...rows, next.row] });
      }
    }
    reached = below;
  }
  return reached;
}

/**
 * Counts the paths whose lower half is the image of their upper half. Upper halves that reach the
 * same state join up with their own images alike, so trying one of them settles all.
 */
function countFolded({ height }: Box, start: State, imageOf: (row: number) => number): number {
  let total = 0;
  for (const [middle, { ways, rows }] of beginnings(start, (height + 1) >> 1, () => true)) {
    if (height % 2 === 1 && imageOf(middle.row) !== middle.row) continue;
    if (follow(middle, rows.slice(0, height >> 1).map(imageOf).reverse())) total += ways;
  }
  return total;
}

/** Counts by walking: each cell that is read decides all the cells that the symmetry moves it to. */
function countForced(box: Box, start: State, move: (piece: Piece) => Piece): number {
  const { size, width, height } = box;
  const orbits = orbitTable(box, move);
  const orbitOf = (y: number, row: number): number => (y << width | row) * height;
  // For each depth, the squares of each row that the rows above have forced.
  const forced = new Int32Array((height + 1) * height);
  const decided = Array.from({ length: height }, (_, y) => {
    let cells = 0;
    for (let above = 0; above < y; above++) cells |= orbits[orbitOf(above, (1 << width) - 1) + y];
    return cells;
  });

  const walk = (state: State, y: number, squaresAbove: number): number => {
    if (y === height) return 1;
    const required = forced[y * height + y];
    let total = 0;
    for (const next of state.next) {
      if ((next.row & decided[y]) !== required) continue;
      const orbit = orbitOf(y, next.row);
      if (orbits[orbit + y] !== next.row) continue;
      let squares = squaresAbove;
      for (let below = y; below < height; below++) {
        const row = forced[y * height + below] | orbits[orbit + below];
        forced[(y + 1) * height + below] = row;
        squares += countBits(row);
      }
      if (squares <= size) total += walk(next, y + 1, squaresAbove + countBits(next.row));
    }
    return total;
  };
  return walk(start, 0, 0);
}

/** For each row at each height, the rows of the box that it and all its images cover. */
function orbitTable({ width, height }: Box, move: (piece: Piece) => Piece): Int32Array {
  const table = new Int32Array((height << width) * height);
  for (let y = 0; y < height; y++) {
    for (let row = 1; row < 1 << width; row++) {
      const rows = Array.from({ length: height }, (_, at) => at === y ? row : 0);
      let image: Piece = { size: countBits(row), width, height, rows };
      for (let moves = 0; moves < 4; moves++, image = move(image)) {
        image.rows.forEach((squares, at) => table[(y << width | row) * height + at] |= squares);
      }
    }
  }
  return table;
}
