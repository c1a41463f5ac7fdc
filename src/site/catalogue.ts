/** The pieces that one build is about. */

import { pieces } from "../enumerate/pieces.ts";
import type { Piece } from "../piece/piece.ts";
import type { Rules } from "../piece/rules.ts";

/** Every piece of one size, in export order. The rules may leave it empty. */
export interface CatalogueSet {
  readonly size: number;
  readonly pieces: readonly Piece[];
}

export interface Catalogue {
  readonly rules: Rules;
  /** At least one, by ascending size. The sizes need not be consecutive. */
  readonly sets: readonly CatalogueSet[];
}

export function buildCatalogue(sizes: readonly number[], rules: Rules): Catalogue {
  return { rules, sets: sizes.map((size) => ({ size, pieces: [...pieces(size, rules)] })) };
}
