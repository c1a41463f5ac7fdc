/** The board: its cells, and the gems on them. */

import { sum } from "../../util/collections.ts";

export const BOARD_SIDE = 8;

/** A cell's place in reading order, from 0. New gems wait in negative cells, above the board. */
export type CellIndex = number;
export const CELLS: readonly CellIndex[] = Array.from(
  { length: BOARD_SIDE * BOARD_SIDE },
  (_, cell) => cell,
);

/** Seeds pick colours by their index here, so a new order would change every saved game. */
export const COLOURS = ["red", "orange", "yellow", "green", "blue", "purple"] as const;
export type GemColour = typeof COLOURS[number];

export type Special = "rowLine" | "columnLine" | "bomb" | "colourBomb";

export interface Gem {
  /** Only a colour bomb has no colour, so it is never part of a run. */
  readonly colour?: GemColour;
  readonly special?: Special;
}

/** A gem for every cell. */
export type GemBoard = readonly Gem[];
/** A board in the middle of a move, where cleared gems have left gaps. */
export type GappedBoard = readonly (Gem | undefined)[];

/** Two neighbouring cells. */
export type Swap = readonly [CellIndex, CellIndex];

const OFFSETS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;
export type Direction = keyof typeof OFFSETS;

export function cellAt(row: number, column: number): CellIndex {
  return row * BOARD_SIDE + column;
}

export function rowOf(cell: CellIndex): number {
  return Math.floor(cell / BOARD_SIDE);
}

export function columnOf(cell: CellIndex): number {
  return cell - rowOf(cell) * BOARD_SIDE;
}

/** Measured in cells from the board's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function centreOf(...cells: readonly CellIndex[]): Point {
  const { length } = cells;
  return { x: sum(cells, columnOf) / length + 0.5, y: sum(cells, rowOf) / length + 0.5 };
}

/** The next cell in a direction, unless the board ends there. */
export function neighbour(cell: CellIndex, direction: Direction): CellIndex | undefined {
  const [down, right] = OFFSETS[direction];
  const [row, column] = [rowOf(cell) + down, columnOf(cell) + right];
  return [row, column].every((at) => at >= 0 && at < BOARD_SIDE) ? cellAt(row, column) : undefined;
}

/** Every pair of neighbours, once, with the lower cell first. */
export const SWAPS: readonly Swap[] = CELLS.flatMap((cell) =>
  [neighbour(cell, "right"), neighbour(cell, "down")]
    .flatMap((other): Swap[] => other === undefined ? [] : [[cell, other]])
);

/** The swap of two cells, given in either order, if they are neighbours. */
export function swapOf(a: unknown, b: unknown): Swap | undefined {
  return SWAPS.find(([low, high]) => low === a && high === b || low === b && high === a);
}

export function swapped<Item>(items: readonly Item[], [a, b]: Swap): Item[] {
  return items.with(a, items[b]).with(b, items[a]);
}
