/** A game of Stack together with how it was started, and what its score is worth. */

import type { Bot } from "../../games/stack/bot/bot.ts";
import { type Game, newGame } from "../../games/stack/game.ts";
import { plural } from "../../util/words.ts";
import { bestScore, recordScore } from "../storage.ts";
import type { Address } from "./address.ts";
import type { Mode } from "./modes.ts";

export class Round {
  game: Game;
  readonly replay: Address | undefined;
  /** Whether the player has made every move. */
  readonly #counts: boolean;
  /** The best score of the other games of this mode. */
  #bestBefore: number | undefined;

  /** With a bot it is a demo, until the player takes over. */
  constructor(readonly mode: Mode, public bot: Bot | undefined) {
    const { supply, replay } = mode.deal();
    [this.game, this.replay] = [newGame(supply), replay];
    this.#counts = bot === undefined;
    this.#bestBefore = bestScore(mode.bestKey);
  }

  /** The best score of the mode, this game included. */
  get best(): number | undefined {
    return this.#isNewBest() ? this.game.score : this.#bestBefore;
  }

  get badge(): string {
    return this.bot ? "Demo" : this.#counts ? "" : "Taken over";
  }

  /** Whether there is anything to lose yet. */
  get hasBegun(): boolean {
    return this.game.score > 0 || this.game.landing !== undefined;
  }

  /** The game so far in a sentence or two. */
  get summary(): string {
    const tally = `${plural(this.game.score, "point")} and ${plural(this.game.lines, "line")}`;
    if (this.bot) return `The bot made ${tally}.`;
    if (!this.#counts) return `${tally}. The bot began, so it does not count for the best score.`;
    return this.#isNewBest() ? `${tally}. A new best!` : `${tally}.`;
  }

  /** For a game that comes back: another may have beaten it while it was away. */
  renewBest(): void {
    const best = bestScore(this.mode.bestKey);
    if (best !== undefined && best > (this.best ?? 0)) this.#bestBefore = best;
  }

  keepScore(): void {
    if (this.#isNewBest()) recordScore(this.mode.bestKey, this.game.score);
  }

  #isNewBest(): boolean {
    return this.#counts && this.game.score > (this.#bestBefore ?? 0);
  }
}
