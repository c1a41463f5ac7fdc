/** Counting the shapes that are the same with left and right exchanged. Their rows are palindromes. */

import { countBits, countRuns, reverseBits } from "../../piece/bits.ts";
import {
  advance,
  bothSides,
  crossingsNeeded,
  cutsOffGroup,
  type Frontier,
  START,
} from "../frontier.ts";
import { newTally, type Tally } from "./shapes.ts";

export interface Mirrored {
  readonly mirrored: Tally;
  /** Those that are also the same with top and bottom exchanged. */
  readonly twoMirrors: Tally;
}

/** There are few palindromes, so this goes a whole row at a time, as the lister does. */
export function countMirrored(width: number, largest: number, allowsHoles: boolean): Mirrored {
  const rows = Array.from({ length: (1 << width) - 1 }, (_, i) => i + 1)
    .filter((row) => row === reverseBits(row, width));
  const [mirrored, twoMirrors] = [newTally(largest), newTally(largest)];
  let layer: [Frontier, byArea: Float64Array][] = [[START, Float64Array.of(1)]];
  for (let height = 1; layer.length > 0; height++) {
    const below = new Map<string, [Frontier, Float64Array]>();
    for (const [above, byArea] of layer) {
      const least = byArea.findIndex((shapes) => shapes > 0);
      for (const row of rows) {
        if (cutsOffGroup(above, row)) continue;
        const squares = countBits(row);
        const needed = Math.max(0, width - height) + crossingsNeeded(above, row, width);
        const most = Math.min(byArea.length - 1, largest - squares - needed);
        if (least > most) continue;
        const frontier = advance(above, row, width);
        if (frontier.holed && !allowsHoles) continue;
        const key = `${frontier.sides} ${frontier.groups}`;
        if (!below.has(key)) below.set(key, [frontier, new Float64Array(largest + 1)]);
        const [, sums] = below.get(key)!;
        for (let area = least; area <= most; area++) sums[area + squares] += byArea[area];
      }
    }
    layer = [...below.values()];
    for (const [{ groups, sides }, byArea] of layer) {
      if (groups.length > 1 || sides !== bothSides(width)) continue;
      byArea.forEach((shapes, area) => mirrored[height][area] += shapes);
      // Each is also an upper half, and a gap in its last row would be a hole in the whole.
      if (!allowsHoles && countRuns(groups[0]) > 1) continue;
      for (const sharedRows of [0, 1]) {
        byArea.forEach((shapes, area) => {
          const size = 2 * area - sharedRows * countBits(groups[0]);
          if (shapes > 0 && size <= largest) twoMirrors[2 * height - sharedRows][size] += shapes;
        });
      }
    }
  }
  return { mirrored, twoMirrors };
}
