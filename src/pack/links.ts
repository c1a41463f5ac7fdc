/**
 * The report's links to the Pack page. Each names a board that its pieces are known to fit, since
 * enough area is not enough room: the seven tetrominoes fill no rectangle.
 */

import type { Frame } from "../piece/fits.ts";
import { namedPieces, nameOf } from "../piece/names.ts";
import { decode, idOf } from "../piece/notation.ts";
import { turn } from "../piece/orientation.ts";
import type { Equivalence } from "../piece/rules.ts";
import type { Catalogue, CatalogueEntry } from "../sets/catalogue.ts";
import { sum } from "../util/collections.ts";
import { uniformFrom } from "../util/uniform.ts";
import { MAX_SIDE, PAGE_SEED } from "./address.ts";
import { rectangle } from "./board.ts";
import { Search } from "./find/search.ts";
import { shuffling } from "./find/strategies.ts";
import { gridOf } from "./grid.ts";
import { fieldOf } from "./show/site_items.ts";
import { puzzleOf, type Stock } from "./statement.ts";

/** How many copies are chosen of some entries. */
type Choice = ReadonlyMap<CatalogueEntry, number>;

/** Each board that is tried has so many times the cells of the last. */
const GROWTH = 1.06;
/** The search of a board ends after these pauses, and one more for every `PIECES_PER_PAUSE`. */
const [LEAST_PAUSES, PIECES_PER_PAUSE] = [4, 25];

/** The link that packs some entries with all their copies, unless no board of the page holds them. */
export function linkToPackAll(
  catalogue: Catalogue,
  entries: readonly CatalogueEntry[],
): string | undefined {
  const choice = new Map(entries.map((entry) => [entry, entry.item?.copies ?? 1]));
  const { equivalence } = catalogue.set.rules;
  const board = entries[0] && boardFor(stockFor(choice), equivalence);
  return board && linkTo(catalogue, choice, board);
}

/** Four copies fit side by side or, if they may turn, set like the sails of a windmill. */
export function linkToPackFour(catalogue: Catalogue, entry: CatalogueEntry): string {
  const { width, height } = entry.member.piece;
  const board = catalogue.set.rules.equivalence === "fixed"
    ? { width: 2 * width, height: 2 * height }
    : { width: width + height, height: width + height };
  return linkTo(catalogue, new Map([[entry, 4]]), board);
}

function stockFor(choice: Choice): Stock {
  const stock = new Map<string, number>();
  for (const [{ member: { piece } }, copies] of choice) {
    stock.set(idOf(piece), copies + (stock.get(idOf(piece)) ?? 0));
  }
  return stock;
}

/**
 * A rectangle that grows until a short search packs every piece into it. The Pack page begins with
 * the same search, so it soon finds a packing too. No clock is read, so the board is always the same.
 */
export function boardFor(stock: Stock, equivalence: Equivalence): Frame | undefined {
  let cells = sum(stock, ([id, copies]) => decode(id).size * copies);
  if (cells > MAX_SIDE ** 2) return undefined;
  const pauses = LEAST_PAUSES + sum(stock.values(), (copies) => copies) / PIECES_PER_PAUSE;
  const rest = { stock, equivalence, copies: 1, usesAll: true, placed: [], open: [] };
  // An id stands upright, and a piece that may turn needs the least height when it lies down.
  const lying = [...stock.keys()].map(decode).map((piece) =>
    equivalence === "fixed" ? piece : turn(piece)
  );
  while (cells <= MAX_SIDE ** 2) {
    const board = rectangle(frameFor(cells, lying));
    const puzzle = puzzleOf({ ...rest, board });
    const grid = gridOf(puzzle);
    const search = new Search(puzzle, grid, shuffling(puzzle, grid, uniformFrom(PAGE_SEED)));
    search.start();
    for (let pause = 0; pause < pauses && !search.isOver; pause++) {
      if (search.advance()) return board;
    }
    cells = Math.max(board.cells.length + 1, Math.ceil(GROWTH * cells));
  }
}

/** A frame of at least some cells, a little wider than high, that has room for each of some boxes. */
function frameFor(cells: number, boxes: readonly Frame[]): Frame {
  const longest = (side: keyof Frame): number => Math.max(...boxes.map((box) => box[side]));
  const usual = Math.max(Math.round(0.8 * Math.sqrt(cells)), Math.ceil(cells / MAX_SIDE));
  const height = Math.max(Math.min(usual, Math.ceil(cells / longest("width"))), longest("height"));
  return { width: Math.max(Math.ceil(cells / height), longest("width")), height };
}

function linkTo({ set, entries }: Catalogue, choice: Choice, { width, height }: Frame): string {
  const { equivalence } = set.rules;
  const stock = stockFor(choice);
  const pieces = Array.from(stock, ([id, copies]) => {
    const piece = decode(id);
    // The page names mirror images apart, so a free F must arrive as F and not as F'. An author's
    // items it knows by their ids in the exports.
    const name = equivalence === "free" && !set.own && nameOf(piece, "free");
    return (name ? idOf(namedPieces(piece.size).get(name)!) : id) +
      (copies > 1 ? `x${copies}` : "");
  });
  const items = set.own && fieldOf(entries, stock, entries.map((entry) => choice.get(entry) ?? 0));
  const rule = { "one-sided": "", free: "&flip", fixed: "&fixed" }[equivalence];
  return `pack.html#board=${width}x${height}&pieces=${pieces}${rule}${
    items ? `&items=${items}` : ""
  }`;
}
