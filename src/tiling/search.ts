/** Deciding whether a piece tiles, by two searches of which at most one can end. */

import { decode, idOf } from "../piece/notation.ts";
import { canonical } from "../piece/orientation.ts";
import { boundsOf, neighboursOf, type Piece } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";
import { commonest } from "../util/collections.ts";
import { forSteps, type LimitedRunner, PAUSE, runToEnd, type Task } from "../util/task.ts";
import { type Copy, moved, ringsAround } from "./copy.ts";
import { Cover } from "./cover.ts";
import { Stencils } from "./stencils.ts";
import type { NoTiling, PeriodicTiling, Tiling } from "./tiling.ts";
import { periodsOf, toriOf, type Torus, wrap } from "./torus.ts";

/** The steps that a search may take where no clock limits it. They last a few seconds. */
export const AMPLE_STEPS = 100_000;

/** Most pieces that tile have a period within so many steps, and are spared the other search. */
const HEAD_START = 6;

/** A piece is undecided once the search has taken `steps` steps, or if `run` gives up. */
export function tiling(
  given: Piece,
  { equivalence = "one-sided", steps = Infinity }: { equivalence?: Equivalence; steps?: number } =
    {},
  run: LimitedRunner = runToEnd,
): Tiling {
  const piece = canonical(given, equivalence);
  return run(forSteps(steps, decide(piece, equivalence))) ?? { id: idOf(piece), tiles: null };
}

/** The searches take a step each in turn. Neither affects the other, so time changes no answer. */
function* decide(piece: Piece, equivalence: Equivalence): Task<PeriodicTiling | NoTiling> {
  const stencils = new Stencils(piece, equivalence);
  const searches = [findPeriod(new Cover(stencils)), findDistance(new Cover(stencils))];
  for (let steps = 0;; steps++, yield PAUSE) {
    const step = searches[steps < HEAD_START ? 0 : steps % 2].next();
    if (step.done) return step.value;
  }
}

/** If a piece does not tile, the next looser rule under which a short search finds that it does. */
export function looserRuleFor(
  answer: Tiling,
  equivalence: Equivalence,
  run?: LimitedRunner,
): Equivalence | undefined {
  if (answer.tiles !== false) return undefined;
  const looser = { fixed: ["one-sided", "free"], "one-sided": ["free"], free: [] } as const;
  return looser[equivalence].find((rule) =>
    tiling(decode(answer.id), { equivalence: rule, steps: AMPLE_STEPS }, run).tiles
  );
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

/** Copies that cover every cell within a distance of the piece, which is the first of them. */
export function surround(cover: Cover, distance: number): Task<Copy[] | undefined> {
  const { piece, reach } = cover.stencils;
  // On a torus this large, copies that stick out on opposite sides cannot meet.
  const margins = 2 * (distance + reach);
  const plane = { width: piece.width + margins, height: piece.height + margins, shift: 0 };
  const cells = ringsAround(piece, distance).flat().map((cell) => wrap(plane, cell[0], cell[1]));
  return cover.solve(plane, cells);
}
