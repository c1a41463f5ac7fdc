/** Every figure, by the name that docs/algorithm.md calls it. */

import type { Rules } from "../../piece/rules.ts";
import { merging, rejected, trace } from "./automaton_figures.ts";
import type { Figure } from "./figure.ts";
import { holes, line, rotations, samePiece } from "./piece_figures.ts";
import { cost, counts } from "./tables.ts";

/** Each is given the rules of the site that shows it. */
export const FIGURES: Readonly<Record<string, (rules: Rules) => Figure>> = {
  samePiece,
  holes,
  counts,
  line,
  trace,
  rejected,
  merging,
  rotations,
  cost,
};
