import assert from "node:assert/strict";
import { shuffle, uniformFrom } from "../../../src/util/uniform.ts";
import { suitsSearch } from "../../../src/pack/count/openings.ts";
import { countBySweep, OutOfRoom } from "../../../src/pack/count/sweep.ts";
import { gridOf } from "../../../src/pack/grid.ts";
import { symmetriesOf } from "../../../src/pack/symmetry.ts";
import { numberOfPackings } from "../../../src/pack/solve.ts";
import { rectangleCells } from "../../support/packings.ts";
import { finished, puzzleFor, shelfOf } from "../problems.ts";

Deno.test("the search and the sweep agree on pieces that all differ, with and without gaps", () => {
  let solvable = 0;
  for (let seed = 0; seed < 40; seed++) {
    const random = uniformFrom(`${seed}`);
    const equivalence = seed % 2 ? "free" : "one-sided";
    const set = [3, 4, 5].flatMap((size) => shelfOf(size, equivalence));
    const pieces = shuffle(set, random).slice(0, 6 + random(2));
    const [width, area] = [3 + random(6), pieces.flat().length + random(3)];
    const board = rectangleCells(width, 20).slice(0, area);
    const puzzle = puzzleFor({ board, pieces, equivalence });
    assert.ok(suitsSearch(puzzle, gridOf(puzzle)));
    const swept = finished(countBySweep(puzzle, gridOf(puzzle), symmetriesOf(puzzle)[0]));
    assert.equal(finished(numberOfPackings(puzzle, false)), swept, `seed ${seed}`);
    if (swept > 0n) solvable++;
  }
  assert.ok(solvable > 20);
});

Deno.test("a sweep that is short of memory does not claim much for its first small layers", () => {
  const problem = { board: rectangleCells(10, 10), pieces: shelfOf(5), equivalence: "one-sided" };
  const puzzle = puzzleFor(problem, Infinity);
  const shares = countBySweep(puzzle, gridOf(puzzle), symmetriesOf(puzzle)[0], 1e6).take(200)
    .toArray();
  assert.ok(shares[199] < 0.02, `${shares[199]}`);
});

Deno.test("a sweep that could only grow gives up", () => {
  const problem = { board: rectangleCells(100, 100), pieces: shelfOf(6), equivalence: "one-sided" };
  const puzzle = puzzleFor(problem, Infinity);
  const task = countBySweep(puzzle, gridOf(puzzle), symmetriesOf(puzzle)[0], 1e5);
  assert.throws(() => finished(task), OutOfRoom);
});
