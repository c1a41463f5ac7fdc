/** An item: one entry of an author's table, with all that the author said of it. */

import { type Cell, cellsOf, type Piece } from "../piece/piece.ts";
import { pivotOf } from "../piece/pivot.ts";

/** A field's name, and its value as JSON text, which keeps a long number and `1.50` as they were. */
export type Field = readonly [name: string, json: string];

/** It is plain data, so that it can be written into a page. Several items may have one shape. */
export interface Item {
  readonly label?: string;
  /** As `#rrggbb`, in lower case. */
  readonly colour?: string;
  readonly copies: number;
  /** The rest of its record or row. */
  readonly fields: readonly Field[];
  /** Its squares as they were drawn, so they need not start at `[0, 0]`. */
  readonly cells: readonly Cell[];
  /** The point that it turns about, in the coordinates of its cells. */
  readonly pivot: Cell;
  /** The turns that the author listed for it, if any. */
  readonly states?: readonly (readonly Cell[])[];
}

/** The item of a piece of which nothing more was said. */
export function plainItem(piece: Piece): Item {
  return { copies: 1, fields: [], cells: cellsOf(piece), pivot: pivotOf(piece) };
}
