/** The well that pieces fall down, in the prototype and in Stack. */

import type { Piece } from "../piece/piece.ts";

export const WELL_WIDTH = 16;
export const WELL_HEIGHT = 24;

/** Milliseconds for a piece to fall one row: always in the prototype, and as Stack begins. */
export const ROW_TIME = 500;

/** A piece in the well, by the column and row of the top left of its box. */
export interface Placed {
  readonly piece: Piece;
  readonly x: number;
  readonly y: number;
}

/** A piece as it enters: at the top, centred, and to the left if it cannot be exactly. */
export function entering(piece: Piece): Placed {
  return { piece, x: Math.floor((WELL_WIDTH - piece.width) / 2), y: 0 };
}
