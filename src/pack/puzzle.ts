/** A puzzle as the solver takes it: a board, and the kinds of piece to pack into it. */

import { nameOf } from "../piece/names.ts";
import { idOf } from "../piece/notation.ts";
import { type Cell, fromRows, type Piece } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";
import { sum } from "../util/collections.ts";
import type { Board } from "./board.ts";

/** A piece and how many there are of it, which may be `Infinity`. */
export interface StockPiece {
  readonly piece: Piece;
  readonly copies: number;
}

/** All the copies of one piece, which are interchangeable. */
export interface Kind extends StockPiece {
  /** The piece's id under the rules, or `GAP`. */
  readonly id: string;
  readonly orientations: readonly Piece[];
}

/**
 * The id of the kind that stands for a cell left empty. With one copy for each cell that the pieces
 * fall short by, every puzzle becomes the same task: cover all the cells from the stock.
 */
export const GAP_ID = "gap";

/** One piece in its place on a board. */
export interface Placement {
  /** The piece's id under the rules, whichever way it lies. */
  readonly id: string;
  /** The cells that it covers, in reading order. */
  readonly cells: readonly Cell[];
  /** The label of the item that it is, which the commands give for the pieces of a table. */
  readonly label?: string;
  /** That item's colour, as `#rrggbb`. */
  readonly color?: string;
}

/** A cell that no piece may cover. */
export interface OpenCell {
  /** Its label or, on a board that has none, its name in a spreadsheet, such as `B3`. */
  readonly label: string;
  /** Its column and row. */
  readonly cell: Cell;
}

/** The solver sees only `board` and `kinds`, which the open cells and placed pieces leave. */
export interface Puzzle {
  readonly wholeBoard: Board;
  readonly open: readonly OpenCell[];
  readonly placed: readonly Placement[];
  /** Whether every piece must go in, so that there is no packing with spares. */
  readonly usesAll: boolean;
  /** The cells still to cover, which may be none. */
  readonly board: Board;
  readonly equivalence: Equivalence;
  /** Any gaps, and then the pieces in export order. The search tries the last first. */
  readonly kinds: readonly Kind[];
}

/** Where one copy of a kind lies. `kind` indexes the puzzle's kinds. */
export interface Tile {
  readonly kind: number;
  readonly cells: readonly Cell[];
}

/** Drops the kinds that have run out, and adds a gap for each cell that the pieces leave empty. */
export function withGaps(puzzle: Puzzle): Puzzle {
  const kinds = realKinds(puzzle).filter(({ copies }) => copies > 0);
  const gaps = puzzle.board.cells.length - areaOf(kinds);
  const square = fromRows([1]);
  if (gaps > 0) kinds.unshift({ id: GAP_ID, piece: square, copies: gaps, orientations: [square] });
  return { ...puzzle, kinds };
}

/** The kinds without the gaps. */
export function realKinds({ kinds }: Puzzle): Kind[] {
  return kinds.filter(({ id }) => id !== GAP_ID);
}

export function areaOf(pieces: readonly StockPiece[]): number {
  return sum(pieces, ({ piece, copies }) => piece.size * copies);
}

/** Whether some pieces must stay out. Otherwise every packing uses the whole stock. */
export function hasSpares({ board, kinds }: Puzzle): boolean {
  return areaOf(kinds) > board.cells.length;
}

/** The copies of a kind, or as many as the board has the area for if that is fewer. */
export function usableCopies({ piece, copies }: StockPiece, board: Board): number {
  return Math.min(copies, Math.floor(board.cells.length / piece.size));
}

/** A piece in a sentence: its id, and its name if it has one. */
export function describePiece(piece: Piece, equivalence: Equivalence): string {
  const name = nameOf(piece, equivalence);
  return name ? `${idOf(piece)} (${name})` : idOf(piece);
}
