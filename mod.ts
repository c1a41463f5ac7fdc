/**
 * Generate, count, identify, pack and draw polyominoes. Everything here runs in Deno, in Node and in
 * a browser.
 *
 * A function that takes a piece takes its text too, such as `11-10-10`, `5:F` or `7:150`, and one
 * that depends on the rules takes the same object `{ equivalence, holes }`, alone or among its
 * options. A wrong argument is a `RangeError` that says why.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { canonical, count, decode, factsOf, idOf, pieces } from "piecework";
 *
 * const names = [...pieces(4)].map((piece) => factsOf(piece).name);
 * assert.deepEqual(names, ["I", "O", "J", "L", "T", "S", "Z"]);
 * assert.equal(count(5, { equivalence: "free" }), 12);
 * assert.equal(idOf(canonical(decode("111-010"))), "10-11-10");
 * ```
 *
 * @module
 */

import * as pieceDrawing from "./src/draw/svg.ts";
import * as facts from "./src/piece/facts.ts";
import * as notation from "./src/piece/notation.ts";
import * as orientation from "./src/piece/orientation.ts";
import * as squares from "./src/piece/piece.ts";
import * as tilingSearch from "./src/tiling/search.ts";
import * as tilingDrawing from "./src/tiling/show/svg.ts";
import { MAX_COUNTED_SIZE } from "./src/enumerate/count.ts";
import { asJoinedPiece, asPiece } from "./src/enumerate/piece_text.ts";
import { type MadePuzzle, madePuzzleOf } from "./src/pack/address.ts";
import { boardOf } from "./src/pack/board.ts";
import { makeChallenges } from "./src/pack/make.ts";
import { checkedBoard, checkedPuzzle } from "./src/pack/options.ts";
import type { DrawOptions, MakeOptions, PackOptions, Stoppable } from "./src/pack/options.ts";
import type { Packing } from "./src/pack/packing.ts";
import { boardSvg } from "./src/pack/show/svg.ts";
import { firstPacking, numberOfPackings, packings } from "./src/pack/solve.ts";
import type { Frame } from "./src/piece/fits.ts";
import type { Cell, Piece } from "./src/piece/piece.ts";
import { checkChoice, checkWhole, completeRules } from "./src/piece/rules.ts";
import type { Equivalence, Rules } from "./src/piece/rules.ts";
import { parseCondition, whyNoneMeets } from "./src/sets/conditions.ts";
import { propertyFieldsOf } from "./src/sets/properties.ts";
import { randomMembers } from "./src/sets/random.ts";
import { type PieceSet, piecesIn } from "./src/sets/set.ts";
import { countOf, needsListing } from "./src/sets/tally.ts";
import type { Tiling } from "./src/tiling/tiling.ts";
import { resultsOf, runToEnd, type Task } from "./src/util/task.ts";

export { pieceFrom as decode } from "./src/enumerate/piece_text.ts";
export type { PuzzleOptions } from "./src/pack/options.ts";
export type { OpenCell, Placement } from "./src/pack/puzzle.ts";
export type { PieceFacts } from "./src/piece/facts.ts";
export { fromCells } from "./src/piece/piece.ts";
export type { Holes } from "./src/piece/rules.ts";
export type { Symmetry } from "./src/piece/symmetry.ts";
export type { NoTiling, PeriodicTiling, Undecided } from "./src/tiling/tiling.ts";
export type { Cell, Equivalence, Frame, Piece, Rules, Tiling };
export type { DrawOptions, MadePuzzle, MakeOptions, Packing, PackOptions, Stoppable };

/** Awaited work takes a break after so many steps, each about a millisecond. */
const STEPS_PER_BREAK = 25;

/** Which pieces of a size are meant. By default rotations are one piece, and none has a hole. */
export interface SetOptions extends Partial<Rules> {
  /** Conditions that every piece must meet, as `--where` takes them: `net=cube`, or a list. */
  readonly where?: string | readonly string[];
  /** A frame that every piece must fit: in some rotation, unless the pieces are fixed. */
  readonly fits?: Frame;
}

function checkedSet(size: number, options: SetOptions | undefined, largest?: number): PieceSet {
  squares.checkSize(size, largest);
  const rules = completeRules(options, ["where", "fits"]);
  const { fits, where: texts = [] } = options ?? {};
  if (fits !== undefined && !(fits?.width >= 1 && fits.height >= 1)) {
    throw new RangeError(`a frame needs a width and a height, got ${JSON.stringify(fits)}`);
  }
  const where = [texts].flat().map((text) => parseCondition(String(text)));
  const none = whyNoneMeets(where, rules);
  if (none) throw new RangeError(`${none.why}; one can under ${JSON.stringify(none.rules)}`);
  return { sizes: [size], rules, fits, where };
}

