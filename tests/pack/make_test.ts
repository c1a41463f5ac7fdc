import assert from "node:assert/strict";
import { hintFor, isSolved } from "../../src/pack/hint.ts";
import { makeChallenges } from "../../src/pack/make.ts";
import type { Placement } from "../../src/pack/puzzle.ts";
import { withPlaced } from "../../src/pack/placed.ts";
import { madePuzzleOf, statementAt } from "../../src/pack/address.ts";
import { puzzleOf } from "../../src/pack/statement.ts";
import { numberOfPackings, packings } from "../../src/pack/solve.ts";
import { type Cells, classText, cutText, naivePackings, verify } from "../support/packings.ts";
import { finished, found, puzzleFor, smallProblem } from "./problems.ts";

const groupsOf = (pieces: readonly Placement[]) => pieces.map(({ cells }) => cells);

/** Those of some packings that have all of the pieces. */
function having(all: Cells[][], pieces: readonly Placement[]) {
  const wanted = groupsOf(pieces).map((cells) => cutText([cells]));
  return all.filter((groups) => {
    const own = groups.map((cells) => cutText([cells]));
    return wanted.every((piece) => own.includes(piece));
  });
}

/** Seeded problems with a few packings, and those packings as the naive solver lists them. */
function* solvedProblems(seeds: number) {
  for (let seed = 0; seed < seeds; seed++) {
    const problem = smallProblem(seed);
    const all = naivePackings(problem);
    if (all.length >= 2 && all.length <= 150) yield { seed, problem, all };
  }
}

Deno.test("a naive solver finds one answer to each puzzle, and two without any given piece", () => {
  const met = { minimal: 0, twoLeft: 0 };
  for (const { seed, problem, all } of solvedProblems(120)) {
    const left = seed % 2 ? 2 : undefined;
    let made;
    try {
      made = finished(makeChallenges(puzzleFor(problem), { number: 2, left, seed: `${seed}` }));
    } catch (error) {
      if (error instanceof RangeError) continue;
      throw error;
    }
    for (const { puzzle, answer } of made) {
      const { given, address } = madePuzzleOf(puzzle, answer);
      verify(problem, [...given, ...answer]);
      assert.equal(having(all, given).length, 1, `seed ${seed}`);
      if (left) assert.equal(answer.length, left);
      for (const piece of left ? [] : given) {
        assert.ok(having(all, given.filter((other) => other !== piece)).length > 1, `seed ${seed}`);
      }
      const opened = puzzleOf(statementAt(new Map(new URLSearchParams(address!.split("#")[1]))));
      const answers = [...found(packings(opened))].map((p) => cutText(groupsOf(p.placements)));
      assert.deepEqual(answers, [cutText(groupsOf([...given, ...answer]))], address!);
    }
    const [a, b] = made.map(({ puzzle }) => classText(problem.board, groupsOf(puzzle.placed)));
    assert.notEqual(a, b, `seed ${seed}`);
    met[left ? "twoLeft" : "minimal"]++;
  }
  assert.ok(met.minimal > 10 && met.twoLeft > 10, JSON.stringify(met));
});

Deno.test("placed pieces leave just the packings that have them", () => {
  for (const { seed, problem, all } of solvedProblems(120)) {
    const placed = all[seed % all.length].slice(0, 1 + seed % 3).map((cells) => ({
      id: "",
      cells,
    }));
    const puzzle = withPlaced(puzzleFor(problem), placed);
    const expected = having(all, placed).map(cutText).sort();
    const listed = [...found(packings(puzzle))].map((p) => cutText(groupsOf(p.placements)));
    assert.deepEqual(listed.sort(), expected, `seed ${seed}`);
    const counts = [false, true].map((distinct) => finished(numberOfPackings(puzzle, distinct)));
    const classes = [...found(packings(puzzle, { distinct: true }))].length;
    assert.deepEqual(counts.map(Number), [expected.length, classes], `seed ${seed}`);
  }
});

Deno.test("hints lead from any position to a packing, and take off no more than they must", () => {
  let removals = 0;
  for (const { seed, problem, all } of solvedProblems(80)) {
    const puzzle = puzzleFor(problem);
    let laid: readonly Placement[] = [];
    // Pieces of different packings, which often cannot stay together.
    for (const cells of all.map((groups, i) => groups[i % groups.length]).slice(0, 4)) {
      try {
        laid = withPlaced(puzzle, [...laid, { cells }]).placed;
      } catch (error) {
        assert.ok(error instanceof RangeError);
      }
    }
    for (let hints = 0; !isSolved(withPlaced(puzzle, laid)); hints++) {
      assert.ok(hints <= problem.pieces.length, `seed ${seed}`);
      const hint = finished(hintFor(puzzle, laid))!;
      const before = laid;
      if ("add" in hint) laid = [...laid, hint.add];
      else {
        laid = laid.filter((_, i) => !hint.remove.includes(i));
        for (const i of hint.remove) assert.equal(having(all, [...laid, before[i]]).length, 0);
        removals++;
      }
      assert.ok(having(all, laid).length > 0, `seed ${seed}`);
    }
    verify(problem, laid);
  }
  assert.ok(removals > 5, `${removals}`);
});
