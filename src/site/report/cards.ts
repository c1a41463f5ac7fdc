/** The gallery's cards: one precomputed drawing for each piece. */

import { MARGIN, pieceShapes, viewBoxOf } from "../../draw/svg.ts";
import { nameOf } from "../../piece/names.ts";
import { idOf } from "../../piece/notation.ts";
import type { Equivalence } from "../../piece/rules.ts";
import type { Member } from "../../sets/set.ts";
import { printable } from "../../util/text.ts";
import { keyOf, type Values } from "./filters.ts";

export interface GalleryCard {
  readonly id: string;
  readonly number: number | null;
  readonly name?: string;
  readonly label?: string;
  /** The classes by which the filters know it. */
  readonly keys: readonly string[];
  readonly viewBox: string;
  /** The width and height of the drawing, in cells. */
  readonly width: number;
  readonly height: number;
  readonly shapes: string;
}

export function galleryCard(
  { piece, number, label }: Member,
  values: Values,
  equivalence: Equivalence,
): GalleryCard {
  return {
    id: idOf(piece),
    number,
    name: nameOf(piece, equivalence),
    label: label && printable(label),
    keys: values.map(keyOf),
    viewBox: viewBoxOf(piece),
    width: piece.width + 2 * MARGIN,
    height: piece.height + 2 * MARGIN,
    shapes: pieceShapes(piece),
  };
}