/**
 * Every piece of a size from 1 to 24, in export order. Pieces are found as they are asked for, so
 * taking the first few of a huge set is quick.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal([...pieces(4)].length, 7);
 * assert.equal([...pieces(6, { equivalence: "free", where: "net=cube" })].length, 11);
 *
 * const [straight] = pieces(24);
 * assert.equal(straight.height, 24);
 * ```
 */
export function pieces(size: number, options?: SetOptions): Generator<Piece, void> {
  return piecesIn(checkedSet(size, options));
}

/**
 * The exact number of pieces of a size, found far faster than they could be listed. The size is
 * from 1 to 30, or to 29 for fixed pieces, whose count then grows too large for a `number`. A
 * condition on anything but `width`, `height`, `symmetry` and `chiral` does list them, up to size 24.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(count(4), 7);
 * assert.equal(count(4, { equivalence: "fixed" }), 19);
 * assert.equal(count(5, { where: ["convex", "perimeter=12"], fits: { width: 3, height: 3 } }), 8);
 * ```
 */
export function count(size: number, options?: SetOptions): number {
  const set = checkedSet(
    size,
    options,
    MAX_COUNTED_SIZE - (options?.equivalence === "fixed" ? 1 : 0),
  );
  if (needsListing(set, [])) squares.checkSize(size);
  return runToEnd(countOf(set, size));
}

/**
 * Up to a million different pieces in random order, each as the export writes it. Every choice is
 * equally likely, and a seed gives the same pieces in every release.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const chosen = randomPieces(12, 3, "level 1", { equivalence: "free" }, { width: 4, height: 4 });
 * assert.equal(chosen.length, 3);
 * assert.ok(chosen.every(({ height }) => height <= 4));
 * ```
 *
 * @param fits The same as the option `fits`.
 * @throws {RangeError} If the set has too few pieces, or they are too rare to be found.
 */
export function randomPieces(
  size: number,
  howMany: number,
  seed: string,
  options?: SetOptions,
  fits?: Frame,
): Piece[] {
  if (typeof seed !== "string") throw new RangeError(`a seed must be text, got ${seed}`);
  completeRules(options, ["where", "fits"]);
  return randomMembers(
    checkedSet(size, fits === undefined ? options : { ...options, fits }),
    howMany,
    seed,
  );
}

/**
 * Every property that `where` can ask about, of a piece as the export writes it. One that is only
 * `yes` or `no` is true or false.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const { convex, net, tiles } = propertiesOf("5:X");
 * assert.deepEqual([convex, net, tiles], [true, "box", "slide"]);
 * ```
 */
export function propertiesOf(
  piece: Piece | string,
  rules?: Partial<Rules> | Equivalence,
): Record<string, number | string | boolean> {
  const complete = rulesFrom(rules);
  return propertyFieldsOf(asJoinedPiece(piece, complete), complete.equivalence);
}

/** The squares of a piece in reading order, from `[0, 0]` at the top left of its box. */
export function cellsOf(piece: Piece | string): Cell[] {
  return squares.cellsOf(asPiece(piece));
}

/** The id of a piece as it stands: the rows of its bounding box, as in `11-10-10`. */
export function idOf(piece: Piece | string): string {
  return notation.idOf(asPiece(piece));
}

/**
 * The export line of a piece as it stands: the rows of an N×N grid, joined, with no line end.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(encode("11-10-10"), "1100100010000000");
 * assert.equal(idOf("1100100010000000"), "11-10-10");
 * ```
 */
export function encode(piece: Piece | string): string {
  return notation.encode(asPiece(piece));
}

/** The piece after a quarter-turn clockwise. */
export function turn(piece: Piece | string): Piece {
  return orientation.turn(asPiece(piece));
}

/** The piece with left and right exchanged. */
export function mirror(piece: Piece | string): Piece {
  return orientation.mirror(asPiece(piece));
}

/**
 * The orientation that the export writes: upright, and with the greatest line. Two pieces are the
 * same piece exactly when this gives both the same id. Under `fixed` it is the piece as it stands.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(idOf(canonical("111-100")), "11-01-01");
 * assert.equal(idOf(canonical("111-100", { equivalence: "free" })), "11-10-10");
 * ```
 */
