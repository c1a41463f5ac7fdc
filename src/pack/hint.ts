/** Helping someone who packs by hand. */

import { asShare, type Task } from "../util/task.ts";
import { placementsAdded } from "./packing.ts";
import { withPlaced } from "./placed.ts";
import { type Placement, type Puzzle, realKinds } from "./puzzle.ts";
import { firstPacking } from "./solve.ts";

/** A piece to add, or the laid pieces that must come off, by their indexes. */
export type PackHint = { readonly add: Placement } | { readonly remove: readonly number[] };

export function isSolved(puzzle: Puzzle): boolean {
  return realKinds(puzzle).length === 0 || puzzle.board.cells.length === 0 && !puzzle.usesAll;
}

/**
 * The hint for an unsolved position, or nothing if the puzzle itself has no packing. If the board
 * cannot be finished, each laid piece in turn stays if it still can be with the pieces kept so far.
 */
export function* hintFor(puzzle: Puzzle, laid: readonly Placement[]): Task<PackHint | undefined> {
  const complete = (pieces: readonly Placement[]) =>
    asShare(firstPacking(withPlaced(puzzle, pieces), ""), 0, 0);
  const packing = yield* complete(laid);
  if (packing) return { add: placementsAdded(withPlaced(puzzle, laid), packing)[0] };
  if (!(yield* complete([]))) return undefined;
  const [kept, remove]: [Placement[], number[]] = [[], []];
  for (const [index, piece] of laid.entries()) {
    if (yield* complete([...kept, piece])) kept.push(piece);
    else remove.push(index);
  }
  return { remove };
}
