/** A game as it is stored: what became of each piece, from which the rest is played again. */

import { type FallingPosition, hasRoom, positionOf } from "./falling.ts";
import { act, newStackGame, type StackGame } from "./game.ts";
import type { StackSupply } from "./supply.ts";

/** The score is stored because the history does not tell how the pieces were dropped. */
type SavedStack = Pick<StackGame, "history" | "score"> & { readonly falling: FallingPosition };

export function toSavedStack({ history, score, falling }: StackGame): SavedStack {
  return { history, score, falling: positionOf(falling) };
}

/** The game that a stored value describes, or undefined if it does not suit these pieces. */
export function fromSavedStack(value: unknown, supply: StackSupply): StackGame | undefined {
  const { history, score, falling }: Record<string, unknown> = Object(value);
  if (!Array.isArray(history) || !Number.isSafeInteger(score) || Number(score) < 0) return;
  let game = newStackGame(supply);
  for (const step of history) {
    const ready = step === "hold" ? game : movedTo(game, step);
    const next = ready && act(ready, step === "hold" ? "hold" : "hard-drop");
    if (next === undefined || next === ready) return;
    game = next;
  }
  game = { ...game, score: Number(score) };
  return game.over ? game : movedTo(game, falling);
}

function movedTo(game: StackGame, position: unknown): StackGame | undefined {
  if (!Array.isArray(position)) return;
  const [pose, x, y] = position;
  const { playable } = game.falling;
  if (![pose, x, y].every(Number.isInteger) || !playable.poses[pose]) return;
  const falling = { piece: playable.poses[pose].piece, x, y, playable, pose };
  return hasRoom(game.heap.rows, falling) ? { ...game, falling } : undefined;
}
