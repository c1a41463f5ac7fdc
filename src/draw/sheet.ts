/** A printable sheet of numbered pieces, as one SVG image. */

import type { Piece } from "../piece/piece.ts";
import { pieceShapes, STROKE_ATTRIBUTES } from "./svg.ts";

/** The most pieces on a sheet: enough for sizes 1 to 10 together under any rules. */
export const MAX_SHEET_PIECES = 60_000;

/** A piece and the number printed under it. */
export interface SheetEntry {
  readonly piece: Piece;
  readonly number: number;
}

/** The printable width of A4 and of Letter paper. */
const PAGE_WIDTH_MM = 190;
/** Height over width of the printable area that both papers share. */
const PAGE_SHAPE = 1.3;
const MIN_CELL_MM = 2;
const MAX_CELL_MM = 12;
/** In cells. */
const GAP = 1.2;
const LABEL_HEIGHT = 1.2;

/** A sheet as wide as a page, with the largest cells that keep it to one page, if any do. */
export function sheetSvg(entries: readonly SheetEntry[]): string {
  if (entries.length > MAX_SHEET_PIECES) {
    throw new RangeError(
      `an svg sheet holds at most ${MAX_SHEET_PIECES} pieces, and there are more`,
    );
  }
  let columns = Math.ceil(PAGE_WIDTH_MM / MAX_CELL_MM);
  const widest = entries.reduce((most, entry) => Math.max(most, slotWidth(entry)), 0);
  const mostColumns = PAGE_WIDTH_MM / MIN_CELL_MM;
  let layout = arrange(entries, columns);
  while (
    columns < mostColumns && (columns < widest + GAP || layout.height > columns * PAGE_SHAPE)
  ) {
    layout = arrange(entries, ++columns);
  }
  const heightMm = round(layout.height * PAGE_WIDTH_MM / columns);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${columns} ${round(layout.height)}" ` +
    `width="${PAGE_WIDTH_MM}mm" height="${heightMm}mm" ${STROKE_ATTRIBUTES} ` +
    `font-family="sans-serif" font-size=".7" text-anchor="middle">`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    ...layout.places.map(([x, y], index) => entrySvg(entries[index], x, y)),
    "</svg>\n",
  ].join("\n");
}

function entrySvg({ piece, number }: SheetEntry, x: number, y: number): string {
  return `<g transform="translate(${round(x)} ${round(y)})">${pieceShapes(piece)}` +
    `<text x="${piece.width / 2}" y="${piece.height + 0.9}">${number}</text></g>`;
}

function slotWidth({ piece, number }: SheetEntry): number {
  return Math.max(piece.width, String(number).length * 0.4) + GAP;
}

/** Sets the pieces like words in a paragraph, standing on a common line; each size starts anew. */
function arrange(
  entries: readonly SheetEntry[],
  columns: number,
): { places: [x: number, y: number][]; height: number } {
  const places: [number, number][] = [];
  let top = GAP;
  for (let first = 0, end = 0; first < entries.length; first = end) {
    let used = GAP;
    let tallest = 0;
    do {
      used += slotWidth(entries[end]);
      tallest = Math.max(tallest, entries[end++].piece.height);
    } while (
      entries[end]?.piece.size === entries[first].piece.size &&
      used + slotWidth(entries[end]) <= columns
    );
    let left = GAP / 2;
    for (const entry of entries.slice(first, end)) {
      const { width, height } = entry.piece;
      places.push([left + (slotWidth(entry) - width) / 2, top + tallest - height]);
      left += slotWidth(entry);
    }
    top += tallest + LABEL_HEIGHT + GAP / 2;
  }
  return { places, height: top };
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}
