/** A game as the player meets it: state + input + elapsed time → state. */

import { seeded } from "../random.ts";
import { type CellIndex, type Direction, neighbour, type Swap, swapOf } from "./board.ts";
import { type GemsGame, movesLeft, trySwap } from "./game.ts";
import { placePopups, type Popup, schedule, type TimedStep } from "./playback.ts";
import { validSwaps } from "./runs.ts";
import { pointsOf } from "./steps.ts";

const HINT_DURATION = 2000;

/** The latest swap, being shown. It lasts until the popups of its steps have faded. */
export interface Playback {
  readonly timedSteps: readonly TimedStep[];
  readonly popups: readonly Popup[];
  readonly time: number;
}

export interface Play {
  /** The game after the latest move, even while that move is still being shown. */
  readonly game: GemsGame;
  /** The cell that the keyboard is on. */
  readonly cursor: CellIndex;
  /** Whether the gem under the cursor is picked up, waiting for a neighbour. */
  readonly selected: boolean;
  readonly hint?: { readonly swap: Swap; readonly time: number };
  readonly playback?: Playback;
}

export type GemsInput =
  | { readonly kind: "choose"; readonly cell: CellIndex }
  | { readonly kind: "drag"; readonly cell: CellIndex; readonly direction: Direction }
  | { readonly kind: "arrow"; readonly direction: Direction }
  | { readonly kind: "cancel" }
  /** A hint has a seed of its own, so asking for one never changes what a seed deals. */
  | { readonly kind: "hint"; readonly seed: string }
  | { readonly kind: "restart"; readonly game: GemsGame };

export function startPlay(game: GemsGame): Play {
  return { game, cursor: 0, selected: false };
}

/** The step that is playing. There is one for as long as the board is animating. */
export function currentStep({ playback }: Play): TimedStep | undefined {
  return playback?.timedSteps.find(({ end }) => playback.time < end);
}

/** Whether the game takes input: nothing is animating, and there is a move left to make. */
export function isWaiting(play: Play): boolean {
  return currentStep(play) === undefined && movesLeft(play.game) > 0;
}

/** Whether the last move has been made and shown. */
export function isFinished({ game, playback }: Play): boolean {
  return movesLeft(game) === 0 && playback === undefined;
}

/** The score, without the points that have yet to be shown. */
export function shownScore({ game, playback }: Play): number {
  const coming = playback?.timedSteps.filter(({ start }) => start > playback.time) ?? [];
  return game.score - pointsOf(coming.map(({ step }) => step));
}

/** Lets time pass. Returns `play` itself if nothing is moving. */
export function advancePlay(play: Play, elapsed: number): Play {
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

function lengthOf({ timedSteps, popups }: Playback): number {
  return Math.max(...[...timedSteps, ...popups].map(({ end }) => end));
}

export function respond(play: Play, input: GemsInput): Play {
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
      const hint = { swap: seeded(input.seed).pick(validSwaps(game.board)), time: 0 };
      return { ...play, game: { ...game, hintsLeft: game.hintsLeft - 1 }, hint };
    }
    case "restart":
      return startPlay(input.game);
  }
}

function swapWith(play: Play, cell: CellIndex): Play {
  const { game, steps } = trySwap(play.game, swapOf(play.cursor, cell)!);
  const timedSteps = schedule(steps);
  const playback = { timedSteps, popups: placePopups(timedSteps), time: 0 };
  return game === play.game
    ? { ...play, selected: false, playback }
    : { game, cursor: cell, selected: false, playback };
}
