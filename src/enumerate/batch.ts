/**
 * Pieces as the walk finds them, packed at little over four bytes each, which is small enough to
 * pass between threads. The numbers are a box's size, width and height, and then its batches.
 * A batch is its length, its head's height, the rows of its head, and a tail for each piece.
 * One of length 0 ends the list.
 */

import type { Box } from "../piece/fits.ts";
import { MAX_SIZE, type Piece } from "../piece/piece.ts";

const BOX_NUMBERS = 3;
const BATCH_NUMBERS = 2;

/** Enough numbers for the pieces among so many paths, even if each is a batch of its own. */
export function roomFor(paths: number): number {
  return BOX_NUMBERS + (paths + 1) * (BATCH_NUMBERS + MAX_SIZE + 1);
}

/** A cursor on packed pieces. The pieces of one batch begin with the same rows, their head. */
export class Batch {
  readonly box: Box;
  length = 0;
  headHeight = 0;
  /** Where in `numbers` the head's rows begin. */
  head = 0;
  /** Where the tails begin. Each is a piece's other rows side by side, the last lowest. */
  tails = 0;
  #glanced: (Piece & { rows: number[] }) | undefined;
  #isHeadGlanced = false;

  /** Opens the first batch. */
  constructor(readonly numbers: Int32Array) {
    this.box = { size: numbers[0], width: numbers[1], height: numbers[2] };
    this.#open(BOX_NUMBERS);
  }

  /** Starts a list for a box, to be filled with `begin` and `end`. */
  static empty(numbers: Int32Array, { size, width, height }: Box): Batch {
    numbers.set([size, width, height, 0, 0]);
    return new Batch(numbers);
  }

  next(): void {
    this.#open(this.tails + this.length);
  }

  /** Gives this empty batch a head. The caller then appends tails and counts them in `length`. */
  begin(rows: Int32Array, headHeight: number): void {
    for (let y = 0; y < headHeight; y++) this.numbers[this.head + y] = rows[y];
    this.headHeight = headHeight;
    this.tails = this.head + headHeight;
  }

  /** Keeps this batch, if it has any piece, and moves on to an empty one. */
  end(): void {
    if (this.length === 0) return;
    this.numbers[this.head - 2] = this.length;
    this.numbers[this.head - 1] = this.headHeight;
    this.numbers[this.tails + this.length] = 0;
    this.next();
  }

  /** The piece at a place in the batch. */
  piece(index: number): Piece {
    const { size, width, height } = this.box;
    const rows: number[] = [];
    for (let y = 0; y < height; y++) rows.push(this.row(index, y));
    return { size, width, height, rows };
  }

  /** The same piece in an object that the next glance overwrites, which is far quicker than a new one. */
  glance(index: number): Piece {
    const { size, width, height } = this.box;
    const piece = this.#glanced ??= {
      size,
      width,
      height,
      rows: this.piece(index).rows as number[],
    };
    for (let y = this.#isHeadGlanced ? this.headHeight : 0; y < height; y++) {
      piece.rows[y] = this.row(index, y);
    }
    this.#isHeadGlanced = true;
    return piece;
  }

  /** Packs into `numbers` the pieces from here on that pass a test. */
  filter(test: (piece: Piece) => boolean, numbers: Int32Array): void {
    for (const kept = Batch.empty(numbers, this.box); this.length > 0; this.next()) {
      kept.begin(this.numbers.subarray(this.head), this.headHeight);
      for (let i = 0; i < this.length; i++) {
        if (test(this.glance(i))) {
          numbers[kept.tails + kept.length++] = this.numbers[this.tails + i];
        }
      }
      kept.end();
    }
  }

  /** One row of a piece. */
  row(index: number, y: number): number {
    if (y < this.headHeight) return this.numbers[this.head + y];
    const { width, height } = this.box;
    return this.numbers[this.tails + index] >> (height - 1 - y) * width & (1 << width) - 1;
  }

  #open(at: number): void {
    this.#isHeadGlanced = false;
    this.length = this.numbers[at];
    this.headHeight = this.length > 0 ? this.numbers[at + 1] : 0;
    this.head = at + BATCH_NUMBERS;
    this.tails = this.head + this.headHeight;
  }
}
