/** A packing as it is given out. */

import type { Cell } from "../piece/piece.ts";
import { compareCells } from "./board.ts";
import { GAP_ID, type OpenCell, type Placement, type Puzzle, type Tile } from "./puzzle.ts";

/** Pieces on a board, none overlapping another. */
export interface Packing {
  /** The board's columns. */
  readonly width: number;
  /** The board's rows. */
  readonly height: number;
  /** The pieces, in the reading order of their first cells. */
  readonly placements: readonly Placement[];
  /** The cells that had to stay open, if there were any. */
  readonly open?: readonly OpenCell[];
}

/** The puzzle's placed pieces and some tiles. With no tiles it shows the puzzle as it is set. */
export function packingOf(puzzle: Puzzle, tiles: readonly Tile[] = []): Packing {
  const { board: { width, height }, kinds, placed, open } = puzzle;
  const placements = [...placed, ...tiles.map(({ kind, cells }) => ({ id: kinds[kind].id, cells }))]
    .filter(({ id }) => id !== GAP_ID)
    .map(({ id, cells }) => ({ id, cells: cells.map(([x, y]): Cell => [x, y]).sort(compareCells) }))
    .sort((a, b) => compareCells(a.cells[0], b.cells[0]));
  return { width, height, placements, ...open.length > 0 && { open } };
}

/** The pieces of a packing that the puzzle had not placed. */
export function placementsAdded({ placed }: Puzzle, { placements }: Packing): Placement[] {
  const starts = new Set(placed.map(({ cells }) => String(cells[0])));
  return placements.filter(({ cells }) => !starts.has(String(cells[0])));
}
