/** The curves that animations follow. Each runs from 0 to 1. */

/** How far `time` is from `start` to `end`. */
export function shareElapsed(time: number, start: number, end: number): number {
  return Math.min(1, Math.max(0, (time - start) / (end - start)));
}

export function easeOut(done: number): number {
  return 1 - (1 - done) ** 3;
}

export function easeInOut(done: number): number {
  return done ** 2 * (3 - 2 * done);
}

export function lerp(from: number, to: number, way: number): number {
  return from + (to - from) * way;
}
