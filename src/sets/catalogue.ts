/** The catalogue: the list of pieces that a build shows, and the JSON that carries it to a page. */

import { type Colour, colourOf } from "../draw/colour.ts";
import { decode, idOf } from "../piece/notation.ts";
import { fromCells, type Piece } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";
import type { Tiling } from "../tiling/tiling.ts";
import { groupBy } from "../util/collections.ts";
import { type Item, shapeIdOf } from "./item.ts";
import { type Member, membersOf, type PieceSet } from "./set.ts";

export interface Catalogue {
  /** The set as built: only the sizes that the site shows, and the own pieces that it keeps. */
  readonly set: PieceSet;
  /** An author's items in the author's order, or else the set's pieces in export order. */
  readonly entries: readonly CatalogueEntry[];
}

export interface CatalogueEntry {
  /** The shape as the exports have it. Entries with the same shape share this object. */
  readonly member: Member;
  readonly item?: Item;
  /** The piece as it is shown: as its author drew it, or else as the exports have it. */
  readonly drawn: Piece;
  readonly colour: Colour;
  /** The search for a tiling is slow, so a build does it only if some page shows tilings. */
  readonly tiling?: CatalogueTiling;
}

/** A tiling's answer. If the piece does not tile, `looserRule` is a rule that would let it. */
export type CatalogueTiling = Tiling & { readonly looserRule?: Equivalence };

export function entryOf(member: Member, item?: Item): CatalogueEntry {
  const drawn = item ? fromCells(item.cells) : member.piece;
  return { member, item, drawn, colour: colourOf(drawn, item?.colour) };
}

/** An entry for each item, leaving out the items whose shape is not among `members`. */
export function entriesOf(
  items: readonly Item[],
  members: readonly Member[],
  equivalence: Equivalence,
): CatalogueEntry[] {
  const byId = new Map(members.map((member) => [idOf(member.piece), member]));
  return items.flatMap((item) => {
    const member = byId.get(shapeIdOf(item.cells, equivalence));
    return member ? entryOf(member, item) : [];
  });
}

/** The entries of a set of own pieces, in export order. */
export function ownEntriesOf(set: PieceSet, items: readonly Item[]): CatalogueEntry[] {
  const entries = entriesOf(items, [...membersOf(set)], set.rules.equivalence);
  return bySize({ set, entries }).flatMap(({ entries }) => entries);
}

/** The entries of one size, in export order. The rules may leave a whole size empty. */
export interface SizeGroup {
  readonly size: number;
  readonly entries: readonly CatalogueEntry[];
}

export function bySize({ set, entries }: Catalogue): SizeGroup[] {
  const byMember = set.own && groupBy(entries, ({ member }) => member);
  const ordered = set.own?.flatMap((member) => byMember!.get(member) ?? []) ?? entries;
  const groups = groupBy(ordered, ({ drawn }) => drawn.size);
  return set.sizes.map((size) => ({ size, entries: groups.get(size) ?? [] }));
}

/** The different shapes of some entries, in their order. */
export function membersIn(entries: readonly CatalogueEntry[]): Member[] {
  return [...new Set(entries.map(({ member }) => member))];
}

interface Payload extends Omit<PieceSet, "own"> {
  readonly isOwn: boolean;
  readonly members: readonly (Omit<Member, "piece"> & { readonly id: string })[];
  readonly items: readonly Item[];
}

/**
 * The data to embed in a page: the set, and the given entries. Callers give only the entries that
 * the page needs, so that a page for students holds no more of the answer than it must.
 */
export function payloadOf(set: PieceSet, entries: readonly CatalogueEntry[]): Payload {
  const { own, ...rest } = set;
  const members = membersIn(bySize({ set, entries }).flatMap(({ entries }) => entries));
  return {
    ...rest,
    isOwn: own !== undefined,
    members: members.map(({ piece, ...member }) => ({ id: idOf(piece), ...member })),
    items: entries.flatMap(({ item }) => item ?? []),
  };
}

/** The set and the entries that `payloadOf` was given, without their tilings. */
export function catalogueFrom({ isOwn, members: listed, items, ...rest }: Payload): Catalogue {
  const members = listed.map(({ id, ...member }) => ({ piece: decode(id), ...member }));
  return {
    set: { ...rest, own: isOwn ? members : undefined },
    entries: items.length > 0
      ? entriesOf(items, members, rest.rules.equivalence)
      : members.map((member) => entryOf(member)),
  };
}
