/** A game as it is stored: only what the player chose, from which the rest is played again. */

import { swapOf } from "./board.ts";
import { type GemsGame, HINTS, newGemsGame, trySwap } from "./game.ts";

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
