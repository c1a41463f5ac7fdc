/** How a piece hangs together: whether it is connected, its holes and its perimeter. */

import { checkerboards, countBits, countRuns, lowestBit, runsTouching } from "./bits.ts";
import type { Piece } from "./piece.ts";

/** Whether every square can be reached from every other by steps across edges. */
export function isConnected({ rows }: Piece): boolean {
  const unreached = rows.slice();
  erase(unreached, 0, lowestBit(rows[0]));
  return unreached.every((row) => row === 0);
}

/** Empties the runs of row `y` that touch `seed`, and everything joined to them. */
function erase(rows: number[], y: number, seed: number): void {
  const runs = runsTouching(rows[y], seed);
  rows[y] ^= runs;
  if (y > 0 && (rows[y - 1] & runs) !== 0) erase(rows, y - 1, runs);
  if (y + 1 < rows.length && (rows[y + 1] & runs) !== 0) erase(rows, y + 1, runs);
}

/**
 * The number of holes in a connected piece. By Euler's formula it is the number of independent
 * loops among its runs, when runs that meet only at a corner count as joined too.
 */
export function countHoles({ rows }: Piece): number {
  let loops = 1 - countRuns(rows[0]);
  for (let y = 1; y < rows.length; y++) {
    const joins = countRuns(rows[y - 1] & rows[y]) + countBits(checkerboards(rows[y - 1], rows[y]));
    loops += joins - countRuns(rows[y]);
  }
  return loops;
}

export function isHoled(piece: Piece): boolean {
  return countHoles(piece) > 0;
}

/** The number of edges between a square and an empty cell, those around holes included. */
export function perimeterOf({ rows }: Piece): number {
  let edges = countBits(rows[0]);
  for (let y = 0; y < rows.length; y++) {
    const below = y + 1 < rows.length ? rows[y + 1] : 0;
    edges += 2 * countRuns(rows[y]) + countBits(rows[y] ^ below);
  }
  return edges;
}

/** The empty cells that cannot reach the outside, as rows of the piece's box. */
export function holeRows({ rows, width }: Piece): number[] {
  const framedRow = (1 << (width + 2)) - 1;
  const empty = [0, ...rows, 0].map((row) => framedRow ^ row << 1);
  erase(empty, 0, framedRow);
  return empty.slice(1, -1).map((row) => row >> 1);
}
