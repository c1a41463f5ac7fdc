/** How many pieces a set holds, and where one stands in it. */

import { identical, type Piece } from "../piece/piece.ts";
import type { Rules } from "../piece/rules.ts";
import { pieces } from "./pieces.ts";

export function count(size: number, rules?: Partial<Rules>): number {
  return pieces(size, rules).reduce((total) => total + 1, 0);
}

/** The largest size for which `numberOf` answers within about a second. */
export const MAX_NUMBERED_SIZE = 18;

/** The line of a canonical piece in its export, or undefined if the rules leave it out. */
export function numberOf(piece: Piece, rules: Rules): number | undefined {
  let number = 1;
  for (const other of pieces(piece.size, rules)) {
    if (identical(other, piece)) return number;
    number++;
  }
}
