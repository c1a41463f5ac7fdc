/**
 * Tails: the last few rows of a piece. All ways to finish from a state are listed once, in one flat
 * array, and then serve every beginning that reaches that state.
 */

import type { Box } from "../piece/fits.ts";
import type { State } from "./automaton.ts";
import type { KeyTable } from "./keys.ts";

/** The longest list of tails. A state with more paths is walked a row further. */
export const MAX_TAILS = 4096;

/** The most numbers in the cache. It starts afresh when full, so memory does not grow with the output. */
const CAPACITY = 1 << 23;

/** The most rows in a tail: the lower half of the box, or as many as fit in one number. */
export function tailHeight({ width, height }: Box): number {
  return Math.min(height >> 1, Math.floor(30 / width));
}

/** Lists of tails for one box at a time. */
export class TailCache {
  /** For each tail, its rows packed side by side with the last lowest, then its key for each image. */
  tails: Int32Array = new Int32Array(0);
  /** The numbers that one tail takes up. */
  stride = 0;
  #box!: Box;
  #table!: KeyTable;
  /** Where each state's list begins, by state id, or 0 if it has none yet. */
  #offsets = new Int32Array(0);
  #used = 0;

  /** Forgets the previous box. */
  open(box: Box, start: State, table: KeyTable): void {
    this.#box = box;
    this.#table = table;
    this.stride = table.images + 1;
    const room = Math.min(CAPACITY, 1 + (box.height + 1) * start.paths * this.stride);
    if (room > this.tails.length) this.tails = new Int32Array(room);
    this.#offsets = new Int32Array(start.id + 1);
    this.#used = 1;
  }

  /** Where in `tails` the list for a state with `y` rows above it begins, in export order. */
  offsetOf(state: State, y: number): number {
    const known = this.#offsets[state.id];
    if (known !== 0) return known;
    const mostNeeded = (this.#box.height - y + 1) * state.paths * this.stride;
    if (this.#used + mostNeeded > this.tails.length) {
      this.#offsets.fill(0);
      this.#used = 1;
    }
    return this.#list(state, y);
  }

  #list(state: State, y: number): number {
    const { tails } = this;
    const { images, keys } = this.#table;
    const offset = this.#used;
    this.#offsets[state.id] = offset;
    this.#used += state.paths * this.stride;
    if (y === this.#box.height) tails.fill(0, offset, this.#used);

    let to = offset;
    for (const next of state.next) {
      const packedRow = next.row << (this.#box.height - 1 - y) * this.#box.width;
      const rowKeys = this.#table.indexOf(y, next.row);
      let from = this.#offsets[next.id] || this.#list(next, y + 1);
      for (let left = next.paths; left > 0; left--) {
        tails[to++] = tails[from++] | packedRow;
        for (let i = 0; i < images; i++) tails[to++] = tails[from++] | keys[rowKeys + i];
      }
    }
    return offset;
  }
}
