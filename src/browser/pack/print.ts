/** What the Pack page prints in Play: a board and its pieces at one scale, with no answer. */

import { PAGE_WIDTH_MM } from "../../draw/sheet.ts";
import { packingOf } from "../../pack/packing.ts";
import type { Puzzle } from "../../pack/puzzle.ts";
import type { Dealer } from "../../pack/show/dealer.ts";
import { cutOuts, PIXELS_PER_MM, squareToFit } from "../../pack/show/sheet.ts";
import { boardSvg, cutOutSvg } from "../../pack/show/svg.ts";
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

/** Without a sheet, the page prints as it stands. */
export function clearSheet(): void {
  sheet.replaceChildren();
}

export function fillSheet(puzzle: Puzzle, dealer: Dealer): void {
  const packing = dealer.show(puzzle, packingOf(puzzle));
  const [board, pieces] = [puzzle.wholeBoard, cutOuts([puzzle], dealer)];
  const drawsAll = sum(pieces, ({ copies }) => copies) <= MOST_DRAWN;
  const draw = (square: number): void => {
    const drawings = pieces.map((pile) => {
      const [image, { copies }] = [cutOutSvg(pile, square * PIXELS_PER_MM), pile];
      return drawsAll
        ? `<span>${image}</span>`.repeat(copies)
        : `<span>${image}×${numeral(copies)}</span>`;
    });
    sheet.innerHTML = boardSvg(board, packing, { square }) + drawings.join("");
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
