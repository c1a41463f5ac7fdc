/** When each step of a move plays and where its scores pop up, in milliseconds and cells. */

import { CELLS, centreOf, type Point } from "./board.ts";
import { awardsOf, isClearStep, type Step } from "./steps.ts";

export const DURATIONS: Readonly<Record<Step["kind"], number>> = {
  swap: 160,
  match: 240,
  blast: 300,
  fall: 300,
  shuffle: 1000,
};

/** The box that a popup stays inside. It fits a cell, so runs side by side both have room. */
export const POPUP_WIDTH = 1;
export const POPUP_HEIGHT = 0.7;
const POPUP_DURATION = 900;

/** A step, and when it plays. */
export interface TimedStep {
  readonly step: Step;
  readonly start: number;
  readonly end: number;
}

export function schedule(steps: readonly Step[]): TimedStep[] {
  let time = 0;
  return steps.map((step) => ({ step, start: time, end: time += DURATIONS[step.kind] }));
}

export interface Popup extends Point {
  readonly points: number;
  readonly multiplier: number;
  readonly start: number;
  readonly end: number;
}

/** A popup for each score of some steps, placed so that no two overlap. */
export function placePopups(timedSteps: readonly TimedStep[]): Popup[] {
  const popups: Popup[] = [];
  for (const { step, start } of timedSteps) {
    if (!isClearStep(step)) continue;
    // Popups leave before the next matches come, so that those find their centres free.
    const next = timedSteps.find((timedStep) =>
      timedStep.step.kind === "match" && timedStep.start > start
    );
    const end = Math.min(start + POPUP_DURATION, next?.start ?? Infinity);
    // Straight runs are listed last and placed first, as an L or a T has more room nearby.
    for (const { cells, points } of awardsOf(step).toReversed()) {
      const place = freePlace(centreOf(...cells), popups.filter((popup) => popup.end > start));
      popups.push({ ...place, points, multiplier: step.multiplier, start, end });
    }
  }
  return popups;
}

/** The wanted place or, if it is taken, the middle of the nearest cell that is not. */
function freePlace(wanted: Point, taken: readonly Point[]): Point {
  const distance = ({ x, y }: Point): number => Math.hypot(x - wanted.x, y - wanted.y);
  const isFree = ({ x, y }: Point): boolean =>
    taken.every((at) => Math.abs(at.x - x) >= POPUP_WIDTH || Math.abs(at.y - y) >= POPUP_HEIGHT);
  return [wanted, ...CELLS.map((cell) => centreOf(cell))]
    .sort((a, b) => distance(a) - distance(b))
    .find(isFree) ?? wanted;
}
