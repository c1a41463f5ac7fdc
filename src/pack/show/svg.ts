/** A packing as SVG: in colour, or as the lines to cut along. */

import { type Colour, colourOf, isDark } from "../../draw/colour.ts";
import {
  cutLineAttributes,
  MAX_CELL_MM,
  PAGE_SHAPE,
  PAGE_WIDTH_MM,
  type SheetSettings,
} from "../../draw/sheet.ts";
import { colouredSvg, MARGIN, pieceShapes, strokeAttributes, viewBoxOf } from "../../draw/svg.ts";
import { boundsOf, type Cell, cellsOf, fromCells } from "../../piece/piece.ts";
import { escapedForXml, excerpt } from "../../util/text.ts";
import { type Board, CellMap } from "../board.ts";
import type { Packing } from "../packing.ts";
import type { Pile } from "./dealer.ts";
import { coloursOf, ownersOf } from "./lettering.ts";

const OPEN_LOOK = 'fill="#fff" stroke="#b4431a" stroke-width=".06"';
/** In hundredths of a square. A label that would need smaller type is cut short. */
const [LARGEST_TYPE, SMALLEST_TYPE] = [32, 14];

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
  const pieces = packing.placements.map(({ cells, label }, i) =>
    placedShapes(cells, colours[i], label)
  );
  return [empty && `<path d="${empty}" fill="#eee" stroke="#ccc"/>\n`, open, labels, pieces]
    .flat().join("");
}

/** A piece where it lies on a board. */
export function placedShapes(cells: readonly Cell[], colour: Colour, label?: string): string {
  const [{ left, top }, piece] = [boundsOf(cells), fromCells(cells)];
  const shapes = pieceShapes(piece, colour) + pieceLabel(cellsOf(piece), colour, label);
  return `<g transform="translate(${left} ${top})">${shapes}</g>\n`;
}

/** A piece to cut out, with its label on it, `cellSize` pixels to a square. */
export function cutOutSvg({ piece, label, colour: fill }: Pile, cellSize: number): string {
  const colour = colourOf(piece, fill);
  return colouredSvg(piece, cellSize, colour)
    .replace("</svg>", (end) => pieceLabel(cellsOf(piece), colour, label) + end);
}

/** An item's label, along its longest row of squares, or up a column if it needs that room. */
function pieceLabel(cells: readonly Cell[], { fill }: Colour, label?: string): string {
  if (!label) return "";
  const [row, column] = [longestRun(cells, [1, 0]), longestRun(cells, [0, 1])];
  // Letters are reckoned at 0.65 of the type's size, and East Asian ones and emoji at twice that.
  const widthOf = (text: string): number => 0.65 * text.replace(/[\u2e80-\ud7ff]/g, "xx").length;
  const roomOn = ({ length }: Run): number => 100 * length - 20;
  const sizeOn = (run: Run, text: string): number =>
    Math.min(LARGEST_TYPE, roomOn(run) / widthOf(text));
  const run = sizeOn(column, label) > 1.5 * sizeOn(row, label) ? column : row;
  const shareThatFits = roomOn(run) / SMALLEST_TYPE / widthOf(label);
  const text = excerpt(label, Math.floor(label.length * shareThatFits));
  // A single letter would be struck through by the line between two squares.
  const middle = text.length > 1 ? run.middle : run.middle.map((at) => Math.ceil(at) - 0.5);
  const place = `translate(${middle.join(" ")})${run === row ? "" : "rotate(-90)"}scale(.01)`;
  return `<text transform="${place}" dy=".35em" font-size="${Math.floor(sizeOn(run, text))}" ` +
    `font-family="sans-serif" text-anchor="middle" fill="${isDark(fill) ? "#fff" : "#000"}">` +
    `${escapedForXml(text)}</text><title>${escapedForXml(label)}</title>`;
}

/** Squares in a straight line. */
interface Run {
  readonly length: number;
  readonly middle: Cell;
}

function longestRun(cells: readonly Cell[], [dx, dy]: Cell): Run {
  const squares = new Set(cells.map(String));
  return cells.map(([x, y]): Run => {
    let length = 1;
    while (squares.has(`${x + length * dx},${y + length * dy}`)) length++;
    return { length, middle: [x + (dx ? length : 1) / 2, y + (dy ? length : 1) / 2] };
  }).reduce((longest, run) => run.length > longest.length ? run : longest);
}

/** A cell's label. It is set large and scaled down, since browsers space very small type badly. */
function labelShape(label: string, [x, y]: Cell): string {
  const text = label.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  const size = Math.min(LARGEST_TYPE, Math.floor(110 / label.length));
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
