/** The row automaton: a graph whose paths are exactly the pieces that fill a bounding box. */

import { countBits, highestBit, lowestBit } from "../piece/bits.ts";
import type { Box } from "../piece/fits.ts";
import { admits, type Holes } from "../piece/rules.ts";
import {
  advance,
  bothSides,
  crossingsNeeded,
  cutsOffGroup,
  type Frontier,
  START,
} from "./frontier.ts";

/**
 * Some first rows of a piece, as far as they matter to the rows below. At least one piece goes on
 * from it.
 */
export interface State {
  /** Counts from 0 within an automaton, and is greater than that of any state after it. */
  readonly id: number;
  /** The row that leads here. */
  readonly row: number;
  /** The states that one more row leads to, greatest row first. None after the last row. */
  readonly next: readonly State[];
  /** The number of ways to finish from here. */
  readonly paths: number;
}

/** The state that some rows lead to, or undefined if no piece goes on that way. */
export function follow(state: State, rows: readonly number[]): State | undefined {
  return rows.reduce<State | undefined>(
    (at, row) => at?.next.find((next) => next.row === row),
    state,
  );
}

/** Builds automata as they are asked for. It keeps only the latest, so go through boxes in order. */
export class Automata {
  #latest: Automaton | undefined;

  constructor(readonly holes: Holes, readonly edges: Edges = "at once") {}

  /** The state above the first row of a box. It has no paths if no piece fills that box. */
  start({ size, width, height }: Box): State {
    if (this.#latest?.size !== size || this.#latest.width !== width) {
      this.#latest = new Automaton(size, width, this.holes, this.edges);
    }
    return this.#latest.start(height);
  }
}

/** When a state's edges are made. Size 24 has 20 million, and only a full walk needs them all. */
type Edges = "at once" | "on first use";

/** A state whose edges are made on first use. It has no id, so a `Walker` cannot use it. */
class LazyState implements State {
  readonly id = -1;
  #next: readonly State[] | undefined;

  constructor(readonly row: number, readonly paths: number, readonly explore: () => State) {}

  get next(): readonly State[] {
    return this.#next ??= this.explore().next;
  }
}

/** A frontier, with what has been worked out about it. */
interface FrontierNode {
  readonly id: number;
  readonly frontier: Frontier;
  /** The squares in its row. */
  readonly squares: number;
  readonly crossings: number;
  /** The nodes that one more row leads to, greatest row first. */
  successors: FrontierNode[];
  /** The largest budget for which `successors` is complete. */
  budget: number;
  /** Its states, by the rows and squares left. */
  readonly states: Map<number, State>;
}

const DEAD_END: State = { id: -1, row: 0, next: [], paths: 0 };

/** The states for one width. Boxes of all heights share them, since only the rows left matter. */
class Automaton {
  readonly #nodes = new Map<number, FrontierNode>();
  /** By the rows and squares left, and then by node: one more than its paths, or 0 until known. */
  readonly #counts: Float64Array[] = Array(32 * 32).fill(new Float64Array(0));
  #stateCount = 0;

  constructor(
    readonly size: number,
    readonly width: number,
    readonly holes: Holes,
    readonly edges: Edges,
  ) {}

  start(height: number): State {
    return this.#state(this.#node(START), height, this.size);
  }

  #state(node: FrontierNode, rowsLeft: number, squaresLeft: number): State {
    const key = rowsLeft * 32 + squaresLeft;
    let state = node.states.get(key);
    if (state === undefined) {
      // A closure here would cost every call an allocation, even those that find their state.
      const explore = this.#explore.bind(this, node, rowsLeft, squaresLeft);
      state = this.edges === "at once"
        ? explore()
        : new LazyState(node.frontier.row, this.#paths(node, rowsLeft, squaresLeft), explore);
      node.states.set(key, state);
    }
    return state;
  }

