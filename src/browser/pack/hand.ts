/** Picking pieces up, turning them and putting them down, by mouse, touch or keyboard. */

import { inlineSvg, pieceSvg, viewBoxOf } from "../../draw/svg.ts";
import { describeCell } from "../../pack/board.ts";
import type { Laid } from "../../pack/placed.ts";
import type { Placement, Puzzle } from "../../pack/puzzle.ts";
import { loosePieces } from "../../pack/show/sheet.ts";
import { placedShapes } from "../../pack/show/svg.ts";
import { mirror, turn } from "../../piece/orientation.ts";
import { boundsOf, type Cell, cellsOf, fromCells, type Piece } from "../../piece/piece.ts";
import { element, find, setText } from "../dom.ts";
import { boundTo, isShortcut } from "../keys.ts";
import { enable, onAction, say } from "./result.ts";

export interface Moves {
  lay(piece: Laid): void;
  /** Takes back the piece on a cell, if there is one that may move. */
  lift(cell: Cell): Placement | undefined;
}

/** A pointer that goes further than so many pixels drags, and does not tap. */
const TAP_REACH = 8;
const ARROW_STEPS = new Map<string, Cell>(
  [["ArrowLeft", [-1, 0]], ["ArrowRight", [1, 0]], ["ArrowUp", [0, -1]], ["ArrowDown", [0, 1]]],
);
const BUTTON_KEYS = new Map([["R", "#turn"], ["F", "#mirror"], ["U", "#undo"], ["H", "#hint"]]);

const [main, surface, tray, carried] = ["main", "#surface", "#tray", "#carried"]
  .map((selector) => find(selector, HTMLElement));
const overlay = find("#surface svg", SVGSVGElement);

export class Hand {
  /** The present position, while there is a game. */
  #puzzle: Puzzle | undefined;
  /** The id of the piece that is held, and the cell of its box by which it is held. */
  #held: { readonly id: string; readonly grip: Cell } | undefined;
  /** How each piece lies that has been turned or laid. */
  readonly #poses = new Map<string, Piece>();
  #cursor: Cell = [0, 0];
  /** While a pointer is down: where it began, and what it does if it comes up there. */
  #press: { readonly at: PointerEvent; readonly onTap?: () => void; isDrag: boolean } | undefined;

