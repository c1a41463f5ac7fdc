/** What the address of `stack.html` can ask for: `#seed=…&sizes=4,5&demo`. */

import { parseSizes } from "../../formats/sizes.ts";
import { addressFields } from "../address.ts";

export interface Address {
  readonly seed?: string;
  /** The sizes of Choose sizes. Without them the mode is Ramp. */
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
