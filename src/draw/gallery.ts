/**
 * How a gallery fits its room. Each useful number of columns is worked out, with when it is the best
 * one, and container queries then choose among them. The build does this for whole sizes, so that
 * they need no script, and the report's script for what its filters leave.
 */

import type { Frame } from "../piece/fits.ts";
import { sum } from "../util/collections.ts";
import { hundredths } from "./svg.ts";

/** The part of a caption's height that does not grow with the cells, in rem. */
const CAPTION = 0.75;
/** The height of the heading over each size of a gallery of several, in rem. */
const HEADING = 1.75;
/** What a card adds to its piece's width and height, in cells, as gallery.css spaces it. */
const AIR_ACROSS = 1;
const AIR_DOWN = 1.1;
/** A card is at least as wide as a piece of this many cells if it must hold a label. */
const LABEL_CELLS = 5;

/** A long gallery comes in chunks, so that the browser can skip those that are out of sight. */
const CHUNK_LENGTH = 60;
const LONGEST_UNCHUNKED = 500;
const MOST_COLUMNS = 60;

/** The space that a gallery has, in rem. */
interface Room {
  readonly width: number;
  readonly height: number;
  /** The smallest cell that is legible there. */
  readonly leastCell: number;
}

const LAPTOP: Room = { width: 64, height: 36, leastCell: 0.5 };
/** A long gallery scrolls however small its cells are, so they are given a comfortable size. */
const LEAST_CELL_IF_LONG = 0.625;
/** What A4 and Letter paper share, less the margins and the heading. */
const PAPER: Room = { width: 43, height: 53, leastCell: 0.5 };

/** Cards in equal columns, each row as tall as its tallest piece. */
interface CardGrid {
  readonly columns: number;
  readonly rows: number;
  /** Its width in cells. */
  readonly across: number;
  /** Its height in cells, without the text. */
  readonly down: number;
  /** The height of its captions and headings, in rem. */
  readonly text: number;
}

/** The measures that the style sheet shares with this module. */
export const MEASURES = {
  "caption": `${CAPTION}rem`,
  "heading": `${HEADING}rem`,
  "paper-least-cell": `${PAPER.leastCell}rem`,
  "paper-height": `${PAPER.height}rem`,
  "chunk-length": CHUNK_LENGTH,
};

/** A size's cards in chunks: one chunk, unless the gallery is long. */
export function galleryChunks<Card>(cards: readonly Card[]): (readonly Card[])[] {
  if (cards.length <= LONGEST_UNCHUNKED) return [cards];
  const length = Math.ceil(cards.length / CHUNK_LENGTH);
  return Array.from({ length }, (_, i) => cards.slice(i * CHUNK_LENGTH, (i + 1) * CHUNK_LENGTH));
}

/**
 * The style rules that fit some pieces to the room, on screen and on paper. `groups` are their
 * boxes, size by size, and `selector` matches the elements that hold each size.
 */
export function galleryCss(
  selector: string,
  groups: readonly (readonly Frame[])[],
  { hasHeadings = false, hasLabels = false },
): string {
  const filled = groups.filter(({ length }) => length > 0);
  if (filled.length === 0) return "";
  const grids = usefulGrids(filled, hasHeadings ? HEADING : 0, hasLabels ? LABEL_CELLS : 1);
  const isLong = sum(groups, ({ length }) => length) > LONGEST_UNCHUNKED;
  const leastCell = isLong ? LEAST_CELL_IF_LONG : LAPTOP.leastCell;
  const rule = ({ columns, rows, across, down, text }: CardGrid): string =>
    `${selector}{--columns:${columns};--rows:${rows};--across:${across};--down:${down};--text:${text}rem}`;
  const isLegible = ({ across }: CardGrid, cell: number): string =>
    `(min-width:${hundredths(across * cell)}rem)`;
  // Captions do not scale with the cells, so two grids break even at a shape that depends a little
  // on the cell. It is exact for a laptop.
  const usualCell = Math.max(leastCell, cellIn(LAPTOP, bestFor(LAPTOP, grids)));
  // A grid replaces the narrower one if it has larger cells, or if that one would scroll.
  const onScreen = grids.slice(1).map((grid, before) => {
    const aspect = hundredths(grid.across * usualCell / heightOf(grids[before], usualCell));
    const height = hundredths(heightOf(grids[before], leastCell));
    const isBetter = `((min-aspect-ratio:${aspect}) or (max-height:${height}rem))`;
    return `@container ${isLegible(grid, leastCell)} and ${isBetter}{${rule(grid)}}`;
  });
  // Up to the best grid for A4, the widest that fits the paper is printed.
  const onPaper = grids.slice(1, grids.indexOf(bestFor(PAPER, grids)) + 1)
    .map((grid) => `@container ${isLegible(grid, PAPER.leastCell)}{${rule(grid)}}`);
  return [
    `@media screen{${selector}{--least-cell:${leastCell}rem}}`,
    rule(grids[0]),
    ...onScreen,
    `@media print{${onPaper.join("")}}`,
  ].join("\n");
}

/** The grids by ascending width, but for those that save no row or end a chunk in mid-row. */
function usefulGrids(
  groups: (readonly Frame[])[],
  heading: number,
  leastWidth: number,
): CardGrid[] {
  const widest = groups.flat().reduce((most, { width }) => Math.max(most, width), leastWidth);
  const isChunked = groups.some(({ length }) => length > LONGEST_UNCHUNKED);
  const grids: CardGrid[] = [];
  for (let columns = 1; columns <= MOST_COLUMNS; columns++) {
    if (isChunked && CHUNK_LENGTH % columns !== 0) continue;
    const { heights, headings } = rowsOf(groups, columns);
    if (heights.length >= (grids.at(-1)?.rows ?? Infinity)) continue;
    grids.push({
      columns,
      rows: heights.length,
      across: hundredths(columns * (widest + AIR_ACROSS)),
      down: hundredths(sum(heights, (height) => height + AIR_DOWN)),
      text: heights.length * CAPTION + headings * heading,
    });
  }
  return grids;
}

/** The rows that some groups fill. A group stands beside the one before if all of it fits there. */
function rowsOf(
  groups: (readonly Frame[])[],
  columns: number,
): { heights: number[]; headings: number } {
  const heights: number[] = [];
  let [headings, room] = [0, 0];
  for (const group of groups) {
    const startsRow = group.length > room;
    if (startsRow) headings++;
    room = (startsRow ? columns : room) - group.length;
    group.forEach(({ height }, i) => {
      heights.push(startsRow && i % columns === 0 ? height : Math.max(height, heights.pop()!));
    });
  }
  return { heights, headings };
}

/** The grid with the largest cells, or if none fits, the widest that stays legible. */
function bestFor(room: Room, grids: readonly CardGrid[]): CardGrid {
  const legible = grids.filter(({ across }) => across * room.leastCell <= room.width);
  return legible.reduce((best, grid) => cellIn(room, grid) > cellIn(room, best) ? grid : best);
}

function cellIn({ width, height }: Room, { across, down, text }: CardGrid): number {
  return Math.min(width / across, (height - text) / down);
}

function heightOf({ down, text }: CardGrid, cell: number): number {
  return down * cell + text;
}
