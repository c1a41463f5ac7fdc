/** Painting a gem on the board's canvas, where a cell is one unit. */

import { ART_SIZE, gemName, layersOf } from "../../games/gems/art.ts";
import { BOARD_SIDE, type Gem, type Point } from "../../games/gems/board.ts";
import type { Context } from "../host.ts";

/** Each kind of gem is some twenty paths, so it is drawn once for a board size and then copied. */
const sprites = new Map<string, HTMLCanvasElement>();

export function paintGem(
  context: Context,
  gem: Gem,
  { x, y }: Point,
  { scale = 1, opacity = 1 }: { scale?: number; opacity?: number } = {},
): void {
  const cellPixels = context.canvas.width / BOARD_SIDE;
  const sprite = spriteOf(gem, Math.ceil(cellPixels));
  const size = Math.round(sprite.width * scale);
  const edge = (centre: number): number => Math.round(centre * cellPixels - size / 2);
  // Copied onto whole pixels with no transform, a sprite stays sharp and needs no resampling.
  context.save();
  context.resetTransform();
  context.globalAlpha = opacity;
  context.drawImage(sprite, edge(x), edge(y), size, size);
  context.restore();
}

function spriteOf(gem: Gem, pixels: number): HTMLCanvasElement {
  const name = gemName(gem);
  const known = sprites.get(name);
  if (known?.width === pixels) return known;

  const sprite = document.createElement("canvas");
  sprite.width = sprite.height = pixels;
  const context = sprite.getContext("2d")!;
  context.translate(pixels / 2, pixels / 2);
  context.scale(pixels / ART_SIZE, pixels / ART_SIZE);
  context.lineJoin = "round";
  for (const { path, fill, stroke } of layersOf(gem)) {
    const outline = new Path2D(path);
    context.fillStyle = fill;
    context.fill(outline);
    if (stroke === undefined) continue;
    context.strokeStyle = stroke.colour;
    context.lineWidth = stroke.width;
    context.stroke(outline);
  }
  sprite.addEventListener("contextlost", () => sprites.delete(name));
  sprites.set(name, sprite);
  return sprite;
}
