/** The grids that a pupil prints: one for each shape found, and then empty ones. */

import { pieceShapes, strokeAttributes, viewBoxOf } from "../draw/svg.ts";
import type { Piece } from "../piece/piece.ts";

/**
 * Grids of `side` squares each way, as SVG. With none found they fill a page of A4 or Letter, and
 * there is always an empty row, so their number is no clue to the total.
 */
export function worksheetOf(
  found: readonly Piece[],
  side: number,
): { columns: number; grids: string[] } {
  const columns = side <= 8 ? 4 : side <= 12 ? 3 : 2;
  const rows = Math.max(columns, Math.ceil(found.length / columns) + 1);
  const grids = Array.from({ length: rows * columns }, (_, i) => gridSvg(side, found[i]));
  return { columns, grids };
}

function gridSvg(side: number, piece?: Piece): string {
  const lines = Array.from({ length: side + 1 }, (_, i) => `M0 ${i}h${side}M${i} 0v${side}`);
  const centred = (length: number): number => Math.floor((side - length) / 2);
  const drawing = piece &&
    `<g transform="translate(${centred(piece.width)} ${centred(piece.height)})" ` +
      `${strokeAttributes()}>${pieceShapes(piece)}</g>`;
  return `<svg viewBox="${viewBoxOf({ width: side, height: side })}">` +
    `<path d="${lines.join("")}" stroke="#aaa" stroke-width=".03"/>${drawing ?? ""}</svg>`;
}
