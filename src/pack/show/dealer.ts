/** Which of an author's items each piece of a packing is. The solver knows only their shapes. */

import { decode } from "../../piece/notation.ts";
import { turn } from "../../piece/orientation.ts";
import { fromCells, type Piece } from "../../piece/piece.ts";
import type { Equivalence } from "../../piece/rules.ts";
import { type Item, shapeIdOf } from "../../sets/item.ts";
import { groupBy, sum } from "../../util/collections.ts";
import { compareCells } from "../board.ts";
import type { Packing } from "../packing.ts";
import { type Placement, type Puzzle, realKinds, type StockPiece } from "../puzzle.ts";

/** The pieces of a stock that have one shape, label and colour. `piece` lies as it was drawn. */
export interface Pile extends StockPiece, Pick<Item, "label" | "colour"> {
  /** The id of its shape under the rules. */
  readonly id: string;
  /** What tells it from the other piles: the id, and after a shape's first pile also a number. */
  readonly key: string;
}

/** A piece on the board, with the key of the pile that it came from, if that is known. */
export interface Dealt extends Placement {
  readonly pile?: string;
}

/** Deals one stock's items out to placements, each of which uses up a copy. */
export class Dealer {
  /** By the id of their shape. */
  readonly #piles: ReadonlyMap<string, readonly Pile[]>;
  readonly #isPlain: boolean;

  /** Every item is there `times` over. What the puzzle has beyond its items are plain pieces. */
  constructor(puzzle: Puzzle, items: readonly Item[], times: number) {
    const { equivalence, placed } = puzzle;
    const stock = new Map(realKinds(puzzle).map(({ id, copies }) => [id, copies]));
    for (const { id } of placed) stock.set(id, (stock.get(id) ?? 0) + 1);
    const byShape = groupBy(items, ({ cells }) => shapeIdOf(cells, equivalence));
    this.#isPlain = !items.some(({ label, colour }) => label ?? colour);
    this.#piles = new Map(Array.from(stock, ([id, total]) => {
      const own = (byShape.get(id) ?? []).map(({ cells, copies, label, colour }) => (
        { piece: fromCells(cells), copies: copies * times, label, colour }
      ));
      const drawn = sum(own, ({ copies }) => copies);
      const plain = { piece: lyingFlat(decode(id), equivalence), copies: total - drawn };
      return [id, pilesOf(id, total > drawn ? [...own, plain] : own)];
    }));
  }

  /** A packing of `puzzle` with the labels and colours of its pieces. */
  show(puzzle: Puzzle, packing: Packing, laid: readonly Dealt[] = []): Packing {
    if (this.#isPlain) return packing;
    const startOf = ({ cells }: Placement): string => String(cells[0]);
    const known = [...givenIn(puzzle), ...laid];
    const starts = new Set(known.map(startOf));
    const all = [...known, ...packing.placements.filter((one) => !starts.has(startOf(one)))];
    const piles = new Map(this.#deal(all).map((pile, i) => [startOf(all[i]), pile]));
    const placements = packing.placements.map((placement) => {
      const { label, colour } = piles.get(startOf(placement))!;
      return { ...placement, ...label && { label }, ...colour && { color: colour } };
    });
    return { ...packing, placements };
  }

  /** The pieces that a player has laid, each with its pile. */
  withPiles(puzzle: Puzzle, laid: readonly Dealt[]): Dealt[] {
    const piles = this.#deal([...givenIn(puzzle), ...laid]).slice(puzzle.placed.length);
    return laid.map(({ id, cells }, i) => ({ id, cells, pile: piles[i].key }));
  }

  /** The pile of a piece that `withPiles` gave. */
  pileOf({ id, pile }: Dealt): Pile {
    return this.#piles.get(id)!.find(({ key }) => key === pile)!;
  }

  /** What is left of the piles, without the puzzle's given pieces and those that are `laid`. */
  left(puzzle: Puzzle, laid: readonly Dealt[] = []): Pile[] {
    const used = groupBy(this.#deal([...givenIn(puzzle), ...laid]), (pile) => pile);
    return [...this.#piles.values()].flat()
      .map((pile) => ({ ...pile, copies: pile.copies - (used.get(pile)?.length ?? 0) }))
      .filter(({ copies }) => copies > 0);
  }

  /** A piece keeps the pile that it names. For the others, a shape's piles take turns. */
  #deal(placements: readonly Dealt[]): Pile[] {
    const uses = new Map<Pile, number>();
    const usesOf = (pile: Pile): number => uses.get(pile) ?? 0;
    return placements.map(({ id, pile: key }) => {
      const open = this.#piles.get(id)!.filter((pile) => usesOf(pile) < pile.copies);
      const pile = open.find((pile) => pile.key === key) ??
        open.reduce((least, pile) => usesOf(pile) < usesOf(least) ? pile : least);
      uses.set(pile, usesOf(pile) + 1);
      return pile;
    });
  }
}

/** How a piece that nobody drew is handed out: flat if it may turn, which saves room. */
export function lyingFlat(piece: Piece, equivalence: Equivalence): Piece {
  return equivalence !== "fixed" && piece.height > piece.width ? turn(piece) : piece;
}

function pilesOf(id: string, pieces: readonly Omit<Pile, "id" | "key">[]): Pile[] {
  const groups = groupBy(pieces, ({ label, colour }) => JSON.stringify([label, colour]));
  return Array.from(groups.values(), (alike, i) => (
    {
      ...alike[0],
      id,
      key: i === 0 ? id : `${id}/${i}`,
      copies: sum(alike, ({ copies }) => copies),
    }
  ));
}

/** In reading order, so that a booklet and the page that its address opens deal them alike. */
function givenIn({ placed }: Puzzle): Placement[] {
  return placed.toSorted((a, b) => compareCells(a.cells[0], b.cells[0]));
}
