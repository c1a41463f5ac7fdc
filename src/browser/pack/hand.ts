/** Picking pieces up, turning them and putting them down, by mouse, touch or keyboard. */

import type { Colour } from "../../draw/colour.ts";
import { colouredSvg, inlineSvg, viewBoxOf } from "../../draw/svg.ts";
import { describeCell } from "../../pack/board.ts";
import type { Laid } from "../../pack/placed.ts";
import type { Puzzle } from "../../pack/puzzle.ts";
import type { Dealt } from "../../pack/show/dealer.ts";
import type { LoosePiece } from "../../pack/show/sheet.ts";
import { placedShapes } from "../../pack/show/svg.ts";
import { mirror, turn } from "../../piece/orientation.ts";
import { boundsOf, type Cell, cellsOf, fromCells, type Piece } from "../../piece/piece.ts";
import { element, find, findAll, setText } from "../dom.ts";
import { boundTo, isShortcut } from "../keys.ts";
import { Drag } from "./drag.ts";
import { enable, onAction, say } from "./result.ts";

/** A piece on the board, and the pile of the tray that it was taken from. */
export type Taken = Laid & Pick<Dealt, "pile">;

export interface Moves {
  /** Holds up the piece on a cell, if there is one that may move. */
  raise(cell: Cell): Dealt | undefined;
  /** Returns the raised piece to its place. */
  lower(): void;
  /** Makes a move: the raised piece, if any, leaves the board, and this one, if any, joins it. */
  lay(piece?: Taken): void;
}

/** The key of a piece's pile, and the cell of its box by which it is held. */
interface Held {
  readonly key: string;
  readonly grip: Cell;
}

const ARROW_STEPS = new Map<string, Cell>(
  [["ArrowLeft", [-1, 0]], ["ArrowRight", [1, 0]], ["ArrowUp", [0, -1]], ["ArrowDown", [0, 1]]],
);

const [surface, tray, carried] = ["#surface", "#tray", "#carried"]
  .map((selector) => find(selector, HTMLElement));
const overlay = find("#surface svg", SVGSVGElement);

