/** The part of a tiling that shows through a frame. */

import type { Frame } from "../../piece/fits.ts";
import { boundsOf, type Cell } from "../../piece/piece.ts";
import { type Copy, moved } from "../copy.ts";
import type { PeriodicTiling } from "../tiling.ts";

/** One copy in a patch. */
export interface PatchCopy {
  readonly cells: Copy;
  /** The index of the placement that it repeats. */
  readonly placement: number;
  /** How many of each period it lies from that placement. */
  readonly repeat: Cell;
  /** Whether it is that placement itself. */
  readonly isInPeriod: boolean;
}

/** The box around the placements, which begins at the origin. */
export function boxOf({ placements }: PeriodicTiling): Frame {
  const { right, bottom } = boundsOf(placements.flatMap(({ cells }) => cells));
  return { width: right + 1, height: bottom + 1 };
}

/** Every copy with a cell in a frame that has the period's box in its middle. */
export function patchOf(tiling: PeriodicTiling, { width, height }: Frame): PatchCopy[] {
  const box = boxOf(tiling);
  const [left, top] = [(width - box.width) >> 1, (height - box.height) >> 1];
  const [[ux, uy], [vx, vy]] = tiling.periods;
  // By Cramer's rule, no slide within the frame takes more of either period than this.
  const most = (x: number, y: number): number =>
    Math.ceil((width * Math.abs(y) + height * Math.abs(x)) / Math.abs(ux * vy - uy * vx));
  const tiles: PatchCopy[] = [];
  for (let j = -most(ux, uy); j <= most(ux, uy); j++) {
    for (let i = -most(vx, vy); i <= most(vx, vy); i++) {
      tiling.placements.forEach((placed, placement) => {
        const cells = moved(placed.cells, left + i * ux + j * vx, top + i * uy + j * vy);
        if (!cells.some(([x, y]) => x >= 0 && x < width && y >= 0 && y < height)) return;
        tiles.push({ cells, placement, repeat: [i, j], isInPeriod: i === 0 && j === 0 });
      });
    }
  }
  return tiles;
}
