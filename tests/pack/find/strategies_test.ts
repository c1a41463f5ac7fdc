import assert from "node:assert/strict";
import { uniformFrom } from "../../../src/util/uniform.ts";
import { race, STRATEGIES, type Strategy } from "../../../src/pack/find/strategies.ts";
import { packingOf } from "../../../src/pack/packing.ts";
import { gridOf } from "../../../src/pack/grid.ts";
import { cellsIn, type Problem, rectangleCells, verify } from "../../support/packings.ts";
import { found, puzzleFor } from "../problems.ts";

/** The search alone is lost for a long time among the ways to begin this with T-tetrominoes. */
const PROBLEM: Problem = {
  board: rectangleCells(40, 40),
  pieces: Array(400).fill(cellsIn("111-010")),
  equivalence: "one-sided",
};
const puzzle = puzzleFor(PROBLEM);

const raceWith = (added: Strategy) =>
  found(race(puzzle, gridOf(puzzle), uniformFrom("a"), true, [...STRATEGIES, added]));

const PINWHEEL = ["1110-0100", "0001-0011-0001", "0000-0000-0010-0111", "0000-1000-1100-1000"];
const pinwheels = rectangleCells(10, 10).flatMap(([across, down]) =>
  PINWHEEL.map((drawing) => ({
    kind: 0,
    cells: cellsIn(drawing).map(([x, y]) => [4 * across + x, 4 * down + y] as const),
  }))
);

Deno.test("a strategy that is added to the table gets its turns, and its packing is given", () => {
  function* begin() {
    yield* [0, 0, 0];
    yield pinwheels;
  }
  const [{ tiles, isEarly }] = raceWith({ begin, firstTurn: 1, pausesPerTurn: 2 });
  assert.deepEqual([tiles, isEarly], [pinwheels, true]);
  verify(PROBLEM, packingOf(puzzle, tiles).placements);
});

Deno.test("a strategy ends the race by a proof, unless the puzzle has too many kinds for it", () => {
  function* begin() {
    yield 0;
    return 0n;
  }
  const disproof = { begin, firstTurn: 0, pausesPerTurn: 1 };
  assert.deepEqual([...raceWith(disproof)], []);
  const [{ tiles }] = raceWith({ ...disproof, mostKinds: 0 });
  verify(PROBLEM, packingOf(puzzle, tiles).placements);
});
