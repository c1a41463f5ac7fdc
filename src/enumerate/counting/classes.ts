/**
 * Counting the pieces of each symmetry class. A shape with two mirrors is left unchanged by each of
 * them and by the half-turn, so the counts of unchanged shapes overlap. A class is what remains of
 * its count when the more symmetric classes are taken away.
 */

import { type Box, type Frame, waysToFit } from "../../piece/fits.ts";
import type { Equivalence, Rules } from "../../piece/rules.ts";
import type { Symmetry } from "../../piece/symmetry.ts";
import { sum } from "../../util/collections.ts";
import { type BoxCount, boxesOfWidth, widthsOf } from "../count.ts";
import { countMirrored, type Mirrored } from "./mirrored.ts";
import { growFourMirrors, growQuarterTurned, growTransposed, growTwoDiagonals } from "./orbits.ts";
import { checkExact, type Tally } from "./shapes.ts";
import { sweep, type Swept } from "./sweep.ts";

/** The pieces of one symmetry class in one upright box. */
export interface ClassCount extends BoxCount {
  readonly symmetry: Symmetry;
}

/** How many different pieces the turns and reflections of one piece make. */
const IMAGES: Readonly<Record<Symmetry, Record<Equivalence, number>>> = {
  "none": { fixed: 8, "one-sided": 2, free: 1 },
  "mirror": { fixed: 4, "one-sided": 1, free: 1 },
  "diagonal": { fixed: 4, "one-sided": 1, free: 1 },
  "half-turn": { fixed: 4, "one-sided": 2, free: 1 },
  "two-mirrors": { fixed: 2, "one-sided": 1, free: 1 },
  "two-diagonals": { fixed: 2, "one-sided": 1, free: 1 },
  "quarter-turn": { fixed: 2, "one-sided": 2, free: 1 },
  "full": { fixed: 1, "one-sided": 1, free: 1 },
};

/** The shapes of one width that have at least certain symmetries. */
interface Unchanged extends Swept, Mirrored {
  readonly transposed: Tally;
  readonly quarterTurned: Tally;
  readonly twoDiagonals: Tally;
  readonly fourMirrors: Tally;
}

/** `countWidths`, with each box split into the classes that have a piece in it. */
export function* countClassesByWidth(
  largest: number,
  { equivalence, holes }: Rules,
  fits?: Frame,
  sweepOf: typeof sweep = sweep,
): Generator<ClassCount[]> {
  const quarterTurned = growQuarterTurned(largest);
  const transposed = growTransposed(largest);
  const twoDiagonals = growTwoDiagonals(largest);
  const fourMirrors = growFourMirrors(largest);
  for (const width of widthsOf(largest, fits)) {
    const unchangedOf = (allowsHoles: boolean): Unchanged => {
      const kind = allowsHoles ? "all" : "holeless";
      return {
        ...sweepOf(width, largest, allowsHoles),
        ...countMirrored(width, largest, allowsHoles),
        transposed: transposed[kind],
        quarterTurned: quarterTurned[kind],
        twoDiagonals: twoDiagonals[kind],
        fourMirrors: fourMirrors[kind],
      };
    };
    const counted = unchangedOf(holes !== "exclude");
    const leftOut = holes === "only" ? unchangedOf(false) : undefined;
    yield boxesOfWidth(width, largest).flatMap((box) => {
      const shapes = shapesByClass(box, counted);
      const less = leftOut && shapesByClass(box, leftOut);
      // The shapes of a box that is not square have as many images lying on their side.
      const ways = (box.height > width ? 2 : 1) * waysToFit(fits, box, equivalence) / 2;
      return (Object.keys(IMAGES) as Symmetry[]).map((symmetry) => {
        const fixed = (shapes[symmetry] - (less?.[symmetry] ?? 0)) * ways;
        const images = IMAGES[symmetry];
        return { ...box, symmetry, pieces: fixed / images.fixed * images[equivalence] };
      });
    }).filter(({ pieces }) => pieces !== 0);
  }
}

/** The shapes in a box that have the symmetries of each class and no more. */
function shapesByClass(
  { size, width, height }: Box,
  unchanged: Unchanged,
): Record<Symmetry, number> {
  const inBox = (tally: Tally): number => tally[height][size];
  const inSquare = (tally: Tally): number => height === width ? inBox(tally) : 0;
  const full = inSquare(unchanged.fourMirrors);
  const quarterTurn = inSquare(unchanged.quarterTurned) - full;
  const twoDiagonals = inSquare(unchanged.twoDiagonals) - full;
  const twoMirrors = inBox(unchanged.twoMirrors) - full;
  const symmetric = {
    "full": full,
    "quarter-turn": quarterTurn,
    "two-diagonals": twoDiagonals,
    "two-mirrors": twoMirrors,
    "half-turn": inBox(unchanged.halfTurned) - (twoMirrors + twoDiagonals + quarterTurn + full),
    "diagonal": 2 * inSquare(unchanged.transposed) - 2 * (twoDiagonals + full),
    "mirror": inBox(unchanged.mirrored) + inBox(unchanged.flipped) - 2 * (twoMirrors + full),
  };
  const all = inBox(unchanged.all);
  checkExact(all);
  return { ...symmetric, "none": all - sum(Object.values(symmetric), (shapes) => shapes) };
}
