/** An answer as an SVG image. A page can restyle its classes `ground`, `field` and `period`. */

import { glaze, hueOf } from "../../draw/colour.ts";
import { cellLinesPath, roundedPath } from "../../draw/outline.ts";
import type { Frame } from "../../piece/fits.ts";
import { decode } from "../../piece/notation.ts";
import { boundsOf, fromCells, type Piece } from "../../piece/piece.ts";
import { type Copy, moved, ringsAround } from "../copy.ts";
import type { NoTiling, PeriodicTiling } from "../tiling.ts";
import { boxOf, type PatchCopy, patchOf } from "./patch.ts";

const CELL_PIXELS = 32;
/** In cells: half the gap between tiles, their corners' radius, and the room around a period. */
const [INSET, RADIUS, MARGIN] = [0.06, 0.24, 3];
/** A patch has room for at least about this many copies. */
const COPIES_SHOWN = 48;
/** A repeat's shade goes by whether it is an odd number of each period away, so neighbours differ. */
const SHADES = [0, 0.66, 0.33, 1];

/** A patch of the tiling, or the cells that cannot be covered. `aspect` is width over height. */
export function tilingSvg(tiling: PeriodicTiling | NoTiling, aspect: number = 4 / 3): string {
  const piece = decode(tiling.id);
  return tiling.tiles ? patchSvg(piece, tiling, aspect) : neighbourhoodSvg(piece, tiling, aspect);
}

function patchSvg(piece: Piece, tiling: PeriodicTiling, aspect: number): string {
  const frame = frameAround(boxOf(tiling), MARGIN, aspect, COPIES_SHOWN * piece.size);
  const copies = tiling.placements.length;
  const ownHue = hueOf(piece);
  const hueAt = (placement: number): number => ownHue + placement / Math.max(copies, 6);
  const repeated = ({ cells, placement, repeat: [i, j] }: PatchCopy): string => {
    const [x, y] = cells[cells.length >> 1];
    const [across, down] = [x / frame.width - 0.5, y / frame.height - 0.5];
    // Where many hues show the period already, a drift of hue across the patch would only blur it.
    const drift = (0.2 * across + 0.12 * down) / Math.sqrt(copies);
    const shade = SHADES[(i & 1) + 2 * (j & 1)];
    const tone = copies === 1 ? shade : 0.7 * (placement & 1) + 0.3 * shade;
    const paleness = 0.14 + 0.4 * tone + 0.25 * (across ** 2 + down ** 2);
    return shapeAt(cells, `fill="${glaze(hueAt(placement) + drift, paleness)}"`);
  };
  const tiles = patchOf(tiling, frame);
  const field = tiles.filter(({ isInPeriod }) => !isInPeriod).map(repeated);
  const period = tiles.filter(({ isInPeriod }) => isInPeriod);
  return image(frame, field, period.map((tile) => [tile.cells, glaze(hueAt(tile.placement))]));
}

/** The rings grow redder towards the last, with which they can no longer be covered. */
function neighbourhoodSvg(piece: Piece, { distance }: NoTiling, aspect: number): string {
  const frame = frameAround(piece, distance + 1, aspect, 0);
  const left = (frame.width - piece.width >> 1) - distance;
  const top = (frame.height - piece.height >> 1) - distance;
  const [own, ...rings] = ringsAround(piece, distance).map((ring) => moved(ring, left, top));
  const field = rings.flatMap((ring, i) => {
    const inward = 1 - (i + 1) / distance;
    const paint = `fill="${glaze(inward / 4, 0.45 + inward / 3)}"`;
    return ring.map((cell) => shapeAt([cell], paint));
  });
  return image(frame, field, [[own, glaze(hueOf(piece))]]);
}

function frameAround(box: Frame, margin: number, aspect: number, leastArea: number): Frame {
  const height = Math.max(
    box.height + 2 * margin,
    (box.width + 2 * margin) / aspect,
    Math.sqrt(leastArea / aspect),
  );
  // Whole cells, and as many on one side of the box as on the other.
  const widen = (side: number, to: number): number => side + 2 * Math.ceil((to - side) / 2);
  return { width: widen(box.width, height * aspect), height: widen(box.height, height) };
}

/** The picked copies stand out by their full colour, their squares and an outline. */
function image(
  { width, height }: Frame,
  field: readonly string[],
  picked: readonly (readonly [Copy, fill: string])[],
): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" ` +
    `width="${width * CELL_PIXELS}" height="${height * CELL_PIXELS}" ` +
    `preserveAspectRatio="xMidYMid slice">`,
    `<rect class="ground" width="${width}" height="${height}" fill="#fffdf8"/>`,
    '<g class="field">',
    ...field,
    "</g>",
    `<g class="period" stroke="#221f1a" stroke-width=".36">`,
    ...picked.map(([cells]) => shapeAt(cells, 'fill="none"')),
    "</g>",
    ...picked.flatMap(([cells, fill]) => [
      shapeAt(cells, `fill="${fill}"`),
      shapeAt(cells, 'stroke="#000" stroke-width=".05" opacity=".2"', cellLinesPath),
    ]),
    "</svg>\n",
  ].join("\n");
}

function shapeAt(
  cells: Copy,
  paint: string,
  pathOf: (piece: Piece) => string = (piece) => roundedPath(piece, INSET, RADIUS),
): string {
  const { left, top } = boundsOf(cells);
  return `<path transform="translate(${left} ${top})" ${paint} d="${pathOf(fromCells(cells))}"/>`;
}
