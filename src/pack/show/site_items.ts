/**
 * Which of a site's items a stock stands for. An address counts pieces by their shape, so its field
 * `items` settles which of a shape's items are meant, where they are not the usual ones.
 */

import { splitCopies } from "../../enumerate/piece_text.ts";
import { idOf } from "../../piece/notation.ts";
import { canonical } from "../../piece/orientation.ts";
import { cellsOf, identical, type Piece } from "../../piece/piece.ts";
import type { Equivalence } from "../../piece/rules.ts";
import type { CatalogueEntry } from "../../sets/catalogue.ts";
import type { Item } from "../../sets/item.ts";
import { groupBy, sum } from "../../util/collections.ts";
import type { Stock } from "../statement.ts";

/** How many copies are chosen of each entry of a site's set, in the entries' order. */
export type Shares = readonly number[];

/**
 * Shares each shape's copies out among its entries. `field` is such as `3,5x2`, for one of the third
 * entry and two of the fifth, and holds for a shape if it adds up to the stock.
 */
export function sharedOut(entries: readonly CatalogueEntry[], stock: Stock, field = ""): Shares {
  const asked = new Map(field.split(",").map(splitCopies));
  const askedOf = (index: number): number => asked.get(String(index + 1)) ?? 0;
  const ownOf = (index: number): number => entries[index].item?.copies ?? 1;
  const shares: number[] = [];
  for (const [id, indexes] of indexesByShape(entries)) {
    const [total, round] = [stock.get(id) ?? 0, sum(indexes, ownOf)];
    const isAsked = sum(indexes, askedOf) === total;
    // Usually each entry gets its own copies in turn, round after round, while any are left.
    let rest = total % round;
    for (const index of indexes) {
      const extra = Math.min(ownOf(index), rest);
      rest -= extra;
      shares[index] = isAsked ? askedOf(index) : Math.floor(total / round) * ownOf(index) + extra;
    }
  }
  return shares;
}

/** The `field` with which `sharedOut` gives these shares. It is empty if they are the usual ones. */
export function fieldOf(entries: readonly CatalogueEntry[], stock: Stock, shares: Shares): string {
  const usual = sharedOut(entries, stock);
  return [...indexesByShape(entries).values()]
    .filter((indexes) => indexes.some((index) => shares[index] !== usual[index]))
    .flatMap((indexes) => indexes.filter((index) => shares[index] > 0))
    .map((index) => shares[index] > 1 ? `${index + 1}x${shares[index]}` : index + 1)
    .join();
}

/** The items that have a share, with that as their copies. */
export function itemsChosen(
  entries: readonly CatalogueEntry[],
  shares: Shares,
  equivalence: Equivalence,
): Item[] {
  return entries.flatMap((entry, i) =>
    entry.item && shares[i] > 0
      ? { ...entry.item, copies: shares[i], cells: cellsOf(shownUnder(entry, equivalence)) }
      : []
  );
}

/** An entry as it was drawn, unless the page's rules are stricter and make that another piece. */
export function shownUnder({ drawn, member }: CatalogueEntry, equivalence: Equivalence): Piece {
  const isSame = identical(canonical(drawn, equivalence), canonical(member.piece, equivalence));
  return isSame ? drawn : member.piece;
}

function indexesByShape(entries: readonly CatalogueEntry[]): Map<string, number[]> {
  return groupBy(entries.keys(), (index) => idOf(entries[index].member.piece));
}
