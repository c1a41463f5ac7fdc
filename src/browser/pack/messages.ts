/** What the Pack page and its worker say to each other. */

import type { PackHint } from "../../pack/hint.ts";
import type { MakeSettings } from "../../pack/make.ts";
import type { Packing } from "../../pack/packing.ts";
import type { Placement, Puzzle } from "../../pack/puzzle.ts";

/** One worker is only ever asked for the packings of one puzzle, and in ascending order. */
export type Question =
  | { readonly kind: "find"; readonly puzzle: Puzzle; readonly number: number }
  | { readonly kind: "count" | "check"; readonly puzzle: Puzzle }
  | { readonly kind: "make"; readonly puzzle: Puzzle; readonly settings: MakeSettings }
  | { readonly kind: "hint"; readonly puzzle: Puzzle; readonly laid: readonly Placement[] };

/**
 * After `counted` the work goes on. Any other answer ends it. `checked` says that a short search
 * did not rule out a packing.
 */
export type Answer =
  | NumberedPacking
  | { readonly kind: "none"; readonly reason: string; readonly isSolvedByFlipping: boolean }
  | { readonly kind: "checked" }
  | { readonly kind: "counted"; readonly total: bigint }
  | { readonly kind: "merged"; readonly total: bigint; readonly distinct: bigint }
  | { readonly kind: "made"; readonly given: readonly Placement[] }
  | { readonly kind: "hint"; readonly hint: PackHint }
  | { readonly kind: "failed"; readonly reason: string };

/** The packing that was asked for or, if there are not so many, the last. */
export interface NumberedPacking {
  readonly kind: "found" | "no more";
  readonly packing: Packing;
  readonly number: number;
}

export interface Progress {
  readonly kind: "progress";
  readonly share: number;
}
