/** The Pack page: one puzzle, which the address holds, and the work that is asked for on it. */

import { statementAt } from "../../pack/address.ts";
import type { Board } from "../../pack/board.ts";
import { type Packing, packingOf } from "../../pack/packing.ts";
import type { Puzzle } from "../../pack/puzzle.ts";
import { Dealer } from "../../pack/show/dealer.ts";
import { boardSvg } from "../../pack/show/svg.ts";
import { describePuzzle } from "../../pack/show/words.ts";
import { puzzleOf, type Statement } from "../../pack/statement.ts";
import { addressFields, freshSeed, onAddress, presentStep } from "../address.ts";
import { download, find, onClick, setText } from "../dom.ts";
import { Editor, showDate, startCalendar } from "./editor.ts";
import { PackGame } from "./game.ts";
import { addStep, amendStep, startHistory, undoStep } from "./history.ts";
import type { Answer, NumberedPacking, Question } from "./messages.ts";
import { clearSheet, fillSheet } from "./print.ts";
import { describeAnswer, enable, onAction, onRequest, revealResult } from "./result.ts";
import { say, showPicture, startShortcuts } from "./result.ts";
import { chosenItems, SITE_IDS } from "./shelves.ts";
import { Solver } from "./solver.ts";

/** Only `solve` shows an answer. The others are fields of the address. */
type View = "solve" | "edit" | "play";

const pageBody = find("main", HTMLElement);
const workspace = find("#workspace", HTMLElement);
const hint = find("#hint", HTMLElement);
const left = find("#left", HTMLInputElement);

