/** A piece made ready for play: its rotations, the one it enters in, and the kick rule. */

import { countBits } from "../../piece/bits.ts";
import { factsOf } from "../../piece/facts.ts";
import { type Cell, fromCells, type Piece } from "../../piece/piece.ts";
import { WELL_WIDTH } from "../well.ts";

/** A quarter-turn: 1 is clockwise. */
export type Spin = 1 | -1;

/** One rotation of a piece. */
export interface Pose {
  readonly piece: Piece;
  /** For each spin, how far the box may move as the piece turns, in the order to try. */
  readonly kicks: Readonly<Record<Spin, readonly Cell[]>>;
}

export interface Playable {
  /** The id of the piece as it was dealt. */
  readonly id: string;
  /** The `rotations` of the JSON export, in their clockwise order. */
  readonly poses: readonly Pose[];
  /** The index of the pose that it enters in. */
  readonly entry: number;
}

/** A cache, since restoring a long game deals the same few pieces thousands of times. */
const playables = new WeakMap<Piece, Playable>();
const dealtPieces = new WeakMap<Piece, Piece>();

/** The piece that was dealt, from that of one of its poses, which is all that the heap keeps. */
export function dealtAs(posed: Piece): Piece {
  return dealtPieces.get(posed)!;
}

export function playableOf(piece: Piece): Playable {
  if (!playables.has(piece)) playables.set(piece, prepared(piece));
  return playables.get(piece)!;
}

function prepared(piece: Piece): Playable {
  const { id, rotations } = factsOf(piece);
  const poses = rotations.map((cells, index) => {
    const kicks = (spin: Spin): Cell[] =>
      kicksBetween(cells, rotations.at((index + spin) % rotations.length)!, spin);
    return { piece: fromCells(cells), kicks: { 1: kicks(1), [-1]: kicks(-1) } };
  });
  for (const pose of poses) dealtPieces.set(pose.piece, piece);
  const awkwardness = poses.map(({ piece }) => awkwardnessOf(piece));
  return { id, poses, entry: awkwardness.indexOf(Math.min(...awkwardness)) };
}

/** How badly a pose suits entering: least when flat and bottom-heavy, and infinite if too wide. */
function awkwardnessOf({ width, height, rows, size }: Piece): number {
  if (width > WELL_WIDTH) return Infinity;
  const meanRow = rows.reduce((sum, row, y) => sum + countBits(row) * y, 0) / size;
  return height - meanRow / height;
}

/**
 * The kick rule. A turned piece may be nudged to any place where it shares a square with where it
 * was, so it never passes through a wall. The nearest place comes first; of equally near ones the
 * lowest, and then the one further right for a clockwise turn, further left otherwise.
 */
function kicksBetween(from: readonly Cell[], to: readonly Cell[], spin: Spin): Cell[] {
  const overlaps = from.flatMap(([x, y]) => to.map(([toX, toY]): Cell => [x - toX, y - toY]));
  const nudges = new Map([[0, 0] as const, ...overlaps].map((nudge) => [String(nudge), nudge]));
  const [[fromLeft, fromTop], [toLeft, toTop]] = [from, to].map(cornerOf);
  return [...nudges.values()]
    .sort(([ax, ay], [bx, by]) =>
      ax ** 2 + ay ** 2 - bx ** 2 - by ** 2 || by - ay || (bx - ax) * spin
    )
    // Half pivots leave whole numbers stored as floats, which would slow every move.
    .map(([x, y]) => [x + toLeft - fromLeft | 0, y + toTop - fromTop | 0]);
}

function cornerOf(cells: readonly Cell[]): Cell {
  return [Math.min(...cells.map(([x]) => x)), Math.min(...cells.map(([, y]) => y))];
}
