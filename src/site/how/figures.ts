/** Every figure, by the name that docs/algorithm.md calls it. */

import type { Catalogue } from "../catalogue.ts";
import { merging, rejected, trace } from "./automaton_figures.ts";
import type { Figure } from "./figure.ts";
import { holes, line, rotations, samePiece } from "./piece_figures.ts";
import { cost, countsByRules } from "./tables.ts";
import { rings, tilingCounts, tori, unrolled } from "./tiling_figures.ts";

/** Each is given the catalogue of the site that shows it. */
export const FIGURES: Readonly<Record<string, (catalogue: Catalogue) => Figure>> = {
  samePiece,
  holes,
  counts: countsByRules,
  line,
  trace,
  rejected,
  merging,
  rotations,
  cost,
  tori,
  unrolled,
  rings,
  tilingCounts,
};
