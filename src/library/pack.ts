/** The library's ways to find, count and draw packings, and to make puzzles. */

import { makeChallenges } from "../pack/make.ts";
import type { Packing } from "../pack/packing.ts";
import { boardOf } from "../pack/board.ts";
import { type MadePuzzle, madePuzzleOf } from "../pack/address.ts";
import { packingSvg as boardSvg } from "../pack/show/svg.ts";
import { firstPacking, numberOfPackings, packings } from "../pack/solve.ts";
import type { Frame } from "../piece/fits.ts";
import type { Cell, Piece } from "../piece/piece.ts";
import { checkChoice } from "../piece/rules.ts";
import { resultsOf } from "../util/task.ts";
import { checkedBoard, checkedPuzzle, checkWhole, type PuzzleOptions } from "./options.ts";
import { runWithBreaks, spending, type Stoppable } from "./stopping.ts";

const DRAW_OPTIONS = ["board", "square", "outline"];

/** Which packings are wanted. */
export interface PackOptions extends PuzzleOptions {
  /** Any text, which shuffles the order of the packings in a way that can be repeated. */
  readonly seed?: string;
  /** Whether to give only one of the packings that the board's symmetries carry into each other. */
  readonly distinct?: boolean;
}

/** Which puzzles are wanted. */
export interface MakeOptions extends PuzzleOptions, Stoppable {
  /** How many different ones. The default is 1. */
  readonly number?: number;
  /** How many pieces are left to place. Without it, no given piece can be spared. */
  readonly left?: number;
  /** Any text. The same seed gives the same puzzles, and so does leaving it out. */
  readonly seed?: string;
}

/** How to draw a packing. */
export interface DrawOptions {
  /** The board that was packed. Without it, cells that stay empty are not drawn. */
  readonly board?: Frame | readonly Cell[];
  /** The side of a square in millimetres. By default the image fits one page. */
  readonly square?: number;
  /** Whether to draw only the lines to cut along. */
  readonly outline?: boolean;
}

/**
 * Every way to pack some pieces into a board, each found only when it is asked for. The board is a
 * rectangle or a list of cells, and a piece may be text such as `5:F` or `4:Tx3`. If the pieces
 * have at least the board's area, every cell is covered and spare pieces stay out. Otherwise all
 * the pieces are placed. Without a budget, a hard puzzle can take any time.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { pieces } from "piecework";
 *
 * // Pieces flip only if the options say so, whichever set they came from.
 * const free = { equivalence: "free" } as const;
 * assert.equal([...pack({ width: 20, height: 3 }, pieces(5, free), free)].length, 8);
 * assert.equal([...pack({ width: 4, height: 4 }, ["4:Tx4"])].length, 2);
 * ```
 *
 * @throws {RangeError} At once, if the board, a piece or an option is wrong or past a limit.
 */
export function pack(
  board: Frame | readonly Cell[],
  pieces: Iterable<Piece | string>,
  options: PackOptions = {},
): Generator<Packing, void, void> {
  const puzzle = checkedPuzzle(board, pieces, options, ["seed", "distinct"]);
  return resultsOf(packings(puzzle, options), spending(options.budget));
}

/** The first packing that {@link pack} gives, if there is one. A signal can stop it. */
export async function findPacking(
  board: Frame | readonly Cell[],
  pieces: Iterable<Piece | string>,
  options: Omit<PackOptions, "distinct"> & Stoppable = {},
): Promise<Packing | undefined> {
  const puzzle = checkedPuzzle(board, pieces, options, ["seed", "signal"]);
  return await runWithBreaks(firstPacking(puzzle, options.seed), options);
}

/**
 * How many packings {@link pack} gives, without listing them.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const options = { copies: Infinity, signal: AbortSignal.timeout(60_000) };
 * assert.equal(await countPackings({ width: 8, height: 8 }, ["11"], options), 12_988_816n);
 * ```
 */
export async function countPackings(
  board: Frame | readonly Cell[],
  pieces: Iterable<Piece | string>,
  options: Omit<PackOptions, "seed"> & Stoppable = {},
): Promise<bigint> {
  const puzzle = checkedPuzzle(board, pieces, options, ["distinct", "signal"]);
  return await runWithBreaks(numberOfPackings(puzzle, options.distinct ?? false), options);
}

/**
 * Puzzles that have exactly one answer, and that differ also when the board is turned or mirrored.
 *
 * @throws {RangeError} If it cannot make as many as asked.
 */
export async function makePuzzles(
  board: Frame | readonly Cell[],
  pieces: Iterable<Piece | string>,
  options: MakeOptions = {},
): Promise<MadePuzzle[]> {
  const puzzle = checkedPuzzle(board, pieces, options, ["number", "left", "seed", "signal"]);
  checkWhole("number", options.number);
  checkWhole("left", options.left);
  const made = await runWithBreaks(makeChallenges(puzzle, options), options);
  return made.map(({ puzzle, answer }) => madePuzzleOf(puzzle, answer));
}

/** A complete SVG image of a packing, sized in millimetres. */
export function packingSvg(packing: Packing, options: DrawOptions = {}): string {
  for (const key of Object.keys(options)) checkChoice("an option", key, DRAW_OPTIONS);
  const { board, square } = options;
  if (square !== undefined && !(Number.isFinite(square) && square > 0)) {
    throw new RangeError(`square must be a number of millimetres, got ${JSON.stringify(square)}`);
  }
  const covered = packing.placements.flatMap(({ cells }) => cells);
  return boardSvg(board ? checkedBoard(board) : boardOf(covered, packing), packing, options);
}
