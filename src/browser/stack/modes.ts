/** The three modes, each a supply of pieces with a best score, and their addresses. */

import { pieces } from "../../enumerate/pieces.ts";
import { parseSizes } from "../../formats/sizes.ts";
import { seeded } from "../../games/random.ts";
import { evenly, inOrder, ramp, stagesOf } from "../../games/stack/supply.ts";
import type { StackSet, StackSupply } from "../../games/stack/supply.ts";
import { idOf } from "../../piece/notation.ts";
import type { Piece } from "../../piece/piece.ts";
import { addressFields } from "../address.ts";
import { bestScore, load, recordScore } from "../storage.ts";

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

/** A build's pieces with their keys in storage, which builds of other pieces may share. */
export interface BuiltSet extends StackSet {
  readonly gamesKey: string;
  bestKeyOf(mode: string): string;
}

/** The default set's best scores have plain keys, and those of any other end in its digest. */
export function builtSet(set: StackSet): BuiltSet {
  const digest = `${sequenceKey(set.sets.flat())}${set.isNarrowed ? "-narrowed" : ""}`;
  const ofDefault = sequenceKey([4, 5, 6, 7].flatMap((size) => [...pieces(size)]));
  // Up to release 1.2 all sets, which were whole sizes, used the plain keys. So a score there is
  // this set's, unless the default set has been played.
  const inherits = !set.isNarrowed && load(`stack.games.${ofDefault}`) === undefined;
  const bestKeyOf = (mode: string): string => {
    const [plain, own] = [`stack.best.${mode}`, `stack.best.${mode}.${digest}`];
    if (digest === ofDefault) return plain;
    const inherited = inherits && !bestScore(own) && bestScore(plain);
    if (inherited) recordScore(own, inherited);
    return own;
  };
  return { ...set, gamesKey: `stack.games.${digest}`, bestKeyOf };
}

/** The mode "Ramp", or "Choose sizes" if the address has sizes. */
export function builtMode(set: BuiltSet, address: Address): Mode {
  const { sizes } = address;
  return {
    address,
    bestKey: set.bestKeyOf(sizes ? `sizes.${sizes}` : "ramp"),
    deal: (seed) =>
      sizes
        ? evenly(set.sets.filter(([{ size }]) => sizes.includes(size)), seed)
        : ramp(stagesOf(set), seed),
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
function sequenceKey(pieces: readonly Piece[]): string {
  return pieces.reduce((sum, { rows }) => seeded(`${sum} ${rows}`).state, 0).toString(36);
}
