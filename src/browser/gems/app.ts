/** The page as a whole: which screen follows which, and what each button and key does. */

import { type GemsGame, newGemsGame } from "../../games/gems/game.ts";
import {
  advancePlay,
  type GemsInput,
  isFinished,
  isWaiting,
  type Play,
  respond,
  startPlay,
} from "../../games/gems/play.ts";
import { freshSeed, goBack, onAddress, presentStep, pushAddress } from "../address.ts";
import { replaceAddress, seedInAddress } from "../address.ts";
import { find, onClick, setVisible } from "../dom.ts";
import type { CanvasAnimation } from "../host.ts";
import { boundTo, buttonsByKey, isShortcut } from "../keys.ts";
import { load, save } from "../storage.ts";
import { addressWithHelp, bombsInAddress, isHelpInAddress } from "./address.ts";
import { announceInput, cells, showPlay } from "./board_screen.ts";
import { type Controlled, inputOfKey, listenToPointer } from "./controls.ts";
import { listenForHighScore, showHighScore } from "./high_score.ts";
import {
  currentScreen,
  fillResults,
  fillTitle,
  focusScreen,
  type Screen,
  showScreen,
} from "./screens.ts";
import {
  COLOUR_BOMBS,
  continuing,
  forgetResults,
  gameKey,
  loadGame,
  otherGame,
  replacing,
  type StoredGame,
  storeGame,
  storeResults,
} from "./stored.ts";

/** Marks the step in the history that How to Play added, which its Back button takes back. */
const FROM_TITLE = "from the title";

export class GemsApp implements CanvasAnimation, Controlled {
  /** The game in progress. It waits here while the player visits the Title screen. */
  #play: Play | undefined;
  /** The latest game at this address, finished or not, and its key. */
  #stored: StoredGame | undefined;
  #key: string | undefined;
  readonly #colourBombs = find("#colour-bombs", HTMLInputElement);

  constructor() {
    this.#colourBombs.onchange = () => save(COLOUR_BOMBS, this.#colourBombs.checked);
    onClick("#play, #play-again", () => this.#startGame());
    onClick("#resume", () => this.#go("board"));
    onClick("#other-game", () => {
      const other = otherGame(this.#stored);
      // Since it follows from itself, the present game is the one that is set aside.
      if (other) this.#take(other, other);
    });
    onClick("#how-to-play", () => this.#openHelp());
    onClick("#back", () => this.#closeHelp());
    onClick("#to-title", () => {
      forgetResults();
      this.#go("title");
    });
    onClick("#menu", () => this.isWaiting() && this.#go("title"));
    onClick("#hint", () => this.send({ kind: "hint", seed: freshSeed() }));
    onClick("#restart", () => this.send({ kind: "restart", game: this.#newGame() }));
    onClick("#undo", () => this.#stored?.replaced && this.#take(this.#stored.replaced));
    listenToPointer(cells, this);
    listenForHighScore();
    // A page that comes back from the browser's history has missed what was stored meanwhile.
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => this.#catchUp());
    addEventListener("keydown", (event) => this.#press(event));
    onAddress(() => this.#followAddress());
    this.#followAddress();
  }

  advance(elapsed: number): void {
    if (!this.#play) return;
    this.#play = advancePlay(this.#play, elapsed);
    if (isFinished(this.#play)) this.#finish();
  }

  draw(): void {
    if (this.#play && currentScreen() === "board") showPlay(this.#play);
  }

  isWaiting(): boolean {
    return this.#play !== undefined && isWaiting(this.#play);
  }

  send(input: GemsInput): void {
    const [before, stored] = [this.#play, this.#stored];
    if (!before || !stored) return;
    const play = this.#play = respond(before, input);
    if (play.game !== before.game) {
      this.#store((input.kind === "restart" ? replacing : continuing)(stored, play.game));
    }
    announceInput(before, play);
    showPlay(play);
    // If the focus stayed on a button, Space would press the button again.
    cells[play.cursor].focus({ preventScroll: true });
  }

  #followAddress(): void {
    const isSameGame = this.#key === gameKey();
    if (!isSameGame) {
      [this.#key, this.#stored] = [gameKey(), loadGame()];
      this.#play = this.#stored && startPlay(this.#stored.game);
      this.#colourBombs.checked = bombsInAddress() ?? load(COLOUR_BOMBS) === true;
      this.#colourBombs.disabled = bombsInAddress() !== undefined;
    }
    if (isHelpInAddress()) this.#go("help");
    else if (isSameGame || !this.#play) this.#go("title");
    else if (isFinished(this.#play)) this.#finish();
    // The board is not focused: keys reach it anyway, and a focus ring would bother a touch player.
    else this.#show("board");
  }

  /** Shows what other tabs have stored: a high score, or more moves of this game. */
  #catchUp(): void {
    const latest = this.#stored && loadGame(this.#stored);
    if (latest && latest !== this.#stored) {
      [this.#stored, this.#play] = [latest, startPlay(latest.game)];
    }
    if (latest) fillResults(latest);
    showHighScore();
    this.#refresh();
  }

  #openHelp(): void {
    pushAddress(addressWithHelp(true), FROM_TITLE);
    this.#go("help");
  }

  #closeHelp(): void {
    if (presentStep().state === FROM_TITLE) goBack();
    else replaceAddress(addressWithHelp(false));
    this.#go("title");
  }

  #newGame(): GemsGame {
    return newGemsGame(seedInAddress() ?? freshSeed(), this.#colourBombs.checked);
  }

  #store(stored: StoredGame, before = this.#stored): void {
    storeGame(this.#stored = stored, before);
    setVisible("#undo", stored.replaced !== undefined);
  }

  #take(stored: StoredGame, before = this.#stored): void {
    this.#store(stored, before);
    this.#play = startPlay(stored.game);
    if (isFinished(this.#play)) this.#finish();
    else this.#go("board");
  }

  #startGame(): void {
    this.#take(replacing(this.#stored, this.#newGame()));
  }

  #finish(): void {
    this.#play = undefined;
    storeResults(this.#stored!);
    fillResults(this.#stored!);
    if (!isHelpInAddress()) this.#go("results");
  }

  #refresh(): void {
    fillTitle(this.#play !== undefined, otherGame(this.#stored));
    setVisible("#undo", this.#stored?.replaced !== undefined);
    this.draw();
  }

  #show(screen: Screen): void {
    showScreen(screen);
    this.#refresh();
  }

  #go(screen: Screen): void {
    this.#show(screen);
    focusScreen();
  }

  #press(event: KeyboardEvent): void {
    if (isShortcut(event)) return;
    const screen = currentScreen();
    const button = event.repeat ? undefined : boundTo(event, buttonsByKey(`#${screen} button`));
    if (button) return button.click();
    if (screen !== "board" || !this.#play) return;
    const input = inputOfKey(event, this.#play.cursor);
    if (!input) return;
    event.preventDefault();
    if (!event.repeat || input.kind === "arrow") this.send(input);
  }
}
