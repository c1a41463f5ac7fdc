/** A packing as SVG: in colour, or as the lines to cut along. */

import {
  cutLineAttributes,
  MAX_CELL_MM,
  PAGE_SHAPE,
  PAGE_WIDTH_MM,
  type SheetSettings,
} from "../draw/sheet.ts";
import { MARGIN, pieceShapes, strokeAttributes } from "../draw/svg.ts";
import { type Cell, fromCells } from "../piece/piece.ts";
import { type Board, boundsOf, CellMap } from "./board.ts";
import { coloursOf, ownersOf } from "./marks.ts";
import type { Packing } from "./packing.ts";

/** The `viewBox` that frames a board, one unit to a cell. */
export function boardViewBox({ width, height }: Board): string {
  return `${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`;
}

/** The pieces in their places. The shapes must inherit `strokeAttributes`. */
export function packingShapes(packing: Packing): string {
  const colours = coloursOf(packing);
  return packing.placements.map(({ cells }, i) => {
    const { left, top } = boundsOf(cells);
    return `<g transform="translate(${left} ${top})">${
      pieceShapes(fromCells(cells), colours[i])
    }</g>\n`;
  }).join("");
}

/** Path data for some cells, each as a square of its own. */
export function cellsPath(cells: readonly Cell[]): string {
  return cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");
}

/** A complete image. Unless the side of a square is given, it fits one page. */
export function packingSvg(
  board: Board,
  packing: Packing,
  { square, outline }: SheetSettings = {},
): string {
  const [width, height] = [board.width + 2 * MARGIN, board.height + 2 * MARGIN];
  const side = square ??
    Math.min(MAX_CELL_MM, PAGE_WIDTH_MM / width, PAGE_WIDTH_MM * PAGE_SHAPE / height);
  const inMm = (cells: number): string => `${Number((cells * side).toFixed(3))}mm`;
  const owners = ownersOf(packing);
  const empty = cellsPath(board.cells.filter((cell) => owners.get(cell) === undefined));
  const body = outline
    ? `${cutLineAttributes(side)}>\n<path d="${cutsPath(board, owners)}"/>\n`
    : `${strokeAttributes()}>\n` + (empty && `<path d="${empty}" fill="#eee" stroke="#ccc"/>\n`) +
      packingShapes(packing);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${boardViewBox(board)}" ` +
    `width="${inMm(width)}" height="${inMm(height)}" ${body}</svg>\n`;
}

/** The board's edge and the edges between pieces, each once, since a second cut would burn. */
function cutsPath(board: Board, owners: CellMap<number>): string {
  const regions = new CellMap<number>(board);
  for (const cell of board.cells) regions.set(cell, owners.get(cell) ?? -1);
  const cutsAlong = (dx: number, dy: number): string => {
    const isCut = (x: number, y: number): boolean =>
      regions.get([x, y]) !== regions.get([x - dy, y - dx]);
    let path = "";
    for (let y = 0; y <= board.height; y++) {
      for (let x = 0; x <= board.width; x++) {
        if (!isCut(x, y) || isCut(x - dx, y - dy)) continue;
        let length = 1;
        while (isCut(x + length * dx, y + length * dy)) length++;
        path += `M${x} ${y}${dx ? "h" : "v"}${length}`;
      }
    }
    return path;
  };
  return cutsAlong(1, 0) + cutsAlong(0, 1);
}
