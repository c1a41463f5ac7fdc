/** The gallery's cards: one precomputed drawing for each entry. */

import type { Colour } from "../../draw/colour.ts";
import { cellLinesPath, outlinePath } from "../../draw/outline.ts";
import { MARGIN, viewBoxOf } from "../../draw/svg.ts";
import { nameOf } from "../../piece/names.ts";
import { idOf } from "../../piece/notation.ts";
import { identical } from "../../piece/piece.ts";
import type { Equivalence } from "../../piece/rules.ts";
import type { CatalogueEntry } from "../../sets/catalogue.ts";
import { printable } from "../../util/text.ts";
import { keyOf, type Values } from "./filters.ts";

export interface GalleryCard {
  readonly id: string;
  /** The id of the piece as it is drawn, if the exports turn it another way. */
  readonly drawnId?: string;
  readonly number: number | null;
  readonly name?: string;
  readonly label?: string;
  /** The card's CSS classes, one for each property's value, which the filters select. */
  readonly keys: readonly string[];
  readonly viewBox: string;
  /** The width and height of the drawing, in cells. */
  readonly width: number;
  readonly height: number;
  /** The paths of the outline and of the lines between squares. The style sheet has their strokes. */
  readonly outline: string;
  readonly lines: string;
  readonly colour: Colour;
}

export function galleryCard(
  { member: { piece, number }, item, drawn, colour }: CatalogueEntry,
  values: Values,
  equivalence: Equivalence,
): GalleryCard {
  return {
    id: idOf(piece),
    drawnId: identical(drawn, piece) ? undefined : idOf(drawn),
    number,
    name: nameOf(piece, equivalence),
    label: item?.label && printable(item.label),
    keys: values.map(keyOf),
    viewBox: viewBoxOf(drawn),
    width: drawn.width + 2 * MARGIN,
    height: drawn.height + 2 * MARGIN,
    outline: outlinePath(drawn),
    lines: cellLinesPath(drawn),
    colour,
  };
}
