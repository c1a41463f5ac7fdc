/** The pieces that one build is about. */

import { idOf } from "../piece/notation.ts";
import { canonical } from "../piece/orientation.ts";
import type { Piece } from "../piece/piece.ts";
import type { Equivalence, Rules } from "../piece/rules.ts";
import { type PieceSet, piecesIn } from "../sets/set.ts";
import { AMPLE_STEPS, looserRuleFor, tiling } from "../tiling/search.ts";
import type { Tiling } from "../tiling/tiling.ts";
import { sum } from "../util/collections.ts";

/** Every piece of one size, in export order. The rules may leave it empty. */
export interface CatalogueSet {
  readonly size: number;
  readonly pieces: readonly Piece[];
}

/** A tiling's answer. If the piece does not tile, `looserRule` is a rule that would let it. */
export type CatalogueTiling = Tiling & { readonly looserRule?: Equivalence };

export interface Catalogue {
  readonly rules: Rules;
  /** At least one set, by ascending size. The sizes need not be consecutive. */
  readonly sets: readonly CatalogueSet[];
  /** The tiling of each piece of each set, found when first asked for, as the exports need none. */
  tilings(): readonly (readonly CatalogueTiling[])[];
}

/** `onProgress` is told the share of the tilings that has been begun, which ends at 1. */
export function buildCatalogue(
  set: PieceSet,
  onProgress?: (share: number) => void,
): Catalogue {
  const { rules } = set;
  const sets = set.sizes.map((size) => ({
    size,
    pieces: [...piecesIn({ ...set, sizes: [size] })],
  }));
  let tilings: CatalogueTiling[][] | undefined;
  return { rules, sets, tilings: () => tilings ??= tileAll(sets, rules.equivalence, onProgress) };
}

function tileAll(
  sets: readonly CatalogueSet[],
  equivalence: Equivalence,
  onProgress?: (share: number) => void,
): CatalogueTiling[][] {
  const total = sum(sets, ({ pieces }) => pieces.length);
  let done = 0;
  /** The pieces that do not tile, by their `free` id, as every orientation fails alike. */
  const failures = new Map<string, CatalogueTiling>();
  return sets.map(({ pieces }) =>
    pieces.map((piece) => {
      onProgress?.(++done / total);
      const key = idOf(canonical(piece, "free"));
      if (!failures.has(key)) {
        const answer = tiling(piece, { equivalence, steps: AMPLE_STEPS });
        if (answer.tiles !== false) return answer;
        failures.set(key, { ...answer, looserRule: looserRuleFor(answer, equivalence) });
      }
      return { ...failures.get(key)!, id: idOf(piece) };
    })
  );
}
