/**
 * The statement of a puzzle. The flags of `pack` and `puzzle`, the Pack page's address and the
 * library's options are three spellings of it, and `puzzleOf` checks it for all of them.
 */

import { decode, idOf } from "../piece/notation.ts";
import { canonical, orientationsOf } from "../piece/orientation.ts";
import { comparePieces } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";
import { type PieceSet, piecesIn, refuseLongWalk } from "../sets/set.ts";
import { numeral } from "../util/words.ts";
import type { Board } from "./board.ts";
import { withOpen } from "./open.ts";
import { type Laid, withPlaced } from "./placed.ts";
import { areaOf, realKinds, withGaps } from "./puzzle.ts";
import type { Kind, OpenCell, Puzzle, StockPiece } from "./puzzle.ts";

/** Enough for sizes 1 to 9 together, under the default rules. */
export const MAX_KINDS = 4000;

/** How many copies there are of each piece, by its id. */
export type Stock = ReadonlyMap<string, number>;

/** A statement may be unfinished, as on the Pack page before any piece is chosen. */
export interface Statement {
  readonly board: Board;
  readonly stock: Stock;
  /** How many times the whole stock is there, which may be `Infinity`. */
  readonly copies: number;
  readonly equivalence: Equivalence;
  /** Whether every piece must go in, so that there is no packing with spares. */
  readonly usesAll: boolean;
  /** Pieces of the stock that lie on the board already. */
  readonly placed: readonly Laid[];
  readonly open: readonly OpenCell[];
}

/** One of every piece of a set. */
export function* oneOfEach(set: PieceSet): Generator<StockPiece> {
  refuseLongWalk(set);
  for (const piece of piecesIn(set)) yield { piece, copies: 1 };
}

/**
 * Adds up the copies of each piece.
 *
 * @throws {RangeError} As soon as there are too many different pieces.
 */
export function stockOf(pieces: Iterable<StockPiece>, equivalence: Equivalence): Stock {
  const stock = new Map<string, number>();
  for (const { piece, copies } of pieces) {
    const id = idOf(canonical(piece, equivalence));
    stock.set(id, copies + (stock.get(id) ?? 0));
    if (stock.size > MAX_KINDS) {
      throw new RangeError(
        `a puzzle has at most ${numeral(MAX_KINDS)} different pieces, and this one has more`,
      );
    }
  }
  return stock;
}

/** @throws {RangeError} If the stock is empty, or a placed piece or an open cell is impossible. */
export function puzzleOf(statement: Statement): Puzzle {
  const { board, stock, copies, equivalence, usesAll, placed, open } = statement;
  const pieces = [...stock].map(([id, own]) => ({ piece: decode(id), copies: own * copies }));
  const kinds = kindsOf(pieces, equivalence);
  if (kinds.length === 0) throw new RangeError("a puzzle needs at least one piece, got none");
  if (usesAll && areaOf(kinds) === Infinity) {
    throw new RangeError("endless copies cannot all be used; give a number of copies");
  }
  const bare = { wholeBoard: board, open: [], placed: [], usesAll, board, equivalence, kinds };
  return withOpen(withPlaced(bare, placed), open);
}

/** The same pieces on the same board, free to turn and flip. */
export function withFlipping(puzzle: Puzzle): Puzzle {
  return withGaps({ ...puzzle, equivalence: "free", kinds: kindsOf(realKinds(puzzle), "free") });
}

function kindsOf(pieces: readonly StockPiece[], equivalence: Equivalence): Kind[] {
  return Array.from(stockOf(pieces, equivalence), ([id, copies]) => {
    const piece = decode(id);
    return { id, piece, copies, orientations: orientationsOf(piece, equivalence) };
  }).sort((a, b) => comparePieces(a.piece, b.piece));
}
