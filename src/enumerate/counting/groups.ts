/**
 * The groups of a frontier as three masks: its squares, and the first and last square of each group.
 * Groups cannot cross, so those nest like brackets. Bit 0 is the column that is swept first.
 */

import { lowestBit } from "../../piece/bits.ts";

/** The squares that are in one group with the square `bit`. */
export function groupOf(bit: number, squares: number, firsts: number, lasts: number): number {
  let group = bit;
  for (let at = bit << 1, depth = 0; (group & lasts) === 0; at <<= 1) {
    if (firsts & at) depth++;
    if (depth === 0) group |= squares & at;
    else if (lasts & at) depth--;
  }
  for (let at = bit >> 1, depth = 0; (group & firsts) === 0; at >>= 1) {
    if (lasts & at) depth++;
    if (depth === 0) group |= squares & at;
    else if (firsts & at) depth--;
  }
  return group;
}

export function groupsOf(squares: number, firsts: number, lasts: number): number[] {
  const groups: number[] = [];
  for (let rest = firsts; rest !== 0; rest &= rest - 1) {
    groups.push(groupOf(lowestBit(rest), squares, firsts, lasts));
  }
  return groups;
}

/** For each open group, the widest gap since its last square. */
const widest = new Int32Array(32);

/**
 * The fewest lines between columns that must be crossed to join all the groups. Between two squares
 * of one group, every gap but the widest must be bridged: docs/internals/algorithm.md proves it under "Counting without listing".
 */
export function crossingsToJoin(squares: number, firsts: number, lasts: number): number {
  let crossings = 0;
  let depth = 0;
  let previous = Math.clz32(lowestBit(squares));
  for (let rest = squares; rest !== 0; rest &= rest - 1) {
    const bit = lowestBit(rest);
    const gap = previous - Math.clz32(bit);
    previous -= gap;
    crossings += gap;
    if (gap > widest[depth]) widest[depth] = gap;
    if (firsts & bit) depth++;
    else crossings -= widest[depth];
    widest[depth] = 0;
    if (lasts & bit) depth--;
  }
  return crossings;
}
