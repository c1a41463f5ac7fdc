/** A copy of a piece somewhere in the plane, and the cells around it. */

import { type Cell, cellsOf, type Piece } from "../piece/piece.ts";

/** The cells of a copy, in reading order. */
export type Copy = readonly Cell[];

export function moved(cells: readonly Cell[], across: number, down: number): Cell[] {
  return cells.map((cell) => [cell[0] + across, cell[1] + down]);
}

/**
 * The cells at 0, 1, 2, … king's moves from a piece, up to a distance: first the piece's own. The
 * piece lies that far from the top and from the left, so the rings just reach both.
 */
export function ringsAround(piece: Piece, distance: number): Cell[][] {
  const width = piece.width + 2 * distance;
  const rings = [moved(cellsOf(piece), distance, distance)];
  const seen = new Set(rings[0].map((cell) => cell[1] * width + cell[0]));
  while (rings.length <= distance) {
    const ring: Cell[] = [];
    for (const cell of rings[rings.length - 1]) {
      for (let y = cell[1] - 1; y <= cell[1] + 1; y++) {
        for (let x = cell[0] - 1; x <= cell[0] + 1; x++) {
          if (!seen.has(y * width + x)) ring.push([x, y]);
          seen.add(y * width + x);
        }
      }
    }
    rings.push(ring);
  }
  return rings;
}
