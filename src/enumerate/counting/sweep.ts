/**
 * Counting the shapes of one width, of every height and size at once, a cell at a time.
 *
 * A partial shape has some squares to spare: the largest size, less its area and a bound on what it
 * still needs. A step's cost is how many of them it uses up, and the lists of counts rely on no cost
 * being negative. The bound is the rows still to begin, plus the fewest lines between columns that
 * must be crossed to join all the groups and reach both sides. Take such lines for after a step.
 *
 * - If the cell stays empty, the same lines serve before it, when the groups had the same squares and
 *   perhaps one more. No row is begun, so the bound has not fallen.
 * - If it gets a square with none to its left, they serve again, since the square lies in the column
 *   of any that it joins. It may begin its row, so the bound falls by one at most.
 * - If it gets a square with one to its left, they serve with the line between those two. The row was
 *   begun already, so again the bound falls by one at most.
 *
 * So the bound falls only when the area grows by one, and by no more than that.
 */

import {
  bitLength,
  checkerboards,
  countBits,
  countRuns,
  highestBit,
  lowestBit,
  reverseBits,
} from "../../piece/bits.ts";
import { crossingsToJoin, groupOf, groupsOf } from "./groups.ts";
import { FrontierLayer } from "./layer.ts";
import { newTally, Shapes, type Tally } from "./shapes.ts";

/** A frontier's `squares` has these flags above its row, and its `ends` has lasts above firsts. */
const ROW = 0xffff;
const LASTS_SHIFT = 16;
const TOUCHES_FIRST = 1 << 16;
const TOUCHES_LAST = 1 << 17;
const TOUCHES_BOTH = TOUCHES_FIRST | TOUCHES_LAST;
/** The cell above the one just swept has a square. It is kept only where it can decide a hole. */
const CORNER = 1 << 18;

/**
 * A link has in its low bits the squares to spare that a step costs. Above them is one more than
 * the index that it leads to, or 0 until some shape can afford the step.
 */
const COST_BITS = 5;
const COST = (1 << COST_BITS) - 1;
/** No shape can afford this link. */
const FORBIDDEN = COST;

/** The shapes of one width. The tallies are complete only for boxes at least as high as wide. */
export interface Swept {
  readonly all: Tally;
  /** Those that are their own half-turn. */
  readonly halfTurned: Tally;
  /** Those that are the same with top and bottom exchanged. */
  readonly flipped: Tally;
}

export function sweep(width: number, largest: number, allowsHoles: boolean): Swept {
  return new Sweep(width, largest, allowsHoles).run();
}

class Sweep {
  readonly #swept: Swept;
  readonly #layers: FrontierLayer[];
  #shapes: Shapes;
  #next: Shapes;

  constructor(readonly width: number, readonly largest: number, readonly allowsHoles: boolean) {
    this.#swept = {
      all: newTally(largest),
      halfTurned: newTally(largest),
      flipped: newTally(largest),
    };
    this.#layers = Array.from({ length: width }, () => new FrontierLayer());
    // The empty shape needs the squares of an L that fills a square box, and has the most to spare.
    const spare = largest - (2 * width - 1);
    [this.#shapes, this.#next] = [new Shapes(spare + 1), new Shapes(spare + 1)];
    this.#layers[0].indexOf(0, 0, width - 1);
    this.#shapes.clear(1);
    this.#shapes.lengths[0] = spare + 1;
    this.#shapes.counts[spare] = 1;
  }

  run(): Swept {
    for (let y = 0; y + this.width <= this.largest; y++) {
      for (let x = 0; x < this.width; x++) this.#sweepCell(x, y);
      this.#collect(y + 1);
    }
    return this.#swept;
  }

