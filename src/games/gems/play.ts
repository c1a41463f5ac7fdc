/** A game as the player meets it: state + input + elapsed time → state. */

import type { Random } from "../random.ts";
import { type Cell, type Direction, neighbour, type Swap, swapOf } from "./board.ts";
import { type Game, movesLeft, trySwap } from "./game.ts";
import { type Beat, schedule } from "./playback.ts";
import { placePopups, type Popup } from "./popups.ts";
import { validSwaps } from "./runs.ts";
import { pointsOf } from "./steps.ts";

const HINT_DURATION = 2000;

/** The latest swap, being shown. It outlasts its beats while their popups fade. */
export interface Playback {
  readonly beats: readonly Beat[];
  readonly popups: readonly Popup[];
  readonly time: number;
}

export interface Play {
  /** Already the outcome of any move that is still being shown. */
  readonly game: Game;
  /** The cell that the keyboard is on. */
  readonly cursor: Cell;
  /** Whether the gem under the cursor is picked up, waiting for a neighbour. */
  readonly selected: boolean;
  readonly hint?: { readonly swap: Swap; readonly time: number };
  readonly playback?: Playback;
}

export type Input =
  | { readonly kind: "choose"; readonly cell: Cell }
  | { readonly kind: "drag"; readonly cell: Cell; readonly direction: Direction }
  | { readonly kind: "arrow"; readonly direction: Direction }
  | { readonly kind: "cancel" }
  /** Hints bring their own randomness, so asking for one never changes what a seed deals. */
  | { readonly kind: "hint"; readonly random: Random }
  | { readonly kind: "restart"; readonly game: Game };

export function startPlay(game: Game): Play {
  return { game, cursor: 0, selected: false };
}

/** The beat that is playing. There is one for as long as the board is animating. */
export function currentBeat({ playback }: Play): Beat | undefined {
  return playback?.beats.find(({ end }) => playback.time < end);
}

/** Whether the game takes input: nothing is animating, and there is a move left to make. */
export function isWaiting(play: Play): boolean {
  return currentBeat(play) === undefined && movesLeft(play.game) > 0;
}

/** Whether the last move has been made and shown. */
export function isFinished({ game, playback }: Play): boolean {
  return movesLeft(game) === 0 && playback === undefined;
}

/** The score, without the points that have yet to be shown. */
export function shownScore({ game, playback }: Play): number {
  const coming = playback?.beats.filter(({ start }) => start > playback.time) ?? [];
  return game.score - pointsOf(coming.map(({ step }) => step));
}

/** Lets time pass. Returns `play` itself if nothing is moving. */
export function advance(play: Play, elapsed: number): Play {
  const { hint, playback } = play;
  if (!hint && !playback) return play;
  const aged = <Timed extends { time: number }>(timed: Timed, limit: number): Timed | undefined =>
    timed.time + elapsed < limit ? { ...timed, time: timed.time + elapsed } : undefined;
  return {
    ...play,
    hint: hint && aged(hint, HINT_DURATION),
    playback: playback && aged(playback, lengthOf(playback)),
  };
}

function lengthOf({ beats, popups }: Playback): number {
  return Math.max(...[...beats, ...popups].map(({ end }) => end));
}

export function respond(play: Play, input: Input): Play {
  if (!isWaiting(play)) return play;
  const { game, cursor, selected } = play;
  switch (input.kind) {
    case "choose":
      return selected && swapOf(cursor, input.cell)
        ? swapWith(play, input.cell)
        : { ...play, cursor: input.cell, selected: !selected || input.cell !== cursor };
    case "drag":
      return respond({ ...play, cursor: input.cell, selected: true }, { ...input, kind: "arrow" });
    case "arrow": {
      const cell = neighbour(cursor, input.direction);
      if (cell === undefined) return play;
      return selected ? swapWith(play, cell) : { ...play, cursor: cell };
    }
    case "cancel":
      return { ...play, selected: false };
    case "hint": {
      if (play.hint || game.hintsLeft === 0) return play;
      const hint = { swap: input.random.pick(validSwaps(game.board)), time: 0 };
      return { ...play, game: { ...game, hintsLeft: game.hintsLeft - 1 }, hint };
    }
    case "restart":
      return startPlay(input.game);
  }
}

function swapWith(play: Play, cell: Cell): Play {
  const { game, steps } = trySwap(play.game, swapOf(play.cursor, cell)!);
  const beats = schedule(steps);
  const playback = { beats, popups: placePopups(beats), time: 0 };
  return game === play.game
    ? { ...play, selected: false, playback }
    : { game, cursor: cell, selected: false, playback };
}
