/** A hash table from keys of a few 32-bit words to counts of any size. */

const LARGE_TABLE = 2 ** 14;

export class StateTable {
  /** The keys one after another, in the order in which they came, as are the counts. */
  keys: Int32Array;
  readonly counts: bigint[] = [];
  /** Open addressing: each slot holds the number of an entry, from 1, or 0. */
  #slots = new Int32Array(16);

  constructor(readonly words: number) {
    this.keys = new Int32Array(8 * words);
  }

  /** Adds to the count of a key, and says whether the key is new. */
  add(key: Int32Array, count: bigint): boolean {
    const { words, counts } = this;
    const slot = this.#slotOf(key, 0);
    const entry = this.#slots[slot] - 1;
    if (entry >= 0) {
      counts[entry] += count;
      return false;
    }
    for (let word = 0; word < words; word++) this.keys[counts.length * words + word] = key[word];
    this.#slots[slot] = counts.push(count);
    if (2 * counts.length === this.#slots.length) this.#grow();
    return true;
  }

  /** Frees a large table's arrays at once where the platform can, as the collector is slow to. */
  release(): void {
    if (this.#slots.length < LARGE_TABLE) return;
    for (const { buffer } of [this.keys, this.#slots]) {
      (buffer as { transfer?(length: number): unknown }).transfer?.(0);
    }
  }

  /** The slot that holds the key found at `start` of `source`, or else the free one for it. */
  #slotOf(source: Int32Array, start: number): number {
    const { words, keys } = this;
    const slots = this.#slots;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      hash = Math.imul(hash ^ source[start + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = Math.imul(hash, 0x85ebca6b) >>> Math.clz32(slots.length) + 1;; slot++) {
      slot &= slots.length - 1;
      if (slots[slot] === 0) return slot;
      const held = (slots[slot] - 1) * words;
      let word = 0;
      while (word < words && keys[held + word] === source[start + word]) word++;
      if (word === words) return slot;
    }
  }

  #grow(): void {
    const keys = new Int32Array(2 * this.keys.length);
    keys.set(this.keys);
    const slots = new Int32Array(2 * this.#slots.length);
    this.release();
    [this.keys, this.#slots] = [keys, slots];
    for (let entry = 0; entry < this.counts.length; entry++) {
      this.#slots[this.#slotOf(keys, entry * this.words)] = entry + 1;
    }
  }
}
