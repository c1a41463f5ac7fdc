/** The geometry of a drawn piece, as path data that both SVG and canvas accept. A cell is 1×1. */

import { hasSquare, type Piece } from "../piece/piece.ts";

/** East, south, west, north: each is a right turn from the one before. */
const HEADINGS = [[1, 0], [0, 1], [-1, 0], [0, -1]] as const;
/** For each heading, the cell ahead and to the right of a grid point. */
const AHEAD_RIGHT = [[0, 0], [-1, 0], [-1, -1], [0, -1]] as const;

/** A grid point where a border turns, with its headings before and after. */
type Corner = readonly [x: number, y: number, from: number, to: number];

/** The border of a piece: one closed loop around its outside and one around each hole. */
export function outlinePath(piece: Piece): string {
  return loopsOf(piece).map((corners) =>
    corners.map(([x, y, from], i) => i === 0 ? `M${x} ${y}` : from % 2 === 0 ? `H${x}` : `V${y}`)
      .join("") + "z"
  ).join("");
}

/** The border drawn a little inside the squares, and with round corners, as of a glazed tile. */
export function roundedPath(piece: Piece, inset: number, radius: number): string {
  const bend = ([x, y, from, to]: Corner): string => {
    const [[ax, ay], [bx, by]] = [HEADINGS[from], HEADINGS[to]];
    // The squares are on the right of both headings.
    const point = (dx: number, dy: number): string =>
      [x - inset * (ay + by) + radius * dx, y + inset * (ax + bx) + radius * dy]
        .map((value) => Number(value.toFixed(2))).join(" ");
    return `${point(-ax, -ay)}Q${point(0, 0)} ${point(bx, by)}`;
  };
  return loopsOf(piece).map((corners) => `M${corners.map(bend).join("L")}z`).join("");
}

function loopsOf(piece: Piece): Corner[][] {
  const traced = new Set<string>();
  const loops: Corner[][] = [];
  for (let y = 0; y < piece.height; y++) {
    for (let x = 0; x < piece.width; x++) {
      const isTopEdge = hasSquare(piece, x, y) && !hasSquare(piece, x, y - 1);
      if (isTopEdge && !traced.has(`${x},${y}`)) loops.push(traceLoop(piece, x, y, traced));
    }
  }
  return loops;
}

/** Walks east from a corner with the squares on its right, noting the top edges that it passes. */
function traceLoop(piece: Piece, startX: number, startY: number, traced: Set<string>): Corner[] {
  let [x, y, heading] = [startX, startY, 0];
  const squareAhead = (towards: number): boolean =>
    hasSquare(piece, x + AHEAD_RIGHT[towards][0], y + AHEAD_RIGHT[towards][1]);
  const corners: Corner[] = [];
  for (;;) {
    if (heading === 0) traced.add(`${x},${y}`);
    x += HEADINGS[heading][0];
    y += HEADINGS[heading][1];
    const left = (heading + 3) % 4;
    const next = !squareAhead(heading) ? (heading + 1) % 4 : squareAhead(left) ? left : heading;
    if (x === startX && y === startY && next === 0) return [[x, y, heading, next], ...corners];
    if (next !== heading) corners.push([x, y, heading, next]);
    heading = next;
  }
}

/** The edges that neighbouring squares share. */
export function cellLinesPath(piece: Piece): string {
  let path = "";
  for (let y = 0; y < piece.height; y++) {
    for (let x = 0; x < piece.width; x++) {
      if (!hasSquare(piece, x, y)) continue;
      if (hasSquare(piece, x - 1, y)) path += `M${x} ${y}v1`;
      if (hasSquare(piece, x, y - 1)) path += `M${x} ${y}h1`;
    }
  }
  return path;
}
