/** Pieces, pictures of heaps and random play, for the tests of Stack's rules. */

import { pieces } from "../../../src/enumerate/pieces.ts";
import {
  act,
  newStackGame,
  type StackGame,
  type StackInput,
} from "../../../src/games/stack/game.ts";
import { EMPTY_HEAP } from "../../../src/games/stack/heap.ts";
import { inOrder } from "../../../src/games/stack/supply.ts";
import type { Placed } from "../../../src/games/well.ts";
import { decode } from "../../../src/piece/notation.ts";
import { cellsOf } from "../../../src/piece/piece.ts";

export const SETS = [4, 5, 6, 7].map((size) => [...pieces(size)]);

/** The rows of a well whose bottom looks like the picture. */
export function rowsOf(...picture: string[]) {
  const rows = picture.map((row) => parseInt(row.replaceAll("#", "1").replaceAll(".", "0"), 2));
  return [...EMPTY_HEAP.rows.slice(rows.length), ...rows];
}

/** A game that deals these ids in turn onto a pictured heap. */
export function gameOf(ids: string[], ...picture: string[]): StackGame {
  return {
    ...newStackGame(inOrder(ids.map(decode))),
    heap: { rows: rowsOf(...picture), remnants: [] },
  };
}

export function play(game: StackGame, ...inputs: (StackInput | StackInput[])[]) {
  return inputs.flat().reduce(act, game);
}

export function times(count: number, input: StackInput) {
  return Array<StackInput>(count).fill(input);
}

export function squaresOf({ piece, x, y }: Placed) {
  return cellsOf(piece).map(([dx, dy]) => [x + dx, y + dy]);
}

/** Looks square by square, sharing nothing with the rules' own test. */
export function hasRoom(rows: readonly number[], placed: Placed) {
  return squaresOf(placed).every(([x, y]) =>
    x >= 0 && x < 16 && y >= 0 && y < 24 && (rows[y] >> 15 - x) % 2 === 0
  );
}
