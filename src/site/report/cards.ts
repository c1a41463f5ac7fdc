/** The gallery's cards: one precomputed drawing for each piece. */

import { MARGIN, pieceShapes, viewBoxOf } from "../../draw/svg.ts";
import { nameOf } from "../../piece/names.ts";
import { idOf } from "../../piece/notation.ts";
import { canonical, mirror } from "../../piece/orientation.ts";
import type { Piece } from "../../piece/piece.ts";
import type { Equivalence } from "../../piece/rules.ts";
import type { Tiling } from "../../tiling/tiling.ts";
import { highlightsOf } from "./highlights.ts";

export interface GalleryCard {
  readonly id: string;
  readonly number: number;
  readonly name?: string;
  /** The number of its mirror image, if that is another card. */
  readonly twin?: number;
  /** The highlights that pick it out. */
  readonly highlights: readonly string[];
  readonly viewBox: string;
  /** The width and height of the drawing, in cells. */
  readonly width: number;
  readonly height: number;
  readonly shapes: string;
}

export function galleryCards(
  pieces: readonly Piece[],
  tilings: readonly Tiling[],
  equivalence: Equivalence,
): GalleryCard[] {
  const ids = pieces.map(idOf);
  const numbers = new Map(ids.map((id, index) => [id, index + 1]));
  return pieces.map((piece, index) => {
    // A free set holds only one of each pair, but the pair is still worth pointing out.
    const twinId = idOf(canonical(mirror(piece), equivalence === "fixed" ? "fixed" : "one-sided"));
    const paired = twinId !== ids[index];
    return {
      id: ids[index],
      number: index + 1,
      name: nameOf(piece, equivalence),
      twin: paired ? numbers.get(twinId) : undefined,
      highlights: highlightsOf(piece, paired, tilings[index]),
      viewBox: viewBoxOf(piece),
      width: piece.width + 2 * MARGIN,
      height: piece.height + 2 * MARGIN,
      shapes: pieceShapes(piece),
    };
  });
}
