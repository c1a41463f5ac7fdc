/** A printable sheet of labelled pieces, as one SVG image or as one for each page. */

import type { Frame } from "../piece/fits.ts";
import { turn } from "../piece/orientation.ts";
import { cellsOf, type Piece } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";
import { escapedForXml } from "../util/text.ts";
import type { Colour } from "./colour.ts";
import { cellLinesPath, outlinePath } from "./outline.ts";
import { layOnPages } from "./pages.ts";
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

interface SettingsWithRule extends SheetSettings {
  /** Under any rule but `fixed`, pieces at true scale are turned if that saves a page. */
  readonly equivalence?: Equivalence;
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

/** An entry as it lies on the sheet, with the top left of its piece in cells. */
interface Placed extends SheetEntry {
  readonly x: number;
  readonly y: number;
  /** The middle of its label, from the piece's left, if that is not the middle of its box. */
  readonly labelX?: number;
}

interface Arrangement {
  /** The height of the sheet. It and the other fields are in cells. */
  readonly height: number;
  /** The height of the tallest row, with its labels and the gaps it would have on a page alone. */
  readonly tallestRow: number;
  readonly placed: readonly Placed[];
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
const LETTER_WIDTH = 0.4;
const MAX_EM_MM = 5;
/** At true scale on paper: the room for scissors between pieces, and for an outline at the edge. */
const [CUTTING_GAP, PAGE_EDGE] = [0.8, 0.1];
/** Thin enough for a laser cutter to take it for a cut, and thick enough to print. */
const CUT_LINE_MM = 0.1;

const TOO_LARGE = "a piece is larger than the page; choose a smaller square";

export function sheetSvg(entries: readonly SheetEntry[], settings: SettingsWithRule = {}): string {
  const { square, paper } = settings;
  if (entries.length > MAX_SHEET_PIECES) {
    throw new RangeError(
      `an svg sheet holds at most ${MAX_SHEET_PIECES} pieces, and there are more`,
    );
  }
  if (square && paper) {
    const placed = sheetPages(entries, { ...settings, square, paper }).flatMap((page, index) =>
      page.map((one) => ({ ...one, y: one.y + index * paper.height / square }))
    );
    return pageSvg(placed, { ...settings, square });
  }
  const em = emFor(square);
  const widest = entries.reduce((most, entry) => Math.max(most, slotWidth(entry, em)), 0) +
    PIECE_GAP * em;
  const width = square
    ? Math.floor(Math.max(PAGE_WIDTH_MM / square, widest) * 100) / 100
    : widthForOnePage(entries, widest);
  const pageHeight = paper ? paper.height / (PAGE_WIDTH_MM / width) : Infinity;
  const { height, tallestRow, placed } = arrange(entries, width, em, pageHeight);
  if (tallestRow > pageHeight) throw new RangeError(TOO_LARGE);
  return imageOf(placed, { width, height }, settings);
}

/**
 * What lies on each page of a sheet at true scale.
 *
 * @throws {RangeError} If a piece fits no page.
 */
export function sheetPages(
  entries: readonly SheetEntry[],
  { square, paper, equivalence }: SettingsWithRule & { square: number; paper: Paper },
): Placed[][] {
  const em = emFor(square);
  const edge = PAGE_EDGE * em;
  const room = { width: widthAt(square) - 2 * edge, height: paper.height / square - 2 * edge };
  const wayOf = (entry: SheetEntry): Frame & { entry: SheetEntry } => (
    { entry, width: labelledWidth(entry, em), height: entry.piece.height + LABEL_HEIGHT * em }
  );
  const asGiven = layOnPages(entries.map((entry) => [wayOf(entry)]), room, CUTTING_GAP * em);
  const turned = equivalence === "fixed" ? undefined : layOnPages(
    entries.map((entry) => [entry, { ...entry, piece: turn(entry.piece) }].map(wayOf)),
    room,
    CUTTING_GAP * em,
  );
  const pages = turned && turned.length < (asGiven?.length ?? Infinity) ? turned : asGiven;
  if (!pages) throw new RangeError(TOO_LARGE);
  return pages.map((spots) =>
    spots.map(({ way: { entry, width }, x, y }) => (
      {
        ...entry,
        x: edge + x + (width - entry.piece.width) / 2,
        y: edge + y,
        labelX: labelXOf(entry, em),
      }
    ))
  );
}

/** A short label goes under a square, since under a notch it may be nearer the next piece. */
function labelXOf({ piece, label }: SheetEntry, em: number): number | undefined {
  const foot = cellsOf(piece).filter(([, y]) => y === piece.height - 1);
  return label.length * LETTER_WIDTH * em <= 1 ? foot[foot.length >> 1][0] + 0.5 : undefined;
}

/** An image at true scale that is as wide as a page, and ends with its last label. */
export function pageSvg(
  placed: readonly Placed[],
  settings: SheetSettings & { square: number },
): string {
  const { square } = settings;
  const foot = placed.reduce((most, { piece, y }) => Math.max(most, y + piece.height), 0);
  // Rounding up could spill onto another page.
  const height = Math.floor((foot + LABEL_HEIGHT * emFor(square)) * 100) / 100;
  return imageOf(placed, { width: widthAt(square), height }, settings);
}

/** The width of a page in cells. */
function widthAt(square: number): number {
  return Math.floor(PAGE_WIDTH_MM / square * 100) / 100;
}

/** Large squares would waste paper if the gaps, lines and labels grew with them. */
function emFor(square: number | undefined): number {
  return square ? Math.min(1, MAX_EM_MM / square) : 1;
}

function imageOf(
  placed: readonly Placed[],
  { width, height }: Frame,
  { square, outline, monochrome, paper }: SheetSettings,
): string {
  const em = emFor(square);
  const inMm = (cells: number): number =>
    hundredths(square ? cells * square : cells * PAGE_WIDTH_MM / width);
  const style = outline
    ? `${cutLineAttributes(inMm(1))}>`
    : `${strokeAttributes(em)} font-family="sans-serif" font-size="${
      fraction(0.7 * em)
    }" text-anchor="middle">\n<rect width="100%" height="100%" fill="#fff"/>`;
  // A hundredth of a large square is more than the room at a page's edge.
  const rounded = square && paper ? (cells: number) => Number(cells.toFixed(3)) : hundredths;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${hundredths(height)}" ` +
    `width="${inMm(width)}mm" height="${inMm(square ? hundredths(height) : height)}mm" ${style}`,
    ...paper ? [`<style>${paper.css}</style>`] : [],
    ...placed.map(({ piece, label, colour, x, y, labelX = piece.width / 2 }) => {
      const place = `transform="translate(${rounded(x)} ${rounded(y)})"`;
      if (outline) return `<path ${place} d="${outlinePath(piece)}"/>`;
      const shapes = monochrome ? monochromeShapes(piece, em) : pieceShapes(piece, colour);
      const below = `x="${labelX}" y="${hundredths(piece.height + 0.9 * em)}"`;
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

function slotWidth(entry: SheetEntry, em: number): number {
  return labelledWidth(entry, em) + PIECE_GAP * em;
}

function labelledWidth({ piece, label }: SheetEntry, em: number): number {
  return Math.max(piece.width, label.length * LETTER_WIDTH * em);
}

/** Sets the pieces like words in a paragraph, standing on a common line; each size starts anew. */
function arrange(
  entries: readonly SheetEntry[],
  width: number,
  em: number,
  pageHeight = Infinity,
): Arrangement {
  const placed: Placed[] = [];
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
      const { width, height } = entry.piece;
      placed.push({ ...entry, x: left + (slot - width) / 2, y: top + tallest - height });
      left += slot;
    }
    top += rowHeight;
  }
  return { height: top, tallestRow, placed };
}
