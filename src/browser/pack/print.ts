/** What the Pack page prints in Play: a board and its pieces at one scale, with no answer. */

import { PAGE_WIDTH_MM } from "../../draw/sheet.ts";
import { pieceSvg } from "../../draw/svg.ts";
import { packingOf } from "../../pack/packing.ts";
import type { Puzzle } from "../../pack/puzzle.ts";
import { cutOuts, PIXELS_PER_MM, squareToFit } from "../../pack/show/sheet.ts";
import { boardSvg } from "../../pack/show/svg.ts";
import { taskOf } from "../../pack/show/words.ts";
import { sum } from "../../util/collections.ts";
import { numeral } from "../../util/words.ts";
import { element, find } from "../dom.ts";

/** What A4 and Letter both have room for, in millimetres. */
const ROOM = { width: PAGE_WIDTH_MM, height: 250 };
/** Smaller squares are too hard to cut out, so the pieces then run on to further sheets. */
const [LARGEST_MM, SMALLEST_MM] = [20, 8];
/** If there are more pieces than this, each is drawn once, with the number to make of it. */
const MOST_DRAWN = 2000;

const sheet = find("#sheet", HTMLElement);

/** Without a puzzle there is no sheet, and the page prints as it stands. */
export function fillSheet(puzzle: Puzzle | undefined): void {
  if (!puzzle) return sheet.replaceChildren();
  const [board, pieces] = [puzzle.wholeBoard, cutOuts([puzzle])];
  const drawsAll = sum(pieces, ({ copies }) => copies) <= MOST_DRAWN;
  const draw = (square: number): void => {
    const drawings = pieces.map(({ piece, copies }) => {
      const image = pieceSvg(piece, square * PIXELS_PER_MM);
      return drawsAll
        ? `<span>${image}</span>`.repeat(copies)
        : `<span>${image}×${numeral(copies)}</span>`;
    });
    sheet.innerHTML = boardSvg(board, packingOf(puzzle), { square }) + drawings.join("");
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
