/** Where a piece or a path stands in its export. */

import { type Box, fitsIn, fittingBoxes, type Frame } from "../piece/fits.ts";
import { canonical, countRotations, turnsBetween } from "../piece/orientation.ts";
import type { Piece } from "../piece/piece.ts";
import type { Rules } from "../piece/rules.ts";
import { sum } from "../util/collections.ts";
import { follow, type State } from "./automaton.ts";
import { boxCountsOf, countWidths } from "./count.ts";
import { piecesOfBox, piecesOfRange } from "./pieces.ts";
import { type PathRange, Walker, wholeBox } from "./walk.ts";

/** The largest size for which `numberOf` answers within about a second. */
export const MAX_NUMBERED_SIZE = 18;

/** Paths walked at a time. */
const PATHS_PER_COUNT = 16_384;

/** The line of a canonical piece in its export, or undefined if the rules leave it out. */
export function numberOf(piece: Piece, rules: Rules): number | undefined {
  const isFixed = rules.equivalence === "fixed";
  const walked = isFixed ? canonical(piece) : piece;
  const walker = new Walker(rules);
  const path = pathNumber(walker.automata.start(walked), walked.rows);
  if (path === undefined) return undefined;
  const turns = isFixed ? turnsBetween(walked, piece) : 0;
  return linesBefore(walked, path, walker) + turns + 1;
}

/** The piece on a line of its export, which must have that many. Only its own box is walked. */
export function pieceAt(size: number, number: number, rules: Rules): Piece {
  const walker = new Walker(rules);
  let before = number - 1;
  for (const box of boxCountsOf(size, rules)) {
    if (before >= box.pieces) before -= box.pieces;
    else {
      for (const range of walker.split(wholeBox(box), PATHS_PER_COUNT)) {
        const lines = linesIn(range, walker);
        if (before < lines) return piecesOfRange(range, walker)[before];
        before -= lines;
      }
    }
  }
  throw new RangeError(`size ${size} has no piece ${number}`);
}

function pathNumber(start: State, rows: readonly number[]): number | undefined {
  let before = 0;
  let state: State | undefined = start;
  for (const row of rows) {
    for (const next of state.next) before += next.row > row ? next.paths : 0;
    state = follow(state, [row]);
    if (state === undefined) return undefined;
  }
  return before;
}

/** The lines that come before a path. Earlier boxes are counted; only its own is walked. */
export function linesBefore(box: Box, path: number, walker: Walker): number {
  let lines = 0;
  for (const boxes of box.width > 1 ? countWidths(box.size, walker.rules) : []) {
    const earlier = boxes.filter(({ size, width, height }) =>
      size === box.size && (width < box.width || height < box.height)
    );
    lines += sum(earlier, ({ pieces }) => pieces);
    if (boxes[0].width === box.width) break;
  }
  return path === 0 ? lines : lines + linesIn({ box, from: 0, to: path }, walker);
}

/** The lines that a range puts in the export. */
export function linesIn(range: PathRange, walker: Walker): number {
  const isFixed = walker.rules.equivalence === "fixed";
  let lines = 0;
  for (const part of walker.split(range, PATHS_PER_COUNT)) {
    for (const batch = walker.walk(part); batch.length > 0; batch.next()) {
      if (!isFixed) lines += batch.length;
      else for (let i = 0; i < batch.length; i++) lines += countRotations(batch.piece(i));
    }
  }
  return lines;
}

/** The pieces that fit a frame, with the numbers that they have in the whole export. */
export function* numberedPieces(
  size: number,
  rules: Rules,
  fits?: Frame,
): Generator<{ piece: Piece; number: number }> {
  const walker = new Walker(rules);
  let [number, width] = [0, 1];
  for (const box of fittingBoxes(size, fits)) {
    // A frame leaves out the tallest boxes of each width.
    if (fits && box.width !== width) [number, width] = [linesBefore(box, 0, walker), box.width];
    for (const piece of piecesOfBox(box, walker)) {
      number++;
      if (fitsIn(fits, piece, rules.equivalence)) yield { piece, number };
    }
  }
}
