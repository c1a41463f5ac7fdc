/** The tuned writer: turns the walk's batches into export lines, as bytes. */

import { bitLength, lowestBit, reverseBits } from "../piece/bits.ts";
import { type Box, sameBox } from "../piece/fits.ts";
import { countRotations } from "../piece/orientation.ts";
import type { Batch } from "./batch.ts";

const ZERO = 0x30;
const ONE = 0x31;
const NEWLINE = 0x0a;

/**
 * For each byte, its eight binary digits as text, held in a double so that one store writes them
 * all. Digits never spell a NaN, the only double that an engine may alter in passing.
 */
const BYTE_DIGITS = new Float64Array(
  Uint8Array.from({ length: 256 * 8 }, (_, at) => Math.floor(at / 8) & 0x80 >> at % 8 ? ONE : ZERO)
    .buffer,
);

/** Fills one buffer with lines, again and again, writing only the bytes that can differ. */
export class LineWriter {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #withRotations: boolean;
  readonly #send: (lines: Uint8Array) => void;
  #box: Box = { size: 0, width: 0, height: 0 };
  #length = 0;

  /**
   * `send` gets whole lines, and must be done with them when it returns.
   * With `withRotations` each piece is followed by its other rotations, as `fixed` wants.
   */
  constructor(capacity: number, withRotations: boolean, send: (lines: Uint8Array) => void) {
    this.#bytes = new Uint8Array(capacity);
    this.#view = new DataView(this.#bytes.buffer);
    this.#withRotations = withRotations;
    this.#send = send;
  }

  /** Sends the lines of a batch and of all those after it. */
  write(batch: Batch): void {
    if (!sameBox(batch.box, this.#box)) {
      this.#box = batch.box;
      this.#blank(this.#bytes.length);
    }
    for (; batch.length > 0; batch.next()) {
      if (this.#writesWholeRows) this.#writeRows(batch);
      else this.#writeSquares(batch);
    }
    this.#flush();
  }

  /** Below size 8, eight digits would spill over the end of a row. */
  get #writesWholeRows(): boolean {
    return this.#box.size >= 8 && !this.#withRotations;
  }

  get #lineLength(): number {
    return this.#box.size * this.#box.size + 1;
  }

  /** How many more lines fit in the buffer, after sending it if fewer than `wanted` do. */
  #room(wanted: number): number {
    if (this.#length + wanted * this.#lineLength > this.#bytes.length) this.#flush();
    return (this.#bytes.length - this.#length) / this.#lineLength | 0;
  }

  #flush(): void {
    if (this.#length > 0) this.#send(this.#bytes.subarray(0, this.#length));
    // Writing whole rows overwrites the previous piece of the same box, so those need no blanking.
    if (!this.#writesWholeRows) this.#blank(this.#length);
    this.#length = 0;
  }

  #blank(end: number): void {
    const lineLength = this.#lineLength;
    this.#bytes.fill(ZERO, 0, end);
    for (let at = lineLength - 1; at < end; at += lineLength) this.#bytes[at] = NEWLINE;
  }

  /** Writes eight columns and four rows of many lines at a time, in long and even loops. */
  #writeRows(batch: Batch): void {
    const { box: { width, height }, headHeight } = batch;
    for (let from = 0, lines = 0; from < batch.length; from += lines) {
      lines = Math.min(batch.length - from, this.#room(1));
      for (let x = 0; x < width; x += 8) {
        const start = this.#length + x;
        for (let y = 0; y < headHeight; y += 4) {
          writeHeadRows(this.#view, start, lines, batch, x, y);
        }
        for (let y = headHeight; y < height; y += 4) {
          writeTailRows(this.#view, start, lines, batch, x, y, from);
        }
      }
      this.#length += lines * this.#lineLength;
    }
  }

  /** Writes a square at a time, into the line of each rotation at once. */
  #writeSquares(batch: Batch): void {
    const bytes = this.#bytes;
    const { size, width, height } = batch.box;
    const lineLength = this.#lineLength;
    for (let i = 0; i < batch.length; i++) {
      // Few pieces pass this first test for being their own half-turn.
      const mayBeSymmetric = batch.row(i, 0) === reverseBits(batch.row(i, height - 1), width) &&
        batch.row(i, height >> 1) === reverseBits(batch.row(i, (height - 1) >> 1), width);
      const lines = !this.#withRotations ? 1 : mayBeSymmetric ? countRotations(batch.piece(i)) : 4;
      this.#room(lines);
      const at = this.#length;
      this.#length += lines * lineLength;
      for (let top = 0, bottom = height - 1; top < height; top++, bottom--) {
        for (let row = batch.row(i, top); row !== 0; row &= row - 1) {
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

function writeHeadRows(
  view: DataView,
  start: number,
  lines: number,
  batch: Batch,
  x: number,
  y0: number,
): void {
  const { box: { size, width }, numbers, head, headHeight } = batch;
  const lineLength = size * size + 1;
  const y1 = Math.min(y0 + 1, headHeight - 1);
  const y2 = Math.min(y0 + 2, headHeight - 1);
  const y3 = Math.min(y0 + 3, headHeight - 1);
  // Brings a row's columns from `x` on to the top byte.
  const shift = 32 - width + x;
  const at0 = y0 * size, digits0 = BYTE_DIGITS[numbers[head + y0] << shift >>> 24];
  const at1 = y1 * size, digits1 = BYTE_DIGITS[numbers[head + y1] << shift >>> 24];
  const at2 = y2 * size, digits2 = BYTE_DIGITS[numbers[head + y2] << shift >>> 24];
  const at3 = y3 * size, digits3 = BYTE_DIGITS[numbers[head + y3] << shift >>> 24];
  for (let i = 0, line = start; i < lines; i++, line = line + lineLength | 0) {
    view.setFloat64(line + at0 | 0, digits0, true);
    view.setFloat64(line + at1 | 0, digits1, true);
    view.setFloat64(line + at2 | 0, digits2, true);
    view.setFloat64(line + at3 | 0, digits3, true);
  }
}

function writeTailRows(
  view: DataView,
  start: number,
  lines: number,
  batch: Batch,
  x: number,
  y0: number,
  from: number,
): void {
  const { box: { size, width, height }, numbers } = batch;
  const tails = batch.tails + from;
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
  for (let i = 0, line = start; i < lines; i++, line = line + lineLength | 0) {
    const tail = numbers[tails + i | 0];
    view.setFloat64(line + at0 | 0, BYTE_DIGITS[tail << shift0 >>> 24 & mask], true);
    view.setFloat64(line + at1 | 0, BYTE_DIGITS[tail << shift1 >>> 24 & mask], true);
    view.setFloat64(line + at2 | 0, BYTE_DIGITS[tail << shift2 >>> 24 & mask], true);
    view.setFloat64(line + at3 | 0, BYTE_DIGITS[tail << shift3 >>> 24 & mask], true);
  }
}
