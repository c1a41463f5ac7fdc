/** The one sheet that the Pack page prints: a board and its pieces at one scale, with no answer. */

import { PAGE_WIDTH_MM } from "../../draw/sheet.ts";
import { pieceSvg } from "../../draw/svg.ts";
import { packingOf } from "../../pack/packing.ts";
import type { Puzzle } from "../../pack/puzzle.ts";
import { loosePieces, PIXELS_PER_MM, squareToFit } from "../../pack/show/sheet.ts";
import { boardSvg } from "../../pack/show/svg.ts";
import { taskOf } from "../../pack/show/words.ts";
import { element, find } from "../dom.ts";

/** What A4 and Letter both have room for, in millimetres. */
const ROOM = { width: PAGE_WIDTH_MM, height: 250 };
const [LARGEST_MM, SMALLEST_MM] = [20, 1];
/** A piece with more copies than this is drawn once, with their number. */
const MOST_DRAWN = 12;

const sheet = find("#sheet", HTMLElement);

export function fillSheet(puzzle: Puzzle | undefined): void {
  if (!puzzle) return sheet.replaceChildren();
  const board = puzzle.wholeBoard;
  const pieces = loosePieces(puzzle).sort((a, b) => a.piece.height - b.piece.height)
    .flatMap((one) =>
      one.copies > MOST_DRAWN ? one : Array<typeof one>(one.copies).fill({ ...one, times: "" })
    );
  const draw = (square: number): void => {
    sheet.innerHTML = boardSvg(board, packingOf(puzzle), { square }) +
      pieces.map(({ piece, times }) =>
        `<span>${pieceSvg(piece, square * PIXELS_PER_MM)}${times}</span>`
      )
        .join("");
    sheet.prepend(element("p", "", taskOf(puzzle)));
  };
  // The sheet is laid out unseen, and shrunk until it fits.
  const frames = [board, ...pieces.map(({ piece }) => piece)];
  let square = Math.min(LARGEST_MM, ...frames.map((frame) => squareToFit(frame, ROOM)));
  sheet.classList.add("measured");
  do draw(square); while (
    sheet.offsetHeight > ROOM.height * PIXELS_PER_MM && (square *= 0.93) > SMALLEST_MM
  );
  sheet.classList.remove("measured");
}
