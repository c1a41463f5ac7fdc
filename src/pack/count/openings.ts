/** Counting by search, as a sum over openings: the ways in which a packing can begin. */

import { sum } from "../../util/collections.ts";
import { PAUSE, type Task } from "../../util/task.ts";
import { shuffle, uniformFrom } from "../../util/uniform.ts";
import { Search, type StencilMove } from "../find/search.ts";
import { type Grid, liesOnBoard, tileAt } from "../grid.ts";
import { areaOf, hasSpares, type Puzzle, realKinds } from "../puzzle.ts";
import type { BoardSymmetry } from "../symmetry.ts";
import { Endgame, ENDGAME_PLACES } from "./endgame.ts";

/** Pieces that are put down before the search begins, and how many openings this one stands for. */
interface Opening {
  readonly moves: readonly StencilMove[];
  readonly weight: number;
}

const NO_PIN: Opening = { moves: [], weight: 1 };
/** The piece to pin is chosen from so many, which are those with the fewest orientations. */
const KINDS_TO_PIN = 4;
/** A count is first tried whole for so many pauses, since a quick one need not show progress. */
const QUICK_PAUSES = 200;
/** A long count is cut into this many parts, if that many can begin on its first cells. */
const [OPENINGS, OPENING_CELLS] = [10_000, 40];

/**
 * Partial packings of pieces that all differ seldom merge, and then the search is far quicker than
 * the sweep. With gaps they do merge, so the endgame's memory must reach most of the board.
 */
export function suitsSearch(puzzle: Puzzle, grid: Grid): boolean {
  const [kinds, { places }] = [realKinds(puzzle), grid];
  const [pieces, gaps] = [sum(kinds, ({ copies }) => copies), places.length - areaOf(kinds)];
  // The search may begin with one piece pinned, and then needs a second piece to place.
  if (hasSpares(puzzle) || pieces < 2 || kinds.some(({ copies }) => copies > 1)) return false;
  const isSmall = places.at(-1)! - places[0] < 1.5 * ENDGAME_PLACES;
  return gaps <= 1 || 2 * gaps <= pieces && isSmall && Endgame.suits(puzzle, grid);
}

/** Openings differ greatly in the work that they take, so a true progress needs many, shuffled. */
export function* countBySearch(
  puzzle: Puzzle,
  grid: Grid,
  symmetries: readonly BoardSymmetry[],
): Task<bigint> {
  const pins = symmetries.length > 1 ? fewestPins(puzzle, grid, symmetries) : [NO_PIN];
  const endgame = Endgame.suits(puzzle, grid) ? new Endgame(puzzle, grid) : undefined;
  const quick = countFrom(pins, new Search(puzzle, grid), endgame);
  for (let pause = 0; pause < QUICK_PAUSES; pause++, yield PAUSE) {
    const { done, value } = quick.next();
    if (done) return value;
  }
  const search = new Search(puzzle, grid);
  let openings = pins;
  for (const horizon of grid.places.slice(1, Math.min(OPENING_CELLS, grid.places.length / 2))) {
    if (openings.length < OPENINGS) openings = yield* extended(pins, search, horizon);
  }
  return yield* countFrom(shuffle(openings, uniformFrom("")), search, endgame);
}

function* countFrom(openings: Opening[], search: Search, endgame?: Endgame): Task<bigint> {
  const horizon = endgame && search.grid.places.at(-1)! + 1 - ENDGAME_PLACES;
  let total = 0n;
  for (const [i, { moves, weight }] of openings.entries()) {
    for (const move of moves) search.put(...move);
    if (search.start()) total += BigInt(weight);
    while (!search.isOver) {
      const hasArrived = search.advance(horizon);
      if (hasArrived) {
        const position = search.position();
        const completions = position ? endgame!.count(position) : 1;
        if (completions !== undefined) search.skip();
        if (completions) total += BigInt(weight * completions);
      }
      const hasPaused = !hasArrived && !search.isOver;
      if (hasPaused || (endgame?.isPauseDue() ?? true)) {
        yield (i + search.progress()) / openings.length;
      }
    }
    for (const move of moves) search.takeBack(...move);
  }
  return total;
}

/** Every way to go on from some openings until the cells before a place are covered. */
function* extended(openings: Opening[], search: Search, horizon: number): Task<Opening[]> {
  const longer: Opening[] = [];
  for (const { moves, weight } of openings) {
    for (const move of moves) search.put(...move);
    for (search.start(); !search.isOver;) {
      const hasArrived = search.advance(horizon);
      if (hasArrived) {
        longer.push({ moves: [...moves, ...search.moves()], weight });
        search.skip();
      }
      if (!hasArrived || longer.length % 1000 === 0) yield PAUSE;
    }
    for (const move of moves) search.takeBack(...move);
  }
  return longer;
}

/** Every packing has the pinned piece somewhere, and symmetric places give equal counts. */
function fewestPins(puzzle: Puzzle, grid: Grid, symmetries: readonly BoardSymmetry[]): Opening[] {
  const { kinds } = puzzle;
  return kinds.map((_, kind) => kind).filter((kind) => kinds[kind].copies === 1)
    .sort((a, b) => kinds[a].orientations.length - kinds[b].orientations.length)
    .slice(0, KINDS_TO_PIN).map((kind) => pinsOf(kind, grid, symmetries))
    .sort((a, b) => a.length - b.length)[0];
}

/** The first of each set of symmetric places for a kind, where the search meets it soonest. */
function pinsOf(kind: number, grid: Grid, symmetries: readonly BoardSymmetry[]): Opening[] {
  const keeping = symmetries.filter(({ kinds }) => kinds[kind] === kind);
  const own = grid.stencils.flatMap((stencil, i) => stencil.kind === kind ? i : []);
  const seen = new Set<string>();
  return grid.places.flatMap((place) =>
    own.flatMap((stencil): Opening[] => {
      if (!liesOnBoard(grid, grid.stencils[stencil], place)) return [];
      const { cells } = tileAt(grid, grid.stencils[stencil], place);
      const before = seen.size;
      for (const { imageOf } of keeping) {
        seen.add(cells.map((cell) => grid.placeOf.get(imageOf(cell))).sort().join());
      }
      return seen.size > before ? [{ moves: [[stencil, place]], weight: seen.size - before }] : [];
    })
  );
}
