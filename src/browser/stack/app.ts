/** Stack's page as a whole: it connects the controls, the menu and the canvas to the current game. */

import { Bot } from "../../games/stack/bot/bot.ts";
import { act, advanceStack, type StackGame, type StackInput } from "../../games/stack/game.ts";
import { Repeater } from "../../games/stack/repeat.ts";
import { onAddress } from "../address.ts";
import { setVisible } from "../dom.ts";
import type { CanvasAnimation } from "../host.ts";
import { bestScore } from "../storage.ts";
import { type ActionListener, flash, listen, type StackAction } from "./controls.ts";
import type { Looks } from "./looks.ts";
import { Menu, type MenuListener, type Phase } from "./menu.ts";
import { addressText, type BuiltSet, readAddress } from "./modes.ts";
import { Round } from "./round.ts";
import { Scene, showPanels } from "./scene.ts";
import { ModeSettings } from "./settings.ts";
import { StoredRounds, worthOf } from "./stored.ts";

/** How many of the latest games the player can go back to. The best unfinished one is kept too. */
const RECENT_GAMES = 3;
/** Undo is offered until a new game has locked or held this many pieces. */
const UNDO_PIECES = 3;

export class StackApp implements CanvasAnimation, ActionListener, MenuListener {
  readonly #repeater = new Repeater();
  readonly #menu = new Menu(this);
  readonly #settings: ModeSettings;
  readonly #stored: StoredRounds;
  #phase: Phase = "ready";
  #round: Round | undefined;
  /** The games that the player left for a new one, in the order in which they are offered back. */
  #earlier: Round[];
  #scene = new Scene();

  constructor(set: BuiltSet, readonly looks: Looks) {
    this.#settings = new ModeSettings(set);
    this.#stored = new StoredRounds(set);
    listen(this);
    onAddress(() => this.followAddress());
    const rounds = this.#stored.load();
    const [latest] = rounds;
    const asked = addressText(readAddress());
    const isWanted = latest && ["", addressText(latest.mode.address ?? {})].includes(asked);
    const resumes = isWanted && !latest.game.over;
    // A game that was only opened comes back on a reload, but is not offered.
    const offered = rounds.slice(Number(resumes))
      .filter(({ game }) => game.score > 0 || game.history.length > 0);
    this.#earlier = [...resumes ? [latest] : [], ...withPointsFirst(offered)];
    if (resumes) this.takeBack();
    else this.followAddress();
  }

