/** Solving a puzzle: its packings, their number, and what can be said when there is none. */

import { type Finds, forSteps, type Task } from "../util/task.ts";
import { uniformFrom } from "../util/uniform.ts";
import { countAll, countClasses } from "./count/count.ts";
import { race } from "./find/strategies.ts";
import { gridOf } from "./grid.ts";
import { obstacleTo } from "./obstacles.ts";
import { type Packing, packingOf } from "./packing.ts";
import type { Puzzle } from "./puzzle.ts";
import { withFlipping } from "./statement.ts";
import { cutOf, leastCutOf, symmetriesOf } from "./symmetry.ts";

export interface SolveSettings {
  /** Chooses the order of the packings. Without it the order is always the same, and plain. */
  readonly seed?: string;
  /** Whether to give only one of the packings that the board's symmetries carry into each other. */
  readonly distinct?: boolean;
}

/** How long to look for a packing that flipping would allow: about a third of a second. */
const FLIPPING_STEPS = 300;

/** Every packing, each once. */
export function* packings(puzzle: Puzzle, { seed, distinct }: SolveSettings = {}): Finds<Packing> {
  const grid = gridOf(puzzle);
  if (yield* obstacleTo(puzzle, grid)) return;
  if (grid.places.length === 0) return yield packingOf(puzzle);
  const symmetries = distinct ? symmetriesOf(puzzle) : undefined;
  // Of packings that are alike, only the one with the least cut is given. Waiting for it could take
  // long, so an early packing is given at once, and its class is remembered so as not to repeat it.
  const givenEarly = new Set<string>();
  for (const found of race(puzzle, grid, uniformFrom(seed ?? ""), seed !== undefined)) {
    if (typeof found === "number") {
      yield found;
      continue;
    }
    const { tiles, isEarly } = found;
    // Naming a class is slow, and the search alone never repeats a packing.
    if (isEarly || distinct || givenEarly.size > 1) {
      const cut = cutOf(puzzle.board, tiles);
      const least = symmetries ? leastCutOf(puzzle, symmetries, tiles) : cut;
      if (givenEarly.has(least)) continue;
      if (isEarly) givenEarly.add(least);
      else if (least !== cut) continue;
    }
    yield packingOf(puzzle, tiles);
  }
}

export function* firstPacking(puzzle: Puzzle, seed?: string): Task<Packing | undefined> {
  for (const found of packings(puzzle, { seed })) {
    if (typeof found !== "number") return found;
    yield found;
  }
}

/** The number of packings, or of their classes under the board's symmetries. */
export function* numberOfPackings(puzzle: Puzzle, distinct: boolean): Task<bigint> {
  const grid = gridOf(puzzle);
  if (yield* obstacleTo(puzzle, grid)) return 0n;
  if (grid.places.length === 0) return 1n;
  return yield* (distinct ? countClasses : countAll)(puzzle, grid);
}

/** Why a puzzle has no packing, once that has been shown. */
export function* whyNone(puzzle: Puzzle): Task<string> {
  return (yield* obstacleTo(puzzle, gridOf(puzzle))) ?? "Every way has been tried.";
}

/** Whether a short search finds a packing once the pieces may turn and flip. */
export function* isSolvedByFlipping(puzzle: Puzzle): Task<boolean> {
  if (puzzle.equivalence === "free") return false;
  return (yield* forSteps(FLIPPING_STEPS, firstPacking(withFlipping(puzzle)))) !== undefined;
}
