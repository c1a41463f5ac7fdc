/** A puzzle: a board, and the stock of pieces to pack into it. */

import { nameOf } from "../piece/names.ts";
import { idOf } from "../piece/notation.ts";
import { canonical, orientationsOf } from "../piece/orientation.ts";
import { type Cell, comparePieces, fromRows, type Piece } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";
import { sum } from "../util/collections.ts";
import { numeral } from "../util/words.ts";
import type { Board } from "./board.ts";

/** Enough for sizes 1 to 9 together, under the default rules. */
export const MAX_KINDS = 4000;
export const MAX_COPIES = 1_000_000;

/** A piece and how many there are of it, which may be `Infinity`. */
export interface Supply {
  readonly piece: Piece;
  readonly copies: number;
}

/** All the copies of one piece, which are interchangeable. */
export interface Kind extends Supply {
  /** The piece's id under the rules, or `GAP`. */
  readonly id: string;
  readonly orientations: readonly Piece[];
}

/**
 * The id of the kind that stands for a cell left empty. With one copy for each cell that the pieces
 * fall short by, every puzzle becomes the same task: cover all the cells from the stock.
 */
export const GAP = "gap";

/** One piece in its place on a board. */
export interface Placement {
  /** The piece's id under the rules, whichever way it lies. */
  readonly id: string;
  /** The cells that it covers, in reading order. */
  readonly cells: readonly Cell[];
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
  /** The gaps if there are any, then the pieces in export order. The search tries the last first. */
  readonly kinds: readonly Kind[];
}

/** Where one copy of a kind lies. `kind` indexes the puzzle's kinds. */
export interface Tile {
  readonly kind: number;
  readonly cells: readonly Cell[];
}

/** @throws {RangeError} If there are no pieces, or too many different ones. */
export function puzzleOf(
  board: Board,
  supplies: Iterable<Supply>,
  equivalence: Equivalence,
  usesAll: boolean = false,
): Puzzle {
  const kinds = kindsOf(supplies, equivalence);
  if (kinds.length === 0) throw new RangeError("a puzzle needs at least one piece, got none");
  if (usesAll && areaOf(kinds) === Infinity) {
    throw new RangeError("endless copies cannot all be used; give a number of copies");
  }
  return withGaps({ wholeBoard: board, open: [], placed: [], usesAll, board, equivalence, kinds });
}

function kindsOf(supplies: Iterable<Supply>, equivalence: Equivalence): Kind[] {
  const byId = new Map<string, Supply>();
  for (const supply of supplies) {
    const piece = canonical(supply.piece, equivalence);
    const id = idOf(piece);
    byId.set(id, { piece, copies: supply.copies + (byId.get(id)?.copies ?? 0) });
    if (byId.size > MAX_KINDS) {
      throw new RangeError(
        `a puzzle has at most ${numeral(MAX_KINDS)} different pieces, and this one has more`,
      );
    }
  }
  return [...byId].map(([id, { piece, copies }]) => (
    { id, piece, copies, orientations: orientationsOf(piece, equivalence) }
  )).sort((a, b) => comparePieces(a.piece, b.piece));
}

/** Drops the kinds that have run out, and adds a gap for each cell that the pieces fall short by. */
export function withGaps(puzzle: Puzzle): Puzzle {
  const kinds = realKinds(puzzle).filter(({ copies }) => copies > 0);
  const gaps = puzzle.board.cells.length - areaOf(kinds);
  const square = fromRows([1]);
  if (gaps > 0) kinds.unshift({ id: GAP, piece: square, copies: gaps, orientations: [square] });
  return { ...puzzle, kinds };
}

/** The same pieces on the same board, free to turn and flip. */
export function withFlipping(puzzle: Puzzle): Puzzle {
  return withGaps({ ...puzzle, equivalence: "free", kinds: kindsOf(realKinds(puzzle), "free") });
}

/** The kinds without the gaps. */
export function realKinds({ kinds }: Puzzle): Kind[] {
  return kinds.filter(({ id }) => id !== GAP);
}

export function areaOf(supplies: readonly Supply[]): number {
  return sum(supplies, ({ piece, copies }) => piece.size * copies);
}

/** Whether some pieces must stay out. Otherwise every packing uses the whole stock. */
export function hasSpares({ board, kinds }: Puzzle): boolean {
  return areaOf(kinds) > board.cells.length;
}

/** The copies of a kind, or as many as the board has the area for if that is fewer. */
export function usableCopies({ piece, copies }: Supply, board: Board): number {
  return Math.min(copies, Math.floor(board.cells.length / piece.size));
}

/** The text of a piece and its copies, from `4:Tx3` or plain `4:T`. */
export function splitCopies(text: string): [piece: string, copies: number] {
  const [piece, copies = "1"] = text.split(/(?<!:)[x×](?=\d+$)/i);
  if (Number(copies) >= 1 && Number(copies) <= MAX_COPIES) return [piece, Number(copies)];
  throw new RangeError(`a piece has from 1 to ${numeral(MAX_COPIES)} copies, got ${text}`);
}

/** A piece in a sentence: its id, and its name if it has one. */
export function describePiece(piece: Piece, equivalence: Equivalence): string {
  const name = nameOf(piece, equivalence);
  return name ? `${idOf(piece)} (${name})` : idOf(piece);
}
