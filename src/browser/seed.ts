/** The seed of a new game. */

import { addressFields } from "./address.ts";

/** The seed that the address names with `#seed=…`, if it does. */
export function seedInAddress(): string | undefined {
  return addressFields().get("seed") || undefined;
}

/** A seed short enough to read out to someone. */
export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}
