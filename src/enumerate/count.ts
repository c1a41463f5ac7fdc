/** How many pieces a set holds, without listing them. */

import { type Box, type Frame, waysToFit } from "../piece/fits.ts";
import { checkSize } from "../piece/piece.ts";
import { completeRules, type Equivalence, type Rules } from "../piece/rules.ts";
import { sum } from "../util/collections.ts";
import { countMirrored } from "./counting/mirrored.ts";
import { type Grown, growQuarterTurned, growTransposed } from "./counting/orbits.ts";
import { checkExact, type Tally } from "./counting/shapes.ts";
import { sweep, type Swept } from "./counting/sweep.ts";

/** The sweep holds a row of the widest upright box in 15 bits. */
export const MAX_COUNTED_SIZE = 30;

/** The lines that one upright box puts in the export. */
export interface BoxCount extends Box {
  readonly pieces: number;
}

/** The number of pieces of a size. That of fixed pieces at size 30 is too large for a `number`. */
export function count(size: number, rules?: Partial<Rules>): number {
  const complete = completeRules(rules);
  checkSize(size, MAX_COUNTED_SIZE - (complete.equivalence === "fixed" ? 1 : 0));
  return sum(boxCountsOf(size, complete), ({ pieces }) => pieces);
}

const knownCounts = new Map<string, number>();

/** The same count, remembered, since every submission of a class asks for the same few. */
export function pieceCount(size: number, { equivalence, holes }: Rules): number {
  const key = `${size} ${equivalence} ${holes}`;
  if (!knownCounts.has(key)) knownCounts.set(key, count(size, { equivalence, holes }));
  return knownCounts.get(key)!;
}

/** Whether a set has at most `limit` pieces. Sets grow with size, so no huge one is counted. */
export function hasAtMost(size: number, rules: Rules, limit: number): boolean {
  for (let smaller = 1; smaller <= size; smaller++) {
    if (pieceCount(smaller, rules) > limit) return false;
  }
  return true;
}

/** The boxes of one size in export order, with their pieces that fit a frame. */
export function boxCountsOf(size: number, rules: Rules, fits?: Frame): BoxCount[] {
  return [...countWidths(size, rules, fits)].flat().filter((box) => box.size === size);
}

/** The widths of the upright boxes that fit a frame, from 1 upwards. */
export function widthsOf(largest: number, fits?: Frame): number[] {
  const widest = Math.min(Math.ceil(largest / 2), fits?.width ?? largest, fits?.height ?? largest);
  return Array.from({ length: widest }, (_, i) => i + 1);
}

/** The upright boxes of one width, for every size up to `largest`. */
export function boxesOfWidth(width: number, largest: number): Box[] {
  const boxes: Box[] = [];
  for (let size = 1; size <= largest; size++) {
    for (let height = width; width + height - 1 <= size; height++) {
      boxes.push({ size, width, height });
    }
  }
  return boxes;
}

/** For each width in turn, its boxes of every size up to `largest`. Threads may give the sweeps. */
export function* countWidths(
  largest: number,
  { equivalence, holes }: Rules,
  fits?: Frame,
  sweepOf: typeof sweep = sweep,
): Generator<BoxCount[]> {
  const grown = [
    ...equivalence === "fixed" ? [] : [growQuarterTurned(largest)],
    ...equivalence === "free" ? [growTransposed(largest)] : [],
  ];
  for (const width of widthsOf(largest, fits)) {
    const counterOf = (holed: boolean): (box: Box) => number =>
      boxCounter(width, largest, equivalence, holed, grown, sweepOf(width, largest, holed));
    const counted = counterOf(holes !== "exclude");
    const leftOut = holes === "only" ? counterOf(false) : () => 0;
    yield boxesOfWidth(width, largest).map((box) => ({
      ...box,
      pieces: (counted(box) - leftOut(box)) * waysToFit(fits, box, equivalence) / 2,
    }));
  }
}

/**
 * By Burnside's lemma, the number of different pieces in a box is the mean, over the symmetries of
 * the box, of the shapes that each leaves unchanged.
 */
function boxCounter(
  width: number,
  largest: number,
  equivalence: Equivalence,
  allowsHoles: boolean,
  grown: readonly Grown[],
  { all, halfTurned, flipped }: Swept,
): (box: Box) => number {
  const unchanged: Tally[] = [all];
  if (equivalence !== "fixed") unchanged.push(halfTurned);
  if (equivalence === "free") {
    unchanged.push(flipped, countMirrored(width, largest, allowsHoles).mirrored);
  }
  // A square has two quarter-turns and two diagonals more.
  const more = grown.map(({ all, holeless }) => allowsHoles ? all : holeless);
  return ({ size, height }) => {
    const tallies = height === width ? [...unchanged, ...more, ...more] : unchanged;
    const total = sum(tallies, (tally) => tally[height][size]);
    checkExact(total);
    // A fixed piece in a box that is not square can also lie on its side.
    return total / tallies.length * (equivalence === "fixed" && height > width ? 2 : 1);
  };
}
