/** The card over the well: before a game, during a pause and at the end. */

import { plural } from "../../util/words.ts";
import type { Game } from "../../games/stack/game.ts";
import { find, setText } from "../dom.ts";
import { type Address, hashOf } from "./address.ts";

export type Phase = "ready" | "playing" | "paused" | "over";

const TITLES = { ready: "Stack", paused: "Paused", over: "Game over" };

export class Menu {
  readonly #form = find(".menu", HTMLFormElement);
  readonly #news = find("#menu-news", HTMLElement);
  readonly #welcome = this.#news.textContent;
  readonly #replay = find("#replay", HTMLAnchorElement);
  readonly #resume = find("#resume", HTMLButtonElement);
  readonly #play = find("#play", HTMLButtonElement);

  constructor(start: (demo: boolean) => void, resume: () => void) {
    const demo = find("#demo", HTMLButtonElement);
    this.#play.disabled = demo.disabled = false;
    this.#resume.onclick = resume;
    // A link to the address already shown would do nothing.
    this.#replay.onclick = () => history.replaceState(null, "", "#");
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      start(event.submitter === demo);
    };
    addEventListener("keydown", (event) => {
      const onNothing = event.target === this.#form || event.target === document.body;
      if (event.key === "Enter" && onNothing && !this.#form.hidden) {
        (this.#resume.hidden ? this.#play : this.#resume).click();
      }
    });
  }

  show(phase: Phase, news = this.#welcome, replay?: Address): void {
    find("main", HTMLElement).dataset.phase = phase;
    this.#form.hidden = phase === "playing";
    if (phase === "playing") return find(".well", HTMLElement).focus();

    setText("#menu-title", TITLES[phase]);
    this.#news.textContent = news;
    this.#replay.hidden = replay === undefined;
    this.#replay.href = hashOf(replay ?? {});
    this.#replay.textContent = `Replay seed ${replay?.seed}`;
    this.#resume.hidden = phase !== "paused";
    this.#play.textContent = phase === "ready" ? "Play" : "New game";
    this.#play.classList.toggle("primary", phase !== "paused");
    // The form takes the focus, since a late press of Space would click a focused button.
    if (phase !== "ready") this.#form.focus();
  }
}

/** The game so far in a sentence or two. */
export function summaryOf({ score, lines }: Game, best: number | undefined, demo: boolean): string {
  const tally = `${plural(score, "point")} and ${plural(lines, "line")}`;
  if (demo) return `The bot made ${tally}.`;
  return score > (best ?? 0) ? `${tally}. A new best!` : `${tally}.`;
}
