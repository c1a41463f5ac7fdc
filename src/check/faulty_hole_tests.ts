/** Two tests for holes that programs often use and that miss some, so that hints can name them. */

import { type Cell, hasSquare, type Piece } from "../piece/piece.ts";

const SIDES: readonly Cell[] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
const SIDES_AND_CORNERS: readonly Cell[] = [...SIDES, [1, 1], [1, -1], [-1, 1], [-1, -1]];

function emptyCellsOf(piece: Piece): Cell[] {
  const cells: Cell[] = [];
  for (let y = 0; y < piece.height; y++) {
    for (let x = 0; x < piece.width; x++) if (!hasSquare(piece, x, y)) cells.push([x, y]);
  }
  return cells;
}

/** Whether an empty cell has a square on all four sides. This misses larger holes. */
export function hasOneCellHole(piece: Piece): boolean {
  return emptyCellsOf(piece)
    .some(([x, y]) => SIDES.every(([dx, dy]) => hasSquare(piece, x + dx, y + dy)));
}

/**
 * Whether a flood fill from outside, moving diagonally too, leaves an empty cell dry. This misses
 * holes that are open at a corner.
 */
export function hasSealedHole(piece: Piece): boolean {
  const { width, height } = piece;
  const empty = emptyCellsOf(piece);
  const flooded = empty.filter(([x, y]) =>
    x === 0 || y === 0 || x === width - 1 || y === height - 1
  );
  let dry = empty.filter((cell) => !flooded.includes(cell));
  for (const [x, y] of flooded) {
    const reached = dry.filter((cell) =>
      SIDES_AND_CORNERS.some(([dx, dy]) => cell[0] === x + dx && cell[1] === y + dy)
    );
    flooded.push(...reached);
    dry = dry.filter((cell) => !reached.includes(cell));
  }
  return dry.length > 0;
}
