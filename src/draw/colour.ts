/** The colours of a piece, which depend on its shape alone. */

import { canonical } from "../piece/orientation.ts";
import type { Piece } from "../piece/piece.ts";

export interface Colour {
  readonly fill: string;
  /** A darker shade of the fill, for the outline. */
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

/** A piece's colour: the same in every rotation, and shared with its mirror image. */
export function colourOf(piece: Piece): Colour {
  const { rows } = canonical(piece, "free");
  // These constants keep the tetrominoes' hues far apart and the pentominoes' distinct.
  const hash = rows.reduce((sum, row) => (sum + row) * 63 % 1009, 3);
  return PALETTE[hash % PALETTE.length];
}
