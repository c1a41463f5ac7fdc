/** A piece as SVG. */

import type { Frame } from "../piece/fits.ts";
import type { Piece } from "../piece/piece.ts";
import { type Colour, colourOf } from "./colour.ts";
import { cellLinesPath, outlinePath } from "./outline.ts";

/** Room around the bounding box for the outline, in cells. */
export const MARGIN = 0.1;

/** What `pieceShapes` must inherit. A page with many pieces can set the same once, in CSS. */
export function strokeAttributes(scale: number = 1): string {
  return `stroke-width="${fraction(0.08 * scale)}" stroke-linejoin="round"`;
}

/** A number below 1 at its shortest, such as `.08`. */
export function fraction(value: number): string {
  return String(Number(value.toPrecision(2))).slice(1);
}

/** A length rounded to two decimals, which is finer than any screen or printer. */
export function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

/** The paths that draw a piece, one unit to a cell, with the top left of its box at the origin. */
export function pieceShapes(piece: Piece, { fill, edge }: Colour = colourOf(piece)): string {
  const outline = `<path d="${outlinePath(piece)}" fill="${fill}" stroke="${edge}"/>`;
  const lines = cellLinesPath(piece);
  return lines === ""
    ? outline
    : `${outline}<path d="${lines}" stroke="${edge}" stroke-opacity=".2"/>`;
}

/** The `viewBox` that frames `pieceShapes`, or a board. */
export function viewBoxOf({ width, height }: Frame): string {
  return `${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`;
}

/**
 * A complete SVG image of a piece, `cellSize` pixels to a square, for a file or a page.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { decode } from "piecework";
 *
 * assert.match(pieceSvg(decode("11-11"), 10), /^<svg .*width="22" height="22"/);
 * ```
 */
export function pieceSvg(piece: Piece, cellSize: number = 24): string {
  if (!Number.isFinite(cellSize) || cellSize < 0) {
    throw new RangeError(`a cell size must be a number of pixels, got ${JSON.stringify(cellSize)}`);
  }
  return colouredSvg(piece, cellSize);
}

/** `pieceSvg` in any colour. */
export function colouredSvg(piece: Piece, cellSize: number, colour?: Colour): string {
  const pixels = (cells: number): number => hundredths((cells + 2 * MARGIN) * cellSize);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBoxOf(piece)}" ` +
    `width="${pixels(piece.width)}" height="${pixels(piece.height)}" ${strokeAttributes()}>` +
    `${pieceShapes(piece, colour)}</svg>`;
}

/** An SVG image with one `em` to a square, so that it grows with a page's type. */
export function inlineSvg(piece: Piece, colour?: Colour): string {
  return colouredSvg(piece, 1, colour).replace(/ (width|height)="([\d.]+)"/g, ' $1="$2em"');
}
