/** Files to try on the Check page, for a visitor who has none. */

import { inlineSvg } from "../draw/svg.ts";
import { pieces } from "../enumerate/pieces.ts";
import { writeSet } from "../formats/write.ts";
import { mirror, turn } from "../piece/orientation.ts";
import type { Piece } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";

export interface Example {
  readonly label: string;
  readonly description: string;
  /** SVG images of pieces that hint at what it shows. */
  readonly drawings: string;
  readonly text: string;
}

/** Five squares with an empty row between them. */
const BROKEN_LINE = "1100000000111000000000000\n";

export function examples(equivalence: Equivalence): Example[] {
  const set = [...pieces(5, { equivalence })];
  const mayFlip = equivalence !== "free";
  const other = [...pieces(5, { equivalence: mayFlip ? "free" : "one-sided" })];
  const [, repeated, , dropped] = set;
  const slips = set.with(set.indexOf(dropped), turn(repeated));
  return [
    {
      label: "A full set",
      description: `All ${set.length} pentominoes as drawings, turned and in reverse order.`,
      drawings: drawn(set.slice(-2)),
      text: writeSet(set.map(turn).reverse(), "art", equivalence),
    },
    {
      label: "Three slips",
      description: "One piece is there twice, one is missing, and one has come apart.",
      drawings: drawn([repeated, turn(repeated)]),
      text: writeSet(slips, "grid", equivalence) + BROKEN_LINE,
    },
    {
      label: "Other rules",
      description: `The ${other.length} pentominoes of ${
        mayFlip ? "a puzzle, whose pieces can" : "a game, whose pieces cannot"
      } be flipped.`,
      drawings: drawn([repeated, mirror(repeated)]),
      text: writeSet(other, "grid", "fixed"),
    },
  ];
}

function drawn(shown: readonly Piece[]): string {
  return shown.map((piece) => inlineSvg(piece)).join("");
}
