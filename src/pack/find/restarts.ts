/**
 * Short searches, each with a fixed random preference among the stencils. Such a search repeats
 * itself, and so falls into the regular patterns that a few shapes on a large board may need.
 */

import { lowestBit } from "../../piece/bits.ts";
import { type Finds, PAUSE } from "../../util/task.ts";
import type { Draw } from "../../util/uniform.ts";
import type { Grid } from "../grid.ts";
import type { Puzzle, Tile } from "../puzzle.ts";
import { Search } from "./search.ts";

/** Gives packings without end, and may repeat one. Its pauses report no progress. */
export function* restartPackings(
  puzzle: Puzzle,
  grid: Grid,
  random: Draw,
): Finds<Tile[]> {
  for (let attempt = 1;; attempt++) {
    const ranks = grid.stencils.map(() => random(2 ** 30));
    const search = new Search(
      puzzle,
      grid,
      (stencils) => stencils.sort((a, b) => ranks[a] - ranks[b]),
    );
    search.start();
    // The lowest bit makes half of the attempts the shortest, a quarter twice as long, and so on.
    for (let pauses = lowestBit(attempt); pauses > 0 && !search.isOver; pauses--) {
      const isFull = search.advance();
      yield isFull ? search.tiles() : PAUSE;
      if (isFull) break;
    }
  }
}
