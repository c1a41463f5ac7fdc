/** Where the pieces come from, in each mode. */

import type { Piece } from "../../piece/piece.ts";
import { Random, seeded } from "../random.ts";

/** An endless sequence. Drawing from it changes nothing, but gives an item and the rest. */
export type StackSupply<Item = Piece> = (level: number) => readonly [Item, StackSupply<Item>];

/** For each size in play, ascending, its pieces. None is empty. */
export type Sets = readonly (readonly Piece[])[];

/** The pieces that a build gives Stack. */
export interface StackSet {
  readonly sets: Sets;
  /** Whether they were picked out, rather than being all the pieces of their sizes. */
  readonly isNarrowed: boolean;
}

const RAMP_FIRST_SIZE = 4;
/** The fewest pieces with which Ramp opens a narrowed set. There are five free tetrominoes. */
const RAMP_FIRST_PIECES = 5;
/** Ramp draws each size from a bag, which holds at most this many tickets for one size. */
const RAMP_FULL_SHARE = 8;

/** The mode "Your file": the pieces as given, round and round. */
export function inOrder(pieces: readonly Piece[], index = 0): StackSupply {
  return () => [pieces[index], inOrder(pieces, (index + 1) % pieces.length)];
}

/** The mode "Choose sizes": every size equally often. */
export function evenly(sets: Sets, seed: string): StackSupply {
  return mixed(sets, seed, () => 1);
}

/**
 * The groups in which Ramp brings in the pieces. Whole sizes start from the tetrominoes. Of a
 * narrowed set every piece is wanted, and its smallest sizes start together, for variety.
 */
export function stagesOf({ sets, isNarrowed }: StackSet): Sets {
  const large = sets.filter(([{ size }]) => size >= RAMP_FIRST_SIZE);
  if (!isNarrowed) return large.length > 0 ? large : sets;
  const stages = [...sets];
  while (stages.length > 1 && stages[0].length < RAMP_FIRST_PIECES) {
    stages.splice(0, 2, [...stages[0], ...stages[1]]);
  }
  return stages;
}

/** The mode "Ramp": the first stage, then one more at every even level, with a growing share. */
export function ramp(stages: Sets, seed: string): StackSupply {
  return mixed(
    stages,
    seed,
    (rank, level) =>
      rank === 0 ? RAMP_FULL_SHARE : Math.min(Math.max(level + 1 - 2 * rank, 0), RAMP_FULL_SHARE),
  );
}

/** Draws a size from a bag that holds each one's share, then a piece from that size's own bag. */
function mixed(
  sets: Sets,
  seed: string,
  share: (rank: number, level: number) => number,
): StackSupply {
  const from =
    (ranks: StackSupply<number>, bags: readonly StackSupply[]): StackSupply => (level) => {
      const [rank, laterRanks] = ranks(level);
      const [piece, bag] = bags[rank](level);
      return [piece, from(laterRanks, bags.with(rank, bag))];
    };
  const ranksAt = (level: number): number[] =>
    sets.flatMap((_, rank) => Array<number>(share(rank, level)).fill(rank));
  return from(
    bagged(ranksAt, seeded(seed).state),
    sets.map((pieces) => bagged(() => pieces, seeded(`${pieces[0].size} ${seed}`).state)),
  );
}

/** Fills a bag, deals all of it in a shuffled order, and starts again. */
function bagged<Item>(fill: (level: number) => readonly Item[], state: number): StackSupply<Item> {
  return (level) => {
    const random = new Random(state);
    const bag = random.shuffled(fill(level));
    const from = (index: number): StackSupply<Item> =>
      index < bag.length ? () => [bag[index], from(index + 1)] : bagged(fill, random.state);
    return from(0)(level);
  };
}
