/** A grid of cells to draw on, by mouse, touch or keyboard. `pad.css` gives it its looks. */

import type { Colour } from "../draw/colour.ts";
import type { Frame } from "../piece/fits.ts";
import type { Cell } from "../piece/piece.ts";
import { element, find } from "./dom.ts";

const KEY_STEPS: Readonly<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

export class Pad {
  #frame: Frame = { width: 0, height: 0 };
  #buttons: HTMLButtonElement[] = [];

  /** `onDrawn` is called after each stroke or key press. */
  constructor(readonly root: HTMLElement, onDrawn: () => void) {
    /** While a pointer is down: whether it fills or empties, and where it last was. */
    let stroke: { fills: boolean; at: Cell } | undefined;
    root.onpointerdown = (event) => {
      if (event.button !== 0) return;
      root.setPointerCapture(event.pointerId);
      const at = this.#cellUnder(event);
      stroke = { fills: !isFilled(this.#buttonAt(at)), at };
      fill(this.#buttonAt(at), stroke.fills);
    };
    root.onpointermove = (event) => {
      if (stroke === undefined) return;
      const to = this.#cellUnder(event);
      for (const cell of pathBetween(stroke.at, to)) fill(this.#buttonAt(cell), stroke.fills);
      stroke.at = to;
    };
    root.onlostpointercapture = () => {
      stroke = undefined;
      onDrawn();
    };
    root.onclick = ({ target, detail }) => {
      // A pointer's click has been dealt with already; that of a key or a screen reader has not.
      if (detail > 0 || !(target instanceof HTMLButtonElement)) return;
      fill(target, !isFilled(target));
      onDrawn();
    };
    root.onkeydown = (event) => this.#moveFocus(event);
    root.addEventListener("focusin", ({ target }) => {
      for (const button of this.#buttons) button.tabIndex = button === target ? 0 : -1;
    });
  }

  get cells(): Cell[] {
    return this.#buttons.flatMap((button, i) => isFilled(button) ? [this.#cellAt(i)] : []);
  }

  show(frame: Frame, cells: readonly Cell[]): void {
    const focused = this.#buttons.findIndex((button) => button === document.activeElement);
    this.#frame = frame;
    this.#buttons = Array.from({ length: frame.width * frame.height }, (_, i) => {
      const [[x, y], button] = [this.#cellAt(i), element("button", "")];
      button.type = "button";
      button.tabIndex = i === 0 ? 0 : -1;
      button.ariaLabel = `Row ${y + 1}, column ${x + 1}`;
      fill(button, false);
      return button;
    });
    for (const cell of cells) fill(this.#buttonAt(cell), true);
    this.root.style.setProperty("--columns", String(frame.width));
    this.root.replaceChildren(...this.#buttons);
    this.#buttons[focused]?.focus();
  }

  #moveFocus(event: KeyboardEvent): void {
    const move = KEY_STEPS[event.key];
    if (move === undefined || event.altKey || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const [x, y] = this.#cellAt(this.#buttons.indexOf(event.target));
    this.#buttonAt(this.#nearest(x + move[0], y + move[1])).focus();
  }

  #cellUnder({ clientX, clientY }: PointerEvent): Cell {
    const { left, top, width, height } = this.root.getBoundingClientRect();
    return this.#nearest(
      (clientX - left) / width * this.#frame.width,
      (clientY - top) / height * this.#frame.height,
    );
  }

  #nearest(x: number, y: number): Cell {
    const within = (at: number, end: number): number =>
      Math.max(0, Math.min(end - 1, Math.floor(at)));
    return [within(x, this.#frame.width), within(y, this.#frame.height)];
  }

  #buttonAt([x, y]: Cell): HTMLButtonElement {
    return this.#buttons[y * this.#frame.width + x];
  }

  #cellAt(index: number): Cell {
    return [index % this.#frame.width, Math.floor(index / this.#frame.width)];
  }
}

/** Colours the filled cells of the page's pad, or leaves them as its style sheet has them. */
export function colourPad(colour: Colour | undefined): void {
  const { style } = find("#pad", HTMLElement);
  style.setProperty("--fill", colour?.fill ?? null);
  style.setProperty("--edge", colour?.edge ?? null);
}

/** The cells after `from` up to `to`, edge to edge, so that a quick drag leaves no gaps. */
function* pathBetween([x, y]: Cell, [toX, toY]: Cell): Generator<Cell> {
  while (x !== toX || y !== toY) {
    if (Math.abs(toX - x) >= Math.abs(toY - y)) x += Math.sign(toX - x);
    else y += Math.sign(toY - y);
    yield [x, y];
  }
}

function isFilled(button: HTMLButtonElement): boolean {
  return button.ariaPressed === "true";
}

function fill(button: HTMLButtonElement, filled: boolean): void {
  button.ariaPressed = String(filled);
}
