/** Where the pieces come from, in each mode. */

import type { Piece } from "../../piece/piece.ts";
import { Random, seeded } from "../random.ts";

/** An endless sequence. Drawing from it changes nothing, but gives an item and the rest. */
export type StackSupply<Item = Piece> = (level: number) => readonly [Item, StackSupply<Item>];

/** For each size in play, ascending, its pieces. None is empty. */
export type Sets = readonly (readonly Piece[])[];

const RAMP_FIRST_SIZE = 4;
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

/** The mode "Ramp": tetrominoes, then one more size at every even level, with a growing share. */
export function ramp(sets: Sets, seed: string): StackSupply {
  const large = sets.filter(([{ size }]) => size >= RAMP_FIRST_SIZE);
  return mixed(
    large.length > 0 ? large : sets,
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
