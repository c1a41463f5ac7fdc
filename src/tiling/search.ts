/** Deciding whether a piece tiles, by two searches of which at most one can end. */

import { decode, idOf } from "../piece/notation.ts";
import { canonical } from "../piece/orientation.ts";
import { boundsOf, neighboursOf, type Piece } from "../piece/piece.ts";
import { checkChoice, DEFAULT_RULES, type Equivalence } from "../piece/rules.ts";
import { isConnected } from "../piece/topology.ts";
import { commonest } from "../util/collections.ts";
import type { Task } from "../util/task.ts";
import { type Copy, moved, ringsAround } from "./copy.ts";
import { Cover } from "./cover.ts";
import { Stencils } from "./stencils.ts";
import type { NoTiling, PeriodicTiling, Tiling } from "./tiling.ts";
import { periodsOf, toriOf, type Torus, wrap } from "./torus.ts";

/** How copies may lie, and how long to search. */
export interface TilingOptions {
  /** Copies turn by default (`one-sided`), also flip under `free`, or only slide under `fixed`. */
  readonly equivalence?: Equivalence;
  /** The steps of search after which a piece is undecided. The default is `Infinity`. */
  readonly steps?: number;
}

/** A few seconds' worth, for a search that no clock watches. */
export const AMPLE_STEPS = 100_000;

/** Most pieces that tile have a period within so many steps, and are spared the other search. */
const HEAD_START = 6;

/**
 * Whether copies of a piece tile the plane. The answer is a period with the fewest copies, or the
 * least distance around one copy that cannot be covered. Most pieces take under a millisecond, but
 * no bound is known, so give `steps` where a wait would matter. A step takes tens of microseconds.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { decode } from "piecework";
 *
 * const u = decode("101-111");
 * const turning = tiling(u);
 * assert.equal(turning.tiles && turning.placements.length, 2);
 * const sliding = tiling(u, { equivalence: "fixed" });
 * assert.deepEqual(sliding, { id: "101-111", tiles: false, distance: 1 });
 * ```
 *
 * @throws {RangeError} If the piece or an option is wrong.
 */
export function tiling(piece: Piece, options: TilingOptions = {}): Tiling {
  const { equivalence = DEFAULT_RULES.equivalence, steps = Infinity } = options;
  for (const key of Object.keys(options)) checkChoice("an option", key, ["equivalence", "steps"]);
  if (!(steps === Infinity || Number.isInteger(steps) && steps >= 1)) {
    throw new RangeError(`steps must be a whole number from 1 or Infinity, got ${steps}`);
  }
  if (!isConnected(piece)) throw new RangeError("a piece's squares must all be joined");
  return decide(piece, equivalence, (taken) => taken < steps);
}

/** The searches take a step each in turn. Neither affects the other, so time changes no answer. */
export function decide(
  given: Piece,
  equivalence: Equivalence,
  mayGoOn: (stepsTaken: number) => boolean,
): Tiling {
  const piece = canonical(given, equivalence);
  const stencils = new Stencils(piece, equivalence);
  const searches = [findPeriod(new Cover(stencils)), findDistance(new Cover(stencils))];
  for (let steps = 0;;) {
    const step = searches[steps < HEAD_START ? 0 : steps % 2].next();
    if (step.done) return step.value;
    if (!mayGoOn(++steps)) return { id: idOf(piece), tiles: null };
  }
}

/** For a piece that does not tile, the strictest looser rule under which it is soon found to. */
export function looserRuleFor(
  answer: Tiling,
  equivalence: Equivalence,
  hasTime: () => boolean = () => true,
): Equivalence | undefined {
  if (answer.tiles !== false) return undefined;
  const looser = { fixed: ["one-sided", "free"], "one-sided": ["free"], free: [] } as const;
  const mayGoOn = (steps: number): boolean => steps < AMPLE_STEPS && hasTime();
  return looser[equivalence].find((rule) => decide(decode(answer.id), rule, mayGoOn).tiles);
}

/**
 * Any tiling can be turned or flipped, as the rules allow, until a copy stands as the piece does,
 * and slid until that is at the origin. So one fixed copy on every torus misses no period.
 */
function* findPeriod(cover: Cover): Task<PeriodicTiling> {
  const { piece } = cover.stencils;
  for (let area = piece.size;; area += piece.size) {
    const cells = [...Array(area).keys()];
    for (const torus of toriOf(area)) {
      const copies = yield* cover.solve(torus, cells);
      if (!copies) continue;
      const placements = joinedPeriod(torus, copies).map((cells) => ({ cells }));
      return { id: idOf(piece), tiles: true, periods: periodsOf(torus), placements };
    }
  }
}

/**
 * Slides the copies by whole periods into one joined patch at the origin. It grows from the first
 * copy, each time by the neighbour that shares the most edges with it.
 */
function joinedPeriod(torus: Torus, copies: readonly Copy[]): Copy[] {
  const owners: [copy: number, x: number, y: number][] = [];
  copies.forEach((cells, copy) => {
    for (const [x, y] of cells) owners[wrap(torus, x, y)] = [copy, x, y];
  });
  const patch = new Map([[0, copies[0]]]);
  while (patch.size < copies.length) {
    const neighbours: string[] = [];
    for (const [x, y] of [...patch.values()].flat().flatMap(neighboursOf)) {
      const [copy, fromX, fromY] = owners[wrap(torus, x, y)];
      if (!patch.has(copy)) neighbours.push(`${copy} ${x - fromX} ${y - fromY}`);
    }
    const [copy, across, down] = commonest(neighbours)!.split(" ").map(Number);
    patch.set(copy, moved(copies[copy], across, down));
  }
  const { left, top } = boundsOf([...patch.values()].flat());
  return Array.from(patch.values(), (cells) => moved(cells, -left, -top));
}

function* findDistance(cover: Cover): Task<NoTiling> {
  let distance = 1;
  while (yield* surround(cover, distance)) distance++;
  return { id: idOf(cover.stencils.piece), tiles: false, distance };
}

/** Copies that cover the `ringsAround` the piece, which is the first of them, if any can. */
export function surround(cover: Cover, distance: number): Task<Copy[] | undefined> {
  const { piece, reach } = cover.stencils;
  // On a torus this large, copies that stick out on opposite sides cannot meet.
  const margins = 2 * (distance + reach);
  const plane = { width: piece.width + margins, height: piece.height + margins, shift: 0 };
  const cells = ringsAround(piece, distance).flat().map((cell) => wrap(plane, cell[0], cell[1]));
  return cover.solve(plane, cells);
}
