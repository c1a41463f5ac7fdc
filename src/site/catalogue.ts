/** The pieces that one build is about. */

import { hasAtMost } from "../enumerate/count.ts";
import { idOf } from "../piece/notation.ts";
import { canonical } from "../piece/orientation.ts";
import type { Piece } from "../piece/piece.ts";
import type { Equivalence, Rules } from "../piece/rules.ts";
import { QUICK_TO_LIST } from "../sets/export_order.ts";
import { isNarrowed, type Member, membersOf, type PieceSet, refuseLongWalk } from "../sets/set.ts";
import { AMPLE_STEPS, looserRuleFor, tiling } from "../tiling/search.ts";
import type { Tiling } from "../tiling/tiling.ts";
import { groupBy } from "../util/collections.ts";
import { numeral } from "../util/words.ts";

/** Beyond this a gallery is too long to browse; `list` goes further. */
export const MAX_BUILT_PIECES = 60_000;

/** The set's pieces of one size, in export order. The rules may leave a whole size empty. */
export interface CatalogueSet {
  readonly size: number;
  readonly members: readonly Member[];
  /** The members' pieces alone. */
  readonly pieces: readonly Piece[];
}

export interface Catalogue {
  readonly set: PieceSet;
  readonly rules: Rules;
  /** At least one, by ascending size. The sizes need not be consecutive. */
  readonly sets: readonly CatalogueSet[];
}

/** A tiling's answer. If the piece does not tile, `looserRule` is a rule that would let it. */
export type CatalogueTiling = Tiling & { readonly looserRule?: Equivalence };

/** What pages are made from. The exports need no tilings, which take far longer than the rest. */
export interface TiledCatalogue extends Catalogue {
  /** For each set, the tiling of each piece. */
  readonly tilings: readonly (readonly CatalogueTiling[])[];
}

/** @throws {RangeError} If the set is too large, would take too long to find, or is empty. */
export function buildCatalogue(set: PieceSet, onPause?: () => void): Catalogue {
  refuseLongWalk(set);
  let room = MAX_BUILT_PIECES;
  const sets = set.sizes.map((size) => {
    const members: Member[] = [];
    const areNumbered = hasAtMost(size, set.rules, QUICK_TO_LIST);
    for (const member of membersOf({ ...set, sizes: [size] }, { areNumbered, onPause })) {
      members.push(member);
      if (--room >= 0) continue;
      throw new RangeError(
        `a build holds at most ${numeral(MAX_BUILT_PIECES)} pieces, and this set has more; ` +
          "narrow it with sizes, where or fits, or use piecework list",
      );
    }
    return { size, members, pieces: members.map(({ piece }) => piece) };
  }).filter(({ members }) => members.length > 0 || !isNarrowed(set));
  if (sets.length === 0) {
    throw new RangeError("the set is empty, since no piece meets its settings");
  }
  return { set, rules: set.rules, sets };
}

/** A catalogue's pieces that are turns or flips of one another. */
export type Alike = readonly Piece[];

/** Every orientation of a piece that does not tile fails alike, so only the first is searched. */
export function tilingsOfAlike(
  [first, ...rest]: Alike,
  equivalence: Equivalence,
): CatalogueTiling[] {
  const decide = (piece: Piece): CatalogueTiling => {
    // A fixed number of steps, unlike a clock, gives every build the same answer.
    const answer = tiling(piece, { equivalence, steps: AMPLE_STEPS });
    return answer.tiles === false
      ? { ...answer, looserRule: looserRuleFor(answer, equivalence) }
      : answer;
  };
  const found = decide(first);
  if (found.tiles !== false) return [found, ...rest.map(decide)];
  return [found, ...rest.map((piece) => ({ ...found, id: idOf(piece) }))];
}

/** Gives `tilingsOfAlike` for each group, in order, and may use threads. */
export type TilingFinder = (groups: readonly Alike[]) => Promise<readonly CatalogueTiling[][]>;

export async function withTilings(
  catalogue: Catalogue,
  findTilings: TilingFinder,
): Promise<TiledCatalogue> {
  const all = catalogue.sets.flatMap(({ pieces }) => pieces);
  const groups = [...groupBy(all, (piece) => idOf(canonical(piece, "free"))).values()];
  const found = (await findTilings(groups)).flat();
  const answers = new Map(groups.flat().map((piece, i) => [piece, found[i]]));
  const tilings = catalogue.sets.map(({ pieces }) => pieces.map((piece) => answers.get(piece)!));
  return { ...catalogue, tilings };
}
