/**
 * The exhaustive search: cover the first empty cell in every possible way, and backtrack. It never
 * tries a piece that does not fit, since a few table lookups give all the stencils that do.
 */

import { bitLength, lowestBit } from "../../piece/bits.ts";
import { type Grid, tileAt, wallBits } from "../grid.ts";
import { type Puzzle, type Tile, usableCopies } from "../puzzle.ts";

/** Puts the stencils to try at one cell in another order. The last is tried first. */
export type Reorder = (stencils: number[], copiesLeft: Int32Array) => void;

/** A stencil, and the place of its first square. */
export type StencilMove = readonly [stencil: number, place: number];

export interface SearchPosition {
  /** Which of 32 places are empty, from the first that is, and which of the next 32. */
  readonly near: number;
  readonly far: number;
  readonly inStock: Int32Array;
  readonly copiesLeft: Int32Array;
}

/** A pause comes after about this many table lookups. */
const LOOKUPS_PER_PAUSE = 200_000;

export class Search {
  /** One bit a place. */
  readonly #filled: Int32Array;
  readonly #copiesLeft: Int32Array;
  /** One bit a stencil, set while a copy of its kind is left. */
  readonly #inStock: Int32Array;

  /** For each stencil, its kind, and its squares as `#maskWords` words of bits. */
  readonly #kindOf: Int32Array;
  readonly #masks: Int32Array;
  readonly #maskWords: number;
  /** For each kind, where its bits of `#inStock` begin, and those bits. */
  readonly #firstStencil: Int32Array;
  readonly #stencilBits: Int32Array;
  /** The first offset of each run of eight places that some stencil reaches. */
  readonly #runs: Int32Array;
  readonly #clear: Int32Array;
  /** For each run, the row of `#clear` that applies at the current cell. */
  readonly #rows: Int32Array;
  /** Among the next 32 places, those where a lone empty cell can be seen and cannot be covered. */
  readonly #watched: number;

  /** The stencils still to try, those of the deepest cell last. */
  readonly #untried: number[] = [];
  /** For each depth: its cell, its current stencil, and its stretch of `#untried` at the start. */
  readonly #place: Int32Array;
  readonly #stencil: Int32Array;
  readonly #from: Int32Array;
  readonly #to: Int32Array;
  #depth = -1;
  #top = 0;

