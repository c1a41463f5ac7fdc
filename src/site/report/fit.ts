/**
 * How a gallery fits its room. The build works out each useful number of columns and when it is
 * the best one; container queries then choose among them, with no script.
 */

import { hundredths } from "../../draw/svg.ts";
import type { Piece } from "../../piece/piece.ts";
import { groupBy } from "../../util/collections.ts";

/** The part of a caption's height that does not grow with the cells, in rem. */
const CAPTION = 0.75;
/** What a card adds to its piece's width and height, in cells, as gallery.css spaces it. */
const AIR_ACROSS = 1;
const AIR_DOWN = 1.1;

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
export interface CardGrid {
  readonly columns: number;
  readonly rows: number;
  /** Its width in cells. */
  readonly across: number;
  /** Its height in cells, without the captions. */
  readonly down: number;
}

/** When a grid replaces the narrower one: from `minWidth` on, if either other bound is met too. */
export interface Breakpoint {
  readonly grid: CardGrid;
  /** The width in rem below which the grid's cells would be illegible. */
  readonly minWidth: number;
  /** The room's aspect ratio from which this grid has larger cells than the narrower one. */
  readonly minAspect: number;
  /** The height in rem up to which the narrower grid would scroll. */
  readonly maxHeight: number;
}

/** All the grids among which the style sheet chooses for one set. */
export interface Fit {
  /** The side of the smallest cell, in rem. The gallery scrolls rather than draw smaller ones. */
  readonly leastCell: number;
  readonly narrowest: CardGrid;
  readonly breakpoints: readonly Breakpoint[];
  /** The grids for printing, up to the best for A4. The widest that fits the paper is used. */
  readonly printed: readonly Pick<Breakpoint, "grid" | "minWidth">[];
}

/** The measures that the style sheet shares with this module. */
export const MEASURES = {
  "caption": `${CAPTION}rem`,
  "paper-least-cell": `${PAPER.leastCell}rem`,
  "paper-height": `${PAPER.height}rem`,
  "chunk-length": CHUNK_LENGTH,
};

/** A set's cards in chunks: none if it is empty, and one unless it is long. */
export function galleryChunks<Item>(cards: readonly Item[]): Item[][] {
  const length = cards.length > LONGEST_UNCHUNKED ? CHUNK_LENGTH : LONGEST_UNCHUNKED;
  return [...groupBy(cards, (_, index) => Math.floor(index / length)).values()];
}

/** The grids for a set that has at least one piece. */
export function fitOf(pieces: readonly Piece[]): Fit {
  const grids = usefulGrids(pieces);
  const leastCell = pieces.length > LONGEST_UNCHUNKED ? LEAST_CELL_IF_LONG : LAPTOP.leastCell;
  // Captions do not scale with the cells, so two grids break even at a shape that depends a little
  // on the cell. It is exact for a laptop.
  const usualCell = Math.max(leastCell, cellIn(LAPTOP, bestFor(LAPTOP, grids)));
  const breakpoints = grids.slice(1).map((grid, before) => ({
    grid,
    minWidth: hundredths(grid.across * leastCell),
    minAspect: hundredths(grid.across * usualCell / heightOf(grids[before], usualCell)),
    maxHeight: hundredths(heightOf(grids[before], leastCell)),
  }));
  const printed = grids.slice(1, grids.indexOf(bestFor(PAPER, grids)) + 1)
    .map((grid) => ({ grid, minWidth: hundredths(grid.across * PAPER.leastCell) }));
  return { leastCell, narrowest: grids[0], breakpoints, printed };
}

/** The grids by ascending width, but for those that save no row or end a chunk in mid-row. */
function usefulGrids(pieces: readonly Piece[]): CardGrid[] {
  const widest = pieces.reduce((most, { width }) => Math.max(most, width), 0);
  const grids: CardGrid[] = [];
  for (let columns = 1; columns <= MOST_COLUMNS; columns++) {
    const rows = Math.ceil(pieces.length / columns);
    if (rows === grids.at(-1)?.rows) continue;
    if (pieces.length > LONGEST_UNCHUNKED && CHUNK_LENGTH % columns !== 0) continue;
    let down = 0;
    for (let first = 0; first < pieces.length; first += columns) {
      down += AIR_DOWN +
        Math.max(...pieces.slice(first, first + columns).map(({ height }) => height));
    }
    grids.push({
      columns,
      rows,
      across: hundredths(columns * (widest + AIR_ACROSS)),
      down: hundredths(down),
    });
  }
  return grids;
}

/** The grid with the largest cells, or if none fits, the widest that stays legible. */
function bestFor(room: Room, grids: readonly CardGrid[]): CardGrid {
  const legible = grids.filter(({ across }) => across * room.leastCell <= room.width);
  return legible.reduce((best, grid) => cellIn(room, grid) > cellIn(room, best) ? grid : best);
}

function cellIn({ width, height }: Room, { rows, across, down }: CardGrid): number {
  return Math.min(width / across, (height - rows * CAPTION) / down);
}

function heightOf({ rows, down }: CardGrid, cell: number): number {
  return down * cell + rows * CAPTION;
}
