/**
 * A puzzle as the Pack page holds it, which may be unfinished, and as its address writes it:
 * `board=10x6&sizes=5&pieces=11x2,10-11&copies=any&flip`. A drawn board is its rows, like an id,
 * and the placed pieces are its rows in letters.
 */

import { pieces } from "../enumerate/pieces.ts";
import { decode, idOf } from "../piece/notation.ts";
import { canonical } from "../piece/orientation.ts";
import type { Equivalence } from "../piece/rules.ts";
import { type Board, rectangle, withLabels } from "./board.ts";
import { cellsNamed, choicesOf, withOpen } from "./open.ts";
import { packingOf } from "./packing.ts";
import { type Laid, piecesDrawn, withPlaced } from "./placed.ts";
import {
  MAX_KINDS,
  type OpenCell,
  type Placement,
  type Puzzle,
  puzzleOf,
  realKinds,
} from "./puzzle.ts";
import { lettersOf, ownersOf } from "./show/lettering.ts";

/** The sizes whose whole sets the page offers. */
export const OFFERED_SIZES = [1, 2, 3, 4, 5, 6, 7];
export const MAX_SIDE = 100;
export const MAX_COPIES = 9999;

export interface Setup {
  readonly board: Board;
  /** The copies of each piece that has any, by an id that tells mirror images apart. */
  readonly stock: ReadonlyMap<string, number>;
  /** Whether each piece of the stock may be used any number of times. */
  readonly isEndless: boolean;
  readonly equivalence: Equivalence;
  readonly open: readonly OpenCell[];
  readonly placed: readonly Laid[];
}

/** @throws {RangeError} If the stock is empty, or a placed piece or an open cell is impossible. */
export function puzzleFor({ board, stock, isEndless, equivalence, open, placed }: Setup): Puzzle {
  const supplies = [...stock].map(([id, copies]) => (
    { piece: decode(id), copies: isEndless ? Infinity : copies }
  ));
  return withOpen(withPlaced(puzzleOf(board, supplies, equivalence), placed), open);
}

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
  const { wholeBoard: board, equivalence, placed } = puzzle;
  const { width, height, placements: given, open } = packingOf(puzzle);
  const stock = new Map<string, number>();
  for (
    const { id, copies } of [...realKinds(puzzle), ...placed.map((p) => ({ ...p, copies: 1 }))]
  ) {
    stock.set(id, Math.min(MAX_COPIES, (stock.get(id) ?? 0) + copies));
  }
  const isEndless = puzzle.kinds.some(({ copies }) => copies === Infinity);
  if (isEndless) stock.forEach((_, id) => stock.set(id, 1));
  const setup = { board, stock, isEndless, equivalence, open: puzzle.open, placed };
  const address = Math.max(width, height) > MAX_SIDE ? null : `pack.html#${addressOf(setup)}&play`;
  return { width, height, given, answer, ...open && { open }, address };
}

const sets = new Map<string, readonly string[]>();

/**
 * The ids of the whole set of a size, which with flipping has one of each mirror pair. They are
 * remembered, since the page asks for every set at each stroke and key press.
 */
export function setOf(size: number, mayFlip: boolean): readonly string[] {
  const equivalence = mayFlip ? "free" : "one-sided";
  const key = `${size} ${equivalence}`;
  if (!sets.has(key)) sets.set(key, [...pieces(size, { equivalence })].map(idOf));
  return sets.get(key)!;
}

export function addressOf(setup: Setup): string {
  const { board: { width, height, cells, labels }, stock, isEndless, equivalence, open } = setup;
  const rows = Array.from({ length: height }, () => Array<number>(width).fill(0));
  for (const [x, y] of cells) rows[y][x] = 1;
  const isWhole = cells.length === width * height;
  const board = isWhole ? `${width}x${height}` : rows.map((row) => row.join("")).join("-");

  const mayFlip = equivalence === "free";
  const sizes = OFFERED_SIZES.filter((size) => setOf(size, mayFlip).every((id) => stock.has(id)));
  const inSets = new Set(sizes.flatMap((size) => setOf(size, mayFlip)));
  const others = [...stock].flatMap(([id, all]) => {
    const copies = all - Number(inSets.has(id));
    return copies > 1 ? `${id}x${copies}` : copies > 0 ? id : [];
  });
  return [
    `board=${board}`,
    sizes.length > 0 && `sizes=${sizes}`,
    others.length > 0 && `pieces=${others}`,
    isEndless && "copies=any",
    mayFlip && "flip",
    equivalence === "fixed" && "fixed",
    labels && `labels=${labels.map(encodeURIComponent)}`,
    open.length > 0 && `open=${open.map(({ label }) => encodeURIComponent(label))}`,
    setup.placed.length > 0 && `placed=${placedRows(puzzleFor(setup)).join("-")}`,
  ].filter(Boolean).join("&");
}

function placedRows(puzzle: Puzzle): string[] {
  const packing = packingOf(puzzle);
  const [owners, letters] = [ownersOf(packing), lettersOf(packing, puzzle.equivalence)];
  return [...Map.groupBy(puzzle.wholeBoard.cells, ([, y]) => y).values()]
    .map((row) => row.map((cell) => letters[owners.get(cell) ?? -1] ?? ".").join(""));
}

/** @throws {RangeError} If a field cannot be read. */
export function setupFrom(fields: ReadonlyMap<string, string>): Setup {
  const listed = (name: string): string[] => fields.get(name)?.split(",").filter(Boolean) ?? [];
  const mayFlip = fields.has("flip");
  const equivalence = mayFlip ? "free" : fields.has("fixed") ? "fixed" : "one-sided";
  const inSets = listed("sizes").flatMap((size) => {
    if (OFFERED_SIZES.includes(Number(size))) return setOf(Number(size), mayFlip);
    throw new RangeError(`sizes must be from 1 to ${OFFERED_SIZES.at(-1)}`);
  });
  const stock = new Map<string, number>();
  for (const entry of [...inSets, ...listed("pieces")]) {
    const [text, times = "1"] = entry.split(/x(?=\d+$)/);
    const id = idOf(canonical(decode(text), mayFlip ? "one-sided" : equivalence));
    const copies = (stock.get(id) ?? 0) + Number(times);
    if (copies > MAX_COPIES) throw new RangeError(`a piece has at most ${MAX_COPIES} copies`);
    if (copies > 0) stock.set(id, copies);
    if (stock.size > MAX_KINDS) throw new RangeError(`it has more than ${MAX_KINDS} pieces`);
  }
  const isEndless = fields.get("copies") === "any";
  if (fields.has("copies") && !isEndless) throw new RangeError("copies can only be any");
  const plain = boardFrom(fields.get("board") ?? "");
  const board = fields.has("labels") ? withLabels(plain, listed("labels")) : plain;
  const [open, another] = choicesOf(listed("open").map((item) => cellsNamed(board, item)));
  if (another) throw new RangeError("its open cells cannot be ranges");
  const placed = fields.has("placed") ? piecesDrawn(plain, fields.get("placed")!.split("-")) : [];
  const setup: Setup = { board, stock, isEndless, equivalence, open, placed };
  if (placed.length > 0) puzzleFor(setup);
  return setup;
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
