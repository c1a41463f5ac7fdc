/** Making puzzles that have exactly one answer, by lifting pieces out of a packing. */

import { neighboursOf } from "../piece/piece.ts";
import { sum } from "../util/collections.ts";
import { asShare, type Task } from "../util/task.ts";
import { type Draw, shuffle, uniformFrom } from "../util/uniform.ts";
import { numeral, plural } from "../util/words.ts";
import { countUpTo } from "./count/count.ts";
import { withOpen } from "./open.ts";
import { placementsAdded } from "./packing.ts";
import { withPlaced } from "./placed.ts";
import { type OpenCell, type Placement, type Puzzle, realKinds, usableCopies } from "./puzzle.ts";
import { firstPacking, whyNone } from "./solve.ts";
import { classOf } from "./symmetry.ts";

/** A puzzle with one answer: where the pieces go that are not yet placed. */
export interface Challenge {
  readonly puzzle: Puzzle;
  readonly answer: readonly Placement[];
}

export interface MakeSettings {
  /** By default, one for each number in `left`. */
  readonly number?: number;
  /**
   * How many pieces are left to place. Without it, no further piece can be lifted. Several ascending
   * numbers share the puzzles evenly.
   */
  readonly left?: number | readonly number[];
  readonly seed?: string;
}

/** The search for puzzles ends after so many packings in a row that gave no new one. */
const PATIENCE = 300;

/**
 * Puzzles that differ, also under the board's symmetries. Each leaves open one of the `choices` of
 * cells. Pieces that are placed already stay placed.
 *
 * @throws {RangeError} If fewer turn up than were asked for.
 */
export function* makeChallenges(
  puzzle: Puzzle,
  settings: MakeSettings,
  choices: readonly (readonly OpenCell[])[] = [[]],
): Task<Challenge[]> {
  const lefts = piecesLeftInEach(settings);
  const first = withOpen(puzzle, choices[0]);
  const most = mostPiecesIn(first);
  if (most < (lefts.at(-1) ?? 1)) {
    throw new RangeError(`at most ${plural(most, "piece")} can be left to place`);
  }
  const random = uniformFrom(settings.seed ?? "");
  const hopeful = [...choices];
  const byClass = new Map<string, Challenge>();
  for (let failures = 0; byClass.size < lefts.length;) {
    if (hopeful.length === 0) throw new RangeError(`there is no packing. ${yield* whyNone(first)}`);
    if (failures === PATIENCE) throw new RangeError(shortfall(lefts, byClass.size));
    const [index, done] = [random(hopeful.length), byClass.size / lefts.length];
    const start = withOpen(puzzle, hopeful[index]);
    const packing = yield* asShare(firstPacking(start, String(random(2 ** 53))), done, done);
    if (!packing) {
      hopeful.splice(index, 1);
      continue;
    }
    const pieces = placementsAdded(start, packing);
    const challenge = yield* asShare(
      lifted(start, pieces, lefts[byClass.size], random),
      done,
      done,
    );
    const before = byClass.size;
    const name = challenge && classOf(challenge.puzzle);
    if (name && !byClass.has(name)) byClass.set(name, challenge);
    failures = byClass.size > before ? 0 : failures + 1;
  }
  return [...byClass.values()];
}

/** For 5 puzzles with 2 or 3 left, it is 2, 2, 2, 3 and 3. */
function piecesLeftInEach({ number, left }: MakeSettings): (number | undefined)[] {
  const levels = [left].flat();
  const length = number ?? levels.length;
  return Array.from({ length }, (_, i) => levels[Math.floor(i * levels.length / length)]);
}

/** Says at which number of pieces the search gave up, after it had made `total` puzzles. */
function shortfall(lefts: readonly (number | undefined)[], total: number): string {
  const left = lefts[total];
  const [made, wanted] = [total - lefts.indexOf(left), lefts.filter((n) => n === left).length];
  const level = ` with ${plural(left ?? 1, "piece")} to place`;
  if (made === 0) return `in ${PATIENCE} tries, no puzzle${level} had a single answer`;
  const puzzles = plural(wanted, "different puzzle") + (wanted < lefts.length ? level : "");
  return `only ${numeral(made)} of the ${puzzles} could be made`;
}

/**
 * Lifts each piece in turn if the board then still has one packing. Lifting others only adds
 * packings, so a piece that had to stay once could never go later. Pieces beside the empty
 * cells are tried first, since a hole with the shape of one piece is no puzzle.
 */
function* lifted(
  start: Puzzle,
  pieces: readonly Placement[],
  left: number | undefined,
  random: Draw,
): Task<Challenge | undefined> {
  let [given, puzzle] = [pieces, start];
  const untried = shuffle([...pieces], random);
  const liftedSoFar = (): number => pieces.length - given.length;
  while (untried.length > 0 && liftedSoFar() !== left) {
    if (liftedSoFar() + untried.length < (left ?? 0)) break;
    const empty = new Set(puzzle.board.cells.map(String));
    const besideEmpty = untried.findIndex(({ cells }) =>
      puzzle !== start && cells.flatMap(neighboursOf).some((cell) => empty.has(String(cell)))
    );
    const [piece] = untried.splice(Math.max(0, besideEmpty), 1);
    const fewer = given.filter((other) => other !== piece);
    const harder = withPlaced(start, fewer);
    if ((yield* countUpTo(2, harder)) === 1) [given, puzzle] = [fewer, harder];
  }
  if (liftedSoFar() < (left ?? 1)) return undefined;
  return { puzzle, answer: pieces.filter((piece) => !given.includes(piece)) };
}

/** No packing has more pieces than this, besides those that are placed. */
function mostPiecesIn(puzzle: Puzzle): number {
  const { board } = puzzle;
  const kinds = realKinds(puzzle);
  const byArea = Math.floor(board.cells.length / (kinds[0]?.piece.size ?? 1));
  return Math.min(byArea, sum(kinds, (kind) => usableCopies(kind, board)));
}
