/** The large packings: `deno task test:slow`. */

import assert from "node:assert/strict";
import { numberOfPackings, packings } from "../../src/pack/solve.ts";
import { runToEnd, type Task } from "../../src/util/task.ts";
import { found, puzzleFor, shelfOf } from "../pack/problems.ts";
import { rectangleCells, verify } from "../support/packings.ts";

Deno.test("whole sets are packed, which only the beam can do in time", () => {
  for (
    const [width, height, size] of [[18, 20, 6], [15, 91, 7], [35, 39, 7], [20, 20, 6], [12, 14, 7]]
  ) {
    const problem = {
      board: rectangleCells(width, height),
      pieces: shelfOf(size),
      equivalence: "one-sided",
    };
    const [packing] = found(packings(puzzleFor(problem), { seed: "a" }));
    verify(problem, packing.placements);
  }
});

Deno.test("the largest board takes thousands of pieces", () => {
  const problem = { board: rectangleCells(100, 100), pieces: shelfOf(4), equivalence: "one-sided" };
  const [{ placements }] = found(packings(puzzleFor(problem, Infinity), { seed: "large" }));
  verify(
    { ...problem, pieces: shelfOf(4).flatMap((piece) => Array(1000).fill(piece)) },
    placements,
  );
});

/** The result, and the share that was said to be done halfway through those that were given. */
function halfway<Result>(task: Task<Result>) {
  const shares: number[] = [];
  const result = runToEnd(task, (share) => assert.ok(shares.push(share) < 10_000));
  const given = shares.filter((share) => share > 0);
  return { result, share: given[given.length >> 1] };
}

Deno.test("a long search with gaps is exact, and its progress is about true", () => {
  const problem = { board: rectangleCells(4, 16), pieces: shelfOf(5, "free"), equivalence: "free" };
  const { result, share } = halfway(numberOfPackings(puzzleFor(problem), false));
  // The sweep gives the same count, by another method.
  assert.equal(result, 57_790_704n);
  assert.ok(share > 0.15 && share < 0.7, `${share}`);
});
