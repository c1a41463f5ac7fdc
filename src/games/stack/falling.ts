/** The falling piece and its moves. A move that is blocked gives `undefined`. */

import { entering, type Placed } from "../well.ts";
import { fits, restingRow, type Rows } from "./heap.ts";
import type { Playable, Spin } from "./playable.ts";

export interface Falling extends Placed {
  readonly playable: Playable;
  /** The index of its pose in `playable.poses`. */
  readonly pose: number;
}

/** Where a falling piece is, in numbers alone. */
export type FallingPosition = readonly [pose: number, x: number, y: number];

export function positionOf({ pose, x, y }: Falling): FallingPosition {
  return [pose, x, y];
}

export function enter(playable: Playable): Falling {
  const { piece, x, y } = entering(playable.poses[playable.entry].piece);
  return { piece, x, y, playable, pose: playable.entry };
}

export function hasRoom(rows: Rows, { piece, x, y }: Placed): boolean {
  return fits(rows, piece, x, y);
}

export function shifted(rows: Rows, falling: Falling, dx: number, dy: number): Falling | undefined {
  const { piece, x, y, playable, pose } = falling;
  return fits(rows, piece, x + dx, y + dy)
    ? { piece, x: x + dx, y: y + dy, playable, pose }
    : undefined;
}

/** The piece where it would come to rest, which is where its ghost is drawn. */
export function dropped(rows: Rows, { piece, x, y, playable, pose }: Falling): Falling {
  return { piece, x, y: restingRow(rows, piece, x, y), playable, pose };
}

export function turned(rows: Rows, falling: Falling, spin: Spin): Falling | undefined {
  const { x, y, playable } = falling;
  const pose = (falling.pose + spin + playable.poses.length) % playable.poses.length;
  const { piece } = playable.poses[pose];
  for (const [dx, dy] of playable.poses[falling.pose].kicks[spin]) {
    if (fits(rows, piece, x + dx, y + dy)) return { piece, x: x + dx, y: y + dy, playable, pose };
  }
}

/** The moves that steer a piece, by the name of their input. */
export const STEERING = {
  left: (rows: Rows, falling: Falling): Falling | undefined => shifted(rows, falling, -1, 0),
  right: (rows: Rows, falling: Falling): Falling | undefined => shifted(rows, falling, 1, 0),
  clockwise: (rows: Rows, falling: Falling): Falling | undefined => turned(rows, falling, 1),
  anticlockwise: (rows: Rows, falling: Falling): Falling | undefined => turned(rows, falling, -1),
};
