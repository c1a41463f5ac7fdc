/** A list and a set that hold millions of pieces, at about sixteen bytes each. */

import { MAX_SIZE, type Piece } from "../piece/piece.ts";

/** A piece and the number kept with it, such as its line. */
export interface Tagged {
  readonly piece: Piece;
  readonly tag: number;
}

/** The tag for a piece with which no number needs to be kept. */
export const NO_TAG = 0;

/**
 * Pieces in the order they were added. A record is the tag, a word for the size and box, and the
 * rows, as many to a word as fit.
 */
export class PackedList {
  protected words = new Uint32Array(256);
  protected end = 0;
  length = 0;

  push(piece: Piece, tag: number): void {
    this.end = this.draft(piece, tag);
    this.length++;
  }

  /** Writes a record after the last one, to be kept or only compared, and gives where it ends. */
  protected draft({ size, width, height, rows }: Piece, tag: number): number {
    if (this.end + MAX_SIZE + 2 > this.words.length) {
      const larger = new Uint32Array(2 * this.words.length);
      larger.set(this.words);
      this.words = larger;
    }
    const { words } = this;
    let at = this.end;
    words[at++] = tag;
    words[at++] = size << 16 | width << 8 | height;
    for (let y = 0; y < height;) {
      let word = 0;
      for (let shift = 0; shift + width <= 32 && y < height; shift += width) {
        word |= rows[y++] << shift;
      }
      words[at++] = word;
    }
    return at;
  }

  *[Symbol.iterator](): Generator<Tagged> {
    for (let at = 0; at < this.end;) {
      const tag = this.words[at++];
      const box = this.words[at++];
      const width = box >> 8 & 255;
      const height = box & 255;
      const rows: number[] = [];
      while (rows.length < height) {
        const word = this.words[at++];
        for (let shift = 0; shift + width <= 32 && rows.length < height; shift += width) {
          rows.push(word >>> shift & (1 << width) - 1);
        }
      }
      yield { piece: { size: box >> 16, width, height, rows }, tag };
    }
  }
}

/** A list without repeats, indexed by a hash table. Pieces are compared as they stand. */
export class PackedSet extends PackedList {
  /** In each slot, where a record's size and box are, or 0 for none. */
  readonly #slots: Uint32Array;

  /** The table never grows, so it must be told the most pieces that it will be given. */
  constructor(capacity: number) {
    super();
    this.#slots = new Uint32Array(2 ** Math.ceil(Math.log2(1.5 * capacity + 2)));
  }

  /** Adds a piece, unless it is there already: then it gives the tag that it came with first. */
  add(piece: Piece, tag: number): number | undefined {
    const end = this.draft(piece, tag);
    const slot = this.#slotOfDraft(end);
    if (this.#slots[slot] !== 0) return this.words[this.#slots[slot] - 1];
    this.#slots[slot] = this.end + 1;
    this.end = end;
    this.length++;
  }

  tagOf(piece: Piece): number | undefined {
    const at = this.#slots[this.#slotOfDraft(this.draft(piece, NO_TAG))];
    return at === 0 ? undefined : this.words[at - 1];
  }

  has(piece: Piece): boolean {
    return this.tagOf(piece) !== undefined;
  }

  /** The slot that holds the drafted piece, or the empty one where it belongs. */
  #slotOfDraft(end: number): number {
    const { words } = this;
    const start = this.end + 1;
    let hash = 0;
    for (let at = start; at < end; at++) {
      hash = Math.imul(hash ^ words[at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = this.#slots.length - 1;
    for (let slot = hash & mask;; slot = slot + 1 & mask) {
      const other = this.#slots[slot];
      if (other === 0) return slot;
      let same = 0;
      while (start + same < end && words[other + same] === words[start + same]) same++;
      if (start + same === end) return slot;
    }
  }
}