  constructor(readonly moves: Moves) {
    onAction("turn", () => this.#reorient(turn));
    onAction("mirror", () => this.#reorient(mirror));
    tray.onpointerdown = (event) => {
      const id = (event.target as Element).closest("button")?.name;
      if (!id || event.button !== 0) return;
      const wasHeld = this.#held?.id === id;
      this.#pick(id);
      this.#pressed(event, () => wasHeld && this.#reorient(turn));
    };
    tray.onclick = ({ target, detail }) => {
      // A pointer's click has been dealt with already; that of a key or a screen reader has not.
      const id = (target as Element).closest("button")?.name;
      if (!id || detail > 0) return;
      this.#pick(id);
      surface.focus();
    };
    surface.onpointerdown = (event) => {
      if (event.button !== 0) return;
      this.#cursor = this.#cellUnder(event);
      // A tap on a laid piece only takes it back.
      this.#pressed(event, this.#lift() ? undefined : () => this.#lay());
    };
    main.onpointermove = (event) => this.#follow(event);
    main.onpointerup = main.onpointercancel = (event) => this.#release(event);
    addEventListener("keydown", (event) => this.#puzzle && this.#onKey(event));
  }

  show(puzzle: Puzzle | undefined): void {
    this.#puzzle = puzzle;
    if (!puzzle) return tray.replaceChildren();
    const pieces = loosePieces(puzzle);
    if (!pieces.some(({ id }) => id === this.#held?.id)) this.#held = undefined;
    const focused = tray.querySelector<HTMLButtonElement>(":focus")?.name;
    tray.replaceChildren(...pieces.map(({ id, piece, name, times, caption }) => {
      if (!this.#poses.has(id)) this.#poses.set(id, piece);
      const [button, drawing] = [element("button", ""), element("span", "")];
      drawing.innerHTML = inlineSvg(this.#poses.get(id)!);
      // A square card keeps its place when its piece turns.
      drawing.style.setProperty("--side", `${Math.max(3, piece.width, piece.height)}.2em`);
      Object.assign(button, { type: "button", name: id, ariaLabel: `${name} ${times}`.trim() });
      button.ariaPressed = String(id === this.#held?.id);
      button.append(drawing, caption);
      return button;
    }));
    if (focused) (tray.querySelector<HTMLElement>(`[name="${focused}"]`) ?? surface).focus();
    enable({ turn: this.#held !== undefined, mirror: this.#held !== undefined });
    this.#showCursor();
  }

  /** Puts every piece back as it came. */
  drop(): void {
    [this.#held, this.#cursor] = [undefined, [0, 0]];
    this.#poses.clear();
  }

  /** Holds a piece, by the square nearest to its middle unless told otherwise. */
  #pick(id: string, grip?: Cell): void {
    const piece = this.#poses.get(id)!;
    grip ??= nearestFirst(cellsOf(piece), [(piece.width - 1) / 2, (piece.height - 1) / 2])[0];
    this.#held = { id, grip };
    this.show(this.#puzzle);
  }

  #reorient(change: (piece: Piece) => Piece): void {
    if (!this.#held || this.#puzzle!.equivalence === "fixed") return;
    this.#poses.set(this.#held.id, change(this.#poses.get(this.#held.id)!));
    this.#pick(this.#held.id);
  }

  #lift(): boolean {
    const piece = this.moves.lift(this.#cursor);
    if (!piece) return false;
    const { left, top } = boundsOf(piece.cells);
    this.#poses.set(piece.id, fromCells(piece.cells));
    this.#pick(piece.id, [this.#cursor[0] - left, this.#cursor[1] - top]);
    return true;
  }

  /** Where the held piece would go. If its grip does not fit the cursor, another square may. */
  #landing(): { cells: Cell[]; fits: boolean } | undefined {
    if (!this.#held) return undefined;
    const [{ id, grip }, [x, y]] = [this.#held, this.#cursor];
    const squares = cellsOf(this.#poses.get(id)!);
    const empty = new Set(this.#puzzle!.board.cells.map(String));
    const ways = nearestFirst(squares, grip)
      .map(([gripX, gripY]) => squares.map(([dx, dy]): Cell => [x + dx - gripX, y + dy - gripY]));
    const fitting = ways.find((cells) => cells.every((cell) => empty.has(String(cell))));
    return { cells: fitting ?? ways[0], fits: fitting !== undefined };
  }

  #lay(): void {
    const landing = this.#landing();
    if (landing?.fits) this.moves.lay(landing);
    else if (landing) say("It does not fit there.");
  }

  #pressed(at: PointerEvent, onTap: (() => void) | undefined): void {
    main.setPointerCapture(at.pointerId);
    this.#press = { at, onTap, isDrag: false };
  }

  #follow(event: PointerEvent): void {
    const press = this.#press;
    if (!this.#puzzle || !press && event.target !== surface) return;
    if (press) press.isDrag ||= Math.hypot(event.x - press.at.x, event.y - press.at.y) > TAP_REACH;
    if (press && !press.isDrag) return;
    this.#cursor = this.#cellUnder(event);
    carried.style.translate = `${event.x}px ${event.y}px`;
    this.#showCursor();
  }

  #release({ type }: PointerEvent): void {
    const press = this.#press;
    this.#press = undefined;
    if (!press) return;
    if (type === "pointerup" && !press.isDrag) press.onTap?.();
    else if (type === "pointerup" && this.#isOnBoard()) this.#lay();
    this.#showCursor();
  }

  #onKey(event: KeyboardEvent): void {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
    if (event.target instanceof HTMLSelectElement || isShortcut(event) && !isUndo) return;
    const button = isUndo ? "#undo" : boundTo(event, BUTTON_KEYS);
    const step = event.target === surface ? boundTo(event, ARROW_STEPS) : undefined;
    if (button) {
      if (!find(button, HTMLElement).hidden) find(button, HTMLElement).click();
    } else if (step) {
      const { width, height } = this.#puzzle!.wholeBoard;
      const within = (at: number, end: number): number => Math.max(0, Math.min(end - 1, at));
      const [x, y] = this.#cursor;
      this.#cursor = [within(x + step[0], width), within(y + step[1], height)];
      this.#showCursor();
      const isEmpty = this.#puzzle!.board.cells.some((cell) => `${cell}` === `${this.#cursor}`);
      setText("#whereabouts", `${describeCell(this.#cursor)}${isEmpty ? ", empty" : ""}`);
    } else if (event.target === surface && [" ", "Enter"].includes(event.key)) {
      if (!this.#lift()) this.#lay();
    } else return;
    event.preventDefault();
  }

  #isOnBoard(): boolean {
    const [[x, y], { width, height }] = [this.#cursor, this.#puzzle!.wholeBoard];
    return x >= 0 && y >= 0 && x < width && y < height;
  }

  #cellUnder({ x, y }: PointerEvent): Cell {
    const point = new DOMPoint(x, y).matrixTransform(overlay.getScreenCTM()!.inverse());
    return [Math.floor(point.x), Math.floor(point.y)];
  }

  /** The cursor, the held piece where it would land, and the piece under a dragging pointer. */
  #showCursor(): void {
    const [[x, y], held] = [this.#cursor, this.#held];
    const landing = this.#isOnBoard() ? this.#landing() : undefined;
    overlay.setAttribute("viewBox", viewBoxOf(this.#puzzle!.wholeBoard));
    overlay.innerHTML = (landing ? placedShapes(landing.cells) : "") +
      `<rect x="${x}" y="${y}" width="1" height="1"/>`;
    overlay.classList.toggle("fits", landing?.fits ?? false);
    carried.hidden = !(held && this.#press?.isDrag);
    if (!held || carried.hidden) return;
    const side = overlay.getScreenCTM()!.a;
    carried.innerHTML = pieceSvg(this.#poses.get(held.id)!, side);
    carried.style.margin = held.grip.toReversed().map((at) => `${-(at + 0.6) * side}px`).join(" ");
  }
}

function nearestFirst(cells: readonly Cell[], [x, y]: Cell): Cell[] {
  const distance = (cell: Cell): number => Math.hypot(cell[0] - x, cell[1] - y);
  return cells.toSorted((a, b) => distance(a) - distance(b));
}
