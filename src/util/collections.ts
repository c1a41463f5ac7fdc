/** Small questions about a list that the standard library has no function for. */

/** The sum of a number over some items. */
export function sum<Item>(items: Iterable<Item>, value: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}

/** Whether more than half of the items pass a test. */
export function most<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return 2 * items.filter(test).length > items.length;
}

/** The item that occurs most often, or the first of those that do. */
export function commonest<Item>(items: Iterable<Item>): Item | undefined {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** The items under each key, in their order. It is `Map.groupBy`, which Safari lacks before 17.4. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item, index: number) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  let index = 0;
  for (const item of items) {
    const key = keyOf(item, index++);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
