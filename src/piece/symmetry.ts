/** The eight classes of symmetry that a piece can have. */

import { countRotations, flip, mirror, turn } from "./orientation.ts";
import { identical, type Piece } from "./piece.ts";

/** Which reflections and turns leave a piece as it was. */
export type Symmetry =
  | "none"
  | "mirror"
  | "diagonal"
  | "half-turn"
  | "two-mirrors"
  | "two-diagonals"
  | "quarter-turn"
  | "full";

/** Each class in words, from the least symmetric to the most. */
export const SYMMETRY_LABELS: Readonly<Record<Symmetry, string>> = {
  "none": "no symmetry",
  "mirror": "one mirror line",
  "diagonal": "one diagonal mirror",
  "half-turn": "half-turn",
  "two-mirrors": "two mirror lines",
  "two-diagonals": "two diagonal mirrors",
  "quarter-turn": "quarter-turn",
  "full": "all four mirrors",
};

/** Whether a class has no mirror line, so that no turn makes such a piece its mirror image. */
export function isChiral(symmetry: Symmetry): boolean {
  return symmetry === "none" || symmetry === "half-turn" || symmetry === "quarter-turn";
}

/** The symmetry class of a piece, the same in any orientation. */
export function symmetryOf(piece: Piece): Symmetry {
  const hasMirror = (image: Piece): boolean =>
    identical(mirror(image), piece) || identical(flip(image), piece);
  const straight = hasMirror(piece);
  const diagonal = piece.width === piece.height && hasMirror(turn(piece));
  switch (countRotations(piece)) {
    case 1:
      return straight ? "full" : "quarter-turn";
    case 2:
      return straight ? "two-mirrors" : diagonal ? "two-diagonals" : "half-turn";
    default:
      return straight ? "mirror" : diagonal ? "diagonal" : "none";
  }
}
