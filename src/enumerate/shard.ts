/** Cutting a listing into parts that can be listed apart and joined. */

import type { Holes } from "../piece/rules.ts";
import { Automata } from "./automaton.ts";
import type { Box } from "./box.ts";
import { type Stretch, wholeBox } from "./walk.ts";

/** Part `index` of `total`, counted from 1. */
export interface Shard {
  readonly index: number;
  readonly total: number;
}

export interface ShardPlan {
  readonly stretches: readonly Stretch[];
  /** Whether an earlier shard holds any piece. */
  readonly follows: boolean;
}

/** An equal share of the boxes' paths, found from path counts alone. It may be empty. */
export function planShard(boxes: readonly Box[], holes: Holes, { index, total }: Shard): ShardPlan {
  // Counting would make the first piece wait for every automaton.
  if (total === 1) return { stretches: boxes.map(wholeBox), follows: false };
  const automata = new Automata(holes);
  const paths = boxes.map((box) => automata.start(box).paths);
  const allPaths = BigInt(paths.reduce((sum, more) => sum + more));
  const cut = (shards: number): number => Number(allPaths * BigInt(shards) / BigInt(total));
  const stretches: Stretch[] = [];
  let before = 0;
  boxes.forEach((box, i) => {
    const from = Math.max(cut(index - 1) - before, 0);
    const to = Math.min(cut(index) - before, paths[i]);
    if (from < to) stretches.push({ box, from, to });
    before += paths[i];
  });
  // The very first path is the greatest of its box, so it is always a piece.
  return { stretches, follows: cut(index - 1) > 0 };
}
