/** Making a set of the author's own pieces. */

import { nameOf } from "../piece/names.ts";
import { decode, idOf } from "../piece/notation.ts";
import { fromCells } from "../piece/piece.ts";
import { type Rules, whyExcluded } from "../piece/rules.ts";
import { isHoled } from "../piece/topology.ts";
import { groupBy } from "../util/collections.ts";
import { exportOrder, numbering } from "./export_order.ts";
import { type Item, shapeIdOf } from "./item.ts";
import type { Member } from "./set.ts";

/** An item, and where it came from. */
export interface Given {
  readonly item: Item;
  /** The label for `pieces-N.json`. A `name` that is just the common one, such as T, gives none. */
  readonly exportLabel?: string;
  /** Where the author wrote the item, such as `table.json line 3`. */
  readonly source: string;
  /** Whether its squares were given as pairs, which may mean `[x, y]` or `[row, column]`. */
  readonly isFromPairs?: boolean;
}

export interface OwnPieces {
  /** In the author's order. */
  readonly items: readonly Item[];
  /** Their shapes, in export order. A shape takes the first label among its items. */
  readonly members: readonly Member[];
  /** The groups of entries that became one item. */
  readonly merged: readonly (readonly Given[])[];
}

const MIRROR_NAMES = [["L", "J"], ["S", "Z"]];

/**
 * Entries become one item if they are one piece under the rules, and nothing else tells them apart.
 *
 * @throws {RangeError} If the rules leave one out.
 */
export function ownPiecesFrom(given: readonly Given[], rules: Rules): OwnPieces {
  const ids = given.map(({ item }) => shapeIdOf(item.cells, rules.equivalence));
  const byShape = groupBy(given, (_, i) => ids[i]);
  const shapes = Array.from(byShape, ([id, [{ source }]]) => {
    const piece = decode(id);
    const why = whyExcluded(rules.holes, isHoled(piece));
    if (!why) return piece;
    throw new RangeError(`${source} is outside the rules, as ${why}; set holes to include`);
  });
  const groups = [...groupBy(given, ({ item }, i) => `${ids[i]} ${factsText(item)}`).values()];
  const numberOf = numbering(rules);
  return {
    items: groups.map(([{ item }]) => item),
    members: exportOrder(shapes, rules.equivalence).map((piece) => ({
      piece,
      number: numberOf(piece),
      label: byShape.get(idOf(piece))!.find(({ exportLabel }) => exportLabel)?.exportLabel,
    })),
    merged: groups.filter(({ length }) => length > 1),
  };
}

/** A key that is equal for two items of one shape if they differ only in how they are drawn. */
export function factsText(
  { label, colour, copies, pivot, hasOwnPivot, states, fields }: Item,
): string {
  const unordered = fields.map((field) => JSON.stringify(field)).sort();
  return JSON.stringify([label, colour, copies, hasOwnPivot && pivot, states, unordered]);
}

/**
 * Finds an item labelled L that has the shape of J, with one labelled J that has the shape of L, or
 * likewise S and Z. That is a sign that `[row, column]` pairs were read as `[x, y]`.
 */
export function swappedMirrorImages(given: readonly Given[]): Given[] | undefined {
  const fromPairs = given.filter(({ isFromPairs, item }) => isFromPairs && item.cells.length === 4);
  const find = (called: string, shaped: string): Given | undefined =>
    fromPairs.find(({ item: { label = "", cells } }) =>
      label.toUpperCase().split(/[\s_-]/).includes(called) && nameOf(fromCells(cells)) === shaped
    );
  return MIRROR_NAMES.map(([one, other]) => [find(one, other), find(other, one)])
    .find((pair): pair is Given[] => pair.every(Boolean));
}
