/** A few buffers in shared memory, through which one thread hands chunks to another. */

import { CHUNK_ROOM } from "./chunks.ts";

const SLOTS = 4;
/** A slot's state is one of these, or the length of the chunk in it. */
const VACANT = -1;
const FINISHED = -2;

export class Ring {
  readonly buffers: readonly Uint8Array[];
  readonly #states: Int32Array;
  #slot = 0;

  /** Each of the two threads wraps the same memory in a ring of its own. */
  constructor(readonly memory: SharedArrayBuffer) {
    this.#states = new Int32Array(memory, SLOTS * CHUNK_ROOM, SLOTS);
    this.buffers = Array.from(
      { length: SLOTS },
      (_, slot) => new Uint8Array(memory, slot * CHUNK_ROOM, CHUNK_ROOM),
    );
  }

  static create(): Ring {
    const ring = new Ring(
      new SharedArrayBuffer(SLOTS * (CHUNK_ROOM + Int32Array.BYTES_PER_ELEMENT)),
    );
    ring.#states.fill(VACANT);
    return ring;
  }

  /** For the worker: hands over each chunk, and waits for a free buffer before asking for the next. */
  send(lengths: Iterable<number>): void {
    for (const length of lengths) {
      this.#pass(length);
      for (let state; (state = this.#state()) !== VACANT;) {
        Atomics.wait(this.#states, this.#slot, state);
      }
    }
    this.#pass(FINISHED);
  }

  /** For the main thread: waits a while for the next chunk, and says whether `peek` now has an answer. */
  wait(milliseconds: number): boolean {
    Atomics.wait(this.#states, this.#slot, VACANT, milliseconds);
    return this.#state() !== VACANT;
  }

  /** The next chunk, which is good until `release`, or undefined if there are no more. */
  peek(): Uint8Array | undefined {
    const state = this.#state();
    return state === FINISHED ? undefined : this.buffers[this.#slot].subarray(0, state);
  }

  release(): void {
    this.#pass(VACANT);
  }

  #state(): number {
    return Atomics.load(this.#states, this.#slot);
  }

  #pass(state: number): void {
    Atomics.store(this.#states, this.#slot, state);
    Atomics.notify(this.#states, this.#slot);
    this.#slot = (this.#slot + 1) % SLOTS;
  }
}
