/** The card over the well: before a game, during a pause and at the end. */

import { plural } from "../../util/words.ts";
import { find, onClick, setText, setVisible } from "../dom.ts";
import { isStoring } from "../storage.ts";
import { addressText } from "./modes.ts";
import type { Round } from "./round.ts";

export type Phase = "ready" | "playing" | "paused" | "over";

export interface MenuListener {
  start(demo: boolean): void;
  resume(): void;
  /** Leaves a paused game for the choice of modes. */
  chooseAnother(): void;
  /** Returns to the first of the earlier games. */
  takeBack(): void;
  followAddress(): void;
}

const TITLES = { ready: "Stack", paused: "Paused", over: "Game over" };

export class Menu {
  readonly #form = find(".menu", HTMLFormElement);
  readonly #welcome = find("#menu-news", HTMLElement).textContent;
  readonly #replay = find("#replay", HTMLAnchorElement);
  readonly #play = find("#play", HTMLButtonElement);
  #phase: Phase = "ready";

  constructor(listener: MenuListener) {
    const demo = find("#demo", HTMLButtonElement);
    this.#play.disabled = demo.disabled = false;
    onClick("#resume", () => listener.resume());
    onClick("#another", () => listener.chooseAnother());
    onClick("#take-back", () => listener.takeBack());
    // A link to the address already shown would do nothing.
    onClick("#replay", () => this.#replay.hash === location.hash && listener.followAddress());
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      listener.start(event.submitter === demo);
    };
    addEventListener("keydown", ({ key, target }) => {
      const onNothing = target === this.#form || target === document.body;
      if (key !== "Enter" || !onNothing || this.#form.hidden) return;
      if (this.#phase === "paused") listener.resume();
      else listener.start(false);
    });
  }

  show(phase: Phase, round: Round | undefined, earlier: readonly Round[]): void {
    find("main", HTMLElement).dataset.phase = this.#phase = phase;
    this.#form.hidden = phase === "playing";
    if (phase === "playing") return find(".well", HTMLElement).focus();

    setText("#menu-title", TITLES[phase]);
    this.showNews(round);
    this.#replay.hidden = round?.replay === undefined;
    this.#replay.hash = addressText(round?.replay ?? {});
    this.#replay.textContent = `Replay seed ${round?.replay?.seed}`;
    setVisible(".pause-choices", phase === "paused");
    setVisible(".menu-body", phase !== "paused");
    setVisible(".unsaved", !isStoring());
    setVisible("#take-back", earlier.length > 0);
    setText("#take-back span", `Back to ${earlier.length > 1 ? "an earlier" : "the last"} game`);
    setText("#take-back small", plural(earlier[0]?.game.score ?? 0, "point"));
    this.#play.textContent = phase === "ready" ? "Play" : "New game";
    // The form takes the focus, since a late press of Space would click a focused button.
    if (round ?? earlier[0]) this.#form.focus();
  }

  /** Called every frame, since another tab may beat "a new best" at any time. */
  showNews(round: Round | undefined): void {
    setText("#menu-news", round?.summary ?? this.#welcome);
  }
}
