/** Long work that is written as a generator, so that its caller can act at each pause. */

/** Runs such work to its end, and gives its result. */
export function runToEnd<Pause, Result>(
  work: Generator<Pause, Result, void>,
  onPause?: (pause: Pause) => void,
): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    onPause?.(step.value);
  }
}
