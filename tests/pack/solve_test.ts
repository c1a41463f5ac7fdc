import assert from "node:assert/strict";
import { decode, fromCells, pack, pieces } from "piecework";
import { uniformFrom } from "../../src/util/uniform.ts";
import { beamPackings } from "../../src/pack/find/beam.ts";
import { gridOf } from "../../src/pack/grid.ts";
import { packingOf } from "../../src/pack/packing.ts";
import {
  isSolvedByFlipping,
  numberOfPackings,
  packings,
  type SolveSettings,
  whyNone,
} from "../../src/pack/solve.ts";
import { countBySweep } from "../../src/pack/count/sweep.ts";
import { symmetriesOf } from "../../src/pack/symmetry.ts";
import {
  type Cells,
  cellsIn,
  classText,
  cutText,
  naivePackings,
  type Problem,
  rectangleCells,
  verify,
} from "../support/packings.ts";

import { cutUp, finished, found, puzzleFor, RULES, shelfOf, smallProblem } from "./problems.ts";

function solve(
  problem: Problem,
  { copies, ...settings }: SolveSettings & { copies?: number } = {},
) {
  return found(packings(puzzleFor(problem, copies), settings));
}

Deno.test("listing and counting agree with a naive solver on small boards", () => {
  const met = { none: 0, spares: 0, gaps: 0, merged: 0 };
  for (let seed = 0; seed < 600; seed++) {
    const problem = smallProblem(seed);
    const { board } = problem;
    const expected = naivePackings(problem);
    if (expected.length > 300) continue;
    const classes = [...new Set(expected.map((groups) => classText(board, groups)))].sort();
    const list = (options: object) =>
      [...solve(problem, options)].map(({ placements }, i) => {
        if (i < 20) verify(problem, placements);
        return placements.map(({ cells }) => cells);
      });
    const why = `seed ${seed}`;
    const order = { seed: seed % 2 ? why : undefined };
    assert.deepEqual(list(order).map(cutText).sort(), expected.map(cutText).sort(), why);
    const distinct = list({ ...order, distinct: true });
    assert.deepEqual(distinct.map((groups) => classText(board, groups)).sort(), classes, why);
    const counts = [false, true].map((d) =>
      Number(finished(numberOfPackings(puzzleFor(problem), d)))
    );
    assert.deepEqual(counts, [expected.length, classes.length], why);

    const lack = board.length - problem.pieces.flat().length;
    met[expected.length === 0 ? "none" : lack < 0 ? "spares" : lack > 0 ? "gaps" : "merged"]++;
  }
  for (const [sort, times] of Object.entries(met)) assert.ok(times > 50, `${sort}: ${times}`);
});

Deno.test("endless copies are as good as enough of them", () => {
  for (let seed = 0; seed < 60; seed++) {
    const { board, pieces, equivalence } = smallProblem(seed);
    const two = pieces.filter(({ length }) => length > 1).slice(0, 2);
    if (two.length === 0) continue;
    const enough = two.flatMap((piece) =>
      Array(Math.ceil(board.length / piece.length)).fill(piece)
    );
    const expected = naivePackings({ board, pieces: enough, equivalence });
    const puzzle = puzzleFor({ board, pieces: two, equivalence }, Infinity);
    assert.equal(Number(finished(numberOfPackings(puzzle, false))), expected.length);
    const classes = new Set(expected.map((groups) => classText(board, groups)));
    assert.equal(Number(finished(numberOfPackings(puzzle, true))), classes.size);
  }
});

Deno.test("counting agrees with listing on boards too large for the naive solver", () => {
  for (let seed = 0; seed < 45; seed++) {
    const random = uniformFrom(`large ${seed}`);
    const [width, height, copies] = [4 + random(2), 5 + random(2), 1 + seed % 2];
    const pieces = cutUp(rectangleCells(width, height), 7, random);
    // With two copies of each piece there are two such boards, side by side.
    const board = rectangleCells(copies * (width + 1) - 1, height).filter(([x]) => x !== width);
    const problem = { board, pieces, equivalence: RULES[seed % 3] };
    for (const distinct of [false, true]) {
      const listed = solve(problem, { copies, distinct }).take(301).toArray().length;
      if (listed > 300) break;
      assert.equal(
        Number(finished(numberOfPackings(puzzleFor(problem, copies), distinct))),
        listed,
      );
    }
  }
});

Deno.test("a board that was cut into pieces is always put together again", () => {
  for (let seed = 0; seed < 60; seed++) {
    const random = uniformFrom(`cut ${seed}`);
    const board = rectangleCells(4 + random(7), 4 + random(5)).filter(() => random(12) > 0);
    const problem = { board, pieces: cutUp(board, 6, random), equivalence: RULES[seed % 3] };
    const [packing] = solve(problem);
    verify(problem, packing.placements);
  }
});

Deno.test("a seed also finds a packing that has to be regular", () => {
  const pieces = Array(400).fill(cellsIn("111-010"));
  const problem = { board: rectangleCells(40, 40), pieces, equivalence: "one-sided" };
  const [{ placements }] = solve(problem, { seed: "a" });
  verify(problem, placements);
});

