/** The data for `pack.html`. */

import { MAX_SIDE, OFFERED_SIZES, packAddress, PAGE_SEED, shelfOf } from "../../pack/address.ts";
import { statementAt } from "../../pack/address.ts";
import { rectangle } from "../../pack/board.ts";
import { boardFor } from "../../pack/links.ts";
import { Dealer } from "../../pack/show/dealer.ts";
import { itemsChosen, sharedOut } from "../../pack/show/site_items.ts";
import { boardImage } from "../../pack/show/svg.ts";
import { firstPacking } from "../../pack/solve.ts";
import { puzzleOf } from "../../pack/statement.ts";
import { familyOf } from "../../piece/names.ts";
import { idOf } from "../../piece/notation.ts";
import type { Rules } from "../../piece/rules.ts";
import type { CatalogueEntry } from "../../sets/catalogue.ts";
import { isNarrowed } from "../../sets/set.ts";
import { sum } from "../../util/collections.ts";
import { runToEnd } from "../../util/task.ts";
import { numeral } from "../../util/words.ts";
import { embedCatalogue, type Page } from "../page.ts";

interface ExamplePuzzle {
  readonly caption: string;
  readonly address: string;
  /**
   * The seed for solving the example's picture. Without one the search is often quicker, but uses
   * one piece over and over if it can.
   */
  readonly seed?: string;
}

/** The most pieces of the site's set to offer. With the other shelves, they fit one puzzle. */
const MOST_OFFERED = 1000;
/** The most squares that the pieces of the site's own example may cover. */
const LARGEST_EXAMPLE = 200;

const HEART =
  "0110000110-1111001111-1111111111-1111111111-0111111110-0011111100-0001111000-0000110000";

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const DAYS = Array.from({ length: 31 }, (_, i) => i + 1);
/** The page's script changes the date to today's. */
const CALENDAR = "board=1111110-1111110-1111111-1111111-1111111-1111111-1110000" +
  "&pieces=11-11-11,11-11-10,11-10-11,11-10-10-10,10-11-10-10,10-11-01-01,111-100-100,110-010-011" +
  `&flip&labels=${MONTHS},${DAYS}&open=Jan,1`;

/** Unless the site has a set of its own, the page opens on the first, which is quick to count. */
const EXAMPLES: readonly ExamplePuzzle[] = [
  { caption: "The 12 pentominoes, which may flip", address: "board=10x6&sizes=5&flip" },
  {
    caption: "All 18 pentominoes in one rectangle, with no flipping",
    address: "board=10x9&sizes=5",
  },
  { caption: "The calendar: cover everything but today's date", address: CALENDAR },
  {
    caption: "A drawn board, with any number of tetrominoes",
    address: `board=${HEART}&sizes=4&copies=any`,
    seed: PAGE_SEED,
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
  view: (catalogue, { isForStudents }) => {
    const { set } = catalogue;
    const entries = isForStudents ? [] : catalogue.entries;
    const isShelved = ({ member: { piece } }: CatalogueEntry): boolean =>
      OFFERED_SIZES.includes(piece.size) && shelfOf(piece.size, false).includes(idOf(piece));
    const offered = isNarrowed(set) || !entries.every(isShelved)
      ? entries.slice(0, MOST_OFFERED)
      : [];
    const start = isNarrowed(set) && offered.length > 0 ? exampleOf(offered, set.rules) : [];
    return {
      examples: [...start, ...EXAMPLES]
        .map((example) => ({ ...example, image: solvedImage(example, offered) })),
      catalogueJson: embedCatalogue(set, offered),
      hasOwnColours: offered.some(({ item }) => item?.colour),
      setNote: entries.length > MOST_OFFERED &&
        `Only the first ${numeral(MOST_OFFERED)} of the set's ${
          numeral(entries.length)
        } pieces are here.`,
      shelves: OFFERED_SIZES.map((size) => ({ size, family: familyOf(size) })),
      months: MONTHS,
      days: DAYS,
      longestSide: MAX_SIDE,
    };
  },
};

/** An example made from the site's set with its copies, or from its first few pieces. */
function exampleOf(entries: readonly CatalogueEntry[], { equivalence }: Rules): ExamplePuzzle[] {
  const stock = new Map<string, number>();
  let area = 0;
  const pieces = entries.map(({ member, item }) => ({ ...member, copies: item?.copies ?? 1 }));
  for (const { piece, copies } of pieces) {
    const taken = Math.min(copies, Math.floor((LARGEST_EXAMPLE - area) / piece.size));
    if (taken > 0) stock.set(idOf(piece), (stock.get(idOf(piece)) ?? 0) + taken);
    area += taken * piece.size;
    if (taken < copies) break;
  }
  const count = sum(stock.values(), (copies) => copies);
  const caption = count < sum(pieces, ({ copies }) => copies)
    ? `The first ${count} pieces of this site's set`
    : "This site's set";
  const frame = boardFor(stock, equivalence);
  if (!frame) return [];
  const rest = { copies: 1, usesAll: false, placed: [], open: [] };
  const address = packAddress({ ...rest, board: rectangle(frame), stock, equivalence });
  return [{ caption, address, seed: PAGE_SEED }];
}

function solvedImage({ address, seed }: ExamplePuzzle, entries: readonly CatalogueEntry[]): string {
  const statement = statementAt(new Map(new URLSearchParams(address)));
  const { stock, equivalence, copies } = statement;
  const puzzle = puzzleOf(statement);
  const items = itemsChosen(entries, sharedOut(entries, stock), equivalence);
  const packing = runToEnd(firstPacking(puzzle, seed))!;
  return boardImage(puzzle.wholeBoard, new Dealer(puzzle, items, copies).show(puzzle, packing));
}
