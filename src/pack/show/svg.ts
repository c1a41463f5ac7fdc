/** A packing as SVG: in colour, or as the lines to cut along. */

import type { Colour } from "../../draw/colour.ts";
import {
  cutLineAttributes,
  MAX_CELL_MM,
  PAGE_SHAPE,
  PAGE_WIDTH_MM,
  type SheetSettings,
} from "../../draw/sheet.ts";
import { MARGIN, pieceShapes, strokeAttributes, viewBoxOf } from "../../draw/svg.ts";
import { boundsOf, type Cell, fromCells } from "../../piece/piece.ts";
import { type Board, CellMap } from "../board.ts";
import type { Packing } from "../packing.ts";
import { coloursOf, ownersOf } from "./lettering.ts";

const OPEN_LOOK = 'fill="#fff" stroke="#b4431a" stroke-width=".06"';

/** An image that takes its size from the page. */
export function boardImage(board: Board, packing: Packing): string {
  return `${openingTag(board, strokeAttributes())}${shapesOf(board, packing)}</svg>`;
}

/** An image for a file. Unless the side of a square is given, it fits one page. */
export function boardSvg(
  board: Board,
  packing: Packing,
  { square, outline }: SheetSettings = {},
): string {
  const [width, height] = [board.width + 2 * MARGIN, board.height + 2 * MARGIN];
  const side = square ??
    Math.min(MAX_CELL_MM, PAGE_WIDTH_MM / width, PAGE_WIDTH_MM * PAGE_SHAPE / height);
  const inMm = (cells: number): string => `${Number((cells * side).toFixed(3))}mm`;
  const [style, body] = outline
    ? [cutLineAttributes(side), `<path d="${cutsPath(board, ownersOf(packing))}"/>\n`]
    : [strokeAttributes(), shapesOf(board, packing)];
  const size = `width="${inMm(width)}" height="${inMm(height)}"`;
  return `${openingTag(board, `${size} ${style}`)}${body}</svg>\n`;
}

function openingTag(board: Board, attributes: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBoxOf(board)}" ${attributes}>\n`;
}

/** The empty cells as one path, the open ones, the labels that can be seen, and then each piece. */
function shapesOf(board: Board, packing: Packing): string {
  const [owners, colours] = [ownersOf(packing), coloursOf(packing)];
  const empty = board.cells.filter((cell) => owners.get(cell) === undefined)
    .map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");
  const open = (packing.open ?? []).map(({ cell: [x, y] }) =>
    `<rect x="${x + 0.08}" y="${y + 0.08}" width=".84" height=".84" rx=".42" ${OPEN_LOOK}/>\n`
  );
  const labels = board.cells.map((cell, i) =>
    board.labels && owners.get(cell) === undefined ? labelShape(board.labels[i], cell) : ""
  );
  const pieces = packing.placements.map(({ cells }, i) => placedShapes(cells, colours[i]));
  return [empty && `<path d="${empty}" fill="#eee" stroke="#ccc"/>\n`, open, labels, pieces]
    .flat().join("");
}

/** A piece where it lies on a board. */
export function placedShapes(cells: readonly Cell[], colour?: Colour): string {
  const { left, top } = boundsOf(cells);
  return `<g transform="translate(${left} ${top})">${pieceShapes(fromCells(cells), colour)}</g>\n`;
}

/** A cell's label. It is set large and scaled down, since browsers space very small type badly. */
function labelShape(label: string, [x, y]: Cell): string {
  const text = label.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  const size = Math.min(32, Math.floor(110 / label.length));
  return `<text transform="translate(${x + 0.5} ${y + 0.5})scale(.01)" dy=".35em" ` +
    `font-size="${size}" font-family="sans-serif" text-anchor="middle">${text}</text>\n`;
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
