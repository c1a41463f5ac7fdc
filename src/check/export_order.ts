/** Bringing the pieces of a file into line with the export: its order and its numbers. */

import { pieces } from "../enumerate/pieces.ts";
import { canonical, turnsBetween } from "../piece/orientation.ts";
import { comparePieces, type Piece } from "../piece/piece.ts";
import type { Equivalence, Rules } from "../piece/rules.ts";
import { PieceSet } from "./packed.ts";
import { isWithin, setLength } from "./sizes.ts";

/** A set this small is always listed for the sake of its numbers. It covers size 12. */
const QUICK_TO_LIST = 600_000;

/** A set this many times the length of a file costs about as much to list as the file to read. */
const WORTH_LISTING = 4;

/** A set of canonical pieces in the order of the export, with or without holes. */
export function* inExportOrder(set: PieceSet, equivalence: Equivalence): Generator<Piece> {
  const rules: Rules = { equivalence, holes: "include" };
  const lengths = new Map<number, number>();
  for (const { piece } of set) lengths.set(piece.size, (lengths.get(piece.size) ?? 0) + 1);
  for (const [size, length] of [...lengths].sort(([a], [b]) => a - b)) {
    // Picking them out of the listing leaves them packed, where sorting must unpack them all.
    yield* isWithin(size, rules, WORTH_LISTING * length)
      ? pieces(size, rules).filter((piece) => set.has(piece))
      : sorted(
        Iterator.from(set).map(({ piece }) => piece).filter((p) => p.size === size),
        equivalence,
      );
  }
}

function sorted(set: Iterable<Piece>, equivalence: Equivalence): Piece[] {
  if (equivalence !== "fixed") return [...set].sort(comparePieces);
  const places = Array.from(set, (piece) => {
    const upright = canonical(piece);
    return { piece, upright, turns: turnsBetween(upright, piece) };
  });
  return places.sort((a, b) => comparePieces(a.upright, b.upright) || a.turns - b.turns)
    .map(({ piece }) => piece);
}

/**
 * Gives a function from a piece to its line in the export. That is null if the rules leave the
 * piece out, or if its set is both large and far larger than the `length` of the file.
 */
export function numbering(rules: Rules, length: number): (piece: Piece) => number | null {
  const exports = new Map<number, PieceSet | undefined>();
  const exportOf = (size: number): PieceSet | undefined => {
    if (!isWithin(size, rules, Math.max(QUICK_TO_LIST, WORTH_LISTING * length))) return undefined;
    const set = new PieceSet(setLength(size, rules));
    for (const piece of pieces(size, rules)) set.add(piece, set.length + 1);
    return set;
  };
  return (piece) => {
    if (!exports.has(piece.size)) exports.set(piece.size, exportOf(piece.size));
    return exports.get(piece.size)?.tagOf(canonical(piece, rules.equivalence)) ?? null;
  };
}
