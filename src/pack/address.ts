/**
 * A puzzle's statement as the Pack page's address spells it:
 * `board=10x6&sizes=5&pieces=11x2,10-11&copies=any&flip`. A drawn board is its rows, like an id,
 * and the placed pieces are its rows in letters.
 */

import { copiesFrom, MAX_COPIES } from "../enumerate/piece_text.ts";
import { decode, idOf } from "../piece/notation.ts";
import { canonical } from "../piece/orientation.ts";
import type { Piece } from "../piece/piece.ts";
import { completeRules } from "../piece/rules.ts";
import { piecesIn } from "../sets/set.ts";
import { groupBy } from "../util/collections.ts";
import { type Board, rectangle, withLabels } from "./board.ts";
import { cellsNamed, choicesOf } from "./open.ts";
import { packingOf } from "./packing.ts";
import { piecesDrawn } from "./placed.ts";
import { areaOf, type OpenCell, type Placement, type Puzzle, realKinds } from "./puzzle.ts";
import { lettersOf, ownersOf } from "./show/lettering.ts";
import { puzzleOf, type Statement, stockOf } from "./statement.ts";

/** The sizes whose whole sets the page offers. */
export const OFFERED_SIZES = [1, 2, 3, 4, 5, 6, 7];
export const MAX_SIDE = 100;
/** Any fixed seed gives a livelier picture than the plain order, and the same one to everybody. */
export const PAGE_SEED = "";

/** A puzzle with one answer, as data. */
export interface MadePuzzle {
  /** The board's columns. */
  readonly width: number;
  /** The board's rows. */
  readonly height: number;
  /** The pieces that lie on the board from the start. */
  readonly given: readonly Placement[];
  /** Where the other pieces go. */
  readonly answer: readonly Placement[];
  /** The cells that stay open, if there are any. */
  readonly open?: readonly OpenCell[];
  /** Opens it to play, in a built site. It is null if the board is too long for the page. */
  readonly address: string | null;
}

export function madePuzzleOf(puzzle: Puzzle, answer: readonly Placement[]): MadePuzzle {
  const { wholeBoard: board, equivalence, usesAll, placed } = puzzle;
  const { width, height, placements: given, open } = packingOf(puzzle);
  const kinds = realKinds(puzzle);
  const isEndless = areaOf(kinds) === Infinity;
  const stock = new Map<string, number>();
  for (const { id, copies } of [...kinds, ...placed.map(({ id }) => ({ id, copies: 1 }))]) {
    stock.set(id, isEndless ? 1 : Math.min(MAX_COPIES, (stock.get(id) ?? 0) + copies));
  }
  const copies = isEndless ? Infinity : 1;
  const statement = { board, stock, copies, equivalence, usesAll, placed, open: puzzle.open };
  const address = Math.max(width, height) > MAX_SIDE
    ? null
    : `pack.html#${packAddress(statement)}&play`;
  return { width, height, given, answer, ...open && { open }, address };
}

const sets = new Map<string, readonly string[]>();

/**
 * The ids of the whole set of a size, which with flipping has one of each mirror pair. They are
 * remembered, since the page asks for every set at each stroke and key press.
 */
export function shelfOf(size: number, mayFlip: boolean): readonly string[] {
  const equivalence = mayFlip ? "free" : "one-sided";
  const key = `${size} ${equivalence}`;
  if (!sets.has(key)) {
    sets.set(
      key,
      Array.from(piecesIn({ sizes: [size], rules: completeRules({ equivalence }) }), idOf),
    );
  }
  return sets.get(key)!;
}

