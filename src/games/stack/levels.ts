/** Levels, their speed, and what scores. */

import { ROW_TIME } from "../well.ts";

const LINES_PER_LEVEL = 5;
/** Each level takes this much of the last one's time for a row, down to the shortest. */
const QUICKENING = 0.9;
const SHORTEST_ROW_TIME = 50;

export const SOFT_DROP_POINTS = 1;
export const HARD_DROP_POINTS = 2;

export function levelAt(lines: number): number {
  return 1 + Math.floor(lines / LINES_PER_LEVEL);
}

/** Whole milliseconds for a piece to fall one row. */
export function rowTimeAt(level: number): number {
  return Math.max(SHORTEST_ROW_TIME, Math.round(ROW_TIME * QUICKENING ** (level - 1)));
}

/** The first line of a clear is worth 100, the second 200, and so on, all times the level. */
export function linePoints(lines: number, level: number): number {
  return 100 * level * lines * (lines + 1) / 2;
}