Deno.test("the beam obeys the rules with gaps, spare pieces and separate parts", () => {
  let solved = 0;
  for (let seed = 0; seed < 90; seed++) {
    const problem = smallProblem(seed);
    if (solve(problem).next().done) continue;
    const puzzle = puzzleFor(problem);
    const [tiles] = found(beamPackings(puzzle, gridOf(puzzle), uniformFrom("")));
    verify(problem, packingOf(puzzle, tiles).placements);
    solved++;
  }
  assert.ok(solved > 40);
});

Deno.test("counts are exact past 2^53, however little memory there is", () => {
  const dominoes = (side: number) =>
    puzzleFor(
      { board: rectangleCells(side, side), pieces: [cellsIn("11")], equivalence: "free" },
      Infinity,
    );
  // Kasteleyn's formula, and OEIS A004003.
  assert.equal(finished(numberOfPackings(dominoes(14), false)), 112202208776036178000000n);
  const puzzle = dominoes(6);
  assert.equal(finished(countBySweep(puzzle, gridOf(puzzle), symmetriesOf(puzzle)[0], 500)), 6728n);
});

Deno.test("a seed always gives the same packing, and other seeds give others", () => {
  const problem = { board: rectangleCells(8, 8), pieces: shelfOf(4), equivalence: "one-sided" };
  const level = (seed: string) =>
    solve(problem, { copies: Infinity, seed }).next().value!.placements;
  assert.deepEqual(level("level-3"), level("level-3"));
  const levels = Array.from({ length: 50 }, (_, i) => level(`level-${i}`));
  assert.equal(new Set(levels.map((placements) => JSON.stringify(placements))).size, 50);
  // The variety reaches both the first cell and the last.
  assert.ok(new Set(levels.map((placements) => placements[0].id)).size >= 6);
  assert.ok(new Set(levels.map((placements) => placements.at(-1)!.id)).size >= 6);
});

Deno.test("a simple reason is given where one holds", () => {
  const [domino, square] = [cellsIn("11"), cellsIn("11-11")];
  const cases: [Cells, Cells[], number, RegExp][] = [
    [
      rectangleCells(3, 3),
      [domino],
      Infinity,
      /^No choice of the pieces has the board's area of 9/,
    ],
    [cellsIn("###.#"), [domino], 2, /the part at row 1, column 5, which is 1 cell\.$/],
    [rectangleCells(3, 3), [cellsIn("1111")], 1, /^The piece 1-1-1-1 \(I\) fits nowhere/],
    [cellsIn("######\n##...."), [square], 3, /^No piece can cover the cell at row 1, column 3/],
    [rectangleCells(4, 7), shelfOf(4), 1, /checkerboard, so that 14 of the 28 cells/],
    [rectangleCells(8, 8).slice(1, -1), [domino], Infinity, /checkerboard/],
    [
      cellsIn("###..#.\n.#..###"),
      [domino],
      4,
      /of the 4 cells of the part at row 1, column 1 are dark/,
    ],
    [rectangleCells(10, 10), [cellsIn("1111")], Infinity, /one diagonal in every 4/],
    [rectangleCells(10, 10), [cellsIn("111-100")], 25, /every other column/],
    [rectangleCells(7, 4), [cellsIn("111-101-110"), cellsIn("1111-1110")], 2, /fill the hole/],
    [rectangleCells(4, 4), [cellsIn("110-011")], 4, /^Every way has been tried\.$/],
  ];
  for (const [board, pieces, copies, reason] of cases) {
    const puzzle = puzzleFor({ board, pieces, equivalence: "one-sided" }, copies);
    assert.equal(finished(numberOfPackings(puzzle, false)), 0n);
    assert.match(finished(whyNone(puzzle)), reason);
  }
});

Deno.test("flipping is suggested only if it helps", () => {
  const helps = (board: Cells, pieces: Cells[]) =>
    finished(isSolvedByFlipping(puzzleFor({ board, pieces, equivalence: "one-sided" })));
  assert.equal(helps(cellsIn("110-011"), [cellsIn("011-110")]), true);
  assert.equal(helps(rectangleCells(4, 7), shelfOf(4)), false);
});

Deno.test("the library refuses a wrong call before any packing is asked for", () => {
  const [frame, set] = [{ width: 4, height: 4 }, [decode("11")]];
  const calls: [() => unknown, RegExp][] = [
    [() => pack({ width: 0, height: 4 }, set), /whole numbers from 1/],
    [() => pack({ width: 101, height: 100 }, set), /at most 10,000 cells/],
    [() => pack([[0, -1]], set), /from 0/],
    [() => pack([[0, 0], [900, 900]], set), /rectangle of at most/],
    [() => pack([], set), /at least one cell/],
    [() => pack(frame, []), /at least one piece/],
    [() => pack(frame, pieces(20)), /at most 4,000 different/],
    [() => pack(frame, [fromCells([[0, 0], [1, 1]])]), /joined/],
    [() => pack(frame, set, { copies: 0 }), /copies must/],
    [() => pack(frame, set, { equivalence: "Free" as never }), /equivalence must/],
    [() => pack(frame, set, { flip: true } as never), /got "flip"/],
  ];
  for (const [call, message] of calls) assert.throws(call, { name: "RangeError", message });
});
