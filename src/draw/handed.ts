/** Colours for play, where a piece must be told from its mirror image at a glance. */

import { canonical } from "../piece/orientation.ts";
import { identical, type Piece } from "../piece/piece.ts";
import { type Colour, colourOf } from "./colour.ts";

/** A game asks for the colour of every piece in its well on every frame. */
const handedColours = new WeakMap<Piece, Colour>();

/** A piece's usual colour, or a deep shade of it for the second of a mirror pair. */
export function handedColourOf(piece: Piece): Colour {
  const colour = handedColours.get(piece) ?? shadeOf(piece);
  handedColours.set(piece, colour);
  return colour;
}

function shadeOf(piece: Piece): Colour {
  const { fill, edge } = colourOf(piece);
  const comesFirst = identical(canonical(piece), canonical(piece, "free"));
  return { fill: comesFirst ? fill : fill.replace(/\w\w/g, darken), edge };
}

/** Cubing each channel keeps the hue, and changes the lightness enough to show without it. */
function darken(channel: string): string {
  return Math.round(255 * (parseInt(channel, 16) / 255) ** 3).toString(16).padStart(2, "0");
}
