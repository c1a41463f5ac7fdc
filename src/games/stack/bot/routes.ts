/** Where a falling piece can be brought to rest, and how, found with the game's own moves. */

import { identical } from "../../../piece/piece.ts";
import { type Placed, WELL_HEIGHT, WELL_WIDTH } from "../../well.ts";
import { dropped, type Falling, STEERING } from "../falling.ts";
import type { Rows } from "../heap.ts";

/** An input that steers, or letting the piece sink until it rests. */
export type RouteMove = keyof typeof STEERING | "sink";

/** A place for the piece, and the last move of a shortest way there. */
export interface Route {
  readonly end: Falling;
  readonly last?: { readonly move: RouteMove; readonly after: Route };
}

/** Of equally short routes the first is kept, so the bot turns, then shifts, then drops. */
const ROUTE_MOVES: readonly RouteMove[] = ["clockwise", "anticlockwise", "left", "right", "sink"];

function applyMove(move: RouteMove, rows: Rows, falling: Falling): Falling | undefined {
  return move === "sink" ? dropped(rows, falling) : STEERING[move](rows, falling);
}

/** A route to each resting place, those under overhangs too, by a breadth-first search. */
export function routesFrom(rows: Rows, start: Falling): Route[] {
  const seen = new Uint8Array(start.playable.poses.length * WELL_HEIGHT * WELL_WIDTH);
  const indexOf = ({ pose, x, y }: Falling): number => (pose * WELL_HEIGHT + y) * WELL_WIDTH + x;
  const queue: Route[] = [{ end: start }];
  const resting: Route[] = [];
  seen[indexOf(start)] = 1;
  for (const route of queue) {
    for (const move of ROUTE_MOVES) {
      const end = applyMove(move, rows, route.end);
      if (end === undefined) continue;
      if (move === "sink" && end.y === route.end.y) resting.push(route);
      if (seen[indexOf(end)] === 0) queue.push({ end, last: { move, after: route } });
      seen[indexOf(end)] = 1;
    }
  }
  return resting;
}

export function movesOf({ last }: Route): RouteMove[] {
  return last ? [...movesOf(last.after), last.move] : [];
}

/** Whether the moves, from where the piece now is, still end at the target. */
export function leadsTo(
  rows: Rows,
  start: Falling,
  moves: readonly RouteMove[],
  target: Placed,
): boolean {
  const end = moves.reduce<Falling | undefined>(
    (at, move) => at && applyMove(move, rows, at),
    start,
  );
  return end !== undefined && samePlace(dropped(rows, end), target);
}

export function samePlace(a: Placed, b: Placed): boolean {
  return a.x === b.x && a.y === b.y && identical(a.piece, b.piece);
}
