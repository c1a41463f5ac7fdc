/**
 * How a gallery fits its room. The build works out each useful number of columns and when it is
 * the best one; container queries then choose among them, with no script.
 */

import type { Piece } from "../../piece/piece.ts";

/** In rem: the part of a caption's height that does not grow with the cells. */
const CAPTION = 0.75;
/** In cells: what a card adds to its piece's width and height, as gallery.css spaces it. */
const AIR_ACROSS = 1;
const AIR_DOWN = 1.1;

/** A long gallery comes in chunks, so that the browser can skip those that are out of sight. */
const CHUNK_LENGTH = 60;
const LONGEST_UNCHUNKED = 500;
const MOST_COLUMNS = 60;

/** In rem. */
interface Room {
  readonly width: number;
  readonly height: number;
  /** The smallest cell that is legible there. */
  readonly leastCell: number;
}

const LAPTOP: Room = { width: 64, height: 36, leastCell: 0.5 };
/** In rem. A long gallery scrolls whatever its cells, so they may as well be comfortable. */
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

/** A grid that replaces the one before it in a room that is wide enough, and flat or low. */
export interface Breakpoint {
  readonly grid: CardGrid;
  /** In rem: any narrower, and its cells would be illegible. */
  readonly minWidth: number;
  /** From this shape on, its cells are the larger. */
  readonly minAspect: number;
  /** In rem: up to this height, the grid before it would scroll. */
  readonly maxHeight: number;
}

export interface Fit {
  /** In rem: the gallery scrolls rather than draw smaller cells. */
  readonly leastCell: number;
  readonly narrowest: CardGrid;
  readonly breakpoints: readonly Breakpoint[];
  /** Up to the best for a full page. Smaller paper, or larger type, stops at an earlier one. */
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
  return [...Map.groupBy(cards, (_, index) => Math.floor(index / length)).values()];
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
    minWidth: round(grid.across * leastCell),
    minAspect: round(grid.across * usualCell / heightOf(grids[before], usualCell)),
    maxHeight: round(heightOf(grids[before], leastCell)),
  }));
  const printed = grids.slice(1, grids.indexOf(bestFor(PAPER, grids)) + 1)
    .map((grid) => ({ grid, minWidth: round(grid.across * PAPER.leastCell) }));
  return { leastCell, narrowest: grids[0], breakpoints, printed };
}

/** By ascending width, each grid that is lower than the one before and leaves no chunk ragged. */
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
      across: round(columns * (widest + AIR_ACROSS)),
      down: round(down),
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

function round(value: number): number {
  return Number(value.toFixed(2));
}
