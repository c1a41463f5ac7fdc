/** Every piece of a size, one at a time, in export order. */

import { canonical, rotationsOf } from "../piece/orientation.ts";
import { checkSize, identical, type Piece } from "../piece/piece.ts";
import { completeRules, type Rules } from "../piece/rules.ts";
import { boxesOf, type State } from "./automaton.ts";

/** Every piece of a size, in export order. */
export function* pieces(size: number, rules?: Partial<Rules>): Generator<Piece> {
  checkSize(size);
  const { equivalence, holes } = completeRules(rules);
  for (const { width, height, start } of boxesOf(size, holes)) {
    for (const rows of paths(start, [])) {
      const piece = { size, width, height, rows };
      if (!identical(piece, canonical(piece, equivalence === "free" ? "free" : "one-sided"))) {
        continue;
      }
      if (equivalence === "fixed") yield* rotationsOf(piece);
      else yield piece;
    }
  }
}

function* paths(state: State, rows: number[]): Generator<number[]> {
  if (state.next.length === 0) yield rows;
  for (const next of state.next) yield* paths(next, [...rows, next.row]);
}
