/** A printable sheet of labelled pieces, as one SVG image. */

import type { Piece } from "../piece/piece.ts";
import { escapedForXml } from "../util/text.ts";
import type { Colour } from "./colour.ts";
import { cellLinesPath, outlinePath } from "./outline.ts";
import { fraction, hundredths, pieceShapes, strokeAttributes } from "./svg.ts";

/** The most pieces on a sheet: enough for sizes 1 to 10 together under any rules. */
export const MAX_SHEET_PIECES = 60_000;

/** A piece and the name or number printed under it. */
export interface SheetEntry {
  readonly piece: Piece;
  readonly label: string;
  /** In place of the one that its shape has. */
  readonly colour?: Colour;
}

export interface SheetSettings {
  /** The side of a square in millimetres, in place of the largest that fits one page. */
  readonly square?: number;
  /** Whether to draw only the lines to cut along. */
  readonly outline?: boolean;
  /** Whether to draw black lines on white, for a photocopier. */
  readonly monochrome?: boolean;
  /** The pages that it will be printed on, so that no piece lies across two. */
  readonly paper?: Paper;
}

export interface Paper {
  /** What is left between the margins, in millimetres. */
  readonly height: number;
  /** The style sheet that asks a browser for such pages. */
  readonly css: string;
}

export const PIXEL_MM = 25.4 / 96;
/** The sides that a square may be given. */
export const SQUARE_MM = { min: 1, max: 200 };

const PAPER_MARGIN = 37;

/** The sides are whole CSS pixels, to which a browser rounds a page; else the breaks would drift. */
export const PAPERS: ReadonlyMap<string, Paper> = new Map([
  ["a4", paperOf(794, 1122)],
  ["letter", paperOf(816, 1056)],
]);

function paperOf(width: number, height: number): Paper {
  return {
    height: (height - 2 * PAPER_MARGIN) * PIXEL_MM,
    css: `@page{size:${width}px ${height}px;margin:${PAPER_MARGIN}px}`,
  };
}

interface Arrangement {
  /** The height of the sheet. It and the other fields are in cells. */
  readonly height: number;
  /** The height of the tallest row, with its labels and the gaps it would have on a page alone. */
  readonly tallestRow: number;
  readonly places: readonly (readonly [x: number, y: number])[];
}

/** The printable width of A4 and of Letter paper. */
export const PAGE_WIDTH_MM = 190;
/** Height over width of the printable area that both papers share. */
export const PAGE_SHAPE = 1.3;
const MIN_CELL_MM = 2;
export const MAX_CELL_MM = 12;
/** Gaps and labels are measured in ems. An em is one cell, but at most `MAX_EM_MM`. */
const PIECE_GAP = 1.2;
const LABEL_HEIGHT = 1.2;
const MAX_EM_MM = 5;
/** Thin enough for a laser cutter to take it for a cut, and thick enough to print. */
const CUT_LINE_MM = 0.1;

