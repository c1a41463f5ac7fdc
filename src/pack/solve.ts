/** Solving a puzzle: which methods take turns, and what can be said when they find nothing. */

import { uniformFrom } from "../enumerate/uniform.ts";
import { beamPackings } from "./beam.ts";
import { countDistinct, countPackings } from "./count.ts";
import { type Grid, gridOf } from "./grid.ts";
import { obstacleTo } from "./obstacles.ts";
import { type Packing, packingOf } from "./packing.ts";
import { type Puzzle, type Tile, withFlipping } from "./puzzle.ts";
import { restartPackings } from "./restarts.ts";
import { Search } from "./search.ts";
import { shuffling } from "./shuffle.ts";
import { cutOf, leastCutOf, symmetriesOf } from "./symmetry.ts";
import type { Finds, Work } from "./work.ts";

export interface SolveSettings {
  /** Chooses the order of the packings. Without it the order is always the same, and plain. */
  readonly seed?: string;
  /** Whether to give only one of the packings that the board's symmetries carry into each other. */
  readonly distinct?: boolean;
}

/** In turns. A small puzzle is solved before the other methods have been set up. */
const HEAD_START = 8;
/** In turns. Restarts give duller packings than the beam, so they wait until it seems to fail. */
const BEAM_HEAD_START = 200;
/** The beam's pauses for each of the search's. */
const BEAM_TURNS = 3;
/** With more kinds than this, counting cannot end in any reasonable time, and no pattern repeats. */
const FEW_KINDS = 20;
/** In pauses, of which a second has about a thousand. */
const FLIPPING_EFFORT = 300;

/** Every packing, each once. Turns go by work and not by time, so the order is reproducible. */
export function* packings(puzzle: Puzzle, { seed, distinct }: SolveSettings = {}): Finds<Packing> {
  const grid = gridOf(puzzle);
  if (yield* obstacleTo(puzzle, grid)) return;
  const symmetries = distinct ? symmetriesOf(puzzle) : undefined;
  // The search meets every member of a class and gives the least. That may be far off, so the first
  // packing is given as it comes, like those of the guessers, and its class is remembered.
  const givenEarly = new Set<string>();
  for (const found of race(puzzle, grid, seed)) {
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

/**
 * The search finds every packing in the end. Until it has found its first, methods that guess
 * look for some sooner, and the counter may show sooner that there are none.
 */
function* race(
  puzzle: Puzzle,
  grid: Grid,
  seed: string | undefined,
): Finds<{ tiles: Tile[]; isEarly: boolean }> {
  const random = uniformFrom(seed ?? "");
  const reorder = seed === undefined ? undefined : shuffling(puzzle, grid, random);
  const search = new Search(puzzle, grid, reorder);
  const hasFewKinds = puzzle.kinds.length <= FEW_KINDS;
  const guessers = Array<Finds<Tile[]>>(BEAM_TURNS).fill(beamPackings(puzzle, grid, random));
  let counter = hasFewKinds ? countPackings(puzzle, grid) : undefined;
  let [isStuck, hasGuessed, progress] = [true, false, 0];
  search.start();
  for (let turn = 0; !search.isOver; turn++) {
    if (search.advance()) {
      yield { tiles: search.tiles(), isEarly: isStuck };
      isStuck = false;
    }
    yield progress = Math.max(isStuck ? progress : 0, search.progress());
    if (!isStuck || turn < HEAD_START) continue;
    if (turn === BEAM_HEAD_START && hasFewKinds && !hasGuessed) {
      guessers.push(restartPackings(puzzle, grid, random));
    }
    for (const guesser of guessers) {
      const found = guesser.next().value!;
      hasGuessed ||= typeof found !== "number";
      yield typeof found === "number" ? progress : { tiles: found, isEarly: true };
    }
    const counted = hasGuessed ? undefined : counter?.next();
    if (counted?.value === 0n) return;
    if (counted?.done) counter = undefined;
    else progress = Math.max(progress, counted?.value ?? 0);
  }
}

/** The number of packings, or of their classes under the board's symmetries. */
export function* numberOfPackings(puzzle: Puzzle, distinct: boolean): Work<bigint> {
  const grid = gridOf(puzzle);
  if (yield* obstacleTo(puzzle, grid)) return 0n;
  return yield* (distinct ? countDistinct : countPackings)(puzzle, grid);
}

/** Why a puzzle has no packing, once that has been shown. */
export function* whyNone(puzzle: Puzzle): Work<string> {
  return (yield* obstacleTo(puzzle, gridOf(puzzle))) ?? "Every way has been tried.";
}

/** Whether a short search finds a packing once the pieces may turn and flip. */
export function* isSolvedByFlipping(puzzle: Puzzle): Work<boolean> {
  if (puzzle.equivalence === "free") return false;
  let pauses = 0;
  for (const found of packings(withFlipping(puzzle))) {
    if (typeof found !== "number") return true;
    if (++pauses > FLIPPING_EFFORT) break;
    yield 0;
  }
  return false;
}
