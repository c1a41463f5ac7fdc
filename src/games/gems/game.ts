/** A game between moves: its board, its score, what the player has left, and how it is saved. */

import { Random, seeded } from "../random.ts";
import { type GemBoard, type Swap, swapOf } from "./board.ts";
import { deal } from "./deal.ts";
import { pointsOf, resolve, type Step } from "./steps.ts";

export const MOVES_PER_GAME = 20;
export const TARGET = 1500;
export const HINTS = 3;

export interface GemsGame {
  readonly seed: string;
  /** Whether a straight five makes a colour bomb. */
  readonly colourBombs: boolean;
  /** The moves made so far. With the two fields above, they decide the board and the score. */
  readonly moves: readonly Swap[];
  readonly hintsLeft: number;
  readonly board: GemBoard;
  readonly score: number;
  readonly randomState: number;
}

export function newGemsGame(seed: string, colourBombs: boolean): GemsGame {
  const random = seeded(seed);
  const board = deal(random);
  const randomState = random.state;
  return { seed, colourBombs, moves: [], hintsLeft: HINTS, board, score: 0, randomState };
}

export function movesLeft(game: GemsGame): number {
  return MOVES_PER_GAME - game.moves.length;
}

/** The game after a swap, and the steps that lead there. A swap that is no move returns `game`. */
export function trySwap(game: GemsGame, swap: Swap): { game: GemsGame; steps: readonly Step[] } {
  if (movesLeft(game) === 0) return { game, steps: [] };
  const random = new Random(game.randomState);
  const { steps, board } = resolve(game.board, swap, random, game.colourBombs);
  if (board === game.board) return { game, steps };
  const moves = [...game.moves, swap];
  const score = game.score + pointsOf(steps);
  return { game: { ...game, moves, board, score, randomState: random.state }, steps };
}

/** Whether a game is the `earlier` one, as it was or after more moves and hints. */
export function continues(game: GemsGame, earlier: GemsGame): boolean {
  return game.seed === earlier.seed && game.colourBombs === earlier.colourBombs &&
    game.hintsLeft <= earlier.hintsLeft &&
    earlier.moves.every((move, index) => String(move) === String(game.moves[index]));
}

/** A game as it is stored: only what the player chose, from which the rest is played again. */
type SavedGems = Pick<GemsGame, "seed" | "colourBombs" | "moves" | "hintsLeft">;

export function toSavedGems({ seed, colourBombs, moves, hintsLeft }: GemsGame): SavedGems {
  return { seed, colourBombs, moves, hintsLeft };
}

/** The game that a stored value describes, or undefined if no one could have played it. */
export function fromSavedGems(value: unknown): GemsGame | undefined {
  const { seed, colourBombs, moves, hintsLeft }: Record<string, unknown> = Object(value);
  if (typeof seed !== "string" || typeof colourBombs !== "boolean" || !Array.isArray(moves)) return;
  if (typeof hintsLeft !== "number" || !Number.isInteger(hintsLeft)) return;
  if (hintsLeft < 0 || hintsLeft > HINTS) return;

  let game: GemsGame = { ...newGemsGame(seed, colourBombs), hintsLeft };
  for (const move of moves) {
    const swap = swapOf(move?.[0], move?.[1]);
    const next = swap ? trySwap(game, swap).game : game;
    if (next === game) return;
    game = next;
  }
  return game;
}
