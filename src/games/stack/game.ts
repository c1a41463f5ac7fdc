/** The rules of Stack: a game and an input, or a game and some time, give the next game. */

import { ROW_TIME } from "../well.ts";
import {
  dropped,
  enter,
  type Falling,
  type FallingPosition,
  hasRoom,
  positionOf,
  shifted,
  STEERING,
} from "./falling.ts";
import { EMPTY_HEAP, type Heap, land } from "./heap.ts";
import { type Playable, playableOf } from "./playable.ts";
import type { StackSupply } from "./supply.ts";

export type StackInput = keyof typeof STEERING | "soft-drop" | "hard-drop" | "hold";

/** Milliseconds from touching down to locking. */
export const LOCK_DELAY = 500;
/** How often steering may restart that delay, until the piece reaches a lower row. */
const LOCK_RESETS = 15;

const LINES_PER_LEVEL = 5;
/** Each level multiplies the time for a row by this, down to `SHORTEST_ROW_TIME`. */
const QUICKENING = 0.9;
const SHORTEST_ROW_TIME = 50;

const SOFT_DROP_POINTS = 1;
const HARD_DROP_POINTS = 2;

/** What happened when a piece locked, for the view to play. */
export interface Landing {
  readonly placed: Falling;
  /** Rows that it fell in a hard drop. */
  readonly dropDistance: number;
  /** The heap that it landed on. */
  readonly before: Heap;
  readonly cleared: readonly number[];
  readonly points: number;
}

/** The falling piece and its timers, which are reset for each new piece. */
interface Descent {
  readonly falling: Falling;
  /** Milliseconds since it last fell a row. */
  readonly waited: number;
  /** Milliseconds of the lock delay that have run, once it has touched down. */
  readonly rested: number | undefined;
  readonly resets: number;
  /** The lowest that its bottom has been. */
  readonly deepest: number;
}

export interface StackGame extends Descent {
  readonly heap: Heap;
  readonly next: Playable;
  readonly supply: StackSupply;
  readonly held: Playable | undefined;
  readonly mayHold: boolean;
  readonly score: number;
  readonly lines: number;
  /** The latest landing, if any piece has locked. */
  readonly landing: Landing | undefined;
  /** Each use of Hold, and where each piece locked. With the supply, it decides the heap. */
  readonly history: readonly (FallingPosition | "hold")[];
  /** Whether the game has ended, because the falling piece had no room to enter. */
  readonly over: boolean;
}

export function levelAt(lines: number): number {
  return 1 + Math.floor(lines / LINES_PER_LEVEL);
}

/** Whole milliseconds for a piece to fall one row. */
export function rowTimeAt(level: number): number {
  return Math.max(SHORTEST_ROW_TIME, Math.round(ROW_TIME * QUICKENING ** (level - 1)));
}

/** The first line of a clear is worth 100, the second 200, and so on, all times the level. */
function linePoints(lines: number, level: number): number {
  return 100 * level * lines * (lines + 1) / 2;
}

export function newStackGame(supply: StackSupply): StackGame {
  const [first, rest] = supply(levelAt(0));
  return {
    ...descentOf(playableOf(first)),
    ...draw(rest, 0),
    heap: EMPTY_HEAP,
    held: undefined,
    mayHold: true,
    score: 0,
    lines: 0,
    landing: undefined,
    history: [],
    over: false,
  };
}

/** The game after an input. One that can do nothing gives back the very same game. */
export function act(game: StackGame, input: StackInput): StackGame {
  if (game.over) return game;
  const { heap: { rows }, falling } = game;
  if (input === "hold") return hold(game);
  if (input === "hard-drop") return lock(game);
  if (input === "soft-drop") {
    const lower = shifted(rows, falling, 0, 1);
    if (lower === undefined) return game;
    return moveTo({ ...game, waited: 0, score: game.score + SOFT_DROP_POINTS }, lower);
  }
  const steered = STEERING[input](rows, falling);
  if (steered === undefined) return game;
  const restarts = game.rested !== undefined && game.resets < LOCK_RESETS;
  return moveTo(restarts ? { ...game, rested: 0, resets: game.resets + 1 } : game, steered);
}

/** The game some milliseconds later, however they are cut into frames. */
export function advanceStack(game: StackGame, elapsed: number): StackGame {
  while (!game.over) {
    const lower = shifted(game.heap.rows, game.falling, 0, 1);
    const due = lower
      ? rowTimeAt(levelAt(game.lines)) - game.waited
      : Math.max(LOCK_DELAY - (game.rested ?? 0), 0);
    const passed = Math.min(elapsed, due);
    // The lock delay runs on in the air, or turning a piece could keep it up for ever.
    const rested = lower && game.rested === undefined ? undefined : (game.rested ?? 0) + passed;
    if (elapsed < due) return { ...game, rested, waited: lower ? game.waited + passed : 0 };
    game = lower ? moveTo({ ...game, rested, waited: 0 }, lower) : lock(game);
    elapsed -= due;
  }
  return game;
}

function descentOf(playable: Playable): Descent {
  const falling = enter(playable);
  return { falling, waited: 0, rested: undefined, resets: 0, deepest: falling.piece.height };
}

function draw(supply: StackSupply, lines: number): Pick<StackGame, "next" | "supply"> {
  const [piece, rest] = supply(levelAt(lines));
  return { next: playableOf(piece), supply: rest };
}

function moveTo(game: StackGame, falling: Falling): StackGame {
  const bottom = falling.y + falling.piece.height;
  return bottom > game.deepest
    ? { ...game, falling, rested: undefined, resets: 0, deepest: bottom }
    : { ...game, falling };
}

/** Swaps the falling and held pieces, unless the incoming one has no room, which would end the game. */
function hold(game: StackGame): StackGame {
  const descent = descentOf(game.held ?? game.next);
  if (!game.mayHold || !hasRoom(game.heap.rows, descent.falling)) return game;
  const drawn = game.held ? {} : draw(game.supply, game.lines);
  const history = [...game.history, "hold" as const];
  return { ...game, ...descent, ...drawn, history, held: game.falling.playable, mayHold: false };
}

/** Drops the piece as far as it goes, clears lines, and brings in the next. */
function lock(game: StackGame): StackGame {
  const placed = dropped(game.heap.rows, game.falling);
  const dropDistance = placed.y - game.falling.y;
  const { heap, cleared } = land(game.heap, placed);
  const points = linePoints(cleared.length, levelAt(game.lines));
  const lines = game.lines + cleared.length;
  const descent = descentOf(game.next);
  return {
    ...descent,
    ...draw(game.supply, lines),
    heap,
    held: game.held,
    mayHold: true,
    score: game.score + points + dropDistance * HARD_DROP_POINTS,
    lines,
    landing: { placed, dropDistance, before: game.heap, cleared, points },
    history: [...game.history, positionOf(placed)],
    over: !hasRoom(heap.rows, descent.falling),
  };
}
