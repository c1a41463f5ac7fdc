/** What the explanation's figures are made of. */

import type { Colour } from "../../draw/colour.ts";
import { cellsOf, type Piece } from "../../piece/piece.ts";
import type { PeriodicTiling } from "../../tiling/tiling.ts";

/** Squares on a small grid, with a few words under them. */
export interface Panel {
  /** The squares. The shape's box is the whole grid, so it may have empty margins. */
  readonly shape: Piece;
  /** The piece's own colour if absent. */
  readonly colour?: Colour;
  /** The shape in several colours, in place of one. */
  readonly parts?: readonly Pick<Panel, "shape" | "colour">[];
  readonly labels?: readonly Label[];
  /** Rows from this one down have not been read yet. */
  readonly unreadFrom?: number;
  readonly verdict?: "kept" | "rejected";
  readonly title: string;
  readonly note?: string;
}

/** One character written in a cell. */
export interface Label {
  readonly x: number;
  readonly y: number;
  readonly text: string;
}

export interface FigureTable {
  /** The first cell of each row names it. */
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly currentRow?: number;
}

export interface Figure {
  /** A paragraph before the figure, for what depends on the build and so is not in the prose. */
  readonly lead?: string;
  readonly panels?: readonly Panel[];
  readonly table?: FigureTable;
  /** A tiling, drawn as a patch as wide as the figure. */
  readonly tiling?: PeriodicTiling;
  readonly caption: string;
  /** Remarks under the caption, a line each. */
  readonly notes?: readonly string[];
}

/** The same label in every square of a shape. */
export function labelled(shape: Piece, text: string): Label[] {
  return cellsOf(shape).map(([x, y]) => ({ x, y, text }));
}
