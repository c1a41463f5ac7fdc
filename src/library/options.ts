/** What the library's functions take to state a puzzle, and the checks of it. */

import { type Board, boardOf, namesOf, rectangle } from "../pack/board.ts";
import { withOpen } from "../pack/open.ts";
import { pieceFrom } from "../enumerate/piece_text.ts";
import { withPlaced } from "../pack/placed.ts";
import { type Puzzle, puzzleOf, splitCopies, type Supply } from "../pack/puzzle.ts";
import type { Frame } from "../piece/fits.ts";
import type { Cell, Piece } from "../piece/piece.ts";
import { checkChoice, checkEquivalence, DEFAULT_RULES, type Equivalence } from "../piece/rules.ts";
import { isConnected } from "../piece/topology.ts";

/** How the pieces may be used, how the board begins, and how long the work may take. */
export interface PuzzleOptions {
  /** Pieces turn by default. They also flip under `free`, and do neither under `fixed`. */
  readonly equivalence?: Equivalence;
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

const OPTIONS = ["equivalence", "copies", "useAll", "placed", "open", "budget"];

/** `others` are the options that the calling function has besides. */
export function checkedPuzzle(
  shape: Frame | readonly Cell[],
  pieces: Iterable<Piece | string>,
  options: PuzzleOptions & { readonly seed?: string },
  others: readonly string[],
): Puzzle {
  const { equivalence = DEFAULT_RULES.equivalence, copies, placed = [], open = [] } = options;
  for (const key of Object.keys(options)) checkChoice("an option", key, [...OPTIONS, ...others]);
  checkEquivalence(equivalence);
  if (copies !== Infinity) checkWhole("copies", copies);
  if (options.budget !== Infinity) checkWhole("budget", options.budget);
  if (options.seed !== undefined && typeof options.seed !== "string") {
    throw new RangeError(`a seed must be text, got ${options.seed}`);
  }
  if (!Array.isArray(placed) || !placed.every((piece) => Array.isArray(piece?.cells))) {
    throw new RangeError("placed must be a list such as [{ cells: [[0, 0], [1, 0]] }]");
  }
  const board = checkedBoard(shape);
  const names = open.length > 0 ? namesOf(board) : [];
  const openCells = [...new Set(Array.from(open, String))].map((text) => {
    const index = board.cells.findIndex((cell) => String(cell) === text);
    if (index >= 0) return { label: names[index], cell: board.cells[index] };
    throw new RangeError(`an open cell must be an [x, y] of the board, got ${text}`);
  });
  const supplies = suppliesOf(pieces, copies ?? 1, equivalence);
  const bare = puzzleOf(board, supplies, equivalence, options.useAll);
  return withOpen(withPlaced(bare, placed), openCells);
}

export function checkedBoard(shape: Frame | readonly Cell[]): Board {
  if (typeof shape === "object") return "length" in shape ? boardOf(shape) : rectangle(shape);
  throw new RangeError(`a board must be { width, height } or a list of cells, got ${shape}`);
}

export function checkWhole(name: string, value: number | undefined): void {
  if (value === undefined || Number.isInteger(value) && value >= 1) return;
  throw new RangeError(`${name} must be a whole number from 1, got ${value}`);
}

function* suppliesOf(
  pieces: Iterable<Piece | string>,
  copies: number,
  equivalence: Equivalence,
): Generator<Supply> {
  if (typeof pieces === "string") throw new RangeError(`pieces must be a list, as ["${pieces}"]`);
  for (const piece of pieces) {
    if (typeof piece === "string") {
      const [text, times] = splitCopies(piece);
      yield { piece: pieceFrom(text, { equivalence }), copies: copies * times };
    } else if (!piece?.rows) {
      throw new RangeError(`a piece must be a Piece or text, got ${JSON.stringify(piece)}`);
    } else if (isConnected(piece)) yield { piece, copies };
    else throw new RangeError("a piece's squares must all be joined");
  }
}
