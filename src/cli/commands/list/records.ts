/**
 * JSON records straight as bytes, for long listings. A test holds them to those of
 * `formats/write.ts`.
 */

import type { WriteSettings } from "../../../formats/write.ts";
import { bitLength, highestBit } from "../../../piece/bits.ts";
import { nameOf } from "../../../piece/names.ts";
import { canonical, countRotations, mirror } from "../../../piece/orientation.ts";
import { type Cell, identical, MAX_SIZE, type Piece } from "../../../piece/piece.ts";
import { pivotOf } from "../../../piece/pivot.ts";
import { symmetryOf } from "../../../piece/symmetry.ts";
import { countHoles, perimeterOf } from "../../../piece/topology.ts";

const encoder = new TextEncoder();
const [OPEN, CLOSE, COMMA, HYPHEN, ZERO] = encoder.encode("[],-0");

export type Around = readonly [before: string, after: string];

/** The halves of a cell's text, such as `[-1,` and `3],`, by the coordinate plus `OFFSET`. */
const OFFSET = MAX_SIZE;
const COORDINATES = Array.from({ length: 3 * OFFSET }, (_, i) => i - OFFSET);
const X_HALVES = asDoubles(COORDINATES.map((x) => `[${x},`));
const Y_HALVES = asDoubles(COORDINATES.map((y) => `${y}],`));
const HALF_LENGTHS = Uint8Array.from(COORDINATES, (x) => `[${x},`.length);

/** Each text of up to eight characters as a double, never a NaN, so that one store writes it. */
function asDoubles(texts: readonly string[]): Float64Array {
  return new Float64Array(encoder.encode(texts.map((text) => text.padEnd(8)).join("")).buffer);
}

/** Appends to a buffer, which has room for any chunk of records. */
export class RecordWriter {
  length = 0;
  readonly #view: DataView;
  /** The x and y of each cell of the piece at hand. */
  readonly #cells = new Int8Array(2 * MAX_SIZE);

  constructor(readonly bytes: Uint8Array, readonly settings: WriteSettings) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  text(text: string): void {
    const { read, written } = encoder.encodeInto(text, this.bytes.subarray(this.length));
    if (read < text.length) throw new RangeError("the entries are too long for a chunk");
    this.length += written;
  }

  /** Copying a short text costs less than a call to the encoder. */
  #ascii(text: string): void {
    const { bytes, length } = this;
    for (let i = 0; i < text.length; i++) bytes[length + i] = text.charCodeAt(i);
    this.length += text.length;
  }

  record(piece: Piece, number: number, [before, after]: Around): void {
    const { equivalence } = this.settings;
    const pivot = pivotOf(piece);
    const name = nameOf(piece, equivalence);
    const rotations = countRotations(piece);
    const image = canonical(mirror(piece), equivalence);
    // Most pieces are neither their own half-turn nor their own mirror image.
    const isAsymmetric = rotations === 4 && equivalence === "one-sided" && !identical(image, piece);
    this.#ascii(before);
    this.#ascii('{"id":"');
    this.#id(piece);
    this.#field('","number":', number);
    this.#field(',"size":', piece.size);
    this.#ascii(name ? `,"name":"${name}"` : ',"name":null');
    this.#field(',"width":', piece.width);
    this.#field(',"height":', piece.height);
    this.#ascii(',"cells":');
    this.#findCells(piece);
    this.#writeCells(piece.size);
    this.#field(',"pivot":[', pivot[0]);
    this.#field(",", pivot[1]);
    this.#ascii('],"rotations":');
    for (let turns = 0; turns < rotations; turns++) {
      this.bytes[this.length++] = turns === 0 ? OPEN : COMMA;
      this.#writeCells(piece.size, turns > 0 ? pivot : undefined);
    }
    this.#ascii('],"symmetry":"');
    this.#ascii(isAsymmetric ? "none" : symmetryOf(piece));
    this.#ascii('","mirror":"');
    this.#id(image);
    this.#field('","holes":', countHoles(piece));
    this.#field(',"perimeter":', perimeterOf(piece));
    this.#ascii("}");
    this.#ascii(after);
  }

  #field(before: string, value: number): void {
    this.#ascii(before);
    this.#ascii(String(value));
  }

  #id({ rows, width }: Piece): void {
    const { bytes } = this;
    let at = this.length;
    for (let y = 0; y < rows.length; y++) {
      if (y > 0) bytes[at++] = HYPHEN;
      for (let x = width - 1; x >= 0; x--) bytes[at++] = ZERO + (rows[y] >> x & 1);
    }
    this.length = at;
  }

  #findCells({ rows, width }: Piece): void {
    for (let y = 0, i = 0; y < rows.length; y++) {
      for (let row = rows[y]; row !== 0; row ^= highestBit(row)) {
        this.#cells[i++] = width - bitLength(row);
        this.#cells[i++] = y;
      }
    }
  }

  /** Writes the cells after a quarter-turn about `pivot`, or with none as they are. */
  #writeCells(size: number, pivot?: Cell): void {
    const view = this.#view;
    const cells = this.#cells;
    const sum = pivot ? pivot[0] + pivot[1] | 0 : 0;
    const difference = pivot ? pivot[1] - pivot[0] | 0 : 0;
    let at = this.length;
    this.bytes[at++] = OPEN;
    for (let i = 0; i < 2 * size; i += 2) {
      const x = pivot ? sum - cells[i + 1] : cells[i];
      const y = pivot ? difference + cells[i] : cells[i + 1];
      cells[i] = x;
      cells[i + 1] = y;
      view.setFloat64(at, X_HALVES[x + OFFSET], true);
      at += HALF_LENGTHS[x + OFFSET];
      view.setFloat64(at, Y_HALVES[y + OFFSET], true);
      at += HALF_LENGTHS[y + OFFSET];
    }
    this.bytes[at - 1] = CLOSE;
    this.length = at;
  }
}
