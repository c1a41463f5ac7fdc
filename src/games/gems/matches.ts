/** What runs are worth, and the special gems that they earn. */

import type { CellIndex, Gem, GemBoard, Swap } from "./board.ts";
import { findRuns, type Run } from "./runs.ts";

export const POINTS = { three: 30, four: 60, five: 100, crossing: 100, extraGem: 10 } as const;

/** What scores as one: a straight run, or two runs that cross in an L or a T. */
export interface Match {
  readonly runs: readonly Run[];
  readonly cells: readonly CellIndex[];
  readonly points: number;
}

export function findMatches(board: GemBoard): Match[] {
  const runs = findRuns(board);
  const crossings = runs.flatMap((run, index) =>
    runs.slice(index + 1)
      .filter((other) => other.cells.some((cell) => run.cells.includes(cell)))
      .map((other) => [run, other])
  );
  const straights = runs.filter((run) => !crossings.flat().includes(run)).map((run) => [run]);
  return [...crossings, ...straights].map((runs) => ({
    runs,
    cells: [...new Set(runs.flatMap((run) => run.cells))],
    points: matchPoints(runs),
  }));
}

function matchPoints([{ cells }, crossing]: readonly Run[]): number {
  if (crossing) return POINTS.crossing;
  return cells.length === 3 ? POINTS.three : cells.length === 4 ? POINTS.four : POINTS.five;
}

/** The special gems that the player's swap makes, by cell. `board` is the one after the swap. */
export function specialsMade(
  board: GemBoard,
  matches: readonly Match[],
  swap: Swap,
  colourBombs: boolean,
): Map<CellIndex, Gem> {
  const made = new Map<CellIndex, Gem>();
  for (const { runs: [{ cells, horizontal }, crossing] } of matches) {
    const { colour } = board[cells[0]];
    // The board had no run before the swap, so each one passes through a swapped cell.
    // That is also the only place where two of them can cross.
    const cell = cells.includes(swap[0]) ? swap[0] : swap[1];
    if (crossing) made.set(cell, { colour, special: "bomb" });
    else if (cells.length >= 5 && colourBombs) made.set(cell, { special: "colourBomb" });
    else if (cells.length >= 4) {
      made.set(cell, { colour, special: horizontal ? "rowLine" : "columnLine" });
    }
  }
  return made;
}
