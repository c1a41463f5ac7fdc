/** The booklet of `puzzle`: one page to print, which needs no other file. */

import { join } from "node:path";
import { PAGE_WIDTH_MM } from "../draw/sheet.ts";
import { colouredSvg } from "../draw/svg.ts";
import type { Challenge } from "../pack/make.ts";
import { packingOf } from "../pack/packing.ts";
import { withPlaced } from "../pack/placed.ts";
import type { Puzzle } from "../pack/puzzle.ts";
import type { Dealer } from "../pack/show/dealer.ts";
import { cutOuts, loosePieces, PIXELS_PER_MM, squareToFit } from "../pack/show/sheet.ts";
import { boardSvg, cutOutSvg } from "../pack/show/svg.ts";
import { taskOf } from "../pack/show/words.ts";
import { plural } from "../util/words.ts";
import { renderTemplate, TEMPLATES } from "./templates.ts";

/** The room for a board on both A4 and Letter, in millimetres, after its heading and pieces. */
const PORTRAIT = { width: PAGE_WIDTH_MM, height: 215 };
const LANDSCAPE = { width: 259, height: 156 };
const LEVEL_HEADING_MM = 10;
const ANSWER_ROOM = { width: 58, height: 58 };
/** Large enough to handle, and small enough for two boards of six rows on a sheet. */
const USUAL_SQUARE_MM = 14;
const [THUMBNAIL_MM, SMALLEST_ANSWER_MM] = [3, 3];

export interface Scale {
  /** The side of a square, in millimetres. */
  readonly square: number;
  readonly isLandscape: boolean;
}

export interface BookletSettings {
  readonly title?: string;
  /** The side of a square in millimetres, in place of the usual one. */
  readonly square?: number;
  /** Whether the puzzles come in order of the pieces to place, with a heading for each number. */
  readonly hasLevels?: boolean;
}

/** @throws {RangeError} If the board or a piece would not fit on a sheet at the given scale. */
export function scaleFor(
  puzzle: Puzzle,
  dealer: Dealer,
  { square, hasLevels }: BookletSettings,
): Scale {
  const frames = [puzzle.wholeBoard, ...dealer.left(puzzle).map(({ piece }) => piece)];
  const [upright, across] = [PORTRAIT, LANDSCAPE]
    .map(({ width, height }) => ({ width, height: height - (hasLevels ? LEVEL_HEADING_MM : 0) }))
    .map((room) => Math.min(...frames.map((frame) => squareToFit(frame, room))));
  const largest = Math.floor(10 * Math.max(upright, across)) / 10;
  if (square && square > Math.max(upright, across)) {
    throw new RangeError(`the board fits A4 and Letter only up to --square ${largest}mm`);
  }
  square ??= Math.min(USUAL_SQUARE_MM, Math.floor(upright) || upright);
  return { square, isLandscape: square > upright };
}

export function renderBooklet(
  made: readonly Challenge[],
  dealer: Dealer,
  { square, isLandscape }: Scale,
  { title = "Puzzles", hasLevels }: BookletSettings,
): string {
  const board = made[0].puzzle.wholeBoard;
  const small = Math.max(squareToFit(board, ANSWER_ROOM), Math.min(square, SMALLEST_ANSWER_MM));
  const levels = [...new Set(made.map(({ answer }) => answer.length))];
  const headingOf = (left: number): string =>
    `Level ${levels.indexOf(left) + 1}: ${plural(left, "piece")} to place`;
  return renderTemplate("booklet", {
    title,
    puzzleHeading: hasLevels ? "h3" : "h2",
    css: Deno.readTextFileSync(join(TEMPLATES, "styles", "booklet.css")),
    orientation: isLandscape ? "landscape" : "portrait",
    square: Number(square.toFixed(2)),
    puzzles: made.map(({ puzzle, answer }, i) => ({
      level: hasLevels && answer.length !== made[i - 1]?.answer.length && headingOf(answer.length),
      task: taskOf(puzzle),
      board: boardSvg(board, dealer.show(puzzle, packingOf(puzzle)), { square }),
      pieces: loosePieces(puzzle, dealer).map(({ piece, colour, caption }) => (
        { caption, image: colouredSvg(piece, THUMBNAIL_MM * PIXELS_PER_MM, colour) }
      )),
      answer: boardSvg(board, dealer.show(puzzle, packingOf(withPlaced(puzzle, answer))), {
        square: small,
      }),
    })),
    cutOuts: cutOuts(made.map(({ puzzle }) => puzzle), dealer)
      .map((pile) => cutOutSvg(pile, square * PIXELS_PER_MM).repeat(pile.copies)),
  });
}
