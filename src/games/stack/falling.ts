/** The falling piece and its moves. A move that is blocked gives `undefined`. */

import { entering, type Placed } from "../well.ts";
import { fits, restingRow, type Rows } from "./heap.ts";
import type { Shape, Spin } from "./shape.ts";

export interface Falling extends Placed {
  readonly shape: Shape;
  /** The index of its pose in the shape. */
  readonly pose: number;
}

export function enter(shape: Shape): Falling {
  const { piece, x, y } = entering(shape.poses[shape.entry].piece);
  return { piece, x, y, shape, pose: shape.entry };
}

export function isClear(rows: Rows, { piece, x, y }: Placed): boolean {
  return fits(rows, piece, x, y);
}

export function shifted(rows: Rows, falling: Falling, dx: number, dy: number): Falling | undefined {
  const { piece, x, y, shape, pose } = falling;
  return fits(rows, piece, x + dx, y + dy)
    ? { piece, x: x + dx, y: y + dy, shape, pose }
    : undefined;
}

/** The piece where it would come to rest, which is where its ghost is drawn. */
export function dropped(rows: Rows, { piece, x, y, shape, pose }: Falling): Falling {
  return { piece, x, y: restingRow(rows, piece, x, y), shape, pose };
}

export function turned(rows: Rows, falling: Falling, spin: Spin): Falling | undefined {
  const { x, y, shape } = falling;
  const pose = (falling.pose + spin + shape.poses.length) % shape.poses.length;
  const { piece } = shape.poses[pose];
  for (const [dx, dy] of shape.poses[falling.pose].kicks[spin]) {
    if (fits(rows, piece, x + dx, y + dy)) return { piece, x: x + dx, y: y + dy, shape, pose };
  }
}

/** The moves that steer a piece, by the name of their input. */
export const STEERING = {
  left: (rows: Rows, falling: Falling): Falling | undefined => shifted(rows, falling, -1, 0),
  right: (rows: Rows, falling: Falling): Falling | undefined => shifted(rows, falling, 1, 0),
  clockwise: (rows: Rows, falling: Falling): Falling | undefined => turned(rows, falling, 1),
  anticlockwise: (rows: Rows, falling: Falling): Falling | undefined => turned(rows, falling, -1),
};
