/** Finding the entries of a catalogue, and their tilings. */

import { hasAtMost } from "../enumerate/count.ts";
import { idOf } from "../piece/notation.ts";
import { canonical } from "../piece/orientation.ts";
import type { Piece } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";
import { type Catalogue, type CatalogueTiling, entriesOf, entryOf } from "../sets/catalogue.ts";
import { membersIn } from "../sets/catalogue.ts";
import { QUICK_TO_LIST } from "../sets/export_order.ts";
import type { Item } from "../sets/item.ts";
import { isNarrowed, type Member, membersOf, type PieceSet, refuseLongWalk } from "../sets/set.ts";
import { AMPLE_STEPS, looserRuleFor, tiling } from "../tiling/search.ts";
import { groupBy } from "../util/collections.ts";
import { numeral } from "../util/words.ts";

/** Beyond this a gallery is too long to browse; `list` goes further. */
export const MAX_BUILT_PIECES = 60_000;

/**
 * The catalogue of a set. `items` are what the author said of its own pieces.
 *
 * @throws {RangeError} If the set is too large, would take too long to find, or is empty.
 */
export function buildCatalogue(
  set: PieceSet,
  items: readonly Item[] = [],
  onPause?: () => void,
): Catalogue {
  refuseLongWalk(set);
  const members: Member[] = [];
  for (const size of set.sizes) {
    const areNumbered = hasAtMost(size, set.rules, QUICK_TO_LIST);
    for (const member of membersOf({ ...set, sizes: [size] }, { areNumbered, onPause })) {
      refuseTooMany(members.push(member));
    }
  }
  const filled = [...new Set(members.map(({ piece }) => piece.size))];
  const sizes = isNarrowed(set) ? filled : set.sizes;
  if (sizes.length === 0) {
    throw new RangeError("the set is empty, since no piece meets its settings");
  }
  const entries = set.own
    ? entriesOf(items, members, set.rules.equivalence)
    : members.map((member) => entryOf(member));
  refuseTooMany(entries.length);
  return { set: { ...set, sizes, own: set.own && members }, entries };
}

function refuseTooMany(pieces: number): void {
  if (pieces <= MAX_BUILT_PIECES) return;
  throw new RangeError(
    `a build holds at most ${numeral(MAX_BUILT_PIECES)} pieces, and this set has more; ` +
      "narrow it with sizes, where or fits, or use piecework list",
  );
}

/** A catalogue's pieces that are turns or flips of one another. */
export type Alike = readonly Piece[];

/** The tiling of each piece of a group. If the first cannot tile, the rest need no search. */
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
  { set, entries }: Catalogue,
  findTilings: TilingFinder,
): Promise<Catalogue> {
  const shapes = (set.own ?? membersIn(entries)).map(({ piece }) => piece);
  const groups = [...groupBy(shapes, (piece) => idOf(canonical(piece, "free"))).values()];
  const found = (await findTilings(groups)).flat();
  const answers = new Map(groups.flat().map((piece, i) => [piece, found[i]]));
  return {
    set,
    entries: entries.map((entry) => ({ ...entry, tiling: answers.get(entry.member.piece) })),
  };
}
