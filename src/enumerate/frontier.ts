/** What the rows read so far leave for the next row to deal with, and how one row changes that. */

import {
  checkerboards,
  countBits,
  countRuns,
  highestBit,
  lowestBit,
  runsTouching,
} from "../piece/bits.ts";

/** What the rows below need to know about the rows above. */
export interface Frontier {
  /** The last row. */
  readonly row: number;
  /** Its squares, split into the groups that are joined through the rows read so far. */
  readonly groups: readonly number[];
  /** One bit for each line between columns that some group has squares on both sides of. */
  readonly spanned: number;
  /** The squares that any row has had in the box's first and last columns. */
  readonly sides: number;
  /** Whether any piece that begins with these rows is sure to have a hole. */
  readonly holed: boolean;
}

/** The frontier above the first row. */
export const START: Frontier = { row: 0, groups: [], spanned: 0, sides: 0, holed: false };

/** The first and the last column of a box. */
export function bothSides(width: number): number {
  return 1 << (width - 1) | 1;
}

/** Whether a row leaves a group with no square below it, cut off for good. */
export function cutsOffGroup({ groups }: Frontier, row: number): boolean {
  for (let i = 0; i < groups.length; i++) {
    if ((groups[i] & row) === 0) return true;
  }
  return false;
}

/** The frontier after one more row, which must strand no group. */
export function advance(above: Frontier, row: number, width: number): Frontier {
  const groups: number[] = [];
  let spanned = 0;
  for (let rest = row; rest !== 0;) {
    const group = joinedTo(lowestBit(rest), row, above.groups);
    groups.push(group);
    spanned |= linesSpanned(group);
    rest ^= group;
  }
  // A contact between the rows either merges two parts or closes a loop around empty cells.
  const merges = above.groups.length + countRuns(row) - groups.length;
  const closesLoop = countRuns(above.row & row) > merges;
  return {
    row,
    groups,
    spanned,
    sides: above.sides | row & bothSides(width),
    holed: above.holed || closesLoop || checkerboards(above.row, row) !== 0,
  };
}

/** The squares of `row` that `seed` reaches, along the row or through the groups above it. */
function joinedTo(seed: number, row: number, above: readonly number[]): number {
  for (;;) {
    const joined = seed = runsTouching(row, seed);
    for (let i = 0; i < above.length; i++) {
      if ((above[i] & seed) !== 0) seed |= above[i] & row;
    }
    if (seed === joined) return joined;
  }
}

/**
 * At least how many lines between columns the rows below `row` must cross, to join the groups and
 * reach both sides. `row` is the frontier's own, or one that may follow it. Each crossing costs a
 * square beyond the one that every row needs: docs/internals/algorithm.md proves it under "Giving up early".
 */
export function crossingsNeeded({ sides, spanned }: Frontier, row: number, width: number): number {
  const toReach = row | bothSides(width) & ~sides;
  return countBits(linesSpanned(toReach) & ~(spanned | row & row >> 1));
}

/** One bit for each line between the leftmost and the rightmost square. */
function linesSpanned(squares: number): number {
  return highestBit(squares) - lowestBit(squares);
}
