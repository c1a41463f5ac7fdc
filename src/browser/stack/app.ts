/** Stack's page as a whole: it connects the controls, the menu and the canvas to the current game. */

import { Bot } from "../../games/stack/bot/bot.ts";
import { act, advance, type Game, type Input } from "../../games/stack/game.ts";
import { Repeater } from "../../games/stack/repeat.ts";
import type { Sets } from "../../games/stack/supply.ts";
import { onAddress } from "../address.ts";
import type { CanvasAnimation } from "../host.ts";
import { bestScore } from "../storage.ts";
import { readAddress } from "./address.ts";
import { type Action, type ActionListener, flash, listen } from "./controls.ts";
import { Menu, type MenuListener, type Phase } from "./menu.ts";
import { showPanels } from "./panels.ts";
import { Round } from "./round.ts";
import { Scene } from "./scene.ts";
import { Settings } from "./settings.ts";

export class App implements CanvasAnimation, ActionListener, MenuListener {
  readonly #repeater = new Repeater();
  readonly #menu = new Menu(this);
  readonly #settings: Settings;
  #phase: Phase = "ready";
  #round: Round | undefined;
  /** The player's game that another took the place of, which the menu offers back. */
  #replaced: Round | undefined;
  #scene = new Scene();
  /** The best score of the mode that the menu shows. */
  #chosenBest: number | undefined;

  constructor(sets: Sets) {
    this.#settings = new Settings(sets, () => this.#readChosenBest());
    listen(this);
    onAddress(() => this.followAddress());
    this.followAddress();
  }

  advance(elapsed: number): void {
    const round = this.#round;
    if (round === undefined || this.#phase === "paused") return;
    this.#scene.advance(elapsed);
    if (this.#phase !== "playing") return;
    const { game, bot } = round;
    if (bot) return this.#update(round, bot.play(game, elapsed));
    this.#update(round, advance(this.#repeater.advance(elapsed).reduce(act, game), elapsed));
  }

  draw(): void {
    const round = this.#round;
    this.#scene.draw(round?.game);
    const best = round && !round.game.over ? round.best : this.#chosenBest;
    showPanels(round?.game, best, round?.badge ?? "");
  }

  /** Pauses when the window loses focus, except in a demo. */
  leave(): void {
    if (this.#phase === "playing" && !this.#round?.bot) this.#enter("paused");
  }

  press(action: Action): void {
    const round = this.#round;
    if (action === "restart" && (round ?? this.#replaced)) return this.start(!!round?.bot);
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

  release(action: Action): void {
    this.#repeater.release(action as Input);
  }

  followAddress(): void {
    const address = readAddress();
    this.#switchTo(undefined, "ready");
    this.#settings.follow(address);
    if (address.demo) this.start(true);
  }

  start(demo: boolean): void {
    const { chosen } = this.#settings;
    if (typeof chosen === "string") return this.#settings.showProblem();
    // The new round reads the best score, which the old one may just have beaten.
    this.#round?.keepScore();
    this.#switchTo(new Round(chosen, demo ? new Bot(flash) : undefined), "playing");
    this.#settings.writeAddress(demo);
  }

  resume(): void {
    this.#enter("playing");
  }

  chooseAnother(): void {
    this.#switchTo(undefined, "ready");
    this.#settings.writeAddress(false);
  }

  takeBack(): void {
    const round = this.#replaced!;
    this.#replaced = undefined;
    round.renewBest();
    this.#settings.show(round.mode);
    this.#switchTo(round, round.game.over ? "over" : "paused");
  }

  #switchTo(round: Round | undefined, phase: Phase): void {
    const left = this.#round;
    left?.keepScore();
    // A second slip must not push out the game that the first one replaced.
    if (left && !left.bot && (left.hasBegun || !round && !this.#replaced)) this.#replaced = left;
    [this.#round, this.#scene] = [round, new Scene()];
    this.#enter(phase);
  }

  #update(round: Round, game: Game): void {
    round.game = game;
    this.#scene.watch(game);
    if (game.over) this.#enter("over");
  }

  #enter(phase: Phase): void {
    this.#phase = phase;
    this.#repeater.releaseAll();
    // At every pause too, so that closing the page loses no best score.
    this.#round?.keepScore();
    this.#readChosenBest();
    this.#menu.show(phase, this.#round, this.#replaced);
  }

  #readChosenBest(): void {
    const { chosen } = this.#settings;
    this.#chosenBest = typeof chosen === "string" ? undefined : bestScore(chosen.bestKey);
  }
}
