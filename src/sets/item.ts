/** An item: one entry of an author's table, with all that the author said of it. */

import { MAX_COPIES } from "../enumerate/piece_text.ts";
import { idOf } from "../piece/notation.ts";
import { canonical } from "../piece/orientation.ts";
import { boundsOf, type Cell, cellsOf, fromCells, type Piece } from "../piece/piece.ts";
import { pivotOf, turnAbout } from "../piece/pivot.ts";
import type { Equivalence } from "../piece/rules.ts";
import { groupBy } from "../util/collections.ts";

/**
 * A field's name and value. The value stays JSON text, so `1.50` and long numbers are unchanged.
 */
export type Field = readonly [name: string, json: string];

/** An item is plain data, so that it can be written into a page. Several may have one shape. */
export interface Item {
  readonly label?: string;
  /** As `#rrggbb`, in lower case. */
  readonly colour?: string;
  readonly copies: number;
  /** The other fields of the author's record or row. */
  readonly fields: readonly Field[];
  /** Its squares as they were drawn, so they need not start at `[0, 0]`. */
  readonly cells: readonly Cell[];
  /** The point that it turns about, in the coordinates of its cells. */
  readonly pivot: Cell;
  /** Set if the author gave the pivot. Otherwise it follows from the drawing. */
  readonly hasOwnPivot?: true;
  /** The turns that the author listed for it, if any. */
  readonly states?: readonly (readonly Cell[])[];
}

/** An item for a bare piece, with no label, colour or fields. */
export function plainItem(piece: Piece, copies = 1): Item {
  return { copies, fields: [], cells: cellsOf(piece), pivot: pivotOf(piece) };
}

export function isNumberOfCopies(copies: number): boolean {
  return Number.isInteger(copies) && copies >= 1 && copies <= MAX_COPIES;
}

/** The pivot that the export gives a piece, for squares that lie anywhere. */
export function pivotAmong(cells: readonly Cell[]): Cell {
  const [{ left, top }, [x, y]] = [boundsOf(cells), pivotOf(fromCells(cells))];
  return [left + x, top + y];
}

/** Some cells, and their three clockwise quarter-turns about a pivot. */
export function turnsOf(cells: readonly Cell[], pivot: Cell): (readonly Cell[])[] {
  const turns = [cells];
  while (turns.length < 4) turns.push(turnAbout(turns[turns.length - 1], pivot));
  return turns;
}

/** The id that the exports give the shape of some squares. */
export function shapeIdOf(cells: readonly Cell[], equivalence: Equivalence): string {
  return idOf(canonical(fromCells(cells), equivalence));
}

/**
 * Splits an item whose `states` are different pieces under an equivalence into an item for each
 * piece. Under `fixed`, every turn that looks different becomes an item.
 */
export function itemsUnder(item: Item, equivalence: Equivalence): Item[] {
  if (item.states === undefined) return [item];
  const id = shapeIdOf(item.cells, equivalence);
  const groups = groupBy(item.states, (state) => shapeIdOf(state, equivalence));
  const own = { ...item, states: groups.get(id) };
  groups.delete(id);
  const items = [
    own,
    ...Array.from(groups.values(), (states) => ({ ...item, cells: states[0], states })),
  ];
  return equivalence === "fixed" ? items.map((item) => ({ ...item, states: undefined })) : items;
}
