/** Finding runs of one colour, and the swaps that would make one. */

import {
  BOARD_SIDE,
  cellAt,
  type CellIndex,
  CELLS,
  type GemBoard,
  type Swap,
  swapped,
  SWAPS,
} from "./board.ts";

/** Three or more gems of one colour in a straight line. */
export interface Run {
  readonly horizontal: boolean;
  readonly cells: readonly CellIndex[];
}

const SHORTEST_RUN = 3;

const INDICES = CELLS.slice(0, BOARD_SIDE);
const LINES = [
  ...INDICES.map((row) => ({ horizontal: true, cells: INDICES.map((at) => cellAt(row, at)) })),
  ...INDICES.map((column) => ({
    horizontal: false,
    cells: INDICES.map((at) => cellAt(at, column)),
  })),
];

export function findRuns(board: GemBoard): Run[] {
  const runs: Run[] = [];
  for (const { horizontal, cells } of LINES) {
    for (let start = 0, end = 1; start < BOARD_SIDE; start = end++) {
      const { colour } = board[cells[start]];
      while (colour !== undefined && end < BOARD_SIDE && board[cells[end]].colour === colour) end++;
      if (end - start >= SHORTEST_RUN) runs.push({ horizontal, cells: cells.slice(start, end) });
    }
  }
  return runs;
}

/** A swap counts as a move if it makes a run or sets off a colour bomb. */
export function isValidSwap(board: GemBoard, swap: Swap): boolean {
  return swap.some((cell) => board[cell].special === "colourBomb") ||
    findRuns(swapped(board, swap)).length > 0;
}

export function validSwaps(board: GemBoard): Swap[] {
  return SWAPS.filter((swap) => isValidSwap(board, swap));
}

/** Whether a board may be handed to the player: it has no run, and at least one move. */
export function isPlayable(board: GemBoard): boolean {
  return findRuns(board).length === 0 && SWAPS.some((swap) => isValidSwap(board, swap));
}
