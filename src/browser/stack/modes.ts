/** The three modes, each a supply of pieces with a best score, and their addresses. */

import { parseSizes } from "../../formats/sizes.ts";
import { seeded } from "../../games/random.ts";
import { evenly, inOrder, ramp, type Sets, type StackSupply } from "../../games/stack/supply.ts";
import { idOf } from "../../piece/notation.ts";
import type { Piece } from "../../piece/piece.ts";
import { addressFields } from "../address.ts";

/** What the address of `stack.html` can ask for: `#seed=…&sizes=4,5&demo`. */
export interface Address {
  readonly seed?: string;
  /** The sizes for the mode "Choose sizes". Without them the mode is "Ramp". */
  readonly sizes?: readonly number[];
  readonly demo?: boolean;
}

export function readAddress(fields = addressFields()): Address {
  const sizes = sizesIn(fields.get("sizes") ?? "");
  return { seed: fields.get("seed") || undefined, sizes, demo: fields.has("demo") };
}

/** A mistyped list counts as none, and the menu then shows the mode in force. */
function sizesIn(text: string): number[] | undefined {
  try {
    return parseSizes(text);
  } catch {
    return undefined;
  }
}

export function addressText({ seed, sizes, demo }: Address): string {
  const fields = [seed && `seed=${encodeURIComponent(seed)}`, sizes && `sizes=${sizes}`];
  return [...fields, demo && "demo"].filter(Boolean).join("&");
}

export interface Mode {
  readonly bestKey: string;
  /** The address that chooses the mode. The mode "Your file" has none. */
  readonly address?: Address;
  /** For "Your file": what the menu says of the file, and its pieces' ids with spaces between. */
  readonly file?: { readonly name: string; readonly note: string; readonly ids: string };
  deal(seed: string): StackSupply;
}

/** The mode "Ramp", or "Choose sizes" if the address has sizes. */
export function builtMode(sets: Sets, address: Address): Mode {
  const { sizes } = address;
  return {
    address,
    bestKey: sizes ? `stack.best.sizes.${sizes}` : "stack.best.ramp",
    deal: (seed) =>
      sizes ? evenly(sets.filter(([{ size }]) => sizes.includes(size)), seed) : ramp(sets, seed),
  };
}

/** The mode "Your file". A best score belongs to the sequence of pieces, not the file's name. */
export function fileMode(pieces: readonly Piece[], name: string, note: string): Mode {
  return {
    bestKey: `stack.best.file.${sequenceKey(pieces)}`,
    file: { name, note, ids: pieces.map(idOf).join(" ") },
    deal: () => inOrder(pieces),
  };
}

/** A short hash of some pieces in their order, for a key in storage. */
export function sequenceKey(pieces: readonly Piece[]): string {
  return pieces.reduce((sum, { rows }) => seeded(`${sum} ${rows}`).state, 0).toString(36);
}
