/** Counting packings: all of them, or those that differ under the board's symmetries. */

import { asShare, PAUSE, type Task } from "../../util/task.ts";
import { Search } from "../find/search.ts";
import { type Grid, gridOf } from "../grid.ts";
import { areaOf, type Puzzle } from "../puzzle.ts";
import { type BoardSymmetry, keepsStock, symmetriesOf } from "../symmetry.ts";
import { countBySearch, suitsSearch } from "./openings.ts";
import { countBySweep } from "./sweep.ts";

/** The least number that 1 to 8 all divide, so that a share of the symmetries is a whole number. */
const WHOLE = 840;

export function* countAll(puzzle: Puzzle, grid: Grid): Task<bigint> {
  const symmetries = symmetriesOf(puzzle);
  return yield* suitsSearch(puzzle, grid)
    ? countBySearch(puzzle, grid, symmetries.filter((symmetry) => keepsStock(puzzle, symmetry)))
    : countBySweep(puzzle, grid, symmetries[0]);
}

/** The number of packings, or `limit` if there are at least so many. */
export function* countUpTo(limit: number, puzzle: Puzzle): Task<number> {
  const search = new Search(puzzle, gridOf(puzzle));
  let total = Number(search.start());
  for (; !search.isOver && total < limit; yield PAUSE) if (search.advance()) total++;
  return total;
}

/**
 * By Burnside's lemma, the number of classes is the average number of packings that a symmetry
 * leaves as they are. The lemma needs a set of packings that holds all its own images.
 */
export function* countClasses(puzzle: Puzzle, grid: Grid): Task<bigint> {
  const symmetries = symmetriesOf(puzzle);
  const terms = unionOfImages(puzzle, symmetries);
  let total = 0n;
  for (const [i, { stock, weight }] of terms.entries()) {
    const at = (share: number): number => (i + share) / terms.length;
    let unchanged = yield* asShare(countAll(stock, grid), at(0), at(0.9));
    // If there is no packing, there is no symmetric one.
    for (const symmetry of unchanged > 0n ? symmetries.slice(1) : []) {
      unchanged += yield* asShare(countBySweep(stock, grid, symmetry), at(0.9), at(0.9));
    }
    total += BigInt(weight) * unchanged;
  }
  return total / BigInt(WHOLE);
}

/**
 * The packings and all their images, as a sum of puzzles. The image of a packing may need pieces
 * that the stock lacks, so this is the union over the stock's images, by inclusion and exclusion:
 * the packings that several stocks share are those of the pieces that they share.
 *
 * Turning a set of images changes none of its counts, so only the sets that hold the stock itself
 * are taken. With the lemma's average, a set of k images then weighs 1/k, in units of `1 / WHOLE`.
 */
function unionOfImages(
  puzzle: Puzzle,
  symmetries: readonly BoardSymmetry[],
): { stock: Puzzle; weight: number }[] {
  const { kinds, board } = puzzle;
  const images = symmetries.map((symmetry) => symmetry.kinds.map((to) => kinds[to]?.copies ?? 0));
  const terms = new Map<string, { stock: Puzzle; weight: number }>();
  for (let set = 1; set < 2 ** images.length; set += 2) {
    const chosen = images.filter((_, i) => set >> i & 1);
    const shared = kinds.map((kind, k) => (
      { ...kind, copies: Math.min(...chosen.map((copies) => copies[k])) }
    ));
    if (areaOf(shared) < board.cells.length) continue;
    const key = shared.map(({ copies }) => copies).join();
    const weight = (terms.get(key)?.weight ?? 0) - (-1) ** chosen.length * WHOLE / chosen.length;
    terms.set(key, { stock: { ...puzzle, kinds: shared }, weight });
  }
  return [...terms.values()].filter(({ weight }) => weight !== 0);
}
