/** A piece drawn at the size of the text around it. */

import type { Piece } from "../piece/piece.ts";
import { pieceSvg } from "./svg.ts";

/** An SVG image with one `em` to a square, so that it grows with a page's type. */
export function inlineSvg(piece: Piece): string {
  return pieceSvg(piece, 1).replace(/ (width|height)="([\d.]+)"/g, ' $1="$2em"');
}