  #explore(node: FrontierNode, rowsLeft: number, squaresLeft: number): State {
    const { frontier } = node;
    const next: State[] = [];
    let paths = 0;
    if (rowsLeft === 0) {
      paths = this.#isFinished(frontier) ? 1 : 0;
    } else {
      const rowsAfter = rowsLeft - 1;
      const successors = this.#successors(node, squaresLeft - rowsAfter);
      for (let i = 0; i < successors.length; i++) {
        const successor = successors[i];
        const squaresAfter = squaresLeft - successor.squares;
        if (!this.#mayFinish(successor, rowsAfter, squaresAfter)) continue;
        const state = this.#state(successor, rowsAfter, squaresAfter);
        if (state.paths === 0) continue;
        next.push(state);
        paths += state.paths;
      }
    }
    return paths === 0 ? DEAD_END : { id: this.#stateCount++, row: frontier.row, next, paths };
  }

  /** The paths that a state would have, found without making it or any after it. */
  #paths(node: FrontierNode, rowsLeft: number, squaresLeft: number): number {
    if (rowsLeft === 0) return this.#isFinished(node.frontier) ? 1 : 0;
    const key = rowsLeft * 32 + squaresLeft;
    const known = this.#counts[key];
    if (node.id >= known.length) (this.#counts[key] = new Float64Array(2 * node.id + 1)).set(known);
    else if (known[node.id] > 0) return known[node.id] - 1;
    const successors = this.#successors(node, squaresLeft - (rowsLeft - 1));
    let paths = 0;
    // Small rows first: they leave the largest budgets, whose successors serve the others too.
    for (let i = successors.length - 1; i >= 0; i--) {
      const squaresAfter = squaresLeft - successors[i].squares;
      if (!this.#mayFinish(successors[i], rowsLeft - 1, squaresAfter)) continue;
      paths += this.#paths(successors[i], rowsLeft - 1, squaresAfter);
    }
    this.#counts[key][node.id] = paths + 1;
    return paths;
  }

  #mayFinish({ crossings }: FrontierNode, rowsLeft: number, squaresLeft: number): boolean {
    return squaresLeft >= rowsLeft + crossings && squaresLeft <= rowsLeft * this.width;
  }

  #isFinished({ groups, sides, holed }: Frontier): boolean {
    return groups.length === 1 && sides === bothSides(this.width) && admits(this.holes, holed);
  }

  /** The nodes that one more row leads to, if its squares and the crossings then needed fit `budget`. */
  #successors(node: FrontierNode, budget: number): FrontierNode[] {
    if (budget <= node.budget) return node.successors;
    const { frontier } = node;
    const successors: FrontierNode[] = [];
    for (let row = (1 << this.width) - 1; row > 0; row--) {
      if (cutsOffGroup(frontier, row)) continue;
      if (countBits(row) + crossingsNeeded(frontier, row, this.width) > budget) continue;
      const below = advance(frontier, row, this.width);
      if (!(below.holed && this.holes === "exclude")) successors.push(this.#node(below));
    }
    node.budget = budget;
    return node.successors = successors;
  }

  #node(frontier: Frontier): FrontierNode {
    const key = this.#key(frontier);
    let node = this.#nodes.get(key);
    if (node === undefined) {
      node = {
        id: this.#nodes.size,
        frontier,
        squares: countBits(frontier.row),
        crossings: crossingsNeeded(frontier, frontier.row, this.width),
        successors: [],
        budget: 0,
        states: new Map(),
      };
      this.#nodes.set(key, node);
    }
    return node;
  }

  /** A number that two frontiers share if the same rows can follow both. */
  #key({ row, groups, sides, holed }: Frontier): number {
    // Groups cannot cross each other, so where each begins and ends tells them all apart.
    let firsts = 0;
    let lasts = 0;
    for (const group of groups) {
      firsts |= highestBit(group);
      lasts |= lowestBit(group);
    }
    const flags = (sides & 1) | (sides > 1 ? 2 : 0) | (holed && this.holes === "only" ? 4 : 0);
    const span = 1 << this.width;
    return ((firsts * span + lasts) * span + row) * 8 + flags;
  }
}
