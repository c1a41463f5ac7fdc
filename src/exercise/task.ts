/** The task that a set makes, in a child's words, and the room that a pupil needs for it. */

import type { Piece } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";
import { describeCondition, describeNumbers } from "../sets/conditions.ts";
import { PROPERTIES } from "../sets/properties.ts";
import { describeFrame, type PieceSet } from "../sets/set.ts";
import type { Total } from "./answer.ts";

/** What the build tells the pupils' page, apart from its set. */
export interface Exercise {
  /** Where the collection is stored. It follows from the set's pieces, and not from their labels. */
  readonly key: string;
  /** The squares each way of the pad, and of a printed grid. */
  readonly side: number;
  readonly totals: readonly Total[];
}

const SMALLEST_HOLED = 7;
/** Beyond the larger side, squares are hard to hit on a phone, so only a piece that needs them gets more. */
const [SMALLEST_SIDE, LARGEST_SPARE_SIDE] = [5, 8];

const SAMENESS: Readonly<Record<Equivalence, string>> = {
  "free": "A shape that is turned or flipped over is still the same shape.",
  "one-sided":
    "A shape that is turned is still the same shape, but flipping it over can make a new one.",
  "fixed": "A shape that looks different when it is turned or flipped over counts as a new one.",
};

/** One sentence that says what to find, and the rules that go with it. */
export function taskOf(set: PieceSet): { goal: string; rules: string } {
  const { sizes, where = [], own, rules: { equivalence } } = set;
  const squares = `${describeNumbers(sizes)} ${sizes.at(-1) === 1 ? "square" : "squares"}`;
  const clauses = demandsOf(set).map((demand) => ` that ${demand}`);
  const last = clauses.pop() ?? "";
  const demands = clauses[0] ? `${clauses.join(",")}, and${last}` : last;
  const standsUpright = equivalence !== "fixed" &&
    where.some(({ property }) => PROPERTIES[property].ofBox);
  return {
    goal: `Find every shape ${own ? "in this set" : `of ${squares}`}${demands}.`,
    rules: [
      ...own ? [`Each has ${squares}.`] : [],
      "Squares join along their sides.",
      SAMENESS[equivalence],
      ...standsUpright ? ["To measure a shape, stand it up so that it is no wider than high."] : [],
    ].join(" "),
  };
}

function demandsOf(set: PieceSet): string[] {
  const { sizes, fits, where = [], own, rules: { equivalence, holes } } = set;
  const speaksOfHoles = !own && holes !== "include" &&
    (holes === "only" || sizes.at(-1)! >= SMALLEST_HOLED) &&
    !where.some(({ property }) => property === "holes");
  const fitting = equivalence === "fixed" ? "fits" : "can be turned to fit";
  return [
    ...speaksOfHoles ? [holes === "only" ? "has a hole" : "has no hole"] : [],
    ...fits ? [`${fitting} in ${describeFrame(fits)}`] : [],
    ...where.map(describeCondition),
  ];
}

/**
 * The side of a square grid that holds each of a set's pieces, any way round. A small set has room
 * to spare, so that the grid is no clue to which shapes are wrong.
 */
export function gridSideFor(pieces: readonly Piece[]): number {
  return pieces.reduce(
    (side, { size, width, height }) =>
      Math.max(side, width, height, Math.min(size + 1, LARGEST_SPARE_SIDE)),
    SMALLEST_SIDE,
  );
}