export class Hand {
  /** The present position, while there is a game. */
  #puzzle: Puzzle | undefined;
  #held: Held | undefined;
  /** What was held before the present drag. */
  #heldBefore: Held | undefined;
  /** How each piece lies that has been turned or laid. */
  readonly #poses = new Map<string, Piece>();
  readonly #colours = new Map<string, Colour>();
  #cursor: Cell = [0, 0];
  readonly #drag = new Drag([surface, tray], {
    take: (at) => {
      const key = cardAt(at);
      this.#heldBefore = this.#held;
      if (key) this.#pick(key);
      if (at.target !== surface) return key !== undefined;
      this.#cursor = cellUnder(at);
      return this.#raise() || this.#held !== undefined;
    },
    carry: (to) => {
      carried.style.translate = `${to.x}px ${to.y}px`;
      carried.hidden = false;
      this.#moveTo(cellUnder(to));
    },
    drop: () => {
      carried.hidden = true;
      if (!this.#isOnBoard()) return this.moves.lay();
      if (this.#lay()) return;
      this.moves.lower();
      say("It does not fit there.");
    },
    putBack: () => {
      [this.#held, carried.hidden] = [this.#heldBefore, true];
      this.moves.lower();
      this.#draw();
    },
  });

  constructor(readonly moves: Moves) {
    onAction("turn", () => this.#reorient(turn));
    onAction("mirror", () => this.#reorient(mirror));
    tray.onclick = (event) => {
      const [key, isByKey] = [cardAt(event), event.detail === 0];
      if (!key) return;
      if (key === this.#held?.key && !isByKey) this.#reorient(turn);
      else this.#pick(key);
      if (isByKey) this.#step([0, 0]);
    };
    surface.onclick = (event) => {
      if (event.detail > 0) this.#cursor = cellUnder(event);
      if (this.#raise()) this.moves.lay();
      else if (this.#held && !this.#lay()) say("It does not fit there.");
    };
    surface.onpointermove = (event) =>
      event.pointerType === "mouse" && this.#moveTo(cellUnder(event));
    surface.onfocus = () => this.#moveTo(this.#withinBoard(this.#cursor));
    addEventListener("keydown", (event) => this.#puzzle && this.#onKey(event));
  }

  show(puzzle: Puzzle, pieces: readonly LoosePiece[]): void {
    this.#puzzle = puzzle;
    [this.#held, this.#heldBefore] = [this.#held, this.#heldBefore]
      .map((held) => pieces.some(({ key }) => key === held?.key) ? held : undefined);
    const focused = tray.querySelector<HTMLButtonElement>(":focus")?.name;
    tray.replaceChildren(...pieces.map(({ key, piece, colour, name, times, caption }) => {
      if (!this.#poses.has(key)) this.#poses.set(key, piece);
      this.#colours.set(key, colour);
      const drawing = element("span", "");
      drawing.innerHTML = inlineSvg(this.#poses.get(key)!, colour);
      // A square card keeps its place when its piece turns.
      drawing.style.setProperty("--side", `${Math.max(3, piece.width, piece.height)}.2em`);
      const attributes = { type: "button", name: key, ariaLabel: `${name} ${times}`.trim() };
      return Object.assign(element("button", "", drawing, caption), attributes);
    }));
    if (focused) (tray.querySelector<HTMLElement>(`[name="${focused}"]`) ?? surface).focus();
    this.#draw();
  }

  /** Forgets the game, and how its pieces were turned. */
  reset(): void {
    this.#drag.cancel();
    [this.#puzzle, this.#held, this.#cursor] = [undefined, undefined, [0, 0]];
    this.#poses.clear();
    this.#colours.clear();
    tray.replaceChildren();
  }

  /** Holds a piece, by the square nearest to its middle unless told otherwise. */
  #pick(key: string, grip?: Cell): void {
    const piece = this.#poses.get(key)!;
    grip ??= nearestFirst(cellsOf(piece), [(piece.width - 1) / 2, (piece.height - 1) / 2])[0];
    this.#held = { key, grip };
    const drawing = find(`[name="${key}"] span`, HTMLElement, tray);
    drawing.innerHTML = inlineSvg(piece, this.#colours.get(key));
    this.#draw();
  }

  #reorient(change: (piece: Piece) => Piece): void {
    if (!this.#held || this.#puzzle!.equivalence === "fixed") return;
    this.#poses.set(this.#held.key, change(this.#poses.get(this.#held.key)!));
    this.#pick(this.#held.key);
  }

  #raise(): boolean {
    const piece = this.moves.raise(this.#cursor);
    if (!piece) return false;
    const { left, top } = boundsOf(piece.cells);
    this.#poses.set(piece.pile!, fromCells(piece.cells));
    this.#pick(piece.pile!, [this.#cursor[0] - left, this.#cursor[1] - top]);
    return true;
  }

  /** Where the held piece would go. If its grip does not fit the cursor, another square may. */
  #landing(): { cells: Cell[]; fits: boolean } | undefined {
    if (!this.#held) return undefined;
    const [{ key, grip }, [x, y]] = [this.#held, this.#cursor];
    const squares = cellsOf(this.#poses.get(key)!);
    const empty = new Set(this.#puzzle!.board.cells.map(String));
    const ways = nearestFirst(squares, grip)
      .map(([gripX, gripY]) => squares.map(([dx, dy]): Cell => [x + dx - gripX, y + dy - gripY]));
    const fitting = ways.find((cells) => cells.every((cell) => empty.has(String(cell))));
    return { cells: fitting ?? ways[0], fits: fitting !== undefined };
  }

  /** Lays the held piece at the cursor, and says whether it fitted. */
  #lay(): boolean {
    const landing = this.#landing();
    if (landing?.fits) this.moves.lay({ cells: landing.cells, pile: this.#held!.key });
    return landing?.fits ?? false;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.target instanceof HTMLSelectElement || isShortcut(event)) return;
    const [step, isOnSurface] = [boundTo(event, ARROW_STEPS), event.target === surface];
    if (event.key === "Escape") {
      this.#drag.cancel();
      this.#held = undefined;
      return this.#draw();
    }
    const isPress = isOnSurface && [" ", "Enter"].includes(event.key);
    if (step && (isOnSurface || this.#held)) this.#step(step);
    else if (!isPress) return;
    // A held key would lay and lift the same piece over and over.
    else if (!event.repeat) surface.click();
    event.preventDefault();
  }

  #step([dx, dy]: Cell): void {
    surface.focus();
    this.#moveTo(this.#withinBoard([this.#cursor[0] + dx, this.#cursor[1] + dy]));
    const isEmpty = this.#puzzle!.board.cells.some((cell) => `${cell}` === `${this.#cursor}`);
    setText("#whereabouts", `${describeCell(this.#cursor)}${isEmpty ? ", empty" : ""}`);
  }

  #moveTo(cell: Cell): void {
    this.#cursor = cell;
    this.#draw();
  }

  #withinBoard([x, y]: Cell): Cell {
    const { width, height } = this.#puzzle!.wholeBoard;
    return [Math.max(0, Math.min(width - 1, x)), Math.max(0, Math.min(height - 1, y))];
  }

  #isOnBoard(): boolean {
    return `${this.#withinBoard(this.#cursor)}` === `${this.#cursor}`;
  }

  /** The held piece: in the tray, where it would land, and under a pointer that carries it. */
  #draw(): void {
    const [[x, y], held] = [this.#cursor, this.#held];
    // The cards are kept, since a finger's events stop when the element that it touched is removed.
    for (const card of findAll<HTMLButtonElement>("button", tray)) {
      card.ariaPressed = String(card.name === held?.key);
    }
    enable({ turn: held !== undefined, mirror: held !== undefined });
    const landing = this.#isOnBoard() ? this.#landing() : undefined;
    // The cursor is drawn twice, for its two colours.
    const cursor = `<rect x="${x + 0.15}" y="${y + 0.15}" width=".7" height=".7" rx=".15"/>`;
    const colour = held && this.#colours.get(held.key);
    overlay.setAttribute("viewBox", viewBoxOf(this.#puzzle!.wholeBoard));
    overlay.innerHTML = (landing ? placedShapes(landing.cells, colour!) : "") + cursor + cursor;
    overlay.classList.toggle("fits", landing?.fits ?? false);
    if (!held || carried.hidden) return;
    const side = overlay.getScreenCTM()!.a;
    carried.innerHTML = colouredSvg(this.#poses.get(held.key)!, side, colour);
    carried.style.margin = held.grip.toReversed().map((at) => `${-(at + 0.6) * side}px`).join(" ");
  }
}

/** The key of the pile whose card in the tray is the target of an event. */
function cardAt({ target }: Event): string | undefined {
  return (target as Element).closest("button")?.name;
}

function cellUnder({ x, y }: MouseEvent): Cell {
  const point = new DOMPoint(x, y).matrixTransform(overlay.getScreenCTM()!.inverse());
  return [Math.floor(point.x), Math.floor(point.y)];
}

function nearestFirst(cells: readonly Cell[], [x, y]: Cell): Cell[] {
  const distance = (cell: Cell): number => Math.hypot(cell[0] - x, cell[1] - y);
  return cells.toSorted((a, b) => distance(a) - distance(b));
}
