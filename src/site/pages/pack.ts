/** The data for `pack.html`. */

import { MAX_SIDE, OFFERED_SIZES, statementAt } from "../../pack/address.ts";
import { boardImage } from "../../pack/show/svg.ts";
import { packings } from "../../pack/solve.ts";
import { puzzleOf } from "../../pack/statement.ts";
import { familyOf } from "../../piece/names.ts";
import { resultsOf } from "../../util/task.ts";
import type { Page } from "../page.ts";

const HEART =
  "0110000110-1111001111-1111111111-1111111111-0111111110-0011111100-0001111000-0000110000";

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const DAYS = Array.from({ length: 31 }, (_, i) => i + 1);
/** The page's script changes the date to today's. */
const CALENDAR = "board=1111110-1111110-1111111-1111111-1111111-1111111-1110000" +
  "&pieces=11-11-11,11-11-10,11-10-11,11-10-10-10,10-11-10-10,10-11-01-01,111-100-100,110-010-011" +
  `&flip&labels=${MONTHS},${DAYS}&open=Jan,1`;

/** The page opens on the first, whose packings can also be counted in a moment. */
const EXAMPLES = [
  { caption: "The 12 pentominoes, which may flip", address: "board=10x6&sizes=5&flip" },
  {
    caption: "All 18 pentominoes in one rectangle, with no flipping",
    address: "board=10x9&sizes=5",
  },
  { caption: "The calendar: cover everything but today's date", address: CALENDAR },
  {
    caption: "A drawn board, with any number of tetrominoes",
    address: `board=${HEART}&sizes=4&copies=any`,
  },
  {
    caption: "The 7 tetrominoes fill no rectangle, so two cells stay empty",
    address: "board=6x5&sizes=4",
  },
];

export const packPage: Page = {
  name: "pack",
  label: "Pack",
  description: "Fit polyominoes into a board, and count the ways.",
  scripted: true,
  hasWorker: true,
  view: () => ({
    examples: EXAMPLES.map((example) => ({ ...example, image: solvedImage(example.address) })),
    shelves: OFFERED_SIZES.map((size) => ({ size, family: familyOf(size) })),
    months: MONTHS,
    days: DAYS,
    longestSide: MAX_SIDE,
  }),
};

function solvedImage(address: string): string {
  const statement = statementAt(new Map(new URLSearchParams(address)));
  const puzzle = puzzleOf(statement);
  // The plain order is quicker, but would use one piece over and over if it could.
  const seed = statement.copies === Infinity ? "" : undefined;
  const [packing] = resultsOf(packings(puzzle, { seed }));
  return boardImage(puzzle.wholeBoard, packing);
}