export function sheetSvg(
  entries: readonly SheetEntry[],
  { square, outline, monochrome, paper }: SheetSettings = {},
): string {
  if (entries.length > MAX_SHEET_PIECES) {
    throw new RangeError(
      `an svg sheet holds at most ${MAX_SHEET_PIECES} pieces, and there are more`,
    );
  }
  // Large squares would waste paper if the gaps, lines and labels grew with them.
  const em = square ? Math.min(1, MAX_EM_MM / square) : 1;
  const widest = entries.reduce((most, entry) => Math.max(most, slotWidth(entry, em)), 0) +
    PIECE_GAP * em;
  const width = square
    ? Math.floor(Math.max(PAGE_WIDTH_MM / square, widest) * 100) / 100
    : widthForOnePage(entries, widest);
  const inMm = (cells: number): number =>
    hundredths(square ? cells * square : cells * PAGE_WIDTH_MM / width);
  const pageHeight = paper ? paper.height / (square ?? PAGE_WIDTH_MM / width) : Infinity;
  const { height, tallestRow, places } = arrange(entries, width, em, pageHeight);
  if (paper && (inMm(width) > PAGE_WIDTH_MM || tallestRow > pageHeight)) {
    throw new RangeError("a piece is larger than the page; choose a smaller square");
  }
  const style = outline
    ? `${cutLineAttributes(inMm(1))}>`
    : `${strokeAttributes(em)} font-family="sans-serif" font-size="${
      fraction(0.7 * em)
    }" text-anchor="middle">\n<rect width="100%" height="100%" fill="#fff"/>`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${hundredths(height)}" ` +
    `width="${inMm(width)}mm" height="${inMm(square ? hundredths(height) : height)}mm" ${style}`,
    ...paper ? [`<style>${paper.css}</style>`] : [],
    ...entries.map(({ piece, label, colour }, index) => {
      const place = `transform="translate(${places[index].map(hundredths).join(" ")})"`;
      if (outline) return `<path ${place} d="${outlinePath(piece)}"/>`;
      const shapes = monochrome ? monochromeShapes(piece, em) : pieceShapes(piece, colour);
      const below = `x="${piece.width / 2}" y="${hundredths(piece.height + 0.9 * em)}"`;
      return `<g ${place}>${shapes}<text ${below}>${escapedForXml(label)}</text></g>`;
    }),
    "</svg>\n",
  ].join("\n");
}

/** A copier loses grey, so the lines between squares are black too, and told apart by being thin. */
function monochromeShapes(piece: Piece, em: number): string {
  const lines = cellLinesPath(piece);
  return `<path d="${outlinePath(piece)}" fill="#fff" stroke="#000"/>` +
    (lines && `<path d="${lines}" stroke="#000" stroke-width="${fraction(0.025 * em)}"/>`);
}

/** How lines to cut along are drawn, when a cell is so many millimetres wide. */
export function cutLineAttributes(cellMm: number): string {
  return `fill="none" stroke="#000" stroke-width="${fraction(CUT_LINE_MM / cellMm)}"`;
}

/** A sheet's width in cells: the least at which it fits one page, or else the most allowed. */
function widthForOnePage(entries: readonly SheetEntry[], widest: number): number {
  for (let columns = Math.ceil(PAGE_WIDTH_MM / MAX_CELL_MM);; columns++) {
    const fits = columns >= widest && arrange(entries, columns, 1).height <= columns * PAGE_SHAPE;
    if (fits || columns >= PAGE_WIDTH_MM / MIN_CELL_MM) return columns;
  }
}

function slotWidth({ piece, label }: SheetEntry, em: number): number {
  return Math.max(piece.width, label.length * 0.4 * em) + PIECE_GAP * em;
}

/** Sets the pieces like words in a paragraph, standing on a common line; each size starts anew. */
function arrange(
  entries: readonly SheetEntry[],
  width: number,
  em: number,
  pageHeight = Infinity,
): Arrangement {
  const places: [number, number][] = [];
  const gap = PIECE_GAP * em;
  let [top, tallestRow, pageEnd] = [gap, 0, pageHeight];
  for (let first = 0, end = 0; first < entries.length; first = end) {
    let used = gap;
    let tallest = 0;
    do {
      used += slotWidth(entries[end], em);
      tallest = Math.max(tallest, entries[end++].piece.height);
    } while (
      entries[end]?.piece.size === entries[first].piece.size &&
      used + slotWidth(entries[end], em) <= width
    );
    const rowHeight = tallest + LABEL_HEIGHT * em + gap / 2;
    tallestRow = Math.max(tallestRow, gap + rowHeight);
    if (top + rowHeight > pageEnd) [top, pageEnd] = [pageEnd + gap, pageEnd + pageHeight];
    let left = gap / 2;
    for (const entry of entries.slice(first, end)) {
      const slot = slotWidth(entry, em);
      places.push([left + (slot - entry.piece.width) / 2, top + tallest - entry.piece.height]);
      left += slot;
    }
    top += rowHeight;
  }
  return { height: top, tallestRow, places };
}
