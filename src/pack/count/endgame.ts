/**
 * The tuned loop of counting, for the last 64 places of a board and up to 64 stencils of pieces
 * that all differ. A position is then four words, which need no undoing and can be remembered.
 */

import { countBits } from "../../piece/bits.ts";
import { clearTable, type SearchPosition } from "../find/search.ts";
import type { Grid } from "../grid.ts";
import { GAP_ID, type Puzzle, realKinds } from "../puzzle.ts";

export const ENDGAME_PLACES = 64;
const STEPS_PER_PAUSE = 30_000;
/** The memory grows from 2^11 entries to 2^23, each of which is a position and its count. */
const [LEAST_MEMORY, MOST_MEMORY, ENTRY_WORDS] = [11, 23, 5];
/** A count that took fewer steps is quicker to make again than to fetch. */
const STEPS_WORTH_KEEPING = 16;

export class Endgame {
  static suits(puzzle: Puzzle, { stencils, span, stride }: Grid): boolean {
    return stencils.length <= 64 && span <= ENDGAME_PLACES && stride < 32 &&
      realKinds(puzzle).every(({ piece }) => piece.size > 1);
  }

  /** For each stencil, two words of its squares, and two of the stencils of its kind. */
  readonly #masks = new Int32Array(4 * 64);
  readonly #clear: Int32Array;
  readonly #stride: number;
  /** The stencil of a gap, or -1. */
  readonly #gap: number;
  #memory = new Int32Array(ENTRY_WORDS << LEAST_MEMORY);
  #memoryBits = LEAST_MEMORY;
  #steps = 0;
  #lastStep = 0;
  #pauses = 0;

  constructor({ kinds }: Puzzle, grid: Grid) {
    grid.stencils.forEach(({ kind, offsets }, i, stencils) => {
      for (const offset of offsets) this.#masks[4 * i + (offset >> 5)] |= 1 << offset;
      for (let j = 0; j < stencils.length; j++) {
        if (stencils[j].kind === kind) this.#masks[4 * i + 2 + (j >> 5)] |= 1 << j;
      }
    });
    this.#clear = clearTable(grid, [0, 8, 16, 24], 2);
    this.#stride = grid.stride;
    this.#gap = kinds[0].id === GAP_ID ? 0 : -1;
  }

  /** The ways to fill the board, or undefined if finding them all would take too long at a go. */
  count({ near, far, inStock, copiesLeft }: SearchPosition): number | undefined {
    this.#lastStep = this.#steps + STEPS_PER_PAUSE;
    const total = this.#count(near, far, inStock[0], inStock[1], copiesLeft[this.#gap] ?? 0);
    return this.#steps < this.#lastStep ? total : undefined;
  }

  isPauseDue(): boolean {
    if ((this.#steps += 10) < STEPS_PER_PAUSE) return false;
    this.#steps = 0;
    // A large memory is slow to set up, so it grows with the work done.
    if (++this.#pauses << 10 > 1 << this.#memoryBits && this.#memoryBits < MOST_MEMORY) {
      this.#memory = new Int32Array(ENTRY_WORDS << (this.#memoryBits += 2));
    }
    return true;
  }

  /**
   * `low` and `high` are the stencils in stock. `gaps` follows from the rest, so it is not in the
   * key.
   */
  #count(near: number, far: number, low: number, high: number, gaps: number): number {
    const masks = this.#masks, clear = this.#clear, stride = this.#stride, memory = this.#memory;
    const firstStep = this.#steps++;
    let lowFits = low, highFits = high;
    for (let run = 0; run < 4; run++) {
      const row = 2 * (256 * run + (~near >> 8 * run & 255));
      lowFits &= clear[row];
      highFits &= clear[row + 1];
    }
    if ((lowFits | highFits) === 0 || firstStep >= this.#lastStep) return 0;
    const at = ENTRY_WORDS *
      (scramble(scramble(scramble(scramble(0, near), far), low), high) >>> -this.#memoryBits);
    if (
      memory[at] === near && memory[at + 1] === far &&
      memory[at + 2] === low && memory[at + 3] === high
    ) return memory[at + 4];

    let total = 0;
    while ((lowFits | highFits) !== 0) {
      const stencil = lowFits !== 0 ? 31 - Math.clz32(lowFits) : 63 - Math.clz32(highFits);
      if (stencil < 32) lowFits ^= 1 << stencil;
      else highFits ^= 1 << stencil;
      const mask = 4 * stencil;
      if ((masks[mask + 1] & ~far) !== 0) continue;
      let empty = near ^ masks[mask], beyond = far ^ masks[mask + 1];
      if (empty === 0) {
        empty = beyond;
        beyond = 0;
      }
      if (empty === 0) {
        total++;
        continue;
      }
      // The words slide on to the next empty place.
      const shift = 31 - Math.clz32(empty & -empty);
      empty = empty >>> shift | beyond << 1 << ~shift;
      beyond = beyond >>> shift | 0;
      const gapsLeft = stencil === this.#gap ? gaps - 1 : gaps;
      const lone = empty & ~(empty << 1 | empty >>> 1 | beyond << 31) &
        ~(empty << stride | empty >>> stride | beyond << -stride);
      if (lone !== 0 && (gapsLeft === 0 || countBits(lone) > gapsLeft)) continue;
      total += stencil === this.#gap && gapsLeft > 0
        ? this.#count(empty, beyond, low, high, gapsLeft)
        : this.#count(empty, beyond, low ^ masks[mask + 2], high ^ masks[mask + 3], gapsLeft);
    }
    const isWhole = this.#steps < this.#lastStep;
    if (isWhole && this.#steps - firstStep > STEPS_WORTH_KEEPING && total < 2 ** 31) {
      memory[at] = near;
      memory[at + 1] = far;
      memory[at + 2] = low;
      memory[at + 3] = high;
      memory[at + 4] = total;
    }
    return total;
  }
}

function scramble(hash: number, word: number): number {
  return Math.imul(hash ^ hash >>> 15 ^ word, 0x9e3779b1);
}