  /** Each frontier goes on in two ways: with the cell empty, and with a square in it. */
  #sweepCell(x: number, y: number): void {
    // The squares to spare allow for the rows of a square box, and each further row costs one.
    const rowCost = x === 0 && y >= this.width ? 1 : 0;
    const { links, length } = this.#layers[x];
    const [shapes, next] = [this.#shapes, this.#next];
    next.clear(this.#layers[(x + 1) % this.width].length + 2 * length);
    for (let index = 0; index < length; index++) {
      const spare = shapes.lengths[index] - 1 - rowCost;
      if (spare < 0) continue;
      for (let added = 0; added < 2; added++) {
        let link = links[2 * index + added];
        // Only a link with no index yet is this small, and then only if it may be affordable.
        if (link <= spare) link = links[2 * index + added] = this.#link(x, index, added, spare);
        if ((link & COST) <= spare) {
          next.add((link >> COST_BITS) - 1, shapes, index, (link & COST) + rowCost);
        }
      }
    }
    [this.#shapes, this.#next] = [next, shapes];
  }

  /** The link from a frontier whose cell in column `x` gets `added` squares, 0 or 1. */
  #link(x: number, index: number, added: number, spare: number): number {
    const { width, allowsHoles } = this;
    const layer = this.#layers[x];
    const bit = 1 << x;
    let squares = layer.squares[index] & ~CORNER;
    let ends = layer.ends[index];
    const firsts = ends & ROW;
    const lasts = ends >> LASTS_SHIFT;
    const up = squares & bit;
    const left = squares & bit >> 1;
    const hasCorner = (layer.squares[index] & CORNER) !== 0;
    const corner = up && !allowsHoles && x < width - 1 ? CORNER : 0;
    const isNextFull = (squares & ROW & bit << 1) !== 0;
    const wouldTouchAtCorner = !allowsHoles && up && left && !hasCorner;

    if (added === 0) {
      const isStranded = (firsts & lasts & bit) !== 0;
      if (isStranded || wouldTouchAtCorner) return FORBIDDEN;
      if ((firsts | lasts) & bit) {
        const group = groupOf(bit, squares, firsts, lasts);
        ends = withGroup(ends, group, group ^ bit);
      }
      squares = squares & ~bit | (isNextFull ? 0 : corner);
    } else {
      if (up && left) {
        if ((firsts & bit) === 0 && (lasts & left) === 0) {
          // They are one group already, so this square closes a loop, or else a block of four.
          if (wouldTouchAtCorner) return FORBIDDEN;
        } else {
          const group = groupOf(bit, squares, firsts, lasts) |
            groupOf(left, squares, firsts, lasts);
          ends = withGroup(ends, group, group);
        }
      } else if (left) {
        if (lasts & left) ends ^= (left | bit) << LASTS_SHIFT;
      } else if (!up) {
        if (hasCorner) return FORBIDDEN;
        ends |= bit | bit << LASTS_SHIFT;
      }
      const touches = (x === 0 ? TOUCHES_FIRST : 0) | (x === width - 1 ? TOUCHES_LAST : 0);
      squares |= bit | touches | (isNextFull ? corner : 0);
    }

    const isRowEmpty = (squares & (2 * bit - 1)) === 0;
    if (isRowEmpty && x === width - 1) return FORBIDDEN;
    const needed = crossingsToFinish(squares, ends, width) + (isRowEmpty ? 1 : 0);
    // A row that is begun is no longer one to come. The top of this file shows that no cost is negative.
    const cost = added + needed - layer.needed[index] - (x === 0 ? 1 : 0);
    if (cost > spare) return Math.min(cost, FORBIDDEN);
    const next = x < width - 1
      ? this.#layers[x + 1].indexOf(squares, ends, needed)
      : this.#indexAtRowEnd(squares, ends, needed);
    return (next + 1) << COST_BITS | cost;
  }

  /** A frontier and its mirror image have as many ways to go on, so one stands for both. */
  #indexAtRowEnd(squares: number, ends: number, needed: number): number {
    const { width } = this;
    const otherSquares = reverseBits(squares & ROW, width) |
      (squares & TOUCHES_FIRST) << 1 | (squares & TOUCHES_LAST) >> 1;
    const otherEnds = reverseBits(ends >> LASTS_SHIFT, width) |
      reverseBits(ends & ROW, width) << LASTS_SHIFT;
    return (squares - otherSquares || ends - otherEnds) < 0
      ? this.#layers[0].indexOf(squares, ends, needed)
      : this.#layers[0].indexOf(otherSquares, otherEnds, needed);
  }

