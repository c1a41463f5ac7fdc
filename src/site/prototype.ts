/** The data for `partials/prototype.eta`. */

import { WELL_HEIGHT, WELL_WIDTH } from "../games/well.ts";
import type { Catalogue } from "./catalogue.ts";

export interface PrototypeView {
  readonly total: number;
  /** Each size that has pieces, and how many pieces come before its first. */
  readonly jumps: readonly { readonly size: number; readonly index: number }[];
  readonly columns: number;
  readonly rows: number;
}

export function prototypeView({ sets }: Catalogue): PrototypeView {
  const jumps = [];
  let total = 0;
  for (const { size, pieces } of sets) {
    if (pieces.length > 0) jumps.push({ size, index: total });
    total += pieces.length;
  }
  return { total, jumps, columns: WELL_WIDTH, rows: WELL_HEIGHT };
}