export function canonical(piece: Piece | string, rules?: Partial<Rules> | Equivalence): Piece {
  const complete = rulesFrom(rules);
  return orientation.canonical(asPiece(piece, complete), complete.equivalence);
}

/**
 * Describes a piece as it stands. The equivalence decides its `name` and `mirror`.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const { name, pivot, rotations } = factsOf("10-11-10");
 * assert.deepEqual([name, pivot, rotations.length], ["T", [0, 1], 4]);
 * ```
 */
export function factsOf(
  piece: Piece | string,
  rules?: Partial<Rules> | Equivalence,
): facts.PieceFacts {
  const complete = rulesFrom(rules);
  return facts.factsOf(asPiece(piece, complete), complete.equivalence);
}

function rulesFrom(given: Partial<Rules> | Equivalence | undefined): Rules {
  return completeRules(typeof given === "string" ? { equivalence: given } : given);
}

/** A complete SVG image of a piece, `cellSize` pixels to a square, which is 24 by default. */
export function pieceSvg(piece: Piece | string, cellSize?: number): string {
  return pieceDrawing.pieceSvg(asPiece(piece), cellSize);
}

/** Copies turn by default, also flip under the equivalence `free`, and only slide under `fixed`. */
export interface TilingOptions extends Partial<Rules> {
  /** The steps of search after which a piece is undecided. The default is `Infinity`. */
  readonly steps?: number;
}

/**
 * Whether copies of a piece tile the plane. The answer is a period with the fewest copies, or the
 * least distance around one copy that cannot be covered. Most pieces take under a millisecond, but
 * no bound is known, so give `steps` where a wait would matter. A step takes tens of microseconds.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const turning = tiling("5:U");
 * assert.equal(turning.tiles && turning.placements.length, 2);
 * const sliding = tiling("5:U", { equivalence: "fixed" });
 * assert.deepEqual(sliding, { id: "101-111", tiles: false, distance: 1 });
 * ```
 */
export function tiling(piece: Piece | string, options: TilingOptions = {}): Tiling {
  const rules = completeRules(options, ["steps"]);
  if (options.steps !== Infinity) checkWhole("steps", options.steps);
  return tilingSearch.tiling(asJoinedPiece(piece, rules), { ...options, ...rules });
}

/**
 * A complete SVG image of what {@link tiling} returns: a patch of the tiling, or the cells around
 * the piece that cannot all be covered.
 *
 * @throws {RangeError} If the answer is undecided, and so has nothing to show.
 */
export function tilingSvg(answer: Tiling): string {
  if (typeof answer?.tiles === "boolean") return tilingDrawing.tilingSvg(answer);
  throw new RangeError(
    `only a decided answer of tiling can be drawn, got ${JSON.stringify(answer)}`,
  );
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
  for (const key of Object.keys(options)) {
    checkChoice("an option", key, ["board", "square", "outline"]);
  }
  const { board, square } = options;
  if (square !== undefined && !(Number.isFinite(square) && square > 0)) {
    throw new RangeError(`square must be a number of millimetres, got ${JSON.stringify(square)}`);
  }
  for (const { color } of packing.placements) {
    if (color === undefined || /^#[\da-f]{6}$/i.test(color)) continue;
    throw new RangeError(`a color must be #rrggbb, got ${JSON.stringify(color)}`);
  }
  const covered = packing.placements.flatMap(({ cells }) => cells);
  return boardSvg(board ? checkedBoard(board) : boardOf(covered, packing), packing, options);
}

/** Thrown when work has taken all the steps of its `budget`. The answer is then not known. */
export class OutOfBudget extends Error {
  /** The name of this class. */
  override name = "OutOfBudget";
}

/** Gives a function to call at each step, which throws once the budget is spent. */
function spending(budget: number = Infinity): () => void {
  let steps = 0;
  return () => {
    if (++steps > budget) throw new OutOfBudget(`gave up after the budget of ${budget} steps`);
  };
}

/** Runs a task with breaks, without which no timer or event could abort the signal. */
async function runWithBreaks<Result>(
  task: Task<Result>,
  { signal, budget }: Stoppable & { readonly budget?: number },
): Promise<Result> {
  const spend = spending(budget);
  for (let steps = 1;; steps++) {
    signal?.throwIfAborted();
    const step = task.next();
    if (step.done) return step.value;
    spend();
    if (steps % STEPS_PER_BREAK === 0) await new Promise((resume) => setTimeout(resume));
  }
}
