/** Long work that pauses now and then, so that a page can stay responsive while it runs. */

/** Each `yield` is a chance to pause. One task runs another with `yield*`. */
export type Task<Result> = Generator<void, Result, void>;

const ITEMS_PER_STEP = 1024;

/** Visits each item, until `visit` returns false. */
export function* each<Item>(items: Iterable<Item>, visit: (item: Item) => unknown): Task<void> {
  let visited = 0;
  for (const item of items) {
    if (visit(item) === false) return;
    if (++visited % ITEMS_PER_STEP === 0) yield;
  }
}
