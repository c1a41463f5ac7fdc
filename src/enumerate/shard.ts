/** Cutting a listing into parts that can be listed apart and joined. */

import type { Box } from "../piece/fits.ts";
import type { Holes } from "../piece/rules.ts";
import { Automata } from "./automaton.ts";
import { type PathRange, wholeBox } from "./walk.ts";

/** Part `index` of `total`, counted from 1. */
export interface Shard {
  readonly index: number;
  readonly total: number;
}

export interface ShardPlan {
  readonly ranges: readonly PathRange[];
  /** Whether an earlier shard holds any piece. */
  readonly follows: boolean;
}

/** An equal share of the boxes' paths, found from path counts alone. It may be empty. */
export function planShard(boxes: readonly Box[], holes: Holes, { index, total }: Shard): ShardPlan {
  // Counting paths builds every automaton, which would delay the first line for nothing.
  if (total === 1) return { ranges: boxes.map(wholeBox), follows: false };
  const automata = new Automata(holes, "on first use");
  const paths = boxes.map((box) => automata.start(box).paths);
  const allPaths = BigInt(paths.reduce((sum, more) => sum + more, 0));
  const cut = (shards: number): number => Number(allPaths * BigInt(shards) / BigInt(total));
  const ranges: PathRange[] = [];
  let before = 0;
  boxes.forEach((box, i) => {
    const from = Math.max(cut(index - 1) - before, 0);
    const to = Math.min(cut(index) - before, paths[i]);
    if (from < to) ranges.push({ box, from, to });
    before += paths[i];
  });
  // The first path of a box is always canonical, so a shard with any path has a piece.
  return { ranges, follows: cut(index - 1) > 0 };
}
