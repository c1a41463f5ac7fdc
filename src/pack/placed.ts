/** Pieces that lie on the board from the start, and the drawing in letters that shows them. */

import { idOf } from "../piece/notation.ts";
import { canonical } from "../piece/orientation.ts";
import { type Cell, fromCells, MAX_SIZE } from "../piece/piece.ts";
import { groupBy } from "../util/collections.ts";
import { plural } from "../util/words.ts";
import { type Board, compareCells, describeCell, partsOf, rectangle, without } from "./board.ts";
import { describePiece, type Placement, type Puzzle, realKinds, withGaps } from "./puzzle.ts";

/** In a drawing, an open cell that has no label. */
export const OPEN_SYMBOL = "*";

/** A piece on a board, given only by the cells that it covers. */
export type Laid = Pick<Placement, "cells">;

/**
 * The puzzle that is left once some pieces are taken from the stock.
 *
 * @throws {RangeError} If the stock lacks one, or it has no room where it lies.
 */
export function withPlaced(puzzle: Puzzle, pieces: readonly Laid[]): Puzzle {
  const { equivalence } = puzzle;
  const board = without(
    puzzle.board,
    pieces.flatMap(({ cells }) => cells),
    (cell) => `a placed piece lies at ${describeCell(cell)}, which is not a cell to cover`,
  );
  const copies = new Map(realKinds(puzzle).map(({ id, copies }) => [id, copies]));
  const placed = pieces.map(({ cells: unsorted }) => {
    const cells = unsorted.toSorted(compareCells);
    const piece = cells.length <= MAX_SIZE ? canonical(fromCells(cells), equivalence) : undefined;
    const id = piece ? idOf(piece) : "";
    if (!copies.get(id)) {
      const name = piece ? describePiece(piece, equivalence) : `of ${cells.length} squares`;
      const fault = copies.has(id) ? "one more than the stock has" : "not in the stock";
      throw new RangeError(`the placed piece ${name} at ${describeCell(cells[0])} is ${fault}`);
    }
    copies.set(id, copies.get(id)! - 1);
    return { id, cells };
  });
  const kinds = realKinds(puzzle).map((kind) => ({ ...kind, copies: copies.get(kind.id)! }));
  return withGaps({ ...puzzle, board, kinds, placed: [...puzzle.placed, ...placed] });
}

/**
 * The pieces in a drawing of a board, where joined cells of one letter are a piece. The board says
 * where its cells are, so spaces and separators do not count. A cell may show its label.
 *
 * @throws {RangeError} If the drawing does not match the board.
 */
export function piecesDrawn(
  board: Board,
  lines: readonly string[],
  open: readonly string[] = [],
): Laid[] {
  // A label such as `A` could be a piece's letter, so it counts as a label only if its cell is
  // open.
  const labels = new Set(board.labels?.filter((word) => !isLetter(word) || open.includes(word)));
  const labelAt = new Map(board.labels?.map((label, i) => [String(board.cells[i]), label]));
  const rows = [...groupBy(board.cells, ([, y]) => y).values()];
  // A drawing may have dots off the board too, as the board's own file has.
  const cellsFor = (row: Cell[], symbols: string[]): Cell[] | undefined =>
    [row, rectangle({ ...board, height: 1 }).cells.map(([x]): Cell => [x, row[0][1]])]
      .find(({ length }) => length === symbols.length);

  let drawing = lines.map((line) =>
    line.split(/[\s,;"]+/).flatMap((word) => labels.has(word) ? word : [...word])
  ).filter(({ length }) => length > 0);
  // Lines that could be no row are titles.
  const likely = drawing.filter((symbols) => rows.some((row) => cellsFor(row, symbols)));
  if (likely.length === rows.length) drawing = likely;
  if (drawing.length !== rows.length) {
    throw new RangeError(`it has ${plural(drawing.length, "row")}, and the board ${rows.length}`);
  }
  const lettered = rows.flatMap((row, i) => {
    const [symbols, cells] = [drawing[i], cellsFor(row, drawing[i])];
    if (!cells) {
      throw new RangeError(
        `its row ${row[0][1] + 1} has ${
          plural(symbols.length, "cell")
        }, and the board's ${row.length}`,
      );
    }
    return cells.flatMap((cell, x) => {
      const symbol = symbols[x];
      const isOwnLabel = labels.has(symbol) && labelAt.get(String(cell)) === symbol;
      if (symbol === "." || symbol === OPEN_SYMBOL || isOwnLabel) return [];
      if (isLetter(symbol)) return { symbol, cell };
      throw new RangeError(`it has "${symbol}" at ${describeCell(cell)}; draw letters and dots`);
    });
  });
  return [...groupBy(lettered, ({ symbol }) => symbol).values()]
    .flatMap((group) => partsOf({ ...board, cells: group.map(({ cell }) => cell) }))
    .map((cells) => ({ cells }));
}

function isLetter(text: string): boolean {
  return /^\p{L}$/u.test(text);
}
