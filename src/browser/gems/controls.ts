/** Turning clicks, drags and keys on the board into the game's inputs. */

import type { CellIndex, Direction } from "../../games/gems/board.ts";
import type { GemsInput } from "../../games/gems/play.ts";

export interface Controlled {
  /** Whether the game takes input now. */
  isWaiting(): boolean;
  send(input: GemsInput): void;
}

/** How far a press must travel to be a drag, in cells. */
const DRAG_DISTANCE = 0.35;

const ARROWS: ReadonlyMap<string, Direction> = new Map([
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
]);

/** `cells` are the elements that stand for the board's cells, in the same order. */
export function listenToPointer(cells: readonly HTMLElement[], game: Controlled): void {
  /** A press that has yet to become a drag or a click. */
  let press: PointerEvent | undefined;
  let clickIsFromPress = false;

  cells.forEach((element, cell: CellIndex) => {
    element.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      press = game.isWaiting() ? event : undefined;
      clickIsFromPress = true;
      element.setPointerCapture(event.pointerId);
    });
    element.addEventListener("pointermove", (event) => {
      if (event.pointerId !== press?.pointerId) return;
      const [right, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (Math.hypot(right, down) < DRAG_DISTANCE * element.clientWidth) return;
      press = undefined;
      game.send({ kind: "drag", cell, direction: directionOf(right, down) });
    });
    // Waiting for `click` would lose the tap that follows a quick swipe: Chromium sends none.
    element.addEventListener("pointerup", (event) => {
      if (event.pointerId !== press?.pointerId) return;
      press = undefined;
      game.send({ kind: "choose", cell });
    });
    element.addEventListener("pointercancel", () => press = undefined);
    // A screen reader may click without pressing.
    element.addEventListener("click", () => {
      if (!clickIsFromPress) game.send({ kind: "choose", cell });
      clickIsFromPress = false;
    });
  });
}

function directionOf(right: number, down: number): Direction {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/** The input that a key stands for on the board, if any. */
export function inputOfKey(
  { key, target }: KeyboardEvent,
  cursor: CellIndex,
): GemsInput | undefined {
  const direction = ARROWS.get(key);
  if (direction) return { kind: "arrow", direction };
  if (key === "Escape") return { kind: "cancel" };
  const onControl = target instanceof Element && target.closest("a, button");
  if ((key === " " || key === "Enter") && !onControl) return { kind: "choose", cell: cursor };
}