  constructor(puzzle: Puzzle, readonly grid: Grid, readonly reorder?: Reorder) {
    const { kinds, board } = puzzle;
    const { stencils, span, stride } = grid;
    const words = Math.ceil(stencils.length / 32);
    this.#maskWords = Math.ceil(span / 32);
    this.#filled = wallBits(grid, 2);
    this.#copiesLeft = Int32Array.from(kinds, (kind) => usableCopies(kind, board));
    this.#inStock = new Int32Array(words + 1);
    this.#kindOf = Int32Array.from(stencils, ({ kind }) => kind);
    this.#masks = new Int32Array(stencils.length * this.#maskWords);
    this.#firstStencil = new Int32Array(kinds.length);
    this.#stencilBits = new Int32Array(kinds.length);
    stencils.forEach(({ kind, offsets }, i) => {
      for (const offset of offsets) this.#masks[i * this.#maskWords + (offset >> 5)] |= 1 << offset;
      if (this.#stencilBits[kind] === 0) this.#firstStencil[kind] = i;
      this.#stencilBits[kind] = this.#stencilBits[kind] << 1 | 1;
    });
    this.#copiesLeft.forEach((copies, kind) => copies > 0 && this.#toggleStock(kind));
    const runs = [...new Set(stencils.flatMap(({ offsets }) => offsets.map((o) => o & ~7)))];
    this.#runs = Int32Array.from(runs).sort();
    this.#clear = clearTable(grid, [...this.#runs], words);
    this.#rows = new Int32Array(runs.length);
    const hasSingles = kinds.some(({ piece }) => piece.size === 1);
    this.#watched = hasSingles || stride > 31 ? 0 : -1 >>> stride;
    [this.#place, this.#stencil, this.#from, this.#to] = Array.from(
      { length: 4 },
      () => new Int32Array(board.cells.length + 1),
    );
  }

  get isOver(): boolean {
    return this.#depth < 0;
  }

  /** Begins a search, when none is under way, and says whether the board is full already. */
  start(): boolean {
    const place = this.#place[0] = this.#firstEmpty(0);
    this.#depth = 0;
    this.#top = this.#to[0] = place < 0 ? 0 : this.#addFitting(place, 0);
    return place < 0;
  }

  /** Puts a piece on the board, where no search moves it. */
  put(stencil: number, place: number): void {
    this.#toggleSquares(stencil, place);
    const kind = this.#kindOf[stencil];
    if (--this.#copiesLeft[kind] === 0) this.#toggleStock(kind);
  }

  takeBack(stencil: number, place: number): void {
    this.#toggleSquares(stencil, place);
    const kind = this.#kindOf[stencil];
    if (this.#copiesLeft[kind]++ === 0) this.#toggleStock(kind);
  }

  /**
   * Goes on until the board is full, which gives true, or until the end or a pause. With a horizon
   * it also gives true whenever it has placed a piece and no cell before that place is empty.
   */
  advance(horizon: number = this.grid.length): boolean {
    const [places, stencils, from] = [this.#place, this.#stencil, this.#from];
    let [depth, top, isFull] = [this.#depth, this.#top, false];
    const lookups = 16 + this.#runs.length * this.#inStock.length;
    for (let budget = LOOKUPS_PER_PAUSE; budget > 0 && !isFull;) {
      if (top === from[depth]) {
        if (--depth < 0) break;
        this.takeBack(stencils[depth], places[depth]);
        continue;
      }
      this.put(stencils[depth] = this.#untried[--top], places[depth]);
      const next = this.#firstEmpty(places[depth]);
      places[++depth] = next;
      from[depth] = top;
      isFull = next < 0 || next >= horizon;
      if (next >= 0) top = this.#addFitting(next, top);
      this.#to[depth] = top;
      budget -= lookups;
    }
    [this.#depth, this.#top] = [depth, top];
    return isFull;
  }

  /** Leaves out all that could follow the position where `advance` stopped. */
  skip(): void {
    this.#top = this.#from[this.#depth];
  }

  /** The empty places and the stock where `advance` stopped, or nothing if the board is full. */
  position(): SearchPosition | undefined {
    const place = this.#place[this.#depth];
    if (place < 0) return undefined;
    const [near, far] = [~this.#window(place), ~this.#window(place + 32)];
    return { near, far, inStock: this.#inStock, copiesLeft: this.#copiesLeft };
  }

  /** The pieces that the search has placed. */
  moves(): StencilMove[] {
    return Array.from({ length: this.#depth }, (_, i) => [this.#stencil[i], this.#place[i]]);
  }

  tiles(): Tile[] {
    const { grid } = this;
    return this.moves().map(([stencil, place]) => tileAt(grid, grid.stencils[stencil], place));
  }

  /** The share of the search that is done, if every branch were as large as its siblings. */
  progress(): number {
    let [done, share] = [0, 1];
    for (let depth = 0; depth < this.#depth && share > 1e-6; depth++) {
      share /= this.#to[depth] - this.#from[depth];
      done += share * (this.#to[depth] - this.#from[depth + 1] - 1);
    }
    return this.isOver ? 1 : done;
  }

  /** The first empty place, given one before which all are filled; or -1. */
  #firstEmpty(start: number): number {
    const filled = this.#filled;
    for (let word = start >> 5; word < filled.length; word++) {
      if (filled[word] !== -1) return 32 * word + bitLength(lowestBit(~filled[word])) - 1;
    }
    return -1;
  }

  /** Whether each of 32 places from this one on is filled. */
  #window(place: number): number {
    const word = place >> 5;
    return this.#filled[word] >>> place | this.#filled[word + 1] << 1 << ~place;
  }

  /** Stacks the stencils that fit at the first empty place, and gives the new top of the stack. */
  #addFitting(place: number, bottom: number): number {
    const { stride } = this.grid;
    const empty = ~this.#window(place);
    const besideEmpty = empty << 1 | empty >>> 1 | empty << stride | empty >>> stride;
    if ((empty & ~besideEmpty & this.#watched) !== 0) return bottom;

    const [runs, rows, clear, untried] = [this.#runs, this.#rows, this.#clear, this.#untried];
    const words = this.#inStock.length - 1;
    for (let run = 0; run < runs.length; run++) {
      rows[run] = (256 * run + (this.#window(place + runs[run]) & 255)) * words;
    }
    let top = bottom;
    for (let word = 0; word < words; word++) {
      let fitting = this.#inStock[word];
      for (let run = 0; run < runs.length; run++) fitting &= clear[rows[run] + word];
      for (; fitting !== 0; fitting ^= lowestBit(fitting)) {
        untried[top++] = 32 * word + bitLength(lowestBit(fitting)) - 1;
      }
    }
    if (this.reorder && top - bottom > 1) {
      const stencils = untried.slice(bottom, top);
      this.reorder(stencils, this.#copiesLeft);
      stencils.forEach((stencil, i) => untried[bottom + i] = stencil);
    }
    return top;
  }

  #toggleSquares(stencil: number, place: number): void {
    for (let word = 0; word < this.#maskWords; word++) {
      toggle(this.#filled, place + 32 * word, this.#masks[stencil * this.#maskWords + word]);
    }
  }

  #toggleStock(kind: number): void {
    toggle(this.#inStock, this.#firstStencil[kind], this.#stencilBits[kind]);
  }
}

/** Inverts up to 32 bits of a set, from bit `start` on. They may reach into a second word. */
function toggle(set: Int32Array, start: number, bits: number): void {
  set[start >> 5] ^= bits << start;
  set[(start >> 5) + 1] ^= bits >>> 1 >>> ~start;
}

/** For each run of eight places and each way to fill them, the stencils that avoid those filled. */
export function clearTable({ stencils }: Grid, runs: readonly number[], words: number): Int32Array {
  const table = new Int32Array(runs.length * 256 * words).fill(-1);
  stencils.forEach(({ offsets }, stencil) => {
    for (const offset of offsets) {
      const row = 256 * runs.indexOf(offset & ~7) + (1 << (offset & 7));
      if (row >= 0) table[row * words + (stencil >> 5)] &= ~(1 << stencil);
    }
  });
  // A stencil avoids several filled places if it avoids the first of them, and also the others.
  for (let row = 0; row < 256 * runs.length; row++) {
    const first = lowestBit(row & 255);
    for (let word = 0; word < words; word++) {
      table[row * words + word] = table[(row - first) * words + word] &
        table[((row & ~255) + first) * words + word];
    }
  }
  return table;
}
