/** Tables of how many shapes there are, finished or partial. */

/** Numbers of shapes of one width, as `tally[height][size]`. */
export type Tally = readonly Float64Array[];

export function newTally(largest: number): Tally {
  return Array.from({ length: largest + 1 }, () => new Float64Array(largest + 1));
}

/** Counts are only ever added, so if a box's sum is exact, all that went into it was. */
export function checkExact(shapes: number): void {
  // The shapes of a box may be counted again on their side.
  if (!Number.isSafeInteger(2 * shapes)) throw new RangeError("a box has too many pieces to count");
}

/** The partial shapes behind each frontier of a layer, counted by the squares they can spare. */
export class Shapes {
  /** `stride` numbers for each frontier, the first for the shapes with no square to spare. */
  counts: Float64Array = new Float64Array(0);
  /** How many of a frontier's numbers are in use. The others are left over from earlier cells. */
  lengths: Uint8Array = new Uint8Array(0);

  constructor(readonly stride: number) {}

  /** Forgets all shapes, and makes room for so many frontiers. */
  clear(frontiers: number): void {
    if (frontiers <= this.lengths.length) this.lengths.fill(0);
    else {
      this.lengths = new Uint8Array(2 * frontiers);
      this.counts = new Float64Array(2 * frontiers * this.stride);
    }
  }

  /** Adds those shapes of a frontier in `from` that can spare `cost` squares. */
  add(index: number, from: Shapes, fromIndex: number, cost: number): void {
    const { counts, lengths, stride } = this;
    const fromCounts = from.counts;
    const length = from.lengths[fromIndex] - cost;
    const inUse = lengths[index];
    const target = index * stride;
    const source = fromIndex * stride + cost;
    for (let spare = 0; spare < length; spare++) {
      const before = spare < inUse ? counts[target + spare] : 0;
      counts[target + spare] = before + fromCounts[source + spare];
    }
    lengths[index] = Math.max(inUse, length);
  }
}
