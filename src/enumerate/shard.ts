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
  /** The paths of all the shards before it. */
  readonly earlier: readonly PathRange[];
}

/** An equal share of the boxes' paths, found from path counts alone. It may be empty. */
export function planShard(boxes: readonly Box[], holes: Holes, { index, total }: Shard): ShardPlan {
  // Counting paths builds every automaton, which would delay the first line for nothing.
  if (total === 1) return { ranges: boxes.map(wholeBox), earlier: [] };
  const automata = new Automata(holes, "on first use");
  const paths = boxes.map((box) => automata.start(box).paths);
  const allPaths = BigInt(paths.reduce((sum, more) => sum + more, 0));
  const cut = (shards: number): number => Number(allPaths * BigInt(shards) / BigInt(total));
  const between = (start: number, end: number): PathRange[] => {
    let before = 0;
    return boxes.flatMap((box, i) => {
      const [from, to] = [Math.max(start - before, 0), Math.min(end - before, paths[i])];
      before += paths[i];
      return from < to ? { box, from, to } : [];
    });
  };
  return { ranges: between(cut(index - 1), cut(index)), earlier: between(0, cut(index - 1)) };
}
