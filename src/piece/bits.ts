/** Bit tricks on a row of cells, held as a number whose highest bit is the leftmost cell. */

/** How many cells of the row are squares. */
export function countBits(row: number): number {
  // Sums the bits in pairs, fours and bytes, since a loop's end is a branch that cannot be predicted.
  const pairs = row - (row >>> 1 & 0x55555555) | 0;
  const fours = (pairs & 0x33333333) + (pairs >>> 2 & 0x33333333);
  return Math.imul(fours + (fours >>> 4) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The rightmost square of the row, alone. */
export function lowestBit(row: number): number {
  return row & -row;
}

export function highestBit(row: number): number {
  return 1 << (bitLength(row) - 1);
}

/** The number of cells from the row's leftmost square to its right end. */
export function bitLength(row: number): number {
  return 32 - Math.clz32(row);
}

/** The row read from right to left. */
export function reverseBits(row: number, width: number): number {
  let reversed = 0;
  for (; row !== 0; row &= row - 1) reversed |= 1 << (width - bitLength(lowestBit(row)));
  return reversed;
}

/** How many runs, or unbroken stretches of squares, the row has. */
export function countRuns(row: number): number {
  return countBits(row & ~(row << 1));
}

/** The runs of `row` that share a square with `seed`. */
export function runsTouching(row: number, seed: number): number {
  let reached = row & seed;
  for (let before = 0; reached !== before; reached |= row & (reached << 1 | reached >> 1)) {
    before = reached;
  }
  return reached;
}

/** One bit for each 2×2 window in which two neighbouring rows meet only at a corner. */
export function checkerboards(upper: number, lower: number): number {
  const differs = upper ^ lower;
  return differs & differs >> 1 & (upper ^ upper >> 1);
}
