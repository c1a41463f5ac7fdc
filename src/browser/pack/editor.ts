/** The controls that set a puzzle up: the board, the pieces, the switches and the date. */

import { MAX_SIDE, packAddress } from "../../pack/address.ts";
import { type Board, rectangle } from "../../pack/board.ts";
import { cellsNamed } from "../../pack/open.ts";
import type { OpenCell } from "../../pack/puzzle.ts";
import { puzzleOf, type Statement } from "../../pack/statement.ts";
import type { Frame } from "../../piece/fits.ts";
import type { Cell } from "../../piece/piece.ts";
import type { Equivalence } from "../../piece/rules.ts";
import { find, onClick, setText, setVisible } from "../dom.ts";
import { Pad } from "../pad.ts";
import { revealResult } from "./result.ts";
import { chosenStock, followFlipping, itemsField, refreshShelves } from "./shelves.ts";
import { IS_SITE_FIXED, showStock, startShelves } from "./shelves.ts";

const [columns, rows, turning, flip, endless] = ["columns", "rows", "turning", "flip", "endless"]
  .map((id) => find(`#${id}`, HTMLInputElement));
const drawButton = find("#draw", HTMLButtonElement);
const dateLists = ["#month", "#day"].map((selector) => find(selector, HTMLSelectElement));
const [monthList, dayList] = dateLists;
const [months, days] = dateLists.map(({ options }) => [...options].map(({ value }) => value));

interface BoardDrawing {
  /** Whether the board began full. If so, the cells that a larger frame adds are filled too. */
  readonly isFull: boolean;
  /** The cells erased from a full board or drawn on an empty one, even outside the frame. */
  readonly others: ReadonlySet<string>;
  /** Labels, open cells and placed pieces are not drawn here. A change of board drops them. */
  readonly labels?: readonly string[];
  readonly open: Statement["open"];
  readonly placed: Statement["placed"];
}

export class Editor {
  #frame: Frame = { width: 1, height: 1 };
  #drawing: BoardDrawing = { isFull: true, others: new Set(), open: [], placed: [] };
  readonly #pad: Pad;

