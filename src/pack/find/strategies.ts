/**
 * The ways to help an exhaustive search that has found nothing yet. They take turns with it, and
 * turns go by work and not by time, so the result is reproducible. `docs/internals/methods.md` explains each.
 */

import type { Finds } from "../../util/task.ts";
import { type Draw, shuffle } from "../../util/uniform.ts";
import { countAll } from "../count/count.ts";
import { OutOfRoom } from "../count/sweep.ts";
import type { Grid } from "../grid.ts";
import { GAP_ID, type Puzzle, type Tile } from "../puzzle.ts";
import { beamPackings } from "./beam.ts";
import { restartPackings } from "./restarts.ts";
import { type Reorder, Search } from "./search.ts";

/** A strategy at work. It yields packings, which may repeat, or returns 0 if there is none. */
type Attempt = Generator<number | Tile[], bigint | void, void>;

export interface Strategy {
  readonly begin: (puzzle: Puzzle, grid: Grid, random: Draw) => Attempt;
  /** The turn at which it joins, if no packing has been found by then. */
  readonly firstTurn: number;
  readonly pausesPerTurn: number;
  /** It stays out of a puzzle with more different pieces than this. */
  readonly mostKinds?: number;
  /** Set if it can only prove that there is no packing, and so is of no use once there is one. */
  readonly onlyDisproves?: true;
}

/** No strategy joins in the first turns, so that a small puzzle does not pay for setting one up. */
export const STRATEGIES: readonly Strategy[] = [
  { begin: beamPackings, firstTurn: 8, pausesPerTurn: 3 },
  // Restarts give duller packings than the beam, so they join late. Their patterns need few kinds.
  { begin: restartPackings, firstTurn: 200, pausesPerTurn: 1, mostKinds: 20 },
  // With more kinds, counting cannot end in any reasonable time.
  { begin: countIfPossible, firstTurn: 8, pausesPerTurn: 1, mostKinds: 20, onlyDisproves: true },
];

function* countIfPossible(puzzle: Puzzle, grid: Grid): Attempt {
  try {
    return yield* countAll(puzzle, grid);
  } catch (error) {
    if (!(error instanceof OutOfRoom)) throw error;
  }
}

export interface RaceFind {
  readonly tiles: Tile[];
  /** Whether it is a strategy's packing or the search's first, either of which may come again. */
  readonly isEarly: boolean;
}

/** Every packing, some more than once. With `isShuffled`, the search too draws on `random`. */
export function* race(
  puzzle: Puzzle,
  grid: Grid,
  random: Draw,
  isShuffled: boolean,
  strategies: readonly Strategy[] = STRATEGIES,
): Finds<RaceFind> {
  const search = new Search(puzzle, grid, isShuffled ? shuffling(puzzle, grid, random) : undefined);
  const suited = strategies.filter(({ mostKinds = Infinity }) => puzzle.kinds.length <= mostKinds);
  const attempts = new Map<Strategy, Attempt>();
  let [isStuck, hasGuessed, progress] = [true, false, 0];
  search.start();
  for (let turn = 0; !search.isOver; turn++) {
    if (search.advance()) {
      yield { tiles: search.tiles(), isEarly: isStuck };
      isStuck = false;
    }
    yield progress = Math.max(isStuck ? progress : 0, search.progress());
    for (const strategy of isStuck ? suited : []) {
      if (turn === strategy.firstTurn && !hasGuessed) {
        attempts.set(strategy, strategy.begin(puzzle, grid, random));
      }
      const attempt = hasGuessed && strategy.onlyDisproves ? undefined : attempts.get(strategy);
      for (let pause = 0; attempt && pause < strategy.pausesPerTurn; pause++) {
        const { value } = attempt.next();
        if (value === 0n) return;
        if (typeof value === "number") yield progress = Math.max(progress, value);
        else if (Array.isArray(value)) {
          hasGuessed = true;
          yield { tiles: value, isEarly: true };
        }
      }
    }
  }
}

/**
 * A seeded search tries the pieces in random order. A gap wastes room, so it is tried last, unless
 * there is far more room than the pieces need: then it is often first, which spreads them over the
 * board.
 */
export function shuffling(
  { kinds }: Puzzle,
  { stencils }: Grid,
  random: Draw,
): Reorder {
  return (fitting, copiesLeft) => {
    const gap = kinds[stencils[fitting[0]].kind].id === GAP_ID ? fitting.shift() : undefined;
    shuffle(fitting, random);
    if (gap === undefined) return;
    const cellsLeft = kinds.reduce((area, { piece }, k) => area + piece.size * copiesLeft[k], 0);
    const gapsLeft = copiesLeft[stencils[gap].kind];
    if (random(cellsLeft) < 2 * gapsLeft - cellsLeft) fitting.push(gap);
    else fitting.unshift(gap);
  };
}
