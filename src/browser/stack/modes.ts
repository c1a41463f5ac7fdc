/** The three modes, each as a supply of pieces and a place for its best score. */

import { seeded } from "../../games/random.ts";
import { evenly, inOrder, ramp, type Sets, type Supply } from "../../games/stack/supply.ts";
import type { Piece } from "../../piece/piece.ts";
import { freshSeed } from "../seed.ts";
import type { Address } from "./address.ts";

export interface Mode {
  readonly bestKey: string;
  /** The address that chooses it. Your file has none. */
  readonly address?: Address;
  /** The pieces of a new game and, if there is one, the address that repeats them. */
  deal(): { supply: Supply; replay?: Address };
}

/** Ramp, or Choose sizes if the address has sizes. */
export function builtMode(sets: Sets, address: Address): Mode {
  const { seed: given, sizes } = address;
  return {
    address,
    bestKey: sizes ? `stack.best.sizes.${sizes}` : "stack.best.ramp",
    deal() {
      const seed = given ?? freshSeed();
      const supply = sizes
        ? evenly(sets.filter(([{ size }]) => sizes.includes(size)), seed)
        : ramp(sets, seed);
      return { supply, replay: { seed, sizes } };
    },
  };
}

/** Your file. Each sequence of pieces has its own best score, whatever its file is called. */
export function fileMode(pieces: readonly Piece[]): Mode {
  const digest = pieces.reduce((sum, { rows }) => seeded(`${sum} ${rows}`).state, 0);
  return {
    bestKey: `stack.best.file.${digest.toString(36)}`,
    deal: () => ({ supply: inOrder(pieces) }),
  };
}
