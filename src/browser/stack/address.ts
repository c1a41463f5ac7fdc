/** What the address of `stack.html` can ask for: `#seed=…&sizes=4,5&demo`. */

import { MAX_SIZE } from "../../piece/piece.ts";
import { seedInAddress } from "../seed.ts";

export interface Address {
  readonly seed?: string;
  /** The sizes of Choose sizes. Without them the mode is Ramp. */
  readonly sizes?: readonly number[];
}

export function readAddress(): Address & { readonly demo: boolean } {
  const fields = new URLSearchParams(location.hash.slice(1));
  const sizes = fields.get("sizes")?.split(",").flatMap(sizesIn);
  return { seed: seedInAddress(), sizes, demo: fields.has("demo") };
}

/** The sizes that `5` or `4-7` names. */
function sizesIn(range: string): number[] {
  const [first, last = first] = range.split("-").map(Number);
  const all = Array.from({ length: MAX_SIZE }, (_, index) => index + 1);
  return all.filter((size) => size >= first && size <= last);
}

export function hashOf({ seed, sizes }: Address): string {
  const fields = [seed && `seed=${encodeURIComponent(seed)}`, sizes && `sizes=${sizes}`];
  return `#${fields.filter(Boolean).join("&")}`;
}
