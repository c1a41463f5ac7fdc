/** Saying which piece some squares are, for `show` and for the drawing grid of the Check page. */

import { pieceCount } from "../enumerate/count.ts";
import { MAX_NUMBERED_SIZE, numberOf } from "../enumerate/position.ts";
import { factsOf } from "../piece/facts.ts";
import { canonical } from "../piece/orientation.ts";
import type { Piece } from "../piece/piece.ts";
import { type Rules, whyExcluded } from "../piece/rules.ts";
import { isHoled } from "../piece/topology.ts";
import { numeral } from "../util/words.ts";

export interface Identity {
  /** The piece as the export writes it. */
  readonly piece: Piece;
  readonly facts: readonly (readonly [label: string, value: string])[];
}

/** Describes a connected piece. Above `largestNumbered` its number is not worked out. */
export function identify(
  drawn: Piece,
  rules: Rules,
  largestNumbered: number = MAX_NUMBERED_SIZE,
): Identity {
  const piece = canonical(drawn, rules.equivalence);
  const { id, size, name, rotations, mirror } = factsOf(piece, rules.equivalence);
  const excluded = whyExcluded(rules.holes, isHoled(piece));
  const describeNumber = (): string => {
    if (excluded) return `none under these rules, since ${excluded}`;
    if (size > largestNumbered) return `not worked out above size ${largestNumbered}`;
    return `${numberOf(piece, rules)} of ${numeral(pieceCount(size, rules))}`;
  };
  return {
    piece,
    facts: [
      ["Id", id],
      ["Size", String(size)],
      ["Number", describeNumber()],
      ["Name", name ?? "none"],
      ["Rotations", String(rotations.length)],
      ["Mirror image", mirror === id ? `${mirror}, the same piece` : mirror],
    ],
  };
}
