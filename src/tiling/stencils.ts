/** The ways in which a copy of a piece can cover a cell, and which of them another copy blocks. */

import { orientationsOf } from "../piece/orientation.ts";
import { cellsOf, type Piece } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";
import type { Copy } from "./copy.ts";

/**
 * A stencil is an orientation with one of its squares on the cell to cover, and has the number
 * `orientation * size + square`. A set of stencils is `words` words, with one bit for each.
 */
export class Stencils {
  readonly size: number;
  readonly words: number;
  /** Each orientation's cells, at the origin. The piece as it stands comes first. */
  readonly orientations: readonly Copy[];
  /** The furthest that a stencil reaches from its cell, across or down. */
  readonly reach: number;
  /** The side of a square grid that holds a copy, with `reach` more cells all round. */
  readonly #side: number;
  readonly #blocked: number[][] = [];

  constructor(readonly piece: Piece, equivalence: Equivalence) {
    this.size = piece.size;
    this.orientations = orientationsOf(piece, equivalence).map(cellsOf);
    this.words = Math.ceil(this.orientations.length * piece.size / 32);
    this.reach = Math.max(piece.width, piece.height) - 1;
    this.#side = 3 * this.reach + 1;
  }

  /**
   * For each cell near a copy at the origin: its x, its y and the set of the stencils there that
   * would overlap the copy, all in one flat list.
   */
  blockedBy(orientation: number): readonly number[] {
    return this.#blocked[orientation] ??= this.#listed(this.#blockedGrid(orientation));
  }

  /** A set of stencils for each cell of the grid, in reading order. */
  #blockedGrid(blocker: number): Int32Array {
    const { orientations, reach, size, words } = this;
    const side = this.#side;
    const grid = new Int32Array(side * side * words);
    const offsets: number[] = [];
    for (const squares of orientations) {
      for (const square of squares) offsets.push((square[1] * side + square[0]) * words);
    }
    const margin = (reach * side + reach) * words;
    for (let stencil = 0; stencil < offsets.length; stencil++) {
      const first = stencil - stencil % size;
      for (let square = first; square < first + size; square++) {
        const word = margin + offsets[stencil] - offsets[square] + (stencil >> 5);
        for (let taken = blocker * size; taken < (blocker + 1) * size; taken++) {
          grid[word + offsets[taken]] |= 1 << stencil;
        }
      }
    }
    return grid;
  }

  #listed(grid: Int32Array): number[] {
    const { reach, words } = this;
    const side = this.#side;
    const list: number[] = [];
    for (let cell = 0; cell < side * side; cell++) {
      let any = 0;
      for (let word = 0; word < words; word++) any |= grid[cell * words + word];
      if (any === 0) continue;
      list.push(cell % side - reach, Math.floor(cell / side) - reach);
      for (let word = 0; word < words; word++) list.push(grid[cell * words + word]);
    }
    return list;
  }
}
