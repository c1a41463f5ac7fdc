/** A game of Stack together with how it was started, and what its score is worth. */

import type { Bot } from "../../games/stack/bot/bot.ts";
import { newStackGame, type StackGame } from "../../games/stack/game.ts";
import { plural } from "../../util/words.ts";
import { freshSeed } from "../address.ts";
import { bestScore, recordScore } from "../storage.ts";
import type { Address, Mode } from "./modes.ts";

export class Round {
  game: StackGame;
  /** Whether the player has made every move. */
  counts: boolean;
  /** The score with which this game last raised the stored best. */
  recorded: number | undefined;

  /** With a bot it is a demo, until the player takes over. */
  constructor(
    readonly mode: Mode,
    public bot?: Bot,
    readonly seed = mode.address?.seed ?? freshSeed(),
  ) {
    this.game = newStackGame(mode.deal(seed));
    this.counts = bot === undefined;
  }

  /** The address that deals the same pieces, if there is one. */
  get replay(): Address | undefined {
    return this.mode.address && { ...this.mode.address, seed: this.seed };
  }

  /** The best score of the mode, this game included. */
  get best(): number | undefined {
    const stored = bestScore(this.mode.bestKey);
    return this.counts && this.game.score > (stored ?? 0) ? this.game.score : stored;
  }

  get badge(): string {
    return this.bot ? "Demo" : this.counts ? "" : "Taken over";
  }

  /** The game so far in a sentence or two. */
  get summary(): string {
    const { score, lines } = this.game;
    const tally = `${plural(score, "point")} and ${plural(lines, "line")}`;
    if (this.bot) return `The bot made ${tally}.`;
    if (!this.counts) return `${tally}. The bot began, so it does not count for the best score.`;
    return score === this.recorded && score === this.best ? `${tally}. A new best!` : `${tally}.`;
  }

  keepScore(): void {
    const { score } = this.game;
    if (this.counts && score > 0 && recordScore(this.mode.bestKey, score)) this.recorded = score;
  }
}
