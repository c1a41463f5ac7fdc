/** The three modes, each as a supply of pieces and a place for its best score. */

import { seeded } from "../../games/random.ts";
import { evenly, inOrder, ramp, type Sets, type StackSupply } from "../../games/stack/supply.ts";
import { idOf } from "../../piece/notation.ts";
import type { Piece } from "../../piece/piece.ts";
import type { Address } from "./address.ts";

export interface Mode {
  readonly bestKey: string;
  /** The address that chooses it. Your file has none. */
  readonly address?: Address;
  /** What the menu says of Your file, and its pieces' ids with spaces between. */
  readonly file?: { readonly name: string; readonly note: string; readonly ids: string };
  deal(seed: string): StackSupply;
}

/** Ramp, or Choose sizes if the address has sizes. */
export function builtMode(sets: Sets, address: Address): Mode {
  const { sizes } = address;
  return {
    address,
    bestKey: sizes ? `stack.best.sizes.${sizes}` : "stack.best.ramp",
    deal: (seed) =>
      sizes ? evenly(sets.filter(([{ size }]) => sizes.includes(size)), seed) : ramp(sets, seed),
  };
}

/** Your file. Each sequence of pieces has its own best score, whatever its file is called. */
export function fileMode(pieces: readonly Piece[], name: string, note: string): Mode {
  return {
    bestKey: `stack.best.file.${sequenceKey(pieces)}`,
    file: { name, note, ids: pieces.map(idOf).join(" ") },
    deal: () => inOrder(pieces),
  };
}

export function sequenceKey(pieces: readonly Piece[]): string {
  return pieces.reduce((sum, { rows }) => seeded(`${sum} ${rows}`).state, 0).toString(36);
}
