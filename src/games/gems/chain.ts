/** Special gems going off, and setting each other off. */

import {
  type CellIndex,
  CELLS,
  columnOf,
  type Gem,
  type GemBoard,
  type GemColour,
  rowOf,
} from "./board.ts";

/** A cleared cell, and the colour that cleared it. A colour bomb in the cell clears that colour. */
export interface Hit {
  readonly cell: CellIndex;
  /** Absent when two colour bombs are swapped, which clears every colour. */
  readonly by?: GemColour;
}

/** One special gem going off. */
export interface Blast {
  readonly cell: CellIndex;
  readonly gem: Gem;
  /** The gems that it clears and that nothing before it had. */
  readonly extra: readonly CellIndex[];
}

/**
 * The blasts that follow from some hits, in the order they go off. A cell is hit at most once,
 * so each special gem goes off once, and a chain always ends.
 */
export function chain(board: GemBoard, hits: readonly Hit[]): Blast[] {
  const cleared = new Set(hits.map(({ cell }) => cell));
  const queue = [...hits];
  const blasts: Blast[] = [];
  for (const hit of queue) {
    const gem = board[hit.cell];
    if (gem.special === undefined) continue;
    const extra = CELLS.filter((cell) => !cleared.has(cell) && reaches(board, hit, cell));
    for (const cell of extra) {
      cleared.add(cell);
      queue.push({ cell, by: gem.colour });
    }
    blasts.push({ cell: hit.cell, gem, extra });
  }
  return blasts;
}

function reaches(board: GemBoard, { cell, by }: Hit, target: CellIndex): boolean {
  const rows = Math.abs(rowOf(target) - rowOf(cell));
  const columns = Math.abs(columnOf(target) - columnOf(cell));
  switch (board[cell].special!) {
    case "rowLine":
      return rows === 0;
    case "columnLine":
      return columns === 0;
    case "bomb":
      return rows <= 1 && columns <= 1;
    case "colourBomb":
      return by === undefined || board[target].colour === by;
  }
}
