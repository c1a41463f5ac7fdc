/**
 * A partly filled board that knows how awkward its empty cells are. A cell's pattern is which of
 * its eight neighbours are filled. Its tightness is the logarithm of how many times fewer ways that
 * pattern leaves to cover it, and the sum over all empty cells is the board's roughness.
 */

import type { Grid, Stencil } from "../grid.ts";
import { GAP_ID, type Puzzle } from "../puzzle.ts";

/** Logarithms are kept as whole numbers of this fraction, so that sums agree in every engine. */
export const UNIT = 256;

const NEIGHBOURS = [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]] as const;
/** The bit above a pattern's eight, for a cell that is itself filled. */
const FILLED = 256;
/** The tightness of a cell that no piece can cover. */
const HOPELESS = 32 * UNIT;
/** The next cell to cover is within this many rows of the first empty one. */
const REACH = 12;
/** How much tighter a cell must be, for each row further on, to be covered first. */
const TIGHTNESS_PER_ROW = 0.3 * UNIT;

/** One way to cover a cell: a stencil, and the offset of its square that lies on the cell. */
interface Covering {
  readonly kind: number;
  readonly stencil: number;
  readonly anchor: number;
  /** The neighbours that it covers too, and so needs empty. */
  readonly needs: number;
}

export class Surface {
  readonly #patterns: Uint16Array;
  /** The tightness of each pattern, which is 0 for a filled cell. */
  readonly #tightness = new Int32Array(2 * FILLED);
  /** For each stencil, pairs of an offset and the bits of the pattern there that it changes. */
  readonly #changes: Int32Array[];
  readonly #covers: Covering[];
  readonly #coversByPattern: Covering[][][] = [];
  /** The places in the order in which to fill them, and the row of each in that order. */
  readonly #order: { place: number; row: number }[];

  constructor(readonly puzzle: Puzzle, readonly grid: Grid) {
    const steps = NEIGHBOURS.map(([dx, dy]) => dy * grid.stride + dx);
    this.#patterns = new Uint16Array(grid.length).fill(2 * FILLED - 1);
    const oneCell = patternChangesOf({ kind: 0, offsets: [0] }, steps);
    for (const place of grid.places) this.#apply(oneCell, place);
    this.#changes = grid.stencils.map((stencil) => patternChangesOf(stencil, steps));
    this.#covers = grid.stencils.flatMap(({ kind, offsets }, stencil) =>
      offsets.map((anchor) => {
        const bits = steps.map((step, i) => offsets.includes(anchor + step) ? 1 << i : 0);
        return { kind, stencil, anchor, needs: bits.reduce((a, b) => a | b) };
      })
    );
    const needing = new Int32Array(FILLED);
    for (const { kind, needs } of this.#covers) {
      if (puzzle.kinds[kind].id !== GAP_ID) needing[needs]++;
    }
    const waysAt = (pattern: number): number =>
      needing.reduce((ways, count, needs) => needs & pattern ? ways : ways + count, 0);
    const waysInTheOpen = waysAt(0) || 1;
    for (let pattern = 0; pattern < FILLED; pattern++) {
      const tightness = Math.round(UNIT * Math.log(waysInTheOpen / waysAt(pattern)));
      this.#tightness[pattern] = Math.min(tightness, HOPELESS);
    }
    this.#order = fillingOrder(grid);
  }

  /** Puts a stencil down, or takes it up again. */
  toggle(stencil: number, place: number): void {
    this.#apply(this.#changes[stencil], place);
  }

  fits(stencil: number, place: number): boolean {
    if (place < 0) return false;
    const { offsets } = this.grid.stencils[stencil];
    for (let i = 0; i < offsets.length; i++) {
      if (this.#patterns[place + offsets[i]] >= FILLED) return false;
    }
    return true;
  }

  /** How much rougher the board would be with a stencil put down. */
  roughening(stencil: number, place: number): number {
    const [changes, tightness] = [this.#changes[stencil], this.#tightness];
    let total = 0;
    for (let i = 0; i < changes.length; i += 2) {
      const pattern = this.#patterns[place + changes[i]];
      total += tightness[pattern ^ changes[i + 1]] - tightness[pattern];
    }
    return total;
  }

  /** How much a stencil roughens the middle of an empty board, which tells how awkward it is. */
  rougheningAlone(stencil: number): number {
    const patterns = this.#changes[stencil].filter((_, i) => i % 2 === 1);
    return patterns.reduce((total, pattern) => total + this.#tightness[pattern], 0);
  }

  /** How many cells at the start of the order are filled, given that `known` are. */
  filledStart(known: number): number {
    while (this.#patterns[this.#order[known].place] >= FILLED) known++;
    return known;
  }

  /** The cell to cover next: the tightest of those near the start of the order. */
  nextPlace(filledStart: number): number {
    const order = this.#order;
    const lastRow = order[filledStart].row + REACH;
    let [best, chosen] = [-Infinity, -1];
    for (let i = filledStart; i < order.length && order[i].row <= lastRow; i++) {
      const pattern = this.#patterns[order[i].place];
      const urgency = this.#tightness[pattern] - TIGHTNESS_PER_ROW * order[i].row;
      if (pattern < FILLED && urgency > best) [best, chosen] = [urgency, order[i].place];
    }
    return chosen;
  }

  /** For each kind, the ways to cover an empty cell that its neighbours do not rule out. */
  coversAt(place: number): readonly (readonly Covering[])[] {
    const pattern = this.#patterns[place];
    if (!this.#coversByPattern[pattern]) {
      const byKind = this.#coversByPattern[pattern] = this.puzzle.kinds.map((): Covering[] => []);
      for (const cover of this.#covers) {
        if (!(cover.needs & pattern)) byKind[cover.kind].push(cover);
      }
    }
    return this.#coversByPattern[pattern];
  }

  #apply(changes: Int32Array, place: number): void {
    for (let i = 0; i < changes.length; i += 2) {
      this.#patterns[place + changes[i]] ^= changes[i + 1];
    }
  }
}

function patternChangesOf({ offsets }: Stencil, steps: readonly number[]): Int32Array {
  const changes = new Map(offsets.map((offset) => [offset, FILLED]));
  for (const offset of offsets) {
    steps.forEach((step, i) => changes.set(offset - step, changes.get(offset - step)! | 1 << i));
  }
  return Int32Array.from([...changes].flat());
}

/**
 * Each part is filled towards its last corner, in rows that bend round that corner. What is left
 * for the last pieces is then a square, which has more packings than a strip of the same area.
 */
function fillingOrder({ parts, stride }: Grid): { place: number; row: number }[] {
  let lastRow = 0;
  return parts.flatMap((places) => {
    const corner = places.at(-1)!;
    const fromCorner = places.map((place) => {
      const across = Math.abs(corner % stride - place % stride);
      const down = Math.floor(corner / stride) - Math.floor(place / stride);
      return { place, far: Math.max(across, down), near: Math.min(across, down) };
    }).sort((a, b) => b.far - a.far || b.near - a.near);
    lastRow += fromCorner[0].far + REACH + 1;
    return fromCorner.map(({ place, far }) => ({ place, row: lastRow - far }));
  });
}
