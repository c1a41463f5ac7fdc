/** The answer to whether a piece tiles the plane, with its proof, its totals and its words. */

import type { Cell } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";
import { plural } from "../util/words.ts";

/** A piece that tiles: the placements, repeated along both periods, cover each cell once. */
export interface PeriodicTiling {
  /** The piece's id under the rules. */
  readonly id: string;
  /** It tiles. */
  readonly tiles: true;
  /** Two slides that leave the tiling as it was. */
  readonly periods: readonly [Cell, Cell];
  /** As few copies as any period can have, each with its cells in reading order. */
  readonly placements: readonly { readonly cells: readonly Cell[] }[];
}

/** A piece that does not tile. */
export interface NoTiling {
  /** The piece's id under the rules. */
  readonly id: string;
  /** It is proved not to tile. */
  readonly tiles: false;
  /** The fewest king's moves from one copy within which the cells cannot all be covered. */
  readonly distance: number;
}

/** A piece whose search was stopped before it found either answer. */
export interface Undecided {
  /** The piece's id under the rules. */
  readonly id: string;
  /** It may tile or not. */
  readonly tiles: null;
}

/** Whether a piece tiles the plane, with the proof. */
export type Tiling = PeriodicTiling | NoTiling | Undecided;

/** How many pieces of a set tile, and how. */
export class Totals {
  pieces = 0;
  tile = 0;
  /** Of those that tile, the ones with a single copy in a period. */
  slide = 0;
  /** Those proved not to tile. The rest are undecided. */
  fail = 0;
  mostCopies = 0;

  add(tiling: Tiling): this {
    this.pieces++;
    if (tiling.tiles === false) this.fail++;
    if (!tiling.tiles) return this;
    this.tile++;
    if (tiling.placements.length === 1) this.slide++;
    this.mostCopies = Math.max(this.mostCopies, tiling.placements.length);
    return this;
  }
}

/** An answer in sentences. If the piece does not tile, `looserRule` is a rule that would let it. */
export function describeTiling(tiling: Tiling, looserRule?: Equivalence): string[] {
  if (tiling.tiles === null) return ["Undecided: the search was stopped before it had an answer."];
  if (tiling.tiles) {
    const copies = tiling.placements.length;
    return [copies === 1 ? "Tiles by sliding alone." : `Tiles with ${copies} copies in a period.`];
  }
  const moves = plural(tiling.distance, "king's move");
  const freedom = looserRule === "free" ? "flipped as well as turned" : "turned";
  return [
    `Does not tile: copies cannot cover all cells within ${moves}.`,
    ...looserRule ? [`It would tile if copies could be ${freedom}.`] : [],
  ];
}
