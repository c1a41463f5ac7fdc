/** The frontiers that a sweep has met before one column. Every row meets much the same ones. */

const FIRST_ROOM = 256;

/** A hash table in typed arrays, since a sweep of size 30 has millions of frontiers. */
export class FrontierLayer {
  length = 0;
  /** The two halves of each frontier's key. */
  squares: Int32Array = new Int32Array(FIRST_ROOM);
  ends: Int32Array = new Int32Array(FIRST_ROOM);
  /** At least how many more squares each frontier needs, besides one for each row to come. */
  needed: Int32Array = new Int32Array(FIRST_ROOM);
  /** Two for each frontier: where an empty cell leads, and where a square does. */
  links: Int32Array = new Int32Array(2 * FIRST_ROOM);
  /** One more than a frontier's index, or 0 in a free slot. */
  #slots = new Int32Array(2 * FIRST_ROOM);

  /** Adds the frontier if it is new. */
  indexOf(squares: number, ends: number, needed: number): number {
    if (this.length === this.squares.length) this.#grow();
    const slot = this.#slotOf(squares, ends);
    if (this.#slots[slot] === 0) {
      this.squares[this.length] = squares;
      this.ends[this.length] = ends;
      this.needed[this.length] = needed;
      this.#slots[slot] = ++this.length;
    }
    return this.#slots[slot] - 1;
  }

  #slotOf(squares: number, ends: number): number {
    const slots = this.#slots;
    const hash = Math.imul(Math.imul(squares, 0x85ebca6b) ^ ends, 0x9e3779b1);
    for (
      let slot = hash >>> (Math.clz32(slots.length) + 1);;
      slot = (slot + 1) & (slots.length - 1)
    ) {
      const index = slots[slot] - 1;
      if (index < 0 || (this.squares[index] === squares && this.ends[index] === ends)) return slot;
    }
  }

  #grow(): void {
    for (const name of ["squares", "ends", "needed", "links"] as const) {
      const old = this[name];
      (this[name] = new Int32Array(2 * old.length)).set(old);
    }
    this.#slots = new Int32Array(2 * this.#slots.length);
    for (let i = 0; i < this.length; i++) {
      this.#slots[this.#slotOf(this.squares[i], this.ends[i])] = i + 1;
    }
  }
}
