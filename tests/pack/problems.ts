/** Seeded problems for the solver, and ways to run it that fail where it would hang. */

import { puzzleOf, stockOf } from "../../src/pack/statement.ts";
import assert from "node:assert/strict";
import { type Cell, type Equivalence, fromCells, pieces } from "piecework";
import { uniformFrom } from "../../src/util/uniform.ts";
import { boardOf } from "../../src/pack/board.ts";
import { cellsOf } from "../../src/piece/piece.ts";
import { type Finds, resultsOf, runToEnd, type Task } from "../../src/util/task.ts";
import { type Cells, type Problem, rectangleCells } from "../support/packings.ts";

export const RULES = ["one-sided", "free", "fixed"] as const;

/** A few times what the hardest test needs. Pauses go by work, so it is the same on any machine. */
const MOST_PAUSES = 10_000;

function budget() {
  let pauses = 0;
  return () => assert.ok(++pauses <= MOST_PAUSES, `no end after ${MOST_PAUSES} pauses`);
}

export const finished = <Result>(task: Task<Result>) => runToEnd(task, budget());
export const found = <Item extends object>(finds: Finds<Item>) => resultsOf(finds, budget());

export function puzzleFor({ board, pieces, equivalence }: Problem, copies = 1) {
  const supplies = pieces.map((cells) => ({ piece: fromCells(cells), copies: 1 }));
  return puzzleOf({
    board: boardOf(board),
    stock: stockOf(supplies, "fixed"),
    copies,
    equivalence: equivalence as Equivalence,
    usesAll: false,
    placed: [],
    open: [],
  });
}

export function shelfOf(size: number, equivalence: Equivalence = "one-sided") {
  return [...pieces(size, { equivalence })].map(cellsOf);
}

/** Cuts a board into connected pieces of up to `largest` squares. */
export function cutUp(board: Cells, largest: number, random: (limit: number) => number) {
  const left = new Set(board.map(String));
  return board.flatMap((start) => {
    const piece: Cell[] = [];
    for (let next = [start], size = largest - random(3); piece.length < size;) {
      next = next.filter((cell) => left.has(String(cell)));
      if (next.length === 0) break;
      const [x, y] = next[random(next.length)];
      left.delete(String([x, y]));
      piece.push([x, y]);
      next.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
    }
    return piece.length > 0 ? [piece] : [];
  });
}

/** Often symmetric and often solvable, with copies, spare pieces or too few. */
export function smallProblem(seed: number): Problem {
  const random = uniformFrom(`${seed}`);
  const [width, height] = [[4, 4], [3, 3], [4, 3], [2, 5], [5, 3], [6, 2], [1, 7]][random(7)];
  const [x, y] = [random(width), random(height)];
  const lost = [[x, y], [width - 1 - x, height - 1 - y], [width - 1 - x, y], [x, height - 1 - y]]
    .slice(0, random(5)).map(String);
  const board = rectangleCells(width, height).filter((cell) => !lost.includes(String(cell)));
  const any = () => {
    const set = shelfOf(2 + random(3), "fixed");
    return set[random(set.length)];
  };
  const pieces: Cells[] = cutUp(board, 4 + random(2), random).slice(random(3) >> 1, 6)
    .map((piece) => random(8) === 0 ? any() : piece);
  for (let extra = random(6) - 2; extra > 0 || pieces.length === 0; extra--) {
    pieces.push(pieces[random(8)] ?? any());
  }
  return { board, pieces, equivalence: RULES[seed % 3] };
}
