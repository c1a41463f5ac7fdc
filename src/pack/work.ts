/** Long work that pauses often, so that its caller can watch the clock, show progress or stop. */

/** It pauses about once a millisecond with the share done, from 0 to 1, as far as that is known. */
export type Work<Result> = Generator<number, Result, void>;

/** Work that gives its results on the way, between the pauses. */
export type Finds<Item extends object> = Generator<number | Item, void, void>;

/** Runs some work as the stretch of a larger one's progress that lies between `from` and `to`. */
export function* asShare<Result>(work: Work<Result>, from: number, to: number): Work<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

/** How far some work has come, such as `12 s, about 30% done`. A tiny share says nothing. */
export function describeProgress(milliseconds: number, share: number): string {
  const done = share >= 0.01 ? `, about ${Math.floor(100 * share)}% done` : "";
  return `${Math.floor(milliseconds / 1000)} s${done}`;
}
