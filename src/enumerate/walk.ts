/** The tuned loop: walks the automaton's paths and keeps those that stand for their piece. */

import { canonical } from "../piece/orientation.ts";
import { identical, MAX_SIZE, type Piece } from "../piece/piece.ts";
import type { Rules } from "../piece/rules.ts";
import { Automata, type State } from "./automaton.ts";
import type { Box } from "./box.ts";
import { KEY_BITS, KeyTable } from "./keys.ts";
import { MAX_TAILS, TailCache, tailHeight } from "./tails.ts";

/** The paths of a box from number `from` up to `to`, counted from 0 in export order. */
export interface Stretch {
  readonly box: Box;
  readonly from: number;
  readonly to: number;
}

export function wholeBox(box: Box): Stretch {
  return { box, from: 0, to: Infinity };
}

/** Pieces that begin with the same rows. The walk reuses it: read it before returning. */
export class Batch {
  box: Box = { size: 0, width: 0, height: 0 };
  /** The shared rows. */
  readonly head: Int32Array = new Int32Array(MAX_SIZE);
  headHeight = 0;
  /** For each piece, its remaining rows packed side by side, the last lowest. */
  readonly tails: Int32Array = new Int32Array(MAX_TAILS);
  length = 0;

  /** The piece at a place in the batch. */
  piece(index: number): Piece {
    const { size, width, height } = this.box;
    const rows: number[] = [];
    for (let y = 0; y < this.headHeight; y++) rows.push(this.head[y]);
    for (let below = height - 1 - this.headHeight; below >= 0; below--) {
      rows.push(this.tails[index] >> below * width & (1 << width) - 1);
    }
    return { size, width, height, rows };
  }
}

/** The most images that a piece has. */
const MAX_IMAGES = 8;

/** Walks stretches, fastest when they come in export order. For `fixed` it finds one-sided pieces. */
export class Walker {
  readonly automata: Automata;
  readonly #equivalence: "one-sided" | "free";
  readonly #cache = new TailCache();
  readonly #batch = new Batch();
  /** For each depth, the key of each image of the rows above it. */
  readonly #headKeys = new Int32Array((MAX_SIZE + 1) * MAX_IMAGES);
  #start: State | undefined;
  #table!: KeyTable;
  #tailTop = 0;

  constructor(readonly rules: Rules) {
    this.automata = new Automata(rules.holes);
    this.#equivalence = rules.equivalence === "free" ? "free" : "one-sided";
  }

  /** Cuts a stretch, whose end may be `Infinity`, into parts of at most `length` paths. */
  *split({ box, from, to }: Stretch, length: number): Generator<Stretch> {
    const end = Math.min(to, this.automata.start(box).paths);
    for (; from < end; from += length) yield { box, from, to: Math.min(from + length, end) };
  }

  /** Passes the pieces of a stretch to `visit`, in export order. */
  walk({ box, from, to }: Stretch, visit: (batch: Batch) => void): void {
    const start = this.automata.start(box);
    if (start.paths === 0) return;
    if (start !== this.#start) {
      this.#start = start;
      this.#batch.box = box;
      this.#table = new KeyTable(box, this.#equivalence);
      this.#tailTop = box.height - tailHeight(box);
      this.#cache.open(box, start, this.#table);
    }
    this.#descend(start, 0, from, Math.min(to, start.paths), visit);
  }

  /** Walks the paths of `state` from number `from` up to `to`. Path counts skip all the others. */
  #descend(state: State, y: number, from: number, to: number, visit: (batch: Batch) => void): void {
    if (y >= this.#tailTop && state.paths <= MAX_TAILS) {
      this.#keepWinners(this.#cache.offsetOf(state, y), y, from | 0, to | 0);
      if (this.#batch.length > 0) visit(this.#batch);
      return;
    }
    for (let i = 0; to > 0; i++) {
      const next = state.next[i];
      if (from < next.paths && this.#addRow(y, next.row)) {
        this.#descend(next, y + 1, from < 0 ? 0 : from, to < next.paths ? to : next.paths, visit);
      }
      from -= next.paths;
      to -= next.paths;
    }
  }

  /** Adds a row to the head, and says whether a piece that begins so can still beat its images. */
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
    this.#batch.head[y] = row;
    return true;
  }

  /** Fills the batch with the tails that make, with the head, a piece that no image of it beats. */
  #keepWinners(offset: number, headHeight: number, from: number, to: number): void {
    const batch = this.#batch;
    const { stride } = this.#cache;
    const end = offset + to * stride;
    batch.headHeight = headHeight;
    batch.length = 0;
    for (let at = offset + from * stride;; at += stride) {
      at = this.#keepUntilTie(at, end);
      if (at === end) return;
      const tied = batch.piece(batch.length);
      if (identical(tied, canonical(tied, this.#equivalence))) batch.length++;
    }
  }

  /** The innermost loop. It calls nothing, and so stops at the rare tail that keys cannot judge. */
  #keepUntilTie(at: number, end: number): number {
    const kept = this.#batch.tails;
    const { tails, stride } = this.#cache;
    const headKeys = this.#headKeys;
    const head = this.#batch.headHeight * MAX_IMAGES;
    const own = headKeys[head];
    const turned = headKeys[head + 1];
    let { length } = this.#batch;
    for (; at < end; at = at + stride | 0) {
      let rival = turned | tails[at + 2 | 0];
      for (let i = 3; i < stride; i++) {
        rival = Math.max(rival, headKeys[head + i - 1 | 0] | tails[at + i | 0]);
      }
      const deficit = rival - (own | tails[at + 1 | 0]) | 0;
      kept[length] = tails[at];
      if (deficit === 0) break;
      // Winning is a coin toss that a branch would guess wrong, so the sign bit does the counting.
      length = length + (deficit >>> 31) | 0;
    }
    this.#batch.length = length;
    return at;
  }
}
