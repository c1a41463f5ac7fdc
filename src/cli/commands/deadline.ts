/** The time that one piece may take. */

/** Starts the clock, and gives a test of whether any of the time is left. */
export function allow(seconds: number = Infinity): () => boolean {
  const deadline = performance.now() + 1000 * seconds;
  return () => performance.now() < deadline;
}
