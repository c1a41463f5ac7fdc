/** Everything that chance decides: a new board, the gems that fall in, and a reshuffle. */

import type { Random } from "../random.ts";
import {
  BOARD_SIDE,
  type CellIndex,
  CELLS,
  COLOURS,
  columnOf,
  type GappedBoard,
  type Gem,
  type GemBoard,
} from "./board.ts";
import { isPlayable } from "./runs.ts";

const MAX_SHUFFLES = 100;

/** A board after its gems have moved. */
export interface Rearranged {
  readonly after: GemBoard;
  /** For each cell, the cell that its gem came from. */
  readonly origins: readonly CellIndex[];
}

/** A playable board of new colours. The special gems of an `old` board keep type and place. */
export function deal(random: Random, old?: GemBoard): GemBoard {
  for (;;) {
    const board: Gem[] = [];
    for (const cell of CELLS) {
      const allowed = COLOURS.filter((colour) => {
        const follows = (stride: number): boolean =>
          [1, 2].every((back) => board[cell - back * stride]?.colour === colour);
        return !follows(BOARD_SIDE) && !(columnOf(cell) >= 2 && follows(1));
      });
      const kept = old?.[cell];
      board.push(kept?.special === "colourBomb" ? kept : { ...kept, colour: random.pick(allowed) });
    }
    if (isPlayable(board)) return board;
  }
}

/** Drops gems into the gaps below them, and new ones in from above the board. */
export function fall(board: GappedBoard, random: Random): Rearranged {
  const origins: CellIndex[] = [];
  for (const cell of CELLS.toReversed()) {
    // Each cell takes the first gem above the one that the cell beneath it took.
    let origin = (origins[cell + BOARD_SIDE] ?? cell + BOARD_SIDE) - BOARD_SIDE;
    while (origin >= 0 && board[origin] === undefined) origin -= BOARD_SIDE;
    origins[cell] = origin;
  }
  const after = origins.map((origin) => board[origin] ?? { colour: random.pick(COLOURS) });
  return { after, origins };
}

/** Makes a board playable by shuffling its gems or, failing that, by dealing them new colours. */
export function reshuffle(board: GemBoard, random: Random): Rearranged {
  for (let tries = 0; tries < MAX_SHUFFLES; tries++) {
    const origins = random.shuffled(CELLS);
    const after = origins.map((origin) => board[origin]);
    if (isPlayable(after)) return { after, origins };
  }
  return { after: deal(random, board), origins: CELLS };
}
