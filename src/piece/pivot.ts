/** Turning a piece on the spot, as a game does. */

import { bitLength, countBits, lowestBit } from "./bits.ts";
import type { Cell, Piece } from "./piece.ts";

/**
 * The point that a piece turns about, in the coordinates of its cells. Only the middle of a cell
 * (whole numbers) or a corner (halves) keeps the squares on the grid, so it is whichever of those
 * lies nearest the centre of mass; a tie goes to the middle of a cell.
 */
export function pivotOf(piece: Piece): Cell {
  const { size } = piece;
  let [sumX, sumY] = [0, 0];
  piece.rows.forEach((row, y) => {
    sumY += y * countBits(row);
    for (; row !== 0; row &= row - 1) sumX += piece.width - bitLength(lowestBit(row));
  });
  // Scaled by the size, so that ties are exact.
  const distance = (at: Cell): number => (at[0] * size - sumX) ** 2 + (at[1] * size - sumY) ** 2;
  const middle: Cell = [roundHalfDown(sumX / size), roundHalfDown(sumY / size)];
  const corner: Cell = [Math.floor(sumX / size) + 0.5, Math.floor(sumY / size) + 0.5];
  return distance(corner) < distance(middle) ? corner : middle;
}

function roundHalfDown(value: number): number {
  return Math.floor(value) + (value % 1 > 0.5 ? 1 : 0);
}

/** The cells after a quarter-turn clockwise about a pivot. Each keeps its place in the list. */
export function turnAbout(cells: readonly Cell[], [pivotX, pivotY]: Cell): Cell[] {
  // These are whole even for a pivot with halves. `| 0` keeps them integers, which JSON writes
  // faster.
  const [sum, difference] = [pivotX + pivotY | 0, pivotY - pivotX | 0];
  return cells.map((cell) => [sum - cell[1], difference + cell[0]]);
}
