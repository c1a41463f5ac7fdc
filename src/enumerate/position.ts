/** Where a piece or a path stands in its export. */

import { type Box, boxesOf, sameBox } from "../piece/fits.ts";
import { canonical, countRotations, turnsBetween } from "../piece/orientation.ts";
import type { Piece } from "../piece/piece.ts";
import type { Rules } from "../piece/rules.ts";
import { sum } from "../util/collections.ts";
import { follow, type State } from "./automaton.ts";
import { boxCountsOf, countWidths } from "./count.ts";
import { piecesOfRange } from "./pieces.ts";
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
function linesBefore(box: Box, path: number, walker: Walker): number {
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

/** Counts the lines of an export along a walk that may leave boxes out. */
export class LineCounter {
  #box: Box | undefined;
  #lines = 0;

  constructor(private readonly walker: Walker) {}

  /** The lines before a range. Within a box, each range must begin where the last one ended. */
  enter({ box, from }: PathRange): number {
    const last = this.#box;
    this.#box = box;
    if (last && sameBox(last, box)) return this.#lines;
    const boxes = boxesOf(box.size);
    const before = boxes[boxes.findIndex((other) => sameBox(other, box)) - 1];
    const isNext = last && before && sameBox(last, before);
    return isNext ? this.#lines : this.#lines = linesBefore(box, from, this.walker);
  }

  /** Says how many lines there are up to the end of the range. */
  reach(lines: number): void {
    this.#lines = lines;
  }
}
