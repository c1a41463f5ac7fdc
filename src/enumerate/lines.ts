/** The tuned writer: turns the walk's batches into export lines, as bytes. */

import { bitLength, lowestBit } from "../piece/bits.ts";
import { countRotations } from "../piece/orientation.ts";
import type { Box } from "./box.ts";
import type { Batch } from "./walk.ts";

const ZERO = 0x30;
const ONE = 0x31;
const NEWLINE = 0x0a;

/**
 * For each byte, its eight binary digits as text, held in a double so that one store writes them
 * all. Digits never spell a NaN, the only double that an engine may alter in passing.
 */
const DIGITS = Float64Array.from({ length: 256 }, (_, byte) => {
  const text = new TextEncoder().encode(byte.toString(2).padStart(8, "0"));
  return new DataView(text.buffer).getFloat64(0, true);
});

/** Fills a buffer with lines, again and again, writing only the bytes that can differ. */
export class LineWriter {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #withRotations: boolean;
  #box: Box | undefined;
  #length = 0;
  /** Up to here the buffer holds lines that are blank, or that a piece of this box overwrites. */
  #prepared = 0;

  /** With `withRotations` each piece is followed by its other rotations, as `fixed` wants. */
  constructor(bytes: Uint8Array, withRotations: boolean) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#withRotations = withRotations;
  }

  /** The bytes written since `restart`. */
  get length(): number {
    return this.#length;
  }

  /** Goes back to the start of the buffer, for pieces of one box. */
  restart(box: Box): void {
    if (box !== this.#box || !this.#writesWholeRows(box)) this.#prepared = 0;
    this.#box = box;
    this.#length = 0;
  }

  write(batch: Batch): void {
    if (this.#writesWholeRows(batch.box)) this.#writeRows(batch);
    else this.#writeSquares(batch);
  }

  /** Below size 8, eight digits would spill over the end of a row. */
  #writesWholeRows({ size }: Box): boolean {
    return size >= 8 && !this.#withRotations;
  }

  /** Takes room for some lines, and gives the place of the first. */
  #take(lines: number, lineLength: number): number {
    const start = this.#length;
    const end = this.#length += lines * lineLength;
    if (end > this.#prepared) {
      this.#bytes.fill(ZERO, this.#prepared, end);
      for (let at = end; at > this.#prepared; at -= lineLength) this.#bytes[at - 1] = NEWLINE;
      this.#prepared = end;
    }
    return start;
  }

  /** Writes eight columns and four rows of every line at a time, in long and even loops. */
  #writeRows(batch: Batch): void {
    const { box: { size, width, height }, headHeight } = batch;
    const start = this.#take(batch.length, size * size + 1);
    for (let x = 0; x < width; x += 8) {
      for (let y = 0; y < headHeight; y += 4) writeHeadRows(this.#view, start + x, batch, x, y);
      for (let y = headHeight; y < height; y += 4) {
        writeTailRows(this.#view, start + x, batch, x, y);
      }
    }
  }

  /** Writes a square at a time, into the line of each rotation at once. */
  #writeSquares(batch: Batch): void {
    const bytes = this.#bytes;
    const { size, width, height } = batch.box;
    const lineLength = size * size + 1;
    for (let i = 0; i < batch.length; i++) {
      const piece = batch.piece(i);
      const lines = this.#withRotations ? countRotations(piece) : 1;
      const at = this.#take(lines, lineLength);
      for (let top = 0, bottom = height - 1; top < height; top++, bottom--) {
        for (let row = piece.rows[top]; row !== 0; row &= row - 1) {
          const right = bitLength(lowestBit(row)) - 1;
          const left = width - 1 - right;
          bytes[at + top * size + left] = ONE;
          if (lines === 1) continue;
          bytes[at + lineLength + left * size + bottom] = ONE;
          if (lines === 2) continue;
          bytes[at + 2 * lineLength + bottom * size + right] = ONE;
          bytes[at + 3 * lineLength + right * size + top] = ONE;
        }
      }
    }
  }
}

// The two loops below are unrolled by four rows, which halves their time. Where fewer rows are left
// they write the last one again. `| 0` spares the engine its checks for overflow.

function writeHeadRows(view: DataView, start: number, batch: Batch, x: number, y0: number): void {
  const { box: { size, width }, head, headHeight, length } = batch;
  const lineLength = size * size + 1;
  const y1 = Math.min(y0 + 1, headHeight - 1);
  const y2 = Math.min(y0 + 2, headHeight - 1);
  const y3 = Math.min(y0 + 3, headHeight - 1);
  // Brings a row's columns from `x` on to the top byte.
  const shift = 32 - width + x;
  const at0 = y0 * size, digits0 = DIGITS[head[y0] << shift >>> 24];
  const at1 = y1 * size, digits1 = DIGITS[head[y1] << shift >>> 24];
  const at2 = y2 * size, digits2 = DIGITS[head[y2] << shift >>> 24];
  const at3 = y3 * size, digits3 = DIGITS[head[y3] << shift >>> 24];
  for (let i = 0, line = start; i < length; i++, line = line + lineLength | 0) {
    view.setFloat64(line + at0 | 0, digits0, true);
    view.setFloat64(line + at1 | 0, digits1, true);
    view.setFloat64(line + at2 | 0, digits2, true);
    view.setFloat64(line + at3 | 0, digits3, true);
  }
}

function writeTailRows(view: DataView, start: number, batch: Batch, x: number, y0: number): void {
  const { box: { size, width, height }, tails, length } = batch;
  const lineLength = size * size + 1;
  const y1 = Math.min(y0 + 1, height - 1);
  const y2 = Math.min(y0 + 2, height - 1);
  const y3 = Math.min(y0 + 3, height - 1);
  // Each shift brings a packed row to the top byte, and the mask removes the row that follows it.
  const at0 = y0 * size, shift0 = 32 - (height - y0) * width + x;
  const at1 = y1 * size, shift1 = 32 - (height - y1) * width + x;
  const at2 = y2 * size, shift2 = 32 - (height - y2) * width + x;
  const at3 = y3 * size, shift3 = 32 - (height - y3) * width + x;
  const mask = 0xff00 >> Math.min(8, width - x) & 0xff;
  for (let i = 0, line = start; i < length; i++, line = line + lineLength | 0) {
    const tail = tails[i];
    view.setFloat64(line + at0 | 0, DIGITS[tail << shift0 >>> 24 & mask], true);
    view.setFloat64(line + at1 | 0, DIGITS[tail << shift1 >>> 24 & mask], true);
    view.setFloat64(line + at2 | 0, DIGITS[tail << shift2 >>> 24 & mask], true);
    view.setFloat64(line + at3 | 0, DIGITS[tail << shift3 >>> 24 & mask], true);
  }
}
