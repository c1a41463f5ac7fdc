/**
 * Covering cells of a torus with copies of one piece, none overlapping another. Each open cell
 * keeps the set of the stencils that still fit there, so laying a copy is an AND for each of them.
 */

import { bitLength, countBits, lowestBit } from "../piece/bits.ts";
import type { Cell } from "../piece/piece.ts";
import { PAUSE, type Task } from "../util/task.ts";
import { type Copy, moved } from "./copy.ts";
import type { Stencils } from "./stencils.ts";
import { type Torus, wrap } from "./torus.ts";

/** A pause comes after about this many visits to a cell. */
const VISITS_PER_PAUSE = 1000;
const UNCOVERABLE = -1;

/** One search after another, on any tori, with the same memory. */
export class Cover {
  /** The length of a record in the tables below: one number, and then a set of stencils. */
  readonly #record: number;
  /** For each number of copies laid, a record of each open cell: its number, and what fits it. */
  readonly #open: Int32Array[] = [];
  /**
   * For each orientation, a record of each cell of the torus, given a copy at the origin: whether
   * the copy covers the cell, and the stencils that it blocks there.
   */
  readonly #effects: Int32Array[] = [];
  /** One bit for each orientation whose effects are those on the present torus. */
  #upToDate = 0;
  /** For each cell, the number of dead ends at which nothing fitted there. */
  #failures: Int32Array = new Int32Array(0);
  #torus!: Torus;
  #visits = 0;

  constructor(readonly stencils: Stencils) {
    this.#record = 1 + stencils.words;
  }

