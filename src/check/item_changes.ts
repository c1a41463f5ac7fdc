/** How one table of items became another. Each change is told once, whatever files it touches. */

import { fromCells, identical } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";
import { type Field, type Item, shapeIdOf } from "../sets/item.ts";
import { groupBy } from "../util/collections.ts";

/** The kinds of change, in a report's order. A `redrawn` item keeps its label but not its shape. */
const CHANGE_KINDS = [
  "added",
  "removed",
  "renamed",
  "recoloured",
  "turned",
  "redrawn",
  "field",
] as const;

/** An item that was added has no `before`, and one that was removed no `after`. */
export interface ItemChange {
  readonly kind: typeof CHANGE_KINDS[number];
  readonly before?: Item;
  readonly after?: Item;
  /** The field that changed, with its two values as JSON. Either item may lack it. */
  readonly field?: { readonly name: string; readonly was?: string; readonly is?: string };
}

export function changesOfItems(
  before: readonly Item[],
  after: readonly Item[],
  equivalence: Equivalence,
): ItemChange[] {
  const shapeOf = ({ cells }: Item): string => shapeIdOf(cells, equivalence);
  const restOf = (item: Item): string => JSON.stringify([item.colour, fieldsOf(item)]);
  // Old and new items are paired by each of these keys in turn, from the surest to the weakest.
  const keys: ((item: Item) => unknown[] | undefined)[] = [
    (item) => [item.label, item.cells, restOf(item)],
    (item) => [item.label, shapeOf(item)],
    (item) => [item.cells, restOf(item)],
    (item) => item.label ? [item.label] : undefined,
    (item) => [shapeOf(item)],
  ];
  const [unmatched, earlier] = [new Set(before), new Map<Item, Item>()];
  for (const keyOf of keys) {
    const textOf = (item: Item): string | undefined => JSON.stringify(keyOf(item));
    const waiting = groupBy(unmatched, textOf);
    waiting.delete(undefined);
    for (const item of after) {
      const match = earlier.has(item) ? undefined : waiting.get(textOf(item))?.shift();
      if (match && unmatched.delete(match)) earlier.set(item, match);
    }
  }
  const changes = [
    ...Array.from(unmatched, (before): ItemChange => ({ kind: "removed", before })),
    ...after.flatMap((item): ItemChange[] =>
      earlier.has(item)
        ? changesOfOne(earlier.get(item)!, item, equivalence)
        : [{ kind: "added", after: item }]
    ),
  ];
  return changes.sort((a, b) => CHANGE_KINDS.indexOf(a.kind) - CHANGE_KINDS.indexOf(b.kind));
}

function changesOfOne(before: Item, after: Item, equivalence: Equivalence): ItemChange[] {
  const kinds: ItemChange["kind"][] = [];
  if (before.label !== after.label) kinds.push("renamed");
  if (before.colour !== after.colour) kinds.push("recoloured");
  const liesAlike = identical(fromCells(before.cells), fromCells(after.cells));
  const turns = equivalence === "fixed" ? "one-sided" : equivalence;
  const isTurn = !liesAlike && shapeIdOf(before.cells, turns) === shapeIdOf(after.cells, turns);
  if (!liesAlike) kinds.push(isTurn ? "turned" : "redrawn");
  const [was, is] = [before, after].map((item) => new Map(fieldsOf(item)));
  const fields = [...new Set([...was.keys(), ...is.keys()])]
    .map((name) => ({ name, was: was.get(name), is: is.get(name) }));
  // A new drawing changes the cells, pivot and states too, so those are not reported with it. Moved
  // cells change the pivot and states likewise, so only the first that differs is reported.
  const place = liesAlike ? placeFields(before, after).slice(0, 1) : [];
  return [
    ...kinds.map((kind) => ({ kind, before, after })),
    ...[...fields.filter(({ was, is }) => was !== is), ...place]
      .map((field): ItemChange => ({ kind: "field", before, after, field })),
  ];
}

function fieldsOf({ copies, fields }: Item): Field[] {
  return [["copies", String(copies)], ...fields];
}

/** The fields that differ among those that say where an item lies and how it turns. */
function placeFields(before: Item, after: Item): NonNullable<ItemChange["field"]>[] {
  const inOrder = ({ cells }: Item): unknown =>
    cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
  const values: [string, (item: Item) => unknown][] = [
    ["cells", inOrder],
    ["pivot", ({ pivot }) => pivot],
    ["rotations", ({ states }) => states],
  ];
  return values.map(([name, of]) => (
    { name, was: JSON.stringify(of(before)), is: JSON.stringify(of(after)) }
  )).filter(({ was, is }) => was !== is);
}
