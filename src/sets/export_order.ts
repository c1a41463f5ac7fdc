/** Bringing the pieces of a file into line with the export: its order and its numbers. */

import { hasAtMost, pieceCount } from "../enumerate/count.ts";
import { pieces } from "../enumerate/pieces.ts";
import { canonical, turnsBetween } from "../piece/orientation.ts";
import { PackedSet } from "../piece/packed.ts";
import { comparePieces, type Piece } from "../piece/piece.ts";
import type { Equivalence, Rules } from "../piece/rules.ts";

/** A size with at most this many pieces, such as one-sided 13, is always listed to number them. */
export const QUICK_TO_LIST = 600_000;

/**
 * A whole size is worth listing if it has at most this many times as many pieces as the file, since
 * listing then costs about as much as reading the file did.
 */
const WORTH_LISTING = 4;

/** A set of canonical pieces in the order of the export, with or without holes. */
export function* inExportOrder(set: PackedSet, equivalence: Equivalence): Generator<Piece> {
  const rules: Rules = { equivalence, holes: "include" };
  const lengths = new Map<number, number>();
  for (const { piece } of set) lengths.set(piece.size, (lengths.get(piece.size) ?? 0) + 1);
  for (const [size, length] of [...lengths].sort(([a], [b]) => a - b)) {
    // Filtering the export's own listing needs no memory, whereas sorting unpacks every piece.
    if (hasAtMost(size, rules, WORTH_LISTING * length)) {
      for (const piece of pieces(size, rules)) if (set.has(piece)) yield piece;
    } else {
      const ofSize: Piece[] = [];
      for (const { piece } of set) if (piece.size === size) ofSize.push(piece);
      yield* exportOrder(ofSize, equivalence);
    }
  }
}

/** Canonical pieces in the order of the export. */
export function exportOrder(set: Iterable<Piece>, equivalence: Equivalence): Piece[] {
  if (equivalence !== "fixed") return [...set].sort(comparePieces);
  const keyed = Array.from(set, (piece) => {
    const upright = canonical(piece);
    return { piece, upright, turns: turnsBetween(upright, piece) };
  });
  return keyed.sort((a, b) => comparePieces(a.upright, b.upright) || a.turns - b.turns)
    .map(({ piece }) => piece);
}

/**
 * Gives a function from a piece to its line in the export. The line is null if the rules leave the
 * piece out, or if its size has too many pieces to be worth listing for a file of `length` pieces.
 */
export function numbering(
  rules: Rules,
  length: number = 0,
): (piece: Piece) => number | null {
  const exports = new Map<number, PackedSet | undefined>();
  const exportOf = (size: number): PackedSet | undefined => {
    if (!hasAtMost(size, rules, Math.max(QUICK_TO_LIST, WORTH_LISTING * length))) return undefined;
    const set = new PackedSet(pieceCount(size, rules));
    for (const piece of pieces(size, rules)) set.add(piece, set.length + 1);
    return set;
  };
  return (piece) => {
    if (!exports.has(piece.size)) exports.set(piece.size, exportOf(piece.size));
    return exports.get(piece.size)?.tagOf(canonical(piece, rules.equivalence)) ?? null;
  };
}
