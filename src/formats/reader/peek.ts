/** Looking at the start of a stream before deciding how to read it. */

/** The first items, up to a total weight of `enough`, and then the whole stream from its start. */
export function peek<Item>(
  items: Iterable<Item>,
  enough: number,
  weigh: (item: Item) => number = () => 1,
): [head: Item[], all: Iterable<Item>] {
  const rest = Iterator.from(items);
  const head: Item[] = [];
  for (let weight = 0; weight < enough;) {
    const next = rest.next();
    if (next.done) break;
    head.push(next.value);
    weight += weigh(next.value);
  }
  function* all(): Generator<Item> {
    yield* head;
    yield* rest;
  }
  return [head, all()];
}
