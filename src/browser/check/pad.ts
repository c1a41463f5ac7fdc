/** The grid to draw a piece on, by mouse, touch or keyboard. */

import type { Cell } from "../../piece/piece.ts";
import { find, findAll } from "../dom.ts";

const pad = find("#pad", HTMLElement);
const buttons = findAll<HTMLButtonElement>("button", pad);
const SIDE = Number(pad.dataset.side);

const MOVES: Readonly<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-SIDE, 0],
  End: [SIDE, 0],
};

export function drawnCells(): Cell[] {
  return buttons.filter(isFilled).map(cellOf);
}

/** Calls `listener` after each stroke, key press or clearing. */
export function onDrawn(listener: () => void): void {
  /** While a pointer is down: whether it fills or empties, and where it last was. */
  let stroke: { fills: boolean; at: Cell } | undefined;
  pad.onpointerdown = (event) => {
    if (event.button !== 0) return;
    pad.setPointerCapture(event.pointerId);
    const at = cellUnder(event);
    stroke = { fills: !isFilled(buttonAt(at)), at };
    fill(buttonAt(at), stroke.fills);
  };
  pad.onpointermove = (event) => {
    if (stroke === undefined) return;
    const to = cellUnder(event);
    for (const cell of pathBetween(stroke.at, to)) fill(buttonAt(cell), stroke.fills);
    stroke.at = to;
  };
  pad.onlostpointercapture = () => {
    stroke = undefined;
    listener();
  };
  pad.onclick = ({ target, detail }) => {
    // A pointer's click has been dealt with already; that of a key or a screen reader has not.
    if (detail > 0 || !(target instanceof HTMLButtonElement)) return;
    fill(target, !isFilled(target));
    listener();
  };
  pad.onkeydown = moveFocus;
  pad.addEventListener("focusin", ({ target }) => {
    for (const button of buttons) button.tabIndex = button === target ? 0 : -1;
  });
  find("#clear", HTMLButtonElement).onclick = () => {
    for (const button of buttons) fill(button, false);
    listener();
  };
}

function moveFocus(event: KeyboardEvent): void {
  const move = MOVES[event.key];
  if (move === undefined || event.altKey || !(event.target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const [x, y] = cellOf(event.target);
  buttonAt([onPad(x + move[0]), onPad(y + move[1])]).focus();
}

/** The cells after `from` up to `to`, edge to edge, so that a quick drag leaves no gaps. */
function* pathBetween([x, y]: Cell, [toX, toY]: Cell): Generator<Cell> {
  while (x !== toX || y !== toY) {
    if (Math.abs(toX - x) >= Math.abs(toY - y)) x += Math.sign(toX - x);
    else y += Math.sign(toY - y);
    yield [x, y];
  }
}

function cellUnder({ clientX, clientY }: PointerEvent): Cell {
  const { left, top, width, height } = pad.getBoundingClientRect();
  return [onPad((clientX - left) / width * SIDE), onPad((clientY - top) / height * SIDE)];
}

function onPad(position: number): number {
  return Math.max(0, Math.min(SIDE - 1, Math.floor(position)));
}

function buttonAt([x, y]: Cell): HTMLButtonElement {
  return buttons[y * SIDE + x];
}

function cellOf(button: HTMLButtonElement): Cell {
  const index = buttons.indexOf(button);
  return [index % SIDE, Math.floor(index / SIDE)];
}

function isFilled(button: HTMLButtonElement): boolean {
  return button.ariaPressed === "true";
}

function fill(button: HTMLButtonElement, filled: boolean): void {
  button.ariaPressed = String(filled);
}
