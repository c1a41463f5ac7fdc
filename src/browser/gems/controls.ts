/** Turning clicks, drags and keys on the board into the game's inputs. */

import type { Cell, Direction } from "../../games/gems/board.ts";
import type { Input } from "../../games/gems/play.ts";

export interface Controlled {
  /** Whether the game takes input now. */
  isWaiting(): boolean;
  send(input: Input): void;
}

/** How far a press must travel to be a drag, in cells. */
const DRAG_DISTANCE = 0.35;

const ARROWS: ReadonlyMap<string, Direction> = new Map([
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
]);

/** `cells` are the elements that lie over the board's cells, in the same order. */
export function listenToPointer(cells: readonly HTMLElement[], game: Controlled): void {
  /** A press that may yet become a drag. */
  let press: PointerEvent | undefined;
  /** Whether the latest press is spent, so that the click which ends it must not count. */
  let spent = false;

  cells.forEach((element, cell: Cell) => {
    element.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      spent = !game.isWaiting();
      press = spent ? undefined : event;
      element.setPointerCapture(event.pointerId);
    });
    element.addEventListener("pointermove", (event) => {
      if (event.pointerId !== press?.pointerId) return;
      const [right, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (Math.hypot(right, down) < DRAG_DISTANCE * element.clientWidth) return;
      const direction = Math.abs(right) > Math.abs(down)
        ? right > 0 ? "right" : "left"
        : down > 0
        ? "down"
        : "up";
      [press, spent] = [undefined, true];
      game.send({ kind: "drag", cell, direction });
    });
    for (const type of ["pointerup", "pointercancel"]) {
      element.addEventListener(type, () => press = undefined);
    }
    element.addEventListener("click", ({ detail }) => {
      // A screen reader's click counts no presses.
      if (!spent || detail === 0) game.send({ kind: "choose", cell });
    });
  });
}

/** The input that a key stands for on the board, if any. */
export function inputOfKey({ key, target }: KeyboardEvent, cursor: Cell): Input | undefined {
  const direction = ARROWS.get(key);
  if (direction) return { kind: "arrow", direction };
  if (key === "Escape") return { kind: "cancel" };
  const onControl = target instanceof Element && target.closest("a, button");
  if ((key === " " || key === "Enter") && !onControl) return { kind: "choose", cell: cursor };
}
