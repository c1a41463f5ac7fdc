/** What a pair of numbers means, which nothing in the pair itself says. */

import { type Cell, fromCells } from "../../piece/piece.ts";
import type { ValidEntry } from "../reader/entry.ts";

/** The first is the default, with `y` downwards. */
export const PAIRS = ["x,y", "row,column", "x,y-up"] as const;
export type Pairs = typeof PAIRS[number];

/** The place that a pair means, with `y` downwards. One that names `x` and `y` is never swapped. */
export function placeOf([a, b]: Cell, written: ValidEntry["pairs"], pairs?: Pairs): Cell {
  if (written && pairs === "x,y-up") return [a, 0 - b];
  return written === "bare" && pairs === "row,column" ? [b, a] : [a, b];
}

/** An entry as its author meant it to lie. */
export function oriented(entry: ValidEntry, pairs?: Pairs): ValidEntry {
  if (!entry.pairs || !pairs || pairs === "x,y") return entry;
  const written = cellsWritten(entry).map((cell) => placeOf(cell, entry.pairs, pairs));
  return { ...entry, written, piece: fromCells(written) };
}

/** An entry's squares where they were written, so with the empty rows and columns before them. */
export function cellsWritten({ written, gridSize = 0 }: ValidEntry): readonly Cell[] {
  if (typeof written !== "string") return written;
  return Array.from(
    written.matchAll(/1/g),
    ({ index }) => [index % gridSize, index / gridSize | 0],
  );
}