  /** `onChange` is told of the field, if the change was typed into one. */
  constructor(onChange: (field?: EventTarget) => void, onEnter: () => void) {
    const changed = (event?: Event): void => {
      refreshShelves(chosenEquivalence());
      onChange(event?.type === "input" ? event.target! : undefined);
    };
    const restocked = (event?: Event): void => {
      try {
        if (this.#drawing.placed.length > 0) puzzleOf(this.statement);
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        // The new stock or rules lack a piece that is placed.
        this.#drawing = { ...this.#drawing, placed: [] };
      }
      changed(event);
    };
    const redraw = (cells: readonly Cell[], isFull: boolean): void => {
      this.#drawing = this.#drawingOf(cells, isFull);
      changed();
    };
    this.#pad = new Pad(
      find("#pad", HTMLElement),
      () => redraw(this.#pad.cells, this.#drawing.isFull),
    );
    startShelves(() => flip.checked, restocked);
    turning.onchange = endless.onchange = restocked;
    flip.onchange = () => {
      turning.checked = true;
      followFlipping(flip.checked);
      restocked();
    };
    turning.oninput = () => flip.checked &&= turning.checked;
    drawButton.onclick = () => {
      this.setDrawing(!isDrawing());
      changed();
      revealResult();
    };
    for (const [selector, isFull] of [["#fill", true], ["#clear", false]] as const) {
      onClick(selector, () => {
        redraw(isFull ? rectangle(this.#frame).cells : [], isFull);
        this.setDrawing(true);
        revealResult();
      });
    }
    columns.oninput = rows.oninput = (event) => {
      const [width, height] = [columns, rows]
        .map(({ valueAsNumber }) => Math.min(Math.floor(valueAsNumber), MAX_SIDE));
      if (!(width >= 1 && height >= 1)) return;
      this.#frame = { width, height };
      const { isFull, others } = this.#drawing;
      this.#drawing = { isFull, others, open: [], placed: [] };
      this.setDrawing(isDrawing());
      changed(event);
    };
    columns.onblur = rows.onblur = () => this.#showFrame();
    // The wheel would change the number that has the focus, when the user means to scroll.
    addEventListener("wheel", ({ target }) => target instanceof HTMLInputElement && target.blur());
    for (const fields of [columns, rows, find("#pieces", HTMLElement)]) {
      fields.onkeydown = ({ key, target }) => {
        if (key === "Enter" && target instanceof HTMLInputElement) onEnter();
      };
    }
  }

  get statement(): Statement {
    const { labels, open, placed } = this.#drawing;
    const equivalence = chosenEquivalence();
    const board = { ...this.#frame, cells: this.#cells(), labels };
    const copies = endless.checked ? Infinity : 1;
    return { board, stock: chosenStock(), copies, equivalence, usesAll: false, placed, open };
  }

  /** The puzzle as an address spells it. */
  get address(): string {
    const items = itemsField();
    return packAddress(this.statement) + (items && `&items=${items}`);
  }

  /** `items` is that field of an address. Without it, the site's items stay as they are chosen. */
  show({ board, stock, copies, equivalence, open, placed }: Statement, items = itemsField()): void {
    const { width, height, cells, labels } = board;
    [this.#frame, endless.checked] = [{ width, height }, copies > 1];
    [turning.checked, flip.checked] = [equivalence !== "fixed", equivalence === "free"];
    setVisible("label:has(#turning)", IS_SITE_FIXED || equivalence === "fixed");
    // When a stroke is undone the drawing goes on, unless it would hide pieces or labels.
    const keepsDrawing = isDrawing() && placed.length === 0 && !labels;
    const isFull = cells.length === width * height ||
      keepsDrawing && this.#drawing.isFull && cells.length > 0;
    this.#drawing = { ...this.#drawingOf(cells, isFull), labels, open, placed };
    this.#showFrame();
    this.setDrawing(keepsDrawing);
    showStock(stock, items);
    refreshShelves(chosenEquivalence());
  }

  /** The board takes strokes only on request, since on a phone they would stop the page scrolling. */
  setDrawing(isOn: boolean): void {
    drawButton.ariaPressed = String(isOn);
    if (isOn) this.#pad.show(this.#frame, this.#cells());
    for (const selector of ["#pad", "#drawing-tools"]) setVisible(selector, isOn);
    setVisible("#picture", !isOn);
  }

  #cells(): Cell[] {
    const { isFull, others } = this.#drawing;
    return rectangle(this.#frame).cells.filter((cell) => others.has(String(cell)) !== isFull);
  }

  #drawingOf(cells: readonly Cell[], isFull: boolean): BoardDrawing {
    const filled = new Set(cells.map(String));
    const all = rectangle(this.#frame).cells.map(String);
    const others = new Set(all.filter((cell) => filled.has(cell) !== isFull));
    return { isFull, others, open: [], placed: [] };
  }

  #showFrame(): void {
    [columns.valueAsNumber, rows.valueAsNumber] = [this.#frame.width, this.#frame.height];
  }
}

function chosenEquivalence(): Equivalence {
  return flip.checked ? "free" : turning.checked ? "one-sided" : "fixed";
}

function isDrawing(): boolean {
  return drawButton.ariaPressed === "true";
}

/** The number of days in the month that is picked, in a leap year. */
function monthLength(): number {
  return new Date(2000, monthList.selectedIndex + 1, 0).getDate();
}

/** A date can be picked on any board that has the months and days of the page's lists as labels. */
export function startCalendar(board: () => Board, onPick: (open: OpenCell[]) => void): void {
  const today = new Date();
  const example = find("#examples a[href*='open=']", HTMLAnchorElement);
  const date = `${months[today.getMonth()]},${days[today.getDate() - 1]}`;
  example.hash = example.hash.replace(/open=[^&]*/, `open=${date}`);
  for (const list of dateLists) {
    list.onchange = () => {
      dayList.selectedIndex = Math.min(dayList.selectedIndex, monthLength() - 1);
      onPick(dateLists.flatMap(({ value }) => cellsNamed(board(), value)));
    };
  }
}

export function showDate({ board: { labels = [] }, open }: Statement): void {
  const date = [months, days].map((all) => open.find(({ label }) => all.includes(label))?.label);
  const isCalendar = [...months, ...days].every((label) => labels.includes(label));
  setVisible("#date", isCalendar && open.length === 2 && date.every(Boolean));
  dateLists.forEach((list, i) => list.value = date[i] ?? "");
  for (const day of dayList.options) day.hidden = day.disabled = day.index >= monthLength();
  // Any two cells make a puzzle, as they do for `pack --open`, but not any two make a date.
  const isDate = dayList.selectedIndex < monthLength();
  setText("#no-date", isDate ? "" : `${date[0]} has no day ${date[1]}.`);
}