  /** Counts the shapes that end with this row, and the symmetric ones of which it ends the upper half. */
  #collect(rows: number): void {
    const { width, largest } = this;
    const { all, halfTurned, flipped } = this.#swept;
    const [layer] = this.#layers;
    for (let index = 0; index < layer.length; index++) {
      const length = this.#shapes.lengths[index];
      if (length === 0) continue;
      // The area of the shapes that have no square to spare.
      const most = largest - layer.needed[index] - Math.max(0, width - rows);
      const row = layer.squares[index] & ROW;
      const touches = layer.squares[index] & TOUCHES_BOTH;
      const firsts = layer.ends[index] & ROW;
      if (touches === TOUCHES_BOTH && firsts === lowestBit(firsts)) {
        this.#tally(all[rows], index, most, 1, 0);
      }
      if (2 * rows < width || 2 * (most - length + 1) - countBits(row) > largest) continue;

      const upper = groupsOf(row, firsts, layer.ends[index] >> LASTS_SHIFT);
      if (touches === TOUCHES_BOTH) this.#collectHalves(flipped, rows, index, most, upper, upper);
      if (touches !== 0) {
        const turned = upper.map((group) => reverseBits(group, width));
        this.#collectHalves(halfTurned, rows, index, most, upper, turned);
      }
    }
  }

  #collectHalves(
    tally: Tally,
    rows: number,
    index: number,
    most: number,
    upper: number[],
    lower: number[],
  ): void {
    const [above, below] = [upper, lower].map((groups) => groups.reduce((a, b) => a | b));
    // Without a hole, the groups and their contacts form a tree.
    const isTree = checkerboards(above, below) === 0 &&
      countRuns(above & below) === 2 * upper.length - 1;
    if (!(this.allowsHoles || isTree) || !areJoined(upper, lower)) return;
    this.#tally(tally[2 * rows], index, most, 2, 0);
    // The halves of an odd height share their middle row.
    if (above === below) this.#tally(tally[2 * rows - 1], index, most, 2, countBits(above));
  }

  #tally(bySize: Float64Array, index: number, most: number, halves: number, shared: number): void {
    const { counts, lengths, stride } = this.#shapes;
    for (let spare = 0; spare < lengths[index]; spare++) {
      const size = halves * (most - spare) - shared;
      if (size <= this.largest) bySize[size] += counts[index * stride + spare];
    }
  }
}

/** The fewest lines between columns that later squares cross, to join the groups and both sides. */
function crossingsToFinish(squares: number, ends: number, width: number): number {
  const row = squares & ROW;
  if (row === 0) return width - 1;
  return crossingsToJoin(row, ends & ROW, ends >> LASTS_SHIFT) +
    (squares & TOUCHES_FIRST ? 0 : bitLength(lowestBit(row)) - 1) +
    (squares & TOUCHES_LAST ? 0 : width - bitLength(row));
}

/** The ends of the groups, when the squares `old` give way to the one group `group`. */
function withGroup(ends: number, old: number, group: number): number {
  return ends & ~(old | old << LASTS_SHIFT) | lowestBit(group) | highestBit(group) << LASTS_SHIFT;
}

/** Whether the groups of two halves make one shape where they meet. */
function areJoined(upper: readonly number[], lower: readonly number[]): boolean {
  const touching = (groups: readonly number[], squares: number): number =>
    groups.reduce((all, group) => group & squares ? all | group : all, 0);
  for (let above = upper[0];;) {
    const below = touching(lower, above);
    const more = above | touching(upper, below);
    if (more === above) return upper.every((g) => g & above) && lower.every((g) => g & below);
    above = more;
  }
}