export class App {
  readonly #editor = new Editor(
    (field) => this.#change("edit", field),
    () => {
      this.#change("solve");
      revealResult();
    },
  );
  readonly #solver = new Solver((answer) => this.#hear(answer));
  readonly #game = new PackGame();
  /** Undefined while the board or the stock is empty. */
  #puzzle: Puzzle | undefined;
  #dealer: Dealer | undefined;
  #found: NumberedPacking | undefined;
  /** The total in words, which Stop shows while the distinct packings are being counted. */
  #total: string | undefined;
  #view: View = "solve";
  /** The puzzle of the present step, as its address spells it. */
  #address = "";

  constructor() {
    onRequest("solve", () => this.#change("solve"));
    onRequest("next", () => this.#find(this.#found!.number + 1));
    onRequest("count", () => this.#ask({ kind: "count", puzzle: this.#puzzle! }, "Counting…"));
    onRequest("stop", () => this.#stop(this.#total ?? "Stopped before the answer was known."));
    onAction("save", () => this.#save());
    onAction("make", () => this.#make());
    onAction("play", () => this.#switchTo("play"));
    onAction("edit", () => this.#switchTo("edit"));
    onRequest("unplace", () => this.#restate({ placed: [] }, "edit"));
    onAction("undo", undoStep);
    onAction("print", () => print());
    left.onkeydown = ({ key }) => void (key === "Enter" && find("#make", HTMLElement).click());
    onbeforeprint = () =>
      this.#view === "play" ? fillSheet(this.#puzzle!, this.#dealer!) : clearSheet();
    startCalendar(
      () => this.#editor.statement.board,
      (open) => this.#restate({ open, placed: [] }, this.#view),
    );
    onClick("#examples a", () => workspace.scrollIntoView());
    // Undo is among the words, and so does not scroll away from under the finger.
    onAddress(() =>
      find("#problem:not(:empty), .words", HTMLElement).scrollIntoView({ block: "nearest" })
    );
    startShortcuts();
    guardDoubleClicks();
    startHistory(() => this.#showAddress());
  }

  #showAddress(): void {
    const example = new URLSearchParams(find("#examples a", HTMLAnchorElement).hash.slice(1));
    let [statement, fields] = [statementAt(new Map(example), SITE_IDS), addressFields()];
    setText("#problem", "");
    try {
      if (!["", "main"].includes(presentStep().address)) {
        statement = statementAt(new Map(fields), SITE_IDS);
      }
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      setText("#problem", `This address cannot be read: ${error.message}. Here is an example.`);
      fields = example;
    }
    this.#editor.show(statement, fields.get("items") ?? "");
    const view = fields.has("play") ? "play" : fields.has("edit") ? "edit" : "solve";
    const number = Math.max(1, Math.floor(Number(fields.get("packing"))) || 1);
    this.#take(this.#editor.statement, view, number);
  }

  #take(statement: Statement, view: View, number: number = 1): void {
    const lack = statement.board.cells.length === 0
      ? "Draw a board."
      : statement.stock.size === 0 && "Choose some pieces.";
    const puzzle = this.#puzzle = lack ? undefined : puzzleOf(statement);
    this.#dealer = puzzle && new Dealer(puzzle, chosenItems(puzzle.equivalence), statement.copies);
    [this.#view, this.#address] = [lack ? "edit" : view, this.#editor.address];
    this.#found = undefined;
    if (this.#view !== "play") this.#game.end();
    pageBody.classList.toggle("playing", this.#view === "play");
    setText("#statement", puzzle ? describePuzzle(puzzle).join(" ") : "");
    showDate(statement);
    showPicture(statement.board, this.#packingOn(statement.board));
    this.#stop(lack || "Ready to solve.");
    if (this.#view !== "edit") this.#editor.setDrawing(false);
    if (this.#view === "solve") this.#find(number);
    if (this.#view === "play") this.#game.begin(puzzle!, this.#dealer!, this.#address);
  }

  /** Another puzzle, or going into Play or out of it, is a step. Showing an answer is not. */
  #change(view: View, field?: EventTarget): void {
    const { statement, address } = this.#editor;
    const withView = view === "solve" ? address : `${address}&${view}`;
    const isSame = address === this.#address && (view === "play") === (this.#view === "play");
    if (isSame) amendStep(withView);
    else addStep(withView, undefined, field);
    setText("#problem", "");
    this.#take(statement, view);
  }

  #restate(changes: Partial<Statement>, view: View): void {
    this.#editor.show({ ...this.#editor.statement, ...changes });
    this.#change(view);
  }

  #switchTo(view: View, changes: Partial<Statement> = {}): void {
    this.#restate(changes, view);
    const focus = view === "play" ? "#tray button, #edit" : "#play";
    find(focus, HTMLElement).focus({ preventScroll: true });
    // The new mode's buttons and pieces begin level with the board.
    if (workspace.getBoundingClientRect().top < 0) workspace.scrollIntoView();
    revealResult();
  }

  #find(number: number): void {
    this.#ask({ kind: "find", puzzle: this.#puzzle!, number }, "Searching…");
  }

  #make(): void {
    if (!left.reportValidity()) return;
    const puzzle = puzzleOf({ ...this.#editor.statement, placed: [] });
    const settings = { left: left.valueAsNumber || undefined, seed: freshSeed() };
    this.#ask({ kind: "make", puzzle, settings }, "Making a puzzle…");
    revealResult();
  }

  /** The packing that was found, or else the puzzle as it is set. */
  #packingOn(board: Board): Packing {
    const puzzle = this.#puzzle;
    if (!puzzle) return { ...board, placements: [] };
    return this.#dealer!.show(puzzle, this.#found?.packing ?? packingOf(puzzle));
  }

  #save(): void {
    const { board } = this.#editor.statement;
    download("packing.svg", boardSvg(board, this.#packingOn(board)), "image/svg+xml");
  }

  #ask(question: Question, activity: string): void {
    this.#editor.setDrawing(false);
    this.#solver.ask(question);
    this.#total = undefined;
    this.#report(activity);
  }

  #hear(answer: Answer): void {
    if (answer.kind === "made") {
      this.#switchTo("play", { placed: answer.given });
      return say("This puzzle has exactly one answer. Its address is the link to hand out.");
    }
    if (answer.kind === "found" || answer.kind === "no more") {
      const isNext = this.#found !== undefined;
      this.#found = answer;
      const board = this.#puzzle!.wholeBoard;
      showPicture(board, this.#packingOn(board));
      if (isNext && answer.number > 1) amendStep(`${this.#address}&packing=${answer.number}`);
    }
    if (answer.kind === "counted") this.#total = describeAnswer(answer);
    if (answer.kind !== "hint" && answer.kind !== "checked") this.#report(describeAnswer(answer));
  }

  #stop(message: string): void {
    this.#solver.stop();
    this.#report(message);
  }

  #report(message: string): void {
    say(message);
    const [{ isBusy }, play] = [this.#solver, this.#puzzle !== undefined];
    const mayAsk = play && !isBusy;
    const next = mayAsk && this.#found?.kind === "found";
    const save = this.#editor.statement.board.cells.length > 0;
    const unplace = Boolean(this.#puzzle?.placed.length);
    enable({ solve: mayAsk, next, count: mayAsk, make: mayAsk, stop: isBusy, save, play, unplace });
  }
}

/**
 * If a click changes the mode or scrolls, a second must not land on what has taken its place. Nor
 * does a double click give away two hints.
 */
function guardDoubleClicks(): void {
  let before = "";
  addEventListener("click", (event) => {
    const now = `${pageBody.className} ${scrollY}`;
    const isStray = event.detail > 1 && (now !== before || event.target === hint);
    before = now;
    if (!isStray) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
}
