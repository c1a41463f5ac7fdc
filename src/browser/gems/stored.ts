/** What Gems keeps in storage, as `docs/internals/stored-data.md` describes it. */

import {
  continues,
  fromSavedGems,
  type GemsGame,
  movesLeft,
  toSavedGems,
} from "../../games/gems/game.ts";
import { freshSeed, seedInAddress } from "../address.ts";
import { load, loadForTab, recordScore, save, saveForTab } from "../storage.ts";
import { bombsInAddress, fitsAddress } from "./address.ts";

export const HIGH_SCORE = "gems.highScore";
export const COLOUR_BOMBS = "gems.colourBombs";

export interface StoredGame {
  readonly game: GemsGame;
  /** Tells a restarted game from an earlier one of the same deal. Releases up to 1.3 stored none. */
  readonly attempt?: string;
  /** Whether its final score beat the high score, which cannot be told once that is recorded. */
  readonly newHighScore: boolean;
  /** The game that it took the place of, which Undo brings back until the first move. */
  readonly replaced?: StoredGame;
}

/** Each address has a game of its own, so following a `#seed=` link never costs the player one. */
export function gameKey(): string {
  const [seed, bombs] = [seedInAddress(), bombsInAddress()];
  const stem = bombs === undefined ? "gems.game" : `gems.bombs-${bombs ? "on" : "off"}`;
  return seed === undefined ? stem : `${stem}.${seed}`;
}

/**
 * A new game, which remembers the `old` one for Undo. If no move was made in that, it remembers the
 * one before, so that pressing Restart twice by mistake loses nothing.
 */
export function replacing(old: StoredGame | undefined, game: GemsGame): StoredGame {
  const replaced = old?.game.moves.length ? old : old?.replaced;
  return { game, attempt: freshSeed(), newHighScore: false, replaced };
}

/**
 * A game after a move or a hint. After the last move the score is recorded without waiting for the
 * animation, so leaving the page cannot lose it.
 */
export function continuing({ attempt, replaced }: StoredGame, game: GemsGame): StoredGame {
  const newHighScore = movesLeft(game) === 0 && recordScore(HIGH_SCORE, game.score);
  return { game, attempt, newHighScore, replaced: game.moves.length === 0 ? replaced : undefined };
}

/**
 * Stores a game for this tab, and for the next visit. `before` is the game that it follows from, and
 * any other that is under way is set aside, so that no tab overwrites the work of another.
 */
export function storeGame(stored: StoredGame, before: StoredGame | undefined): void {
  const other = otherGame(before);
  save(asideKey(), other && storedValueOfGame(other));
  saveForTab(gameKey(), storedValueOfGame(stored));
  save(gameKey(), storedValueOfGame(stored));
}

/** This tab's game at this address, or the shared one if it has none or another tab has gone on. */
export function loadGame(own = gameIn(loadForTab(gameKey()))): StoredGame | undefined {
  const shared = gameIn(load(gameKey()));
  if (!own || !shared) return own ?? shared;
  if (shared.attempt !== own.attempt) return own;
  if (!continues(shared.game, own.game) || continues(own.game, shared.game)) return own;
  saveForTab(gameKey(), storedValueOfGame(shared));
  return shared;
}

/** A game that is under way at this address, and is no earlier state of the tab's `own`. */
export function otherGame(own: StoredGame | undefined): StoredGame | undefined {
  return [gameKey(), asideKey()].flatMap((key) => gameIn(load(key)) ?? []).find(({ game }) =>
    game.moves.length > 0 && movesLeft(game) > 0 && !(own && continues(own.game, game))
  );
}

function asideKey(): string {
  return `aside.${gameKey()}`;
}

/** Keeps a finished game for this tab alone, and clears the shared one unless it is unfinished. */
export function storeResults(stored: StoredGame): void {
  // This changes nothing unless storage refused the score and the page was then reloaded.
  recordScore(HIGH_SCORE, stored.game.score);
  saveForTab(gameKey(), storedValueOfGame(stored));
  const latest = fromSavedGems(load(gameKey()));
  if (!latest || movesLeft(latest) === 0) save(gameKey(), undefined);
}

export function forgetResults(): void {
  saveForTab(gameKey(), undefined);
}

function storedValueOfGame({ game, replaced, ...rest }: StoredGame): object {
  return { ...toSavedGems(game), ...rest, replaced: replaced && storedValueOfGame(replaced) };
}

function gameIn(value: unknown): StoredGame | undefined {
  const game = fromSavedGems(value);
  if (!game || !fitsAddress(game)) return undefined;
  const { attempt, newHighScore, replaced }: Record<string, unknown> = Object(value);
  return {
    game,
    attempt: typeof attempt === "string" ? attempt : undefined,
    newHighScore: newHighScore === true,
    replaced: gameIn(replaced),
  };
}
