/**
 * Keys, with which the walk compares a piece to its turned and mirrored images without making them.
 *
 * An image's key is the first 30 digits of its rows, as one number. Each square sets its own bit,
 * so the key of a whole piece is the OR of what its rows add, and can be put together from parts.
 */

import { lowestBit } from "../piece/bits.ts";
import type { Box } from "../piece/fits.ts";
import { uprightImages } from "../piece/orientation.ts";
import type { Piece } from "../piece/piece.ts";

/** Few enough that a key, and the difference of two, is a small integer to the engine. */
export const KEY_BITS = 30;

/** What each possible row of a box adds to the key of each image. Image 0 is the piece itself. */
export class KeyTable {
  readonly images: number;
  readonly keys: Int32Array;
  readonly #width: number;

  constructor({ width, height }: Box, equivalence: "one-sided" | "free") {
    const keysOfSquare = (y: number, square: number): number[] => {
      const rows = Array.from({ length: height }, (_, at) => at === y ? square : 0);
      return uprightImages({ size: 1, width, height, rows }, equivalence).map(keyOf);
    };
    this.#width = width;
    this.images = keysOfSquare(0, 1).length;
    this.keys = new Int32Array(this.indexOf(height, 0));
    for (let y = 0; y < height; y++) {
      for (let row = 1; row < 1 << width; row++) {
        const square = lowestBit(row);
        const at = this.indexOf(y, row);
        if (row === square) this.keys.set(keysOfSquare(y, square), at);
        else this.#combine(at, this.indexOf(y, square), this.indexOf(y, row ^ square));
      }
    }
  }

  /** Where in `keys` the entries for a row at height `y` begin, one for each image. */
  indexOf(y: number, row: number): number {
    return (y << this.#width | row) * this.images;
  }

  #combine(at: number, a: number, b: number): void {
    for (let i = 0; i < this.images; i++) this.keys[at + i] = this.keys[a + i] | this.keys[b + i];
  }
}

function keyOf({ width, rows }: Piece): number {
  return rows.reduce((key, row, y) => {
    const shift = KEY_BITS - (y + 1) * width;
    return key | (shift >= 0 ? row << shift : row >> Math.min(-shift, width));
  }, 0);
}
