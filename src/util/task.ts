/**
 * Long work that pauses often, so that whatever runs it can watch the clock, show progress or stop.
 * The runners are in `cli/process/stopwatch.ts`, in the pages and their worker, and in `mod.ts`.
 */

/**
 * Each `yield` is a pause, and gives the share of the work that is done: from 0 to 1, and 0 where
 * that is not known. One task runs another with `yield*`.
 */
export type Task<Result> = Generator<number, Result, void>;

/** What a task yields to pause when it does not know how much of its work is done. */
export const PAUSE = 0;

/** A task that gives its results on the way, between the pauses. */
export type Finds<Item extends object> = Generator<number | Item, void, void>;

/** Runs a task to its end: at once, or on a page in slices of time. */
export type Runner = <Result>(task: Task<Result>) => Result | Promise<Result>;

/** Runs a task at once, but may give up, as at a time limit, and then has no result. */
export type LimitedRunner = <Result>(task: Task<Result>) => Result | undefined;

const ITEMS_PER_PAUSE = 1024;

/** Runs a task to its end, and gives its result. */
export function runToEnd<Result>(task: Task<Result>, onPause?: (share: number) => void): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    onPause?.(step.value);
  }
}

/** The results alone, each found only when it is asked for. */
export function* resultsOf<Item extends object>(
  finds: Finds<Item>,
  onPause?: (share: number) => void,
): Generator<Item, void, void> {
  for (const found of finds) {
    if (typeof found === "number") onPause?.(found);
    else yield found;
  }
}

/** Visits each item, until `visit` returns false. */
export function* each<Item>(items: Iterable<Item>, visit: (item: Item) => unknown): Task<void> {
  let visited = 0;
  for (const item of items) {
    if (visit(item) === false) return;
    if (++visited % ITEMS_PER_PAUSE === 0) yield PAUSE;
  }
}

/** Runs a task as the stretch of a larger one's progress that lies between `from` and `to`. */
export function* asShare<Result>(task: Task<Result>, from: number, to: number): Task<Result> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

/** Gives up on a task at its pause number `steps`, and then has no result. */
export function* forSteps<Result>(steps: number, task: Task<Result>): Task<Result | undefined> {
  for (let taken = 0; taken < steps; taken++) {
    const step = task.next();
    if (step.done) return step.value;
    yield step.value;
  }
}

/** How far a task has come, such as `12 s, about 30% done`. A tiny share says nothing. */
export function describeProgress(milliseconds: number, share: number): string {
  const done = share >= 0.01 ? `, about ${Math.floor(100 * share)}% done` : "";
  return `${Math.floor(milliseconds / 1000)} s${done}`;
}
