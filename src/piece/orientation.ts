/** Turning and mirroring a piece, and choosing the one orientation that stands for it. */

import { bitLength, lowestBit, reverseBits } from "./bits.ts";
import { comparePieces, identical, type Piece } from "./piece.ts";
import type { Equivalence } from "./rules.ts";

/** The piece after a quarter-turn clockwise. */
export function turn({ size, width, height, rows }: Piece): Piece {
  const turned: number[] = [];
  for (let x = 0; x < width; x++) turned.push(0);
  for (let y = 0; y < height; y++) {
    for (let row = rows[y]; row !== 0; row &= row - 1) {
      turned[width - bitLength(lowestBit(row))] |= 1 << y;
    }
  }
  return { size, width: height, height: width, rows: turned };
}

/** The piece with left and right exchanged. */
export function mirror({ size, width, height, rows }: Piece): Piece {
  // `map` and `toReversed` give arrays of other internal kinds, and the mix slows every caller.
  const mirrored: number[] = [];
  for (let y = 0; y < height; y++) mirrored.push(reverseBits(rows[y], width));
  return { size, width, height, rows: mirrored };
}

/** The piece with top and bottom exchanged. */
export function flip({ size, width, height, rows }: Piece): Piece {
  const flipped: number[] = [];
  for (let y = height - 1; y >= 0; y--) flipped.push(rows[y]);
  return { size, width, height, rows: flipped };
}

/** The piece upside down. */
export function halfTurn(piece: Piece): Piece {
  return flip(mirror(piece));
}

/** The piece, then each further quarter-turn clockwise that looks different. */
export function rotationsOf(piece: Piece): Piece[] {
  const rotations = [piece];
  for (let next = turn(piece); !identical(next, piece); next = turn(next)) rotations.push(next);
  return rotations;
}

/** Every orientation that counts as the same piece, each once. */
export function orientationsOf(piece: Piece, equivalence: Equivalence): Piece[] {
  if (equivalence === "fixed") return [piece];
  const [rotations, image] = [rotationsOf(piece), mirror(piece)];
  const flipsToOthers = equivalence === "free" && !rotations.some((own) => identical(own, image));
  return flipsToOthers ? [...rotations, ...rotationsOf(image)] : rotations;
}

/** How many quarter-turns clockwise take one rotation of a piece to another. */
export function turnsBetween(from: Piece, to: Piece): number {
  return rotationsOf(from).findIndex((turned) => identical(turned, to));
}

/** How many rotations look different: 1, 2 or 4. */
export function countRotations(piece: Piece): number {
  const { rows, width, height } = piece;
  const isOwnHalfTurn = rows.every((row, y) => row === reverseBits(rows[height - 1 - y], width));
  return !isOwnHalfTurn ? 4 : identical(turn(piece), piece) ? 1 : 2;
}

/**
 * The images of an upright piece that count as the same piece and fill the same box. The piece
 * itself comes first, and the order depends only on the box.
 */
export function uprightImages(piece: Piece, equivalence: "one-sided" | "free"): Piece[] {
  const images = [piece, halfTurn(piece)];
  if (piece.width === piece.height) images.push(turn(images[0]), turn(images[1]));
  return equivalence === "free" ? [...images, ...images.map(flip)] : images;
}

/**
 * The orientation that the export writes: upright, and with the greatest line. Two pieces are the
 * same piece exactly when this gives both the same id. Under `fixed` it is the piece as it stands.
 */
export function canonical(piece: Piece, equivalence: Equivalence = "one-sided"): Piece {
  if (equivalence === "fixed") return piece;
  const upright = piece.width > piece.height ? turn(piece) : piece;
  return uprightImages(upright, equivalence)
    .reduce((best, image) => comparePieces(image, best) < 0 ? image : best);
}
