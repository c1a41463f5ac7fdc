/** The Board screen: its canvas, and the same facts as text for eyes and screen readers. */

import { gemName } from "../../games/gems/art.ts";
import { type CellIndex, columnOf, rowOf } from "../../games/gems/board.ts";
import { movesLeft, TARGET } from "../../games/gems/game.ts";
import { currentStep, type Play, shownScore } from "../../games/gems/play.ts";
import { CASCADE_MULTIPLIER, isClearStep, pointsOf } from "../../games/gems/steps.ts";
import { find, findAll, setText } from "../dom.ts";
import { drawScene } from "./scene.ts";

const boardCanvas = find("#board canvas", HTMLCanvasElement);
const progressBar = find("#progress", HTMLProgressElement);
/** The grid lies under the canvas, to take clicks and focus and to name each gem. */
const grid = find("#board [role=grid]", HTMLElement);
export const cells = findAll("[role=gridcell]", grid);

let shown: Play | undefined;
let shownPixels = 0;
// A browser that is short of memory may wipe a canvas.
boardCanvas.addEventListener("contextrestored", () => shown = undefined);

/** Brings the screen up to date. A board at rest costs nothing. */
export function showPlay(play: Play): void {
  const pixels = boardCanvas.clientWidth * devicePixelRatio;
  if (play === shown && pixels === shownPixels) return;
  drawScene(boardCanvas, play);
  showFigures(play);
  const animating = currentStep(play) !== undefined;
  grid.ariaBusy = String(animating);
  if (!animating) describeCells(play);
  [shown, shownPixels] = [play, pixels];
}

function showFigures(play: Play): void {
  const score = shownScore(play);
  setText("#score", score);
  setText("#moves", movesLeft(play.game));
  setText("#hints", `Hints: ${play.game.hintsLeft}`);
  setText("#target", score >= TARGET ? `Target ${TARGET} reached` : `Target ${TARGET}`);
  setText("#notice", noticeOf(play));
  progressBar.value = score;
  progressBar.classList.toggle("reached", score >= TARGET);
  // The button is not made `disabled`, which would drop the keyboard's focus.
  find("#hint", HTMLElement).ariaDisabled = String(play.game.hintsLeft === 0);
}

function noticeOf(play: Play): string {
  const timedStep = currentStep(play);
  if (timedStep?.step.kind === "shuffle") return "No swaps left: shuffling";
  const cascading = timedStep &&
    play.playback?.timedSteps.some(({ step, start }) =>
      start <= timedStep.start && isClearStep(step) && step.multiplier > 1
    );
  return cascading ? `Cascade ×${CASCADE_MULTIPLIER}` : "";
}

function describeCells({ game, cursor, selected }: Play): void {
  cells.forEach((element, cell) => {
    element.ariaLabel = gemName(game.board[cell]);
    element.ariaSelected = String(selected && cell === cursor);
    element.tabIndex = cell === cursor ? 0 : -1;
  });
}

/** Tells a screen reader what an input did. */
export function announceInput(before: Play, { game, hint, playback }: Play): void {
  const say = (text: string): void => {
    // A new node is read out even if its words are the same as the last.
    find("#announcement", HTMLElement).replaceChildren(text);
  };
  const standing = `Score ${game.score}. Moves left: ${movesLeft(game)}.`;
  if (hint && !before.hint) {
    say(`Swap ${hint.swap.map(placeOf).join(" with ")}. Hints left: ${game.hintsLeft}.`);
  } else if (playback && playback !== before.playback) {
    const steps = playback.timedSteps.map(({ step }) => step);
    const shuffled = steps.at(-1)?.kind === "shuffle" ? " The board was shuffled." : "";
    say(game === before.game ? "No match." : `${pointsOf(steps)} points. ${standing}${shuffled}`);
  } else if (game !== before.game) {
    say(`New game. ${standing}`);
  }
}

function placeOf(cell: CellIndex): string {
  return `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
}
