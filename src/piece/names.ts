/** The common names of the smallest pieces. */

import { decode, idOf } from "./notation.ts";
import { canonical, mirror } from "./orientation.ts";
import type { Piece } from "./piece.ts";
import type { Equivalence } from "./rules.ts";

const LARGEST_NAMED = 5;

/** Each piece drawn the way its letter reads, then the name of its mirror image if that differs. */
const NAMED_PIECES: readonly (readonly [id: string, name: string, mirrorName?: string])[] = [
  ["1", "monomino"],
  ["11", "domino"],
  ["111", "I"],
  ["10-11", "L"],
  ["1111", "I"],
  ["11-11", "O"],
  ["111-010", "T"],
  ["10-10-11", "L", "J"],
  ["011-110", "S", "Z"],
  ["011-110-010", "F", "F'"],
  ["11111", "I"],
  ["10-10-10-11", "L", "L'"],
  ["01-01-11-10", "N", "N'"],
  ["11-11-10", "P", "P'"],
  ["111-010-010", "T"],
  ["101-111", "U"],
  ["100-100-111", "V"],
  ["100-110-011", "W"],
  ["010-111-010", "X"],
  ["01-11-01-01", "Y", "Y'"],
  ["110-010-011", "Z", "Z'"],
];

const FAMILIES = "mon d tr tetr pent hex hept oct non dec".split(" ");

/** What the pieces of a size are called, such as `pentominoes`. */
export function familyOf(size: number): string {
  return `${FAMILIES[size - 1] ?? `${size}-`}ominoes`;
}

/** The pieces of a size by their names, each turned the way its letter reads. */
export function namedPieces(size: number): Map<string, Piece> {
  const named = new Map<string, Piece>();
  for (const [id, name, mirrorName] of NAMED_PIECES) {
    const letter = decode(id);
    if (letter.size !== size) continue;
    named.set(name, letter);
    if (mirrorName) named.set(mirrorName, mirror(letter));
  }
  return named;
}

/** A piece's common name, if it has one. Mirror images share theirs only in a `free` set. */
export function nameOf(piece: Piece, equivalence: Equivalence = "one-sided"): string | undefined {
  if (piece.size > LARGEST_NAMED) return undefined;
  const id = idOf(canonical(piece));
  for (const [letterId, name, mirrorName] of NAMED_PIECES) {
    const letter = decode(letterId);
    if (idOf(canonical(letter)) === id) return name;
    if (idOf(canonical(mirror(letter))) === id) return equivalence === "free" ? name : mirrorName;
  }
}
