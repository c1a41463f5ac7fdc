/** Cells that stay open, and the text that names them, such as `Dec,25` or `Jan..Dec,1..31`. */

import { numeral } from "../util/words.ts";
import { type Board, compareCells, describeCell, namesOf, without } from "./board.ts";
import { type OpenCell, type Puzzle, withGaps } from "./puzzle.ts";

const MAX_CHOICES = 100_000;

/**
 * The cells that a label stands for, or a range of them in reading order.
 *
 * @throws {RangeError} If the board has no such label, or the range runs backwards.
 */
export function cellsNamed(board: Board, item: string): OpenCell[] {
  const names = namesOf(board);
  const indexOf = (typed: string): number => {
    const name = typed.trim().normalize();
    const alike = names.filter((own) => own.toLowerCase() === name.toLowerCase());
    const index = names.indexOf(alike.length === 1 ? alike[0] : name);
    if (index >= 0) return index;
    throw new RangeError(
      `the board has no cell "${name}"; its cells run from ${names[0]} to ${names.at(-1)}`,
    );
  };
  const [, from = item, to = from] = /^(.+?)\.\.(.+)$/.exec(item) ?? [];
  const [first, last] = [indexOf(from), indexOf(to)];
  if (first > last) throw new RangeError(`the range ${item} runs backwards; write ${to}..${from}`);
  return board.cells.slice(first, last + 1).map((cell, i) => ({ label: names[first + i], cell }));
}

/** Every way to take one cell from each item, with no cell twice. The last item changes fastest. */
export function choicesOf(items: readonly (readonly OpenCell[])[]): OpenCell[][] {
  let choices: OpenCell[][] = [[]];
  for (const item of items) {
    if (choices.length * item.length > MAX_CHOICES) {
      throw new RangeError(`the ranges allow more than ${numeral(MAX_CHOICES)} choices of cells`);
    }
    choices = choices.flatMap((chosen) =>
      item.filter(({ label }) => !chosen.some((other) => other.label === label))
        .map((cell) => [...chosen, cell])
    );
    if (choices.length === 0) throw new RangeError(`the cell ${item[0].label} is named twice`);
  }
  return choices;
}

/** Whether no placed piece covers any of the cells. */
export function mayStayOpen({ placed }: Puzzle, open: readonly OpenCell[]): boolean {
  return !placed.some(({ cells }) =>
    cells.some((covered) => open.some(({ cell }) => compareCells(cell, covered) === 0))
  );
}

/** @throws {RangeError} If a cell is not one that is still to be covered. */
export function withOpen(puzzle: Puzzle, open: readonly OpenCell[]): Puzzle {
  const board = without(puzzle.board, open.map(({ cell }) => cell), (cell) => {
    const { label } = open.find((other) => other.cell === cell)!;
    return `${label} cannot stay open, since a placed piece covers ${describeCell(cell)}`;
  });
  return withGaps({ ...puzzle, board, open: [...puzzle.open, ...open] });
}
