/** Seeded randomness, so that a game replays from its seed. */

/** A stream of random numbers. Saving `state` and passing it back in resumes the stream. */
export class Random {
  constructor(public state: number) {}

  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number {
    // A counter that steps by the golden ratio, scrambled by multiplying and folding.
    this.state = (this.state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(this.state ^ this.state >>> 16, 0x85ebca6b);
    mixed = Math.imul(mixed ^ mixed >>> 13, 0xc2b2ae35);
    return Math.floor(((mixed ^ mixed >>> 16) >>> 0) / 2 ** 32 * limit);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }
}

/** The stream that a seed, which may be any text, stands for. */
export function seeded(seed: string): Random {
  let state = 0x811c9dc5;
  for (let i = 0; i < seed.length; i++) state = Math.imul(state ^ seed.charCodeAt(i), 0x01000193);
  return new Random(state >>> 0);
}
