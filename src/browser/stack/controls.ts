/** The keyboard and the pad. Each key presses the button that names it in `aria-keyshortcuts`. */

import type { StackInput } from "../../games/stack/game.ts";
import { findAll } from "../dom.ts";
import { prefersReducedMotion } from "../host.ts";
import { boundTo, buttonsByKey, isShortcut } from "../keys.ts";

export type StackAction = StackInput | "pause" | "restart" | "undo";

export interface ActionListener {
  press(action: StackAction): void;
  release(action: StackAction): void;
}

const CONTROL_BUTTONS = ":is(.pad, .well) button";
const buttons = findAll<HTMLButtonElement>(CONTROL_BUTTONS);

/** Lights a button for a moment, whoever gave its action. */
export function flash(action: StackAction): void {
  if (prefersReducedMotion()) return;
  buttons.find(({ value }) => value === action)?.animate({ "--lit": [1, 0] }, 220);
}

export function listen(listener: ActionListener): void {
  for (const button of buttons) listenToButton(button, listener);
  const bindings = buttonsByKey(CONTROL_BUTTONS);
  addEventListener("keydown", (event) => {
    const action = boundTo(event, bindings)?.value as StackAction | undefined;
    if (action === undefined || isShortcut(event) || belongsToMenu(event)) return;
    event.preventDefault();
    if (!event.repeat) listener.press(action);
  });
  addEventListener("keyup", (event) => {
    const action = boundTo(event, bindings)?.value as StackAction | undefined;
    if (action !== undefined) listener.release(action);
  });
}

/** Whether the key types into the menu, or works the part of it that has the focus. */
function belongsToMenu({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || key === "Escape") return false;
  if (target.matches("[type=text]")) return true;
  if (key === " ") return target.matches(".menu input, .menu button");
  return key.startsWith("Arrow") && target.matches("[type=radio]");
}

function listenToButton(button: HTMLButtonElement, listener: ActionListener): void {
  const action = button.value as StackAction;
  button.onpointerdown = (event) => {
    if (event.button !== 0) return;
    button.setPointerCapture(event.pointerId);
    listener.press(action);
  };
  button.onlostpointercapture = () => listener.release(action);
  // The focus stays where it is, a long press opens nothing, and a tap that brings up the menu
  // does not go on to click it.
  for (const type of ["mousedown", "contextmenu", "touchend"]) {
    button.addEventListener(type, (event) => event.preventDefault());
  }
  button.onclick = ({ detail, pointerType }) => {
    const byPointer = detail > 0 || pointerType;
    if (byPointer) return;
    listener.press(action);
    listener.release(action);
  };
}
