/** The library's spelling of a puzzle's statement, with the checks that an untyped caller needs. */

import { asJoinedPiece, copiesFrom, pieceFrom } from "../enumerate/piece_text.ts";
import type { Frame } from "../piece/fits.ts";
import type { Cell, Piece } from "../piece/piece.ts";
import { checkWhole, completeRules, type Rules } from "../piece/rules.ts";
import { type Board, boardOf, namesOf, rectangle } from "./board.ts";
import type { OpenCell, Puzzle, StockPiece } from "./puzzle.ts";
import { puzzleOf, stockOf } from "./statement.ts";

/**
 * How the pieces may be used, how the board begins, and how long the work may take. Pieces turn by
 * default; they also flip under the equivalence `free`, and do neither under `fixed`.
 */
export interface PuzzleOptions extends Partial<Rules> {
  /** How many times each piece is there, which may be `Infinity`. The default is 1. */
  readonly copies?: number;
  /** Whether every piece must go in, so that there is no packing with spares. */
  readonly useAll?: boolean;
  /** Pieces that lie on the board already, and are taken from the stock. */
  readonly placed?: readonly { readonly cells: readonly Cell[] }[];
  /** Cells that stay uncovered. */
  readonly open?: readonly Cell[];
  /** The most steps to take. A step is about a millisecond, and the same work on any machine. */
  readonly budget?: number;
}

/** How to stop work that is awaited. */
export interface Stoppable {
  /** Once it is aborted, the promise is rejected with its reason. */
  readonly signal?: { throwIfAborted(): void };
}

/** Which packings are wanted. */
export interface PackOptions extends PuzzleOptions {
  /** Any text, which shuffles the order of the packings in a way that can be repeated. */
  readonly seed?: string;
  /** Whether to give only one of the packings that the board's symmetries carry into each other. */
  readonly distinct?: boolean;
}

/** Which puzzles are wanted. */
export interface MakeOptions extends PuzzleOptions, Stoppable {
  /** How many different ones. The default is 1. */
  readonly number?: number;
  /** How many pieces are left to place. Without it, no given piece can be spared. */
  readonly left?: number;
  /** Any text. The same seed gives the same puzzles, and so does leaving it out. */
  readonly seed?: string;
}

/** How to draw a packing. */
export interface DrawOptions {
  /** The board that was packed. Without it, cells that stay empty are not drawn. */
  readonly board?: Frame | readonly Cell[];
  /** The side of a square in millimetres. By default the image fits one page. */
  readonly square?: number;
  /** Whether to draw only the lines to cut along. */
  readonly outline?: boolean;
}

const OPTIONS = ["copies", "useAll", "placed", "open", "budget"];

/** `others` are the options that the calling function has besides. */
export function checkedPuzzle(
  shape: Frame | readonly Cell[],
  pieces: Iterable<Piece | string>,
  options: PuzzleOptions & { readonly seed?: string },
  others: readonly string[],
): Puzzle {
  const rules = completeRules(options, [...OPTIONS, ...others]);
  const { copies = 1, useAll: usesAll = false, placed = [] } = options;
  if (copies !== Infinity) checkWhole("copies", copies);
  if (options.budget !== Infinity) checkWhole("budget", options.budget);
  if (options.seed !== undefined && typeof options.seed !== "string") {
    throw new RangeError(`a seed must be text, got ${options.seed}`);
  }
  if (!Array.isArray(placed) || !placed.every((piece) => Array.isArray(piece?.cells))) {
    throw new RangeError("placed must be a list such as [{ cells: [[0, 0], [1, 0]] }]");
  }
  const board = checkedBoard(shape);
  const { equivalence } = rules;
  const stock = stockOf(stockPiecesOf(pieces, rules), equivalence);
  const open = openCellsOf(board, options.open ?? []);
  return puzzleOf({ board, stock, copies, equivalence, usesAll, placed, open });
}

export function checkedBoard(shape: Frame | readonly Cell[]): Board {
  if (typeof shape === "object") return "length" in shape ? boardOf(shape) : rectangle(shape);
  throw new RangeError(`a board must be { width, height } or a list of cells, got ${shape}`);
}

function openCellsOf(board: Board, cells: readonly Cell[]): OpenCell[] {
  const names = cells.length > 0 ? namesOf(board) : [];
  return [...new Set(Array.from(cells, String))].map((text) => {
    const index = board.cells.findIndex((cell) => String(cell) === text);
    if (index >= 0) return { label: names[index], cell: board.cells[index] };
    throw new RangeError(`an open cell must be an [x, y] of the board, got ${text}`);
  });
}

function* stockPiecesOf(pieces: Iterable<Piece | string>, rules: Rules): Generator<StockPiece> {
  if (typeof pieces === "string") throw new RangeError(`pieces must be a list, as ["${pieces}"]`);
  for (const piece of pieces) {
    yield typeof piece === "string"
      ? copiesFrom(piece, (text) => pieceFrom(text, rules))
      : { piece: asJoinedPiece(piece, rules), copies: 1 };
  }
}
