/** The pieces of a puzzle as a solver is handed them, and the scale at which they fit on paper. */

import { type Colour, colourOf } from "../../draw/colour.ts";
import { MARGIN } from "../../draw/svg.ts";
import type { Frame } from "../../piece/fits.ts";
import { nameOf } from "../../piece/names.ts";
import { decode } from "../../piece/notation.ts";
import { printable } from "../../util/text.ts";
import { numeral } from "../../util/words.ts";
import { type Puzzle, usableCopies } from "../puzzle.ts";
import type { Dealer, Dealt, Pile } from "./dealer.ts";

export const PIXELS_PER_MM = 96 / 25.4;

export interface LoosePiece extends Pick<Pile, "key" | "piece"> {
  readonly colour: Colour;
  /** Its label, or else its common name, or else its id. */
  readonly name: string;
  /** Such as `×3`, or nothing for a single copy. */
  readonly times: string;
  /** Its label or common name if it has one, and then `times`, as in `T ×3`. */
  readonly caption: string;
}

export function loosePieces(
  puzzle: Puzzle,
  dealer: Dealer,
  laid?: readonly Dealt[],
): LoosePiece[] {
  return dealer.left(puzzle, laid).map(({ id, key, piece, copies, label, colour }) => {
    const name = label ? printable(label) : nameOf(decode(id), puzzle.equivalence);
    const times = copies > 1 ? `×${copies === Infinity ? "∞" : numeral(copies)}` : "";
    const caption = `${name ?? ""} ${times}`.trim();
    return { key, piece, colour: colourOf(piece, colour), name: name ?? id, times, caption };
  });
}

/** The pieces to cut out, lowest first, each with as many copies as any one puzzle has room for. */
export function cutOuts(puzzles: readonly Puzzle[], dealer: Dealer): Pile[] {
  const byKey = new Map<string, Pile>();
  for (const puzzle of puzzles) {
    for (const pile of dealer.left(puzzle)) {
      const copies = Math.max(byKey.get(pile.key)?.copies ?? 1, usableCopies(pile, puzzle.board));
      byKey.set(pile.key, { ...pile, copies });
    }
  }
  return [...byKey.values()].sort((a, b) => a.piece.height - b.piece.height);
}

/** The largest side of a square at which a drawing fits some room, in the room's unit. */
export function squareToFit({ width, height }: Frame, room: Frame): number {
  return Math.min(room.width / (width + 2 * MARGIN), room.height / (height + 2 * MARGIN));
}