  advance(elapsed: number): void {
    const round = this.#round;
    if (round === undefined || this.#phase === "paused") return;
    this.#scene.advance(elapsed);
    if (this.#phase !== "playing") return;
    const { game, bot } = round;
    if (bot) return this.#update(round, bot.play(game, elapsed));
    this.#update(round, advanceStack(this.#repeater.advance(elapsed).reduce(act, game), elapsed));
  }

  draw(): void {
    const round = this.#round;
    this.#scene.draw(round?.game, this.looks);
    const best = round && !round.game.over ? round.best : this.#chosenBest();
    showPanels(round?.game, best, round?.badge ?? "", this.looks);
    setVisible("#undo", this.#offersUndo());
    setVisible("#take-over", this.#phase === "playing" && round?.bot !== undefined);
    this.#menu.showNews(round);
  }

  /** Pauses when the window loses focus, except in a demo. */
  leave(): void {
    if (this.#phase === "playing" && !this.#round?.bot) this.#enter("paused");
  }

  press(action: StackAction): void {
    const round = this.#round;
    if (action === "undo") return this.#offersUndo() ? this.takeBack() : undefined;
    if (action === "restart" && (round ?? this.#earlier[0])) return this.start(!!round?.bot);
    if (action === "restart" || round === undefined || this.#phase === "over") return;
    if (action === "pause") return this.#enter(this.#phase === "paused" ? "playing" : "paused");
    if (this.#phase === "paused") return;
    if (round.bot) {
      round.bot = undefined;
      this.#settings.writeAddress(false);
    }
    flash(action);
    this.#repeater.press(action);
    this.#update(round, act(round.game, action));
  }

  release(action: StackAction): void {
    this.#repeater.release(action as StackInput);
  }

  followAddress(): void {
    const address = readAddress();
    this.#replaceWith(undefined, "ready");
    this.#settings.follow(address);
    if (address.demo) this.start(true);
  }

  start(demo: boolean): void {
    const { chosen } = this.#settings;
    if (typeof chosen === "string") return this.#settings.showProblem();
    this.#replaceWith(new Round(chosen, demo ? new Bot(flash) : undefined), "playing");
    this.#settings.writeAddress(demo);
  }

  resume(): void {
    this.#enter("playing");
  }

  chooseAnother(): void {
    this.#replaceWith(undefined, "ready");
    this.#settings.writeAddress(false);
  }

  takeBack(): void {
    const [[round, ...others], left] = [this.#earlier, this.#round];
    // The game that is left goes last, so that each comes back in its turn.
    this.#earlier = left && this.#isWorthKeeping(left) ? [...others, left] : others;
    this.#settings.show(round.mode);
    this.#switchTo(round, round.game.over ? "over" : "paused");
  }

  #offersUndo(): boolean {
    const round = this.#round;
    return this.#phase === "playing" && this.#earlier[0]?.game.over === false &&
      round?.counts === true && round.game.history.length < UNDO_PIECES;
  }

  /** A game just begun is dropped, so that Undo still finds the real one after two Restarts. */
  #isWorthKeeping({ bot, game }: Round): boolean {
    return !bot && (game.landing !== undefined || game.score > 0 && this.#earlier.length === 0);
  }

  #replaceWith(round: Round | undefined, phase: Phase): void {
    const left = this.#round;
    if (left && this.#isWorthKeeping(left)) {
      const waiting = [left, ...this.#earlier.filter(({ game }) => !game.over)];
      const rivals = waiting.filter((other) => worthOfRound(other) === worthOfRound(left));
      const highest = rivals.reduce((a, b) => b.game.score > a.game.score ? b : a);
      this.#earlier = withPointsFirst(
        waiting.filter((one) => rivals.indexOf(one) < RECENT_GAMES || one === highest),
      );
    }
    this.#switchTo(round, phase);
  }

  #switchTo(round: Round | undefined, phase: Phase): void {
    this.#round?.keepScore();
    [this.#round, this.#scene] = [round, new Scene(round?.game)];
    this.#enter(phase);
  }

  #update(round: Round, game: StackGame): void {
    const hasLanded = game.landing !== round.game.landing;
    round.game = game;
    this.#scene.watch(game);
    if (game.over) this.#enter("over");
    // The game is saved at every landing too, since a browser that crashes gives no warning.
    else if (hasLanded && this.#stored.isQuick) this.#keep();
  }

  #enter(phase: Phase): void {
    this.#phase = phase;
    this.#repeater.releaseAll();
    this.#keep();
    this.#menu.show(phase, this.#round, this.#earlier);
  }

  /** Stores the best score and the games. A menu or a demo leaves storage alone. */
  #keep(): void {
    const round = this.#round;
    if (round === undefined || round.bot) return;
    round.keepScore();
    this.#stored.save([round, ...this.#earlier]);
  }

  /** The best score of the mode that the menu shows. */
  #chosenBest(): number | undefined {
    const { chosen } = this.#settings;
    return typeof chosen === "string" ? undefined : bestScore(chosen.bestKey);
  }
}

function worthOfRound({ counts, game }: Round): number {
  return worthOf({ ...game, counts });
}

/** The same games in their order, but with those that have no points after the others. */
function withPointsFirst(rounds: readonly Round[]): Round[] {
  return rounds.toSorted((a, b) => Math.sign(b.game.score) - Math.sign(a.game.score));
}
