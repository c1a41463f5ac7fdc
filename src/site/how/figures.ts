/** Every figure, by the name that docs/algorithm.md calls it. */

import { merging, rejected, trace } from "./automaton_figures.ts";
import type { Figure } from "./figure.ts";
import { holes, line, rotations, samePiece } from "./piece_figures.ts";
import { cost, counts } from "./tables.ts";

export const FIGURES: Readonly<Record<string, () => Figure>> = {
  samePiece,
  holes,
  line,
  trace,
  rejected,
  merging,
  rotations,
  cost,
  counts,
};
