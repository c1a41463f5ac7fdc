/** Pieces on a canvas, one unit to a cell. The well behind them is drawn by `well.css`. */

import type { Colour } from "../draw/colour.ts";
import { cellLinesPath, outlinePath } from "../draw/outline.ts";
import type { Placed } from "../games/well.ts";
import type { Piece } from "../piece/piece.ts";
import { at, beginFrame, type Context } from "./host.ts";

interface Paths {
  readonly outline: Path2D;
  readonly cellLines: Path2D;
}

/** The fewest cells across a preview, so that small pieces are all drawn to one scale. */
const PREVIEW_CELLS = 5;

const knownPaths = new WeakMap<Piece, Paths>();

/** The paths of a piece, worked out once rather than on every frame. */
export function pathsOf(piece: Piece): Paths {
  const paths = knownPaths.get(piece) ?? {
    outline: new Path2D(outlinePath(piece)),
    cellLines: new Path2D(cellLinesPath(piece)),
  };
  knownPaths.set(piece, paths);
  return paths;
}

export function paintPiece(context: Context, placed: Placed, { fill, edge }: Colour): void {
  const { outline, cellLines } = pathsOf(placed.piece);
  at(context, placed, () => {
    context.fillStyle = fill;
    context.fill(outline);
    context.strokeStyle = edge;
    context.lineJoin = "round";
    context.lineWidth = 0.12;
    context.stroke(outline);
    context.globalAlpha *= 0.2;
    context.lineWidth = 0.08;
    context.stroke(cellLines);
  });
}

/** Shows one piece, or none, in the middle of a square canvas. */
export function paintPreview(
  canvas: HTMLCanvasElement,
  piece: Piece | undefined,
  colourOf: (piece: Piece) => Colour,
): void {
  const cells = Math.max(PREVIEW_CELLS, piece?.width ?? 0, piece?.height ?? 0) + 1;
  const context = beginFrame(canvas, cells);
  if (piece === undefined) return;
  const centred = { piece, x: (cells - piece.width) / 2, y: (cells - piece.height) / 2 };
  paintPiece(context, centred, colourOf(piece));
}
