/** Numbers and results, as the page words them. */

import type { Game } from "../../games/stack/game.ts";

export const { format: figure } = new Intl.NumberFormat("en");

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** The game so far in a sentence or two. */
export function summaryOf({ score, lines }: Game, best: number | undefined, demo: boolean): string {
  const tally = `${counted(score, "point")} and ${counted(lines, "line")}`;
  if (demo) return `The bot made ${tally}.`;
  return score > (best ?? 0) ? `${tally}. A new best!` : `${tally}.`;
}
