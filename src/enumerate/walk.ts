/** The tuned loop: walks the automaton's paths, and keeps each that is in its canonical orientation. */

import type { Box } from "../piece/fits.ts";
import { canonical } from "../piece/orientation.ts";
import { identical, MAX_SIZE } from "../piece/piece.ts";
import type { Rules } from "../piece/rules.ts";
import { Automata, type State } from "./automaton.ts";
import { Batch, roomFor } from "./batch.ts";
import { KEY_BITS, KeyTable } from "./keys.ts";
import { MAX_TAILS, TailCache, tailHeight } from "./tails.ts";

/** The paths of a box from number `from` up to `to`, counted from 0 in export order. */
export interface PathRange {
  readonly box: Box;
  readonly from: number;
  readonly to: number;
}

export function wholeBox(box: Box): PathRange {
  return { box, from: 0, to: Infinity };
}

/** The most images that a piece has. */
const MAX_IMAGES = 8;

/** Walks ranges, fastest when they come in export order. For `fixed` it finds one-sided pieces. */
export class Walker {
  readonly automata: Automata;
  readonly #equivalence: "one-sided" | "free";
  readonly #cache = new TailCache();
  /** The rows chosen so far. */
  readonly #head = new Int32Array(MAX_SIZE);
  /** For each depth, the key of each image of the rows above it. */
  readonly #headKeys = new Int32Array((MAX_SIZE + 1) * MAX_IMAGES);
  #start: State | undefined;
  #table!: KeyTable;
  #tailTop = 0;
  #batch!: Batch;
  #scratch = new Int32Array(0);

  constructor(readonly rules: Rules) {
    this.automata = new Automata(rules.holes);
    this.#equivalence = rules.equivalence === "free" ? "free" : "one-sided";
  }

  /** Cuts a range, whose end may be `Infinity`, into parts of at most `length` paths. */
  *split({ box, from, to }: PathRange, length: number): Generator<PathRange> {
    const end = Math.min(to, this.automata.start(box).paths);
    for (; from < end; from += length) yield { box, from, to: Math.min(from + length, end) };
  }

  /**
   * Packs the pieces of a part from `split`, in export order, and gives their first batch.
   * Without `numbers` to pack them into, they last until the next walk.
   */
  walk({ box, from, to }: PathRange, numbers: Int32Array = this.#scratchFor(to - from)): Batch {
    const start = this.automata.start(box);
    if (start !== this.#start) {
      this.#start = start;
      this.#table = new KeyTable(box, this.#equivalence);
      this.#tailTop = box.height - tailHeight(box);
      this.#cache.open(box, start, this.#table);
    }
    this.#batch = Batch.empty(numbers, box);
    this.#descend(start, 0, from, Math.min(to, start.paths));
    return new Batch(numbers);
  }

  #scratchFor(paths: number): Int32Array {
    if (this.#scratch.length < roomFor(paths)) this.#scratch = new Int32Array(roomFor(paths));
    return this.#scratch;
  }

  /** Walks the paths of `state` from number `from` up to `to`. Path counts skip all the others. */
  #descend(state: State, y: number, from: number, to: number): void {
    if (y >= this.#tailTop && state.paths <= MAX_TAILS) {
      this.#keepCanonical(this.#cache.offsetOf(state, y), y, from | 0, to | 0);
      return;
    }
    for (let i = 0; to > 0; i++) {
      const next = state.next[i];
      if (from < next.paths && this.#addRow(y, next.row)) {
        this.#descend(next, y + 1, from < 0 ? 0 : from, to < next.paths ? to : next.paths);
      }
      from -= next.paths;
      to -= next.paths;
    }
  }

  /** Adds a row to the head, and says whether a piece that begins so can still be canonical. */
  #addRow(y: number, row: number): boolean {
    const { images, keys } = this.#table;
    const headKeys = this.#headKeys;
    const rowKeys = this.#table.indexOf(y, row);
    const above = y * MAX_IMAGES;
    const below = above + MAX_IMAGES;
    // Later rows can only add to an image's key, and only below these bits of the piece's own.
    const settled = -1 << Math.max(0, KEY_BITS - (y + 1) * this.#batch.box.width);
    for (let i = 0; i < images; i++) {
      headKeys[below + i] = headKeys[above + i] | keys[rowKeys + i];
      if ((headKeys[below + i] & settled) > headKeys[below]) return false;
    }
    this.#head[y] = row;
    return true;
  }

  /** Fills the batch with the tails that make a canonical piece with the head. */
  #keepCanonical(offset: number, headHeight: number, from: number, to: number): void {
    const batch = this.#batch;
    const { stride } = this.#cache;
    const end = offset + to * stride;
    batch.begin(this.#head, headHeight);
    for (let at = offset + from * stride;; at += stride) {
      at = stride === 3 ? this.#keepAgainstOne(at, end) : this.#keepAgainstMany(at, end);
      if (at === end) return batch.end();
      const tied = batch.piece(batch.length);
      if (identical(tied, canonical(tied, this.#equivalence))) batch.length++;
    }
  }

  // The innermost loops make no calls, so they return at a tail whose key ties with an image's.
  // Whether a tail is kept is unpredictable, so they count with a sign bit and not with a branch.

  /** For the usual case, in which the half-turn is the only image to compare with. */
  #keepAgainstOne(at: number, end: number): number {
    const { numbers, tails: first, headHeight, length } = this.#batch;
    const { tails } = this.#cache;
    const own = this.#headKeys[headHeight * MAX_IMAGES];
    const turned = this.#headKeys[headHeight * MAX_IMAGES + 1];
    let kept = first + length;
    for (; at < end; at = at + 3 | 0) {
      const deficit = (turned | tails[at + 2 | 0]) - (own | tails[at + 1 | 0]) | 0;
      numbers[kept] = tails[at];
      if (deficit === 0) break;
      kept = kept - (deficit >> 31) | 0;
    }
    this.#batch.length = kept - first;
    return at;
  }

  /** For a square box or free pieces, which have three or seven images to compare with. */
  #keepAgainstMany(at: number, end: number): number {
    const { numbers, tails: first, headHeight, length } = this.#batch;
    const { tails, stride } = this.#cache;
    const keys = this.#headKeys;
    const head = headHeight * MAX_IMAGES;
    const ownHead = keys[head];
    const [head1, head2, head3] = [keys[head + 1], keys[head + 2], keys[head + 3]];
    let kept = first + length;
    for (; at < end; at = at + stride | 0) {
      const own = ownHead | tails[at + 1 | 0];
      const lead1 = own - (head1 | tails[at + 2 | 0]) | 0;
      const lead2 = own - (head2 | tails[at + 3 | 0]) | 0;
      const lead3 = own - (head3 | tails[at + 4 | 0]) | 0;
      // `beaten` is negative if any image's key is greater, and `matched` if any is at least as great.
      let beaten = lead1 | lead2 | lead3;
      let matched = lead1 - 1 | lead2 - 1 | lead3 - 1;
      for (let i = 5; i < stride; i++) {
        const lead = own - (keys[head + i - 1 | 0] | tails[at + i | 0]) | 0;
        beaten |= lead;
        matched |= lead - 1;
      }
      numbers[kept] = tails[at];
      if ((matched & ~beaten) < 0) break;
      kept = kept + 1 + (matched >> 31) | 0;
    }
    this.#batch.length = kept - first;
    return at;
  }
}