  /**
   * Copies that cover some cells, given by their numbers, or nothing if that is impossible. The
   * first copy is the piece as it stands, with its first square on the first of the cells.
   */
  *solve(torus: Torus, cells: readonly number[]): Task<Copy[] | undefined> {
    this.#torus = torus;
    if (this.#overlapsItself(this.stencils.orientations[0])) return undefined;
    this.#start(cells);
    return yield* this.#complete(0, cells.length * this.#record);
  }

  #start(cells: readonly number[]): void {
    const { orientations, size } = this.stencils;
    const record = this.#record;
    const open = this.#open[0] = atLeast(this.#open[0], cells.length * record).fill(0, 0, record);
    orientations.forEach((squares, orientation) => {
      if (this.#overlapsItself(squares)) return;
      for (let stencil = orientation * size; stencil < (orientation + 1) * size; stencil++) {
        open[1 + (stencil >> 5)] |= 1 << stencil;
      }
    });
    for (let i = 0; i < cells.length; i++) {
      open[i * record] = cells[i];
      for (let word = 1; word < record; word++) open[i * record + word] = open[word];
    }
    // The first cell is left only stencil 0, so the search begins by laying that.
    open.fill(0, 1, record)[1] = 1;
    this.#failures = atLeast(this.#failures, this.#torus.width * this.#torus.height).fill(0);
    this.#upToDate = 0;
    this.#visits += cells.length + orientations.length * size;
  }

  /** Covers the cells that are open at a depth, whose records end at `end`. */
  *#complete(depth: number, end: number): Task<Copy[] | undefined> {
    if (end === 0) return [];
    const open = this.#open[depth];
    const at = this.#hardest(open, end);
    for (let word = 0; word < this.stencils.words; word++) {
      for (let untried = open[at + 1 + word]; untried !== 0; untried ^= lowestBit(untried)) {
        for (; this.#visits >= VISITS_PER_PAUSE; this.#visits -= VISITS_PER_PAUSE) yield PAUSE;
        const stencil = 32 * word + bitLength(lowestBit(untried)) - 1;
        const nextEnd = this.#lay(depth, end, open[at], stencil);
        const rest = nextEnd === UNCOVERABLE
          ? undefined
          : yield* this.#complete(depth + 1, nextEnd);
        if (rest) return [this.#copyAt(open[at], stencil), ...rest];
      }
    }
  }

  /**
   * The record of the cell to cover next: one that few stencils fit, and that has often been a dead
   * end. Otherwise the search would try one hopeless corner again with every cover of the others.
   */
  #hardest(open: Int32Array, end: number): number {
    const record = this.#record;
    let hardest = 0;
    let leastEase = Infinity;
    for (let at = 0; at < end; at += record) {
      let fitting = 0;
      for (let word = 1; word < record; word++) fitting += countBits(open[at + word]);
      const ease = fitting / (1 + this.#failures[open[at]]);
      if (ease >= leastEase) continue;
      hardest = at;
      leastEase = ease;
    }
    return hardest;
  }

  /** Writes the records of the next depth and gives their end, unless a cell is left no stencil. */
  #lay(depth: number, end: number, cell: number, stencil: number): number {
    const { orientations, size } = this.stencils;
    const { width, height, shift } = this.#torus;
    const record = this.#record;
    const orientation = Math.floor(stencil / size);
    const square = orientations[orientation][stencil % size];
    const origin = wrap(
      this.#torus,
      cell % width - square[0],
      Math.floor(cell / width) - square[1],
    );
    const left = origin % width;
    const effects = this.#effectsOf(orientation);
    const open = this.#open[depth];
    const next = this.#open[depth + 1] = atLeast(this.#open[depth + 1], end);
    let nextEnd = 0;
    for (let at = 0; at < end; at += record) {
      this.#visits++;
      // The open cell as seen from the copy's origin. This is `wrap`, for cells within one step.
      let x = open[at] % width - left;
      let rowStart = open[at] - origin - x;
      if (rowStart < 0) {
        rowStart += width * height;
        x += shift;
      }
      const effect = (rowStart + (x < 0 ? x + width : x >= width ? x - width : x)) * record;
      if (effects[effect] === 1) continue;
      let fitting = 0;
      for (let word = 1; word < record; word++) {
        fitting |= next[nextEnd + word] = open[at + word] & ~effects[effect + word];
      }
      if (fitting === 0) {
        this.#failures[open[at]]++;
        return UNCOVERABLE;
      }
      next[nextEnd] = open[at];
      nextEnd += record;
    }
    return nextEnd;
  }

  /** Effects are worked out on first use, since on most tori a search ends after a few copies. */
  #effectsOf(orientation: number): Int32Array {
    if (this.#upToDate & 1 << orientation) return this.#effects[orientation];
    this.#upToDate |= 1 << orientation;
    const torus = this.#torus;
    const record = this.#record;
    const length = torus.width * torus.height * record;
    const effects = atLeast(this.#effects[orientation], length).fill(0, 0, length);
    for (const square of this.stencils.orientations[orientation]) {
      effects[wrap(torus, square[0], square[1]) * record] = 1;
    }
    const blocked = this.stencils.blockedBy(orientation);
    for (let at = 0; at < blocked.length; at += 1 + record) {
      this.#visits++;
      const effect = wrap(torus, blocked[at], blocked[at + 1]) * record;
      for (let word = 1; word < record; word++) effects[effect + word] |= blocked[at + 1 + word];
    }
    return this.#effects[orientation] = effects;
  }

  #overlapsItself(squares: readonly Cell[]): boolean {
    const cells: number[] = [];
    for (const square of squares) {
      const cell = wrap(this.#torus, square[0], square[1]);
      if (cells.includes(cell)) return true;
      cells.push(cell);
    }
    return false;
  }

  #copyAt(cell: number, stencil: number): Copy {
    const { orientations, size } = this.stencils;
    const { width } = this.#torus;
    const squares = orientations[Math.floor(stencil / size)];
    const [x, y] = squares[stencil % size];
    return moved(squares, cell % width - x, Math.floor(cell / width) - y);
  }
}

/** The array itself if it is long enough, and otherwise a new one with room to spare. */
function atLeast(array: Int32Array | undefined, length: number): Int32Array {
  return array && array.length >= length ? array : new Int32Array(2 * length);
}
