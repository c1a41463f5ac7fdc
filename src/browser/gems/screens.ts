/** The four screens, of which one shows at a time. */

import { TARGET } from "../../games/gems/game.ts";
import { seedInAddress } from "../address.ts";
import { find, setText, setVisible } from "../dom.ts";
import { bestScore } from "../storage.ts";
import { bombsInAddress, dealAddress } from "./address.ts";
import { showHighScore } from "./high_score.ts";
import { HIGH_SCORE, type StoredGame } from "./stored.ts";

const SCREENS = ["title", "help", "board", "results"] as const;
export type Screen = typeof SCREENS[number];

export function currentScreen(): Screen | undefined {
  return SCREENS.find((screen) => !find(`#${screen}`, HTMLElement).hidden);
}

export function showScreen(shown: Screen): void {
  for (const screen of SCREENS) setVisible(`#${screen}`, screen === shown);
  setText("#file-report", "");
  showHighScore();
}

/** Puts the keyboard where the current screen starts. */
export function focusScreen(): void {
  const start =
    `#${currentScreen()} :is([data-start]:not([hidden]), [role=gridcell][tabindex='0'])`;
  find(start, HTMLElement).focus({ preventScroll: true });
}

export function fillTitle(canResume: boolean, other: StoredGame | undefined): void {
  const seed = seedInAddress();
  setVisible("#resume", canResume);
  setText("#play", canResume ? "New game" : "Play");
  find("#play", HTMLElement).classList.toggle("primary", !canResume);
  setVisible("#other-game", other !== undefined);
  setText("#other-game small", `${other?.game.score} points`);
  setVisible("#fixed-deal", seed !== undefined);
  setText("#fixed-seed", seed ?? "");
}

export function fillResults({ game, newHighScore }: StoredGame): void {
  const { score } = game;
  setText("#verdict", score >= TARGET ? "Target reached!" : "Target not reached");
  setText("#final-score", score);
  setText(
    "#margin",
    score >= TARGET ? `The target was ${TARGET}.` : `${TARGET - score} short of ${TARGET}.`,
  );
  // Another tab, or a loaded file, may have beaten the score since the game ended.
  setVisible("#new-high-score", newHighScore && score === bestScore(HIGH_SCORE));
  const link = find("#replay a", HTMLAnchorElement);
  link.hash = dealAddress(game);
  // At its own address the link would lead nowhere, and Play again does the same.
  setVisible("#replay", seedInAddress() === undefined || bombsInAddress() === undefined);
}
