/** Turning a piece on the spot, as a game does. */

import { type Cell, cellsOf, type Piece } from "./piece.ts";

/**
 * The point that a piece turns about, in the coordinates of its cells. Only the middle of a cell
 * (whole numbers) or a corner (halves) keeps the squares on the grid, so it is whichever of those
 * lies nearest the centre of mass; a tie goes to the middle of a cell.
 */
export function pivotOf(piece: Piece): Cell {
  const { size } = piece;
  const [sumX, sumY] = cellsOf(piece).reduce(([a, b], [x, y]) => [a + x, b + y]);
  // Scaled by the size, so that ties are exact.
  const distance = ([x, y]: Cell): number => (x * size - sumX) ** 2 + (y * size - sumY) ** 2;
  const middle: Cell = [roundHalfDown(sumX / size), roundHalfDown(sumY / size)];
  const corner: Cell = [Math.floor(sumX / size) + 0.5, Math.floor(sumY / size) + 0.5];
  return distance(corner) < distance(middle) ? corner : middle;
}

function roundHalfDown(value: number): number {
  return Math.floor(value) + (value % 1 > 0.5 ? 1 : 0);
}

/** The cells after a quarter-turn clockwise about a pivot. Each keeps its place in the list. */
export function turnAbout(cells: readonly Cell[], [pivotX, pivotY]: Cell): Cell[] {
  return cells.map(([x, y]) => [pivotX + pivotY - y, pivotY - pivotX + x]);
}
