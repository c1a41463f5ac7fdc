/** Folding a piece into a cube. */

import { type Cell, cellsOf, hasSquare, type Piece } from "./piece.ts";

/** The face of a cube that lies down, and those that look right and towards the viewer. */
type Cube = readonly [down: number, right: number, front: number];

/**
 * The face of a cube that each square becomes, in reading order, or undefined if two would overlap.
 * Opposite faces are numbered 1 and -1, 2 and -2, 3 and -3. It rolls a cube over the squares.
 */
export function facesOf(piece: Piece): number[] | undefined {
  if (piece.size > 6) return undefined;
  const cells = cellsOf(piece);
  const faces = new Map<string, number>();
  const roll = ([x, y]: Cell, [down, right, front]: Cube): void => {
    if (!hasSquare(piece, x, y) || faces.has(`${x},${y}`)) return;
    faces.set(`${x},${y}`, down);
    roll([x + 1, y], [right, -down, front]);
    roll([x - 1, y], [-right, down, front]);
    roll([x, y + 1], [front, right, -down]);
    roll([x, y - 1], [-front, right, down]);
  };
  roll(cells[0], [1, 2, 3]);
  if (new Set(faces.values()).size < piece.size) return undefined;
  return cells.map((cell) => faces.get(String(cell))!);
}

/**
 * For a net, a letter for each square in reading order. Faces that end up opposite have the same
 * one, so the bottom of an open box has a letter to itself.
 */
export function faceLettersOf(piece: Piece): string[] | undefined {
  const pairs = piece.size >= 5 ? facesOf(piece)?.map(Math.abs) : undefined;
  const order = [...new Set(pairs)];
  return pairs?.map((pair) => "ABC"[order.indexOf(pair)]);
}
