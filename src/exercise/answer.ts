/** What a pupil is told of a drawing, and of how many shapes are left to find. */

import { cellsEntry } from "../formats/read.ts";
import { flip, mirror, turnsBetween } from "../piece/orientation.ts";
import { type Cell, cellsOf, type Piece } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";
import { describeNumbers } from "../sets/conditions.ts";
import { exclusionTest, type PieceSet } from "../sets/set.ts";
import { groupBy, sum } from "../util/collections.ts";
import { listed, numeral, plural } from "../util/words.ts";

export type Answer =
  | { readonly kind: "empty" }
  | { readonly kind: "outside"; readonly why: string }
  | { readonly kind: "repeat"; readonly piece: Piece; readonly first: Piece; readonly move: Move }
  | { readonly kind: "new"; readonly piece: Piece };

/** What lays one drawing of a piece on another: a flip, if it needs one, and then a turn. */
export interface Move {
  readonly flip?: "left to right" | "top to bottom";
  /** Quarter turns clockwise, from 0 to 3. */
  readonly turns: number;
}

/** How many pieces of one size the set has. */
export interface Total {
  readonly size: number;
  readonly pieces: number;
}

const TURNS = ["", "a quarter turn clockwise", "a half turn", "a quarter turn anticlockwise"];

export function answerTo(cells: readonly Cell[], set: PieceSet, found: readonly Piece[]): Answer {
  if (cells.length === 0) return { kind: "empty" };
  if (!set.sizes.includes(cells.length)) {
    const squares = plural(cells.length, "square");
    return { kind: "outside", why: `This has ${squares}, not ${describeNumbers(set.sizes)}.` };
  }
  const entry = cellsEntry(1, cells);
  if (entry.kind === "invalid") {
    const why = "These squares are not all joined. They must meet along a side, not at a corner.";
    return { kind: "outside", why };
  }
  const { piece } = entry;
  const exclusion = exclusionTest(set)(piece);
  if (exclusion) return { kind: "outside", why: `${exclusion.detail.replace(/^it/, "This")}.` };
  for (const first of found) {
    const move = moveBetween(piece, first, set.rules.equivalence);
    if (move) return { kind: "repeat", piece, first, move };
  }
  return { kind: "new", piece };
}

/** The simplest move that the rules allow, or none if the two are different pieces. */
function moveBetween(from: Piece, to: Piece, equivalence: Equivalence): Move | undefined {
  const turns = turnsBetween(from, to);
  if (turns === 0 || (turns > 0 && equivalence !== "fixed")) return { turns };
  if (equivalence !== "free") return undefined;
  const mirrored = turnsBetween(mirror(from), to);
  if (mirrored < 0) return undefined;
  return mirrored > 0 && turnsBetween(flip(from), to) === 0
    ? { flip: "top to bottom", turns: 0 }
    : { flip: "left to right", turns: mirrored };
}

export function describeMove({ flip, turns }: Move): string {
  if (!flip) return turns ? `Give it ${TURNS[turns]}, and it matches.` : "It lies the same way.";
  return `Flip it ${flip}${turns ? `, give it ${TURNS[turns]}` : ""}, and it matches.`;
}

export function areAllFound(found: readonly Piece[], totals: readonly Total[]): boolean {
  return found.length > 0 && found.length === sum(totals, ({ pieces }) => pieces);
}

/** The answer to "Have I found them all?". */
export function describeProgress(found: readonly Piece[], totals: readonly Total[]): string {
  const total = sum(totals, ({ pieces }) => pieces);
  if (total === 0) return "Yes! There is no such shape.";
  if (areAllFound(found, totals)) {
    return total === 1 ? "Yes! There is only this one." : `Yes! You found all ${numeral(total)}.`;
  }
  const bySize = totals.map(({ size, pieces }) => {
    const own = found.filter((piece) => piece.size === size).length;
    return `${numeral(own)} of the ${numeral(pieces)} with ${plural(size, "square")}`;
  });
  return `Not yet. You have ${numeral(found.length)} of ${numeral(total)}, with ` +
    `${numeral(total - found.length)} still to find.` +
    (totals[1] ? ` That is ${listed(bySize, Infinity)}.` : "");
}

/** A shape for someone who cannot see it, in the terms of the pad's own labels. */
export function describeShape(piece: Piece): string {
  return [...groupBy(cellsOf(piece), ([, y]) => y)].map(([y, cells]) => {
    const columns = listed(cells.map(([x]) => `${x + 1}`), Infinity);
    return `Row ${y + 1}, ${cells[1] ? "columns" : "column"} ${columns}.`;
  }).join(" ");
}
