/** The pieces of a puzzle as a solver is handed them, and the scale at which they fit on paper. */

import { MARGIN } from "../../draw/svg.ts";
import type { Frame } from "../../piece/fits.ts";
import { nameOf } from "../../piece/names.ts";
import { turn } from "../../piece/orientation.ts";
import type { Piece } from "../../piece/piece.ts";
import { numeral } from "../../util/words.ts";
import { type Puzzle, realKinds, type StockPiece, usableCopies } from "../puzzle.ts";

export const PIXELS_PER_MM = 96 / 25.4;

export interface LoosePiece {
  readonly id: string;
  /** Lying flat if it may turn, which saves room. */
  readonly piece: Piece;
  readonly copies: number;
  /** Its common name, or else its id. */
  readonly name: string;
  /** Such as `×3`, or nothing for a single copy. */
  readonly times: string;
  /** Its common name if it has one, and then `times`, as in `T ×3`. */
  readonly caption: string;
}

export function loosePieces(puzzle: Puzzle): LoosePiece[] {
  const { equivalence } = puzzle;
  return realKinds(puzzle).map(({ id, piece, copies }) => {
    const name = nameOf(piece, equivalence);
    const times = copies > 1 ? `×${copies === Infinity ? "∞" : numeral(copies)}` : "";
    const lying = equivalence !== "fixed" && piece.height > piece.width ? turn(piece) : piece;
    const caption = `${name ?? ""} ${times}`.trim();
    return { id, piece: lying, copies, name: name ?? id, times, caption };
  });
}

/** The pieces to cut out, lowest first, each with as many copies as any one puzzle has room for. */
export function cutOuts(puzzles: readonly Puzzle[]): StockPiece[] {
  const byId = new Map<string, StockPiece>();
  for (const puzzle of puzzles) {
    for (const loose of loosePieces(puzzle)) {
      const copies = Math.max(byId.get(loose.id)?.copies ?? 1, usableCopies(loose, puzzle.board));
      byId.set(loose.id, { piece: loose.piece, copies });
    }
  }
  return [...byId.values()].sort((a, b) => a.piece.height - b.piece.height);
}

/** The largest side of a square at which a drawing fits some room, in the room's unit. */
export function squareToFit({ width, height }: Frame, room: Frame): number {
  return Math.min(room.width / (width + 2 * MARGIN), room.height / (height + 2 * MARGIN));
}
