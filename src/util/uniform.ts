/** Seeded whole numbers for sampling. A seed's numbers must stay the same in every release. */

const WARM_UP_STEPS = 12;

/** Draws a whole number from 0 up to, but not including, `limit`. */
export type Draw = (limit: number) => number;

/** Gives a function that draws evenly from 0 to `limit - 1`, for any limit up to 2^53. */
export function uniformFrom(seed: string): Draw {
  // Doty-Humphrey's SFC32. The games' generator has only 2^32 states, far fewer than a large set has pieces.
  let [a, b, c, counter] = [0, 0, 0, 1];
  const next = (): number => {
    const result = a + b + counter++ | 0;
    a = b ^ b >>> 9;
    b = c + (c << 3) | 0;
    c = (c << 21 | c >>> 11) + result | 0;
    return result >>> 0;
  };
  for (let i = 0; i <= seed.length; i++) {
    a ^= i < seed.length ? seed.charCodeAt(i) : -1;
    for (let step = 0; step < WARM_UP_STEPS; step++) next();
  }
  return (limit) => {
    // Numbers in the last, incomplete stretch would favour the low remainders.
    const end = 2 ** 53 - 2 ** 53 % limit;
    for (;;) {
      const drawn = (next() >>> 11) * 2 ** 32 + next();
      if (drawn < end) return drawn % limit;
    }
  };
}

/** Shuffles a list in place, and gives it back. */
export function shuffle<Item>(items: Item[], random: Draw): Item[] {
  for (let i = items.length - 1; i > 0; i--) {
    const j = random(i + 1);
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}
