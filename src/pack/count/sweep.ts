/**
 * Counting without listing. Partial packings that have covered the same cells with the same pieces
 * have the same futures, so the sweep keeps one state for them all, with their number. A state
 * waits in the layer of its first empty cell, and only the layers just ahead exist at one time.
 */

import { bitLength, lowestBit } from "../../piece/bits.ts";
import { sum } from "../../util/collections.ts";
import type { Task } from "../../util/task.ts";
import type { Grid } from "../grid.ts";
import type { Puzzle } from "../puzzle.ts";
import type { BoardSymmetry } from "../symmetry.ts";
import { type KeyFormat, keyFormatOf } from "./keys.ts";
import { StateTable } from "./states.ts";

/**
 * The states held at once take about this much. Past it the sweep merges less, and is slower. With
 * what awaits the garbage collector, a process needs about three times as much.
 */
const MEMORY_BYTES = 120e6;
/** Room for the few states that each layer needs to get on at all. */
const RESERVE_BYTES = 20e6;
/** Besides the key: a count, a slot, and the room that tables keep for growth. */
const STATE_BYTES = 64;
const LAYERS_WITH_MOVES = 3;
const WORDS_PER_PAUSE = 150_000;

/** Thrown when the layers set aside fill the memory, which only a hopeless count does. */
export class OutOfRoom extends RangeError {
  override message = "there are too many partial packings to count in any time or memory at hand";
}

/** A layer whose states are being moved on. */
interface OpenLayer {
  readonly place: number;
  readonly states: StateTable;
  /** Dropped while the layer lies deep among those set aside, since many pieces make it large. */
  moves?: Int32Array;
  /** The first state that has not been moved on. */
  next: number;
  /** The progress at which everything that comes of this layer is counted. */
  readonly goal: number;
}

/**
 * Counts the packings that a symmetry leaves as they are, which under the identity is all of them.
 *
 * When the layers ahead grow too large, the open layer is set aside until they have been swept to
 * the end. Counts add up, so that costs time and never changes the result.
 */
export function* countBySweep(
  puzzle: Puzzle,
  grid: Grid,
  symmetry: BoardSymmetry,
  memoryBytes: number = MEMORY_BYTES,
): Task<bigint> {
  const format = keyFormatOf(puzzle, grid, symmetry);
  const stateBytes = STATE_BYTES + 6 * format.start.length;
  const room = memoryBytes / stateBytes;
  const layers = new Layers(format, grid.places[0]);
  const setAside: OpenLayer[] = [];
  let [done, goal, peak] = [0, 1, 0];
  for (;;) {
    let layer = layers.openFirst(goal);
    if (!layer) {
      if (!(layer = setAside.pop())) return layers.finished;
      [done, goal, peak] = [goal, layer.goal, 0];
    }
    const [first, size] = [layer.next, layer.states.counts.length];
    const held = size + sum(setAside, ({ states }) => states.counts.length);
    if ((held - room) * stateBytes > RESERVE_BYTES) throw new OutOfRoom();
    // Setting a layer aside is slow, so until one has been, the layers ahead get nearly all the
    // room.
    const share = setAside.length === 0 ? 0.95 : 0.5;
    const roomAhead = Math.max(
      (room - held) * share,
      room / Math.max(4096, 8 * grid.places.length),
    );
    do {
      layers.moveOn(layer, layer.next++);
      if (layers.isPauseDue()) yield done;
    } while (layer.next < size && layers.size < roomAhead);
    if (layer.next < size) {
      setAside.push(layer);
      if (setAside.length > LAYERS_WITH_MOVES) {
        setAside.at(-1 - LAYERS_WITH_MOVES)!.moves = undefined;
      }
      goal = done + (goal - done) * (layer.next - first) / (size - first);
    } else if (layers.size <= peak) {
      // A layer counts as progress only once the states have stopped multiplying.
      done += (goal - done) / (grid.places.at(-1)! + 2 - layer.place);
    }
    peak = Math.max(peak, layers.size);
    if (layer.next === size) layer.states.release();
  }
}

/** The states that wait, by their first empty place. */
class Layers {
  /** The number of states. */
  size = 1;
  /** The number of packings that have filled the board. */
  finished = 0n;
  readonly #byPlace = new Map<number, StateTable>();
  readonly #key: Int32Array;
  #wordsSincePause = 0;

  constructor(readonly format: KeyFormat, firstPlace: number) {
    this.#key = format.start.slice();
    this.#at(firstPlace).add(format.start, 1n);
  }

  openFirst(goal: number): OpenLayer | undefined {
    const place = Math.min(...this.#byPlace.keys());
    const states = this.#byPlace.get(place);
    if (!states) return undefined;
    this.#byPlace.delete(place);
    this.size -= states.counts.length;
    return { place, states, next: 0, goal };
  }

  /** Makes every move that a state allows. */
  moveOn(layer: OpenLayer, state: number): void {
    if (!layer.moves) {
      layer.moves = this.format.movesAt(layer.place);
      this.#wordsSincePause += 100 * layer.moves.length;
    }
    const { place, states: { keys, counts, words }, moves } = layer;
    const { boardWords, guards, walls } = this.format;
    const [key, at] = [this.#key, state * words];
    this.#wordsSincePause += moves.length;
    nextMove: for (let move = 0; move < moves.length; move += words) {
      for (let word = 0; word < boardWords; word++) {
        if ((keys[at + word] & moves[move + word]) !== 0) continue nextMove;
      }
      for (let word = boardWords; word < words; word++) {
        key[word] = keys[at + word] - moves[move + word];
        if ((key[word] & guards[word]) !== guards[word]) continue nextMove;
      }
      // The key slides past the words that are now full.
      let [length, end] = [0, place >> 5];
      for (let word = 0; length < boardWords && end < walls.length; word++, end++) {
        const bits = word < boardWords ? keys[at + word] | moves[move + word] : walls[end];
        if (length > 0 || bits !== -1) key[length++] = bits;
      }
      const firstEmpty = 32 * (end - length) + bitLength(lowestBit(~key[0])) - 1;
      if (length === 0) this.finished += counts[state];
      else if (this.#at(firstEmpty).add(key, counts[state])) this.size++;
      this.#wordsSincePause += 16 + words;
    }
  }

  isPauseDue(): boolean {
    const isDue = this.#wordsSincePause > WORDS_PER_PAUSE;
    if (isDue) this.#wordsSincePause = 0;
    return isDue;
  }

  #at(place: number): StateTable {
    let states = this.#byPlace.get(place);
    if (!states) this.#byPlace.set(place, states = new StateTable(this.#key.length));
    return states;
  }
}