export function packAddress(statement: Statement): string {
  const { board: { width, height, cells, labels }, stock, equivalence, open } = statement;
  const rows = Array.from({ length: height }, () => Array<number>(width).fill(0));
  for (const [x, y] of cells) rows[y][x] = 1;
  const isWhole = cells.length === width * height;
  const board = isWhole ? `${width}x${height}` : rows.map((row) => row.join("")).join("-");

  const mayFlip = equivalence === "free";
  const sizes = OFFERED_SIZES.filter((size) => shelfOf(size, mayFlip).every((id) => stock.has(id)));
  const inSets = new Set(sizes.flatMap((size) => shelfOf(size, mayFlip)));
  const others = [...stock].flatMap(([id, all]) => {
    const copies = all - Number(inSets.has(id));
    return copies > 1 ? `${id}x${copies}` : copies > 0 ? id : [];
  });
  return [
    `board=${board}`,
    sizes.length > 0 && `sizes=${sizes}`,
    others.length > 0 && `pieces=${others}`,
    statement.copies === Infinity && "copies=any",
    mayFlip && "flip",
    equivalence === "fixed" && "fixed",
    labels && `labels=${labels.map(encodeURIComponent)}`,
    open.length > 0 && `open=${open.map(({ label }) => encodeURIComponent(label))}`,
    statement.placed.length > 0 && `placed=${placedRows(puzzleOf(statement)).join("-")}`,
  ].filter(Boolean).join("&");
}

function placedRows(puzzle: Puzzle): string[] {
  const packing = packingOf(puzzle);
  const [owners, letters] = [ownersOf(packing), lettersOf(packing, puzzle.equivalence)];
  return [...groupBy(puzzle.wholeBoard.cells, ([, y]) => y).values()]
    .map((row) => row.map((cell) => letters[owners.get(cell) ?? -1] ?? ".").join(""));
}

/**
 * A piece whose id is one of `siteIds` is not turned into its usual form, since a `fixed` site has
 * a different item for each way up.
 *
 * @throws {RangeError} If a field cannot be read.
 */
export function statementAt(
  fields: ReadonlyMap<string, string>,
  siteIds: ReadonlySet<string> = new Set(),
): Statement {
  const listed = (name: string): string[] => fields.get(name)?.split(",").filter(Boolean) ?? [];
  const mayFlip = fields.has("flip");
  const equivalence = mayFlip ? "free" : fields.has("fixed") ? "fixed" : "one-sided";
  const inSets = listed("sizes").flatMap((size) => {
    if (OFFERED_SIZES.includes(Number(size))) return shelfOf(Number(size), mayFlip);
    throw new RangeError(`sizes must be from 1 to ${OFFERED_SIZES.at(-1)}`);
  });
  const pieces = [...inSets, ...listed("pieces")].map((text) => copiesFrom(text, decode));
  // The page has a card for each mirror image, so its stock keeps them apart even if they may flip.
  const cardOf = (piece: Piece): Piece =>
    equivalence === "fixed" || siteIds.has(idOf(piece)) ? piece : canonical(piece, "one-sided");
  const stock = stockOf(
    pieces.map(({ piece, copies }) => ({ piece: cardOf(piece), copies })),
    "fixed",
  );
  if (![undefined, "any"].includes(fields.get("copies"))) {
    throw new RangeError("copies can only be any");
  }
  const copies = fields.has("copies") ? Infinity : 1;
  const plain = boardFrom(fields.get("board") ?? "");
  const board = fields.has("labels") ? withLabels(plain, listed("labels")) : plain;
  const [open, another] = choicesOf(listed("open").map((item) => cellsNamed(board, item)));
  if (another) throw new RangeError("its open cells cannot be ranges");
  const placed = fields.has("placed") ? piecesDrawn(plain, fields.get("placed")!.split("-")) : [];
  const statement: Statement = { board, stock, copies, equivalence, usesAll: false, placed, open };
  if (placed.length > 0) puzzleOf(statement);
  return statement;
}

function boardFrom(text: string): Board {
  const [sides, rows] = [/^(\d+)x(\d+)$/.exec(text)?.map(Number), text.split("-")];
  const frame = { width: sides?.[1] ?? rows[0].length, height: sides?.[2] ?? rows.length };
  if (!sides && !rows.every((row) => /^[01]+$/.test(row) && row.length === frame.width)) {
    throw new RangeError("its board must be a size such as 10x6, or equal rows of 0s and 1s");
  }
  if (Math.max(frame.width, frame.height) > MAX_SIDE) {
    throw new RangeError(`a board on this page has at most ${MAX_SIDE} columns and rows`);
  }
  return {
    ...frame,
    cells: rectangle(frame).cells.filter(([x, y]) => sides || rows[y][x] === "1"),
  };
}
