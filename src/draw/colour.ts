/** The colours of a piece: its author's, or else ones that depend on its shape alone. */

import { canonical } from "../piece/orientation.ts";
import { identical, type Piece } from "../piece/piece.ts";

export interface Colour {
  readonly fill: string;
  /** A shade of the fill, for the outline. */
  readonly edge: string;
}

/** Twelve hues of about equal lightness, as hex so that any SVG editor or printer reads them. */
export const PALETTE: readonly Colour[] = [
  { fill: "#fb9a94", edge: "#86302f" },
  { fill: "#f7a771", edge: "#823b09" },
  { fill: "#e9bb55", edge: "#6f4d00" },
  { fill: "#c3c960", edge: "#52560a" },
  { fill: "#90d083", edge: "#29601f" },
  { fill: "#5cd5ad", edge: "#006247" },
  { fill: "#47d1d8", edge: "#005f66" },
  { fill: "#68c5fa", edge: "#00577f" },
  { fill: "#98b4ff", edge: "#314a94" },
  { fill: "#bfa8fb", edge: "#573f8e" },
  { fill: "#e19fe4", edge: "#723576" },
  { fill: "#f799c0", edge: "#822f56" },
];

/**
 * A piece's colour, with the `fill` that its author gave it as `#rrggbb`. Without one, it is the
 * same in every rotation, and shared with its mirror image.
 */
export function colourOf(piece: Piece, fill?: string): Colour {
  if (fill) return { fill, edge: edgeFor(fill) };
  const { rows } = canonical(piece, "free");
  // These constants keep the tetrominoes' hues far apart and the pentominoes' distinct.
  const hash = rows.reduce((sum, row) => (sum + row) * 63 % 1009, 3);
  return PALETTE[hash % PALETTE.length];
}

/** Whether white can be read on a fill better than black. At 0.18, both have the same contrast. */
export function isDark(fill: string): boolean {
  return luminanceOf(fill) < 0.18;
}

function luminanceOf(fill: string): number {
  const [red, green, blue] = fill.match(/\w\w/g)!.map((hex) => (parseInt(hex, 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** An edge is darker than its fill, unless that would be lost on a dark page. */
function edgeFor(fill: string): string {
  const towards = luminanceOf(fill) < 0.1 ? 255 : 0;
  const mix = (hex: string): string =>
    Math.round((parseInt(hex, 16) + towards) / 2).toString(16).padStart(2, "0");
  return fill.replace(/\w\w/g, mix);
}

/** A cache, since a game asks for the colour of every piece in its well on every frame. */
const handedColours = new WeakMap<Piece, Colour>();

/** A piece's colour in play: the second of a mirror pair is darker, so that J is told from L. */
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

/** Cubing each channel keeps the hue, and darkens enough for colour-blind players to see. */
function darken(channel: string): string {
  return Math.round(255 * (parseInt(channel, 16) / 255) ** 3).toString(16).padStart(2, "0");
}

/** Strong versions of the palette's hues, for tilings. Yellow stays light, or it looks brown. */
const GLAZES = "e8484f f47b2a f5b01e a9c437 3fae5a 0fa58a 0b9bb5 1f82d6 4263d8 7550cf b047bd dd4289"
  .split(" ");

/** Where a piece's own colour lies on the circle of hues, from 0 to 1. */
export function hueOf(piece: Piece): number {
  return PALETTE.indexOf(colourOf(piece)) / PALETTE.length;
}

/** The glaze at a hue, which wraps round from 1 to 0. A `paleness` of 1 makes it white. */
export function glaze(hue: number, paleness: number = 0): string {
  const place = (hue - Math.floor(hue)) * GLAZES.length;
  const [from, to] = [Math.floor(place), Math.ceil(place)].map((i) => GLAZES[i % GLAZES.length]);
  const blend = (digits: string, at: number): string => {
    const [a, b] = [digits, to.slice(at, at + 2)].map((channel) => parseInt(channel, 16));
    const full = a + (b - a) * (place % 1);
    return Math.round(full + (255 - full) * paleness).toString(16).padStart(2, "0");
  };
  return `#${from.replace(/../g, blend)}`;
}
