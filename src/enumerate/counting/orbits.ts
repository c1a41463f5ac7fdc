/**
 * Counting the shapes that a diagonal reflection or a quarter-turn leaves unchanged. They are few
 * enough to grow one by one, by Redelmeier's method, adding each square with all its images.
 */

import type { Cell } from "../../piece/piece.ts";
import { newTally, type Tally } from "./shapes.ts";

/** How many symmetric shapes there are. Their boxes are square, so a height is a width too. */
export interface Grown {
  readonly all: Tally;
  readonly holeless: Tally;
}

/** The board has room for any shape that holds a seed. A cell is `y * SIDE + x`. */
const STRIDE = 128;
const MIDDLE = STRIDE / 2;
const TO_NEIGHBOURS = [1, STRIDE, -1, -STRIDE];

type Move = (cell: Cell) => Cell;

const transpose: Move = ([x, y]) => [y, x];

/** Grows the shapes with a diagonal mirror, each from its first square on that diagonal. */
export function growTransposed(largest: number): Grown {
  const grown = { all: newTally(largest), holeless: newTally(largest) };
  const grower = new Grower(largest, [transpose], false, grown);
  for (let i = 0; i < MIDDLE; i++) grower.forbid(i * STRIDE + i);
  grower.growFrom(MIDDLE * STRIDE + MIDDLE);
  return grown;
}

export function growQuarterTurned(largest: number): Grown {
  return growCentred(largest, (across) => [([x, y]) => [across - y, x]]);
}

export function growTwoDiagonals(largest: number): Grown {
  return growCentred(largest, (across) => [transpose, ([x, y]) => [across - y, across - x]]);
}

export function growFourMirrors(largest: number): Grown {
  return growCentred(largest, (across) => [transpose, ([x, y]) => [across - x, y]]);
}

/**
 * Grows shapes that hold or surround their centre, each from its first square right of it. The
 * numbers of two columns or rows that face each other over the centre add up to `across`.
 */
function growCentred(largest: number, movesOf: (across: number) => Move[]): Grown {
  const grown = { all: newTally(largest), holeless: newTally(largest) };
  // The centre is the middle of a cell, or its corner.
  for (const across of [2 * MIDDLE, 2 * MIDDLE - 1]) {
    const grower = new Grower(largest, movesOf(across), true, grown);
    for (let x = 0; 4 * x <= largest; x++) grower.growFrom(MIDDLE * STRIDE + MIDDLE + x);
  }
  return grown;
}

class Grower {
  /** For each cell that has been met, itself and its images. */
  readonly #orbits: number[][] = Array(STRIDE * STRIDE);
  readonly #squares = new Uint8Array(STRIDE * STRIDE);
  /** Marks the orbits that are in the shape, waiting to be tried, or ruled out. */
  readonly #seen = new Uint8Array(STRIDE * STRIDE);
  readonly #untried: number[] = [];

  constructor(
    readonly largest: number,
    readonly moves: readonly Move[],
    /** Whether touching orbits can make separate parts, as four that do not reach round the centre. */
    readonly mayFallApart: boolean,
    readonly grown: Grown,
  ) {}

  forbid(cell: number): void {
    this.#mark(cell, 1);
  }

  /** Counts the shapes that hold `seed`, which is then ruled out for later ones. */
  growFrom(seed: number): void {
    this.forbid(seed);
    this.#untried[0] = seed;
    this.#grow(0, 1, 0, 0, STRIDE, 0);
  }

  /** `euler` is the shape's parts less its holes, and `low` and `high` are its outermost columns. */
  #grow(from: number, end: number, size: number, euler: number, low: number, high: number): void {
    const squares = this.#squares;
    const untried = this.#untried;
    for (let at = from; at < end; at++) {
      const cell = untried[at];
      const orbit = this.#orbits[cell];
      const larger = size + orbit.length;
      if (larger > this.largest) continue;
      let newEuler = euler;
      let newLow = low;
      let newHigh = high;
      for (let i = 0; i < orbit.length; i++) {
        newEuler += eulerChange(squares, orbit[i]);
        squares[orbit[i]] = 1;
        newLow = Math.min(newLow, orbit[i] % STRIDE);
        newHigh = Math.max(newHigh, orbit[i] % STRIDE);
      }
      if (!this.mayFallApart || this.#joinedTo(cell).size === larger) {
        this.grown.all[newHigh - newLow + 1][larger]++;
        if (newEuler === 1) this.grown.holeless[newHigh - newLow + 1][larger]++;
      }
      if (larger < this.largest) {
        let newEnd = end;
        for (let i = 0; i < TO_NEIGHBOURS.length; i++) {
          if (this.#seen[cell + TO_NEIGHBOURS[i]] === 0) {
            this.#mark(untried[newEnd++] = cell + TO_NEIGHBOURS[i], 1);
          }
        }
        this.#grow(at + 1, newEnd, larger, newEuler, newLow, newHigh);
        while (newEnd > end) this.#mark(untried[--newEnd], 0);
      }
      for (let i = 0; i < orbit.length; i++) squares[orbit[i]] = 0;
    }
  }

  #mark(cell: number, seen: number): void {
    const orbit = this.#orbits[cell] ??= this.#orbitOf(cell);
    for (let i = 0; i < orbit.length; i++) this.#seen[orbit[i]] = seen;
  }

  #orbitOf(cell: number): number[] {
    const orbit = new Set([cell]);
    for (const known of orbit) {
      for (const move of this.moves) {
        const [x, y] = move([known % STRIDE, Math.floor(known / STRIDE)]);
        orbit.add(y * STRIDE + x);
      }
    }
    return [...orbit];
  }

  #joinedTo(cell: number): Set<number> {
    const joined = new Set([cell]);
    for (const known of joined) {
      for (const step of TO_NEIGHBOURS) if (this.#squares[known + step]) joined.add(known + step);
    }
    return joined;
  }
}

/** What a new square adds to corners less edges plus squares, which is parts less holes. */
function eulerChange(squares: Uint8Array, cell: number): number {
  const up = squares[cell - STRIDE];
  const down = squares[cell + STRIDE];
  const left = squares[cell - 1];
  const right = squares[cell + 1];
  const oldCorners = (up | left | squares[cell - STRIDE - 1]) +
    (up | right | squares[cell - STRIDE + 1]) +
    (down | left | squares[cell + STRIDE - 1]) + (down | right | squares[cell + STRIDE + 1]);
  return 1 + up + down + left + right - oldCorners;
}
