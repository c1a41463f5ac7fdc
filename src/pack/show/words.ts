/** What a puzzle asks for, in the sentences that go with every answer. */

import type { Equivalence } from "../../piece/rules.ts";
import { sum } from "../../util/collections.ts";
import { listed, numeral, plural } from "../../util/words.ts";
import { type Board, partsOf } from "../board.ts";
import { areaOf, hasSpares, type Puzzle, realKinds } from "../puzzle.ts";

const FREEDOMS: Readonly<Record<Equivalence, string>> = {
  "one-sided": "Pieces may turn but not flip.",
  free: "Pieces may turn and flip.",
  fixed: "Pieces may neither turn nor flip.",
};

/** With `ranges`, such as `Jan..Dec`, the sentences name those in place of the open cells. */
export function describePuzzle(puzzle: Puzzle, ranges?: readonly string[]): string[] {
  return [
    `${describeBoard(puzzle.wholeBoard)} ${FREEDOMS[puzzle.equivalence]}`,
    describeStart(puzzle, ranges),
    describeStock(puzzle),
  ].filter(Boolean);
}

/** What a solver must do, in the words of a worksheet. */
export function taskOf(puzzle: Puzzle): string {
  const area = areaOf(realKinds(puzzle));
  const aim = area === Infinity
    ? "Cover the board, with any number of each piece."
    : hasSpares(puzzle)
    ? "Cover the board with some of the pieces."
    : `Place every piece${area < puzzle.board.cells.length ? "; some cells stay empty" : ""}.`;
  const open = puzzle.open.length > 0 ? " Leave the ringed cells open." : "";
  return `${aim}${open} ${FREEDOMS[puzzle.equivalence]}`;
}

/** The open cells and the placed pieces, if there are any. */
function describeStart({ open, placed, board }: Puzzle, ranges?: readonly string[]): string {
  const cells = listed(
    ranges?.map((item) => item.includes("..") ? `one of ${item}` : item) ??
      open.map(({ label }) => label),
  );
  const facts = [
    cells && `${ranges ? "Each time, " : ""}${cells} ${open.length > 1 ? "stay" : "stays"} open`,
    placed.length > 0 && `${plural(placed.length, "piece is", "pieces are")} already placed`,
  ].filter(Boolean).join(", and ");
  return facts && `${facts}, which leaves ${plural(board.cells.length, "cell")}.`;
}

function describeBoard(board: Board): string {
  const { width, height, cells, labels } = board;
  const parts = cells.length === width * height ? 1 : partsOf(board).length;
  const inParts = parts > 1 ? ` in ${numeral(parts)} separate parts` : "";
  const named = labels ? `, labelled from ${labels[0]} to ${labels.at(-1)}` : "";
  return `The board is ${width}×${height} and has ${
    plural(cells.length, "cell")
  }${inParts}${named}.`;
}

function describeStock(puzzle: Puzzle): string {
  const kinds = realKinds(puzzle);
  const [area, count] = [areaOf(kinds), sum(kinds, ({ copies }) => copies)];
  if (area === Infinity) return "There is no end of copies, so every cell must be covered.";
  if (count === 0) return "No piece is left to place.";
  const other = puzzle.placed.length > 0 ? "other " : "";
  const stock = count === 1 ? `The ${other}piece has` : `The ${other}${numeral(count)} pieces have`;
  const lack = puzzle.board.cells.length - area;
  const aim = lack < 0 && puzzle.usesAll
    ? "they cannot all go in, as they must"
    : lack < 0
    ? "every cell must be covered, and spare pieces stay out"
    : lack === 0
    ? "every piece must be placed and every cell covered"
    : `every piece must be placed, and ${plural(lack, "cell stays", "cells stay")} empty`;
  return `${stock} ${plural(area, "square")}, so ${aim}.`;
}
