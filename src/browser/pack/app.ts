/** The Pack page: one puzzle, which the address holds, and the work that is asked for on it. */

import { packAddress, statementAt } from "../../pack/address.ts";
import { packingOf } from "../../pack/packing.ts";
import type { Puzzle } from "../../pack/puzzle.ts";
import { boardSvg } from "../../pack/show/svg.ts";
import { describePuzzle } from "../../pack/show/words.ts";
import { puzzleOf, type Statement } from "../../pack/statement.ts";
import { addressFields, freshSeed, onAddress, replaceAddress } from "../address.ts";
import { download, find, setText } from "../dom.ts";
import { Editor, showDate, startCalendar } from "./editor.ts";
import { PackGame } from "./game.ts";
import type { Answer, NumberedPacking, Question } from "./messages.ts";
import { fillSheet } from "./print.ts";
import { describeAnswer, enable, onAction, say, showPicture } from "./result.ts";
import { Solver } from "./solver.ts";

const pageBody = find("main", HTMLElement);
const left = find("#left", HTMLInputElement);

export class App {
  readonly #editor = new Editor(() => this.#change(this.#editor.statement), () => this.#solve());
  readonly #solver = new Solver((answer) => this.#hear(answer));
  readonly #game = new PackGame();
  /** Undefined while the board or the stock is empty. */
  #puzzle: Puzzle | undefined;
  #found: NumberedPacking | undefined;
  /** The total in words, which Stop shows while the distinct packings are being counted. */
  #total: string | undefined;
  #isPlaying = false;

  constructor() {
    onAction("solve", () => this.#solve());
    onAction("next", () => this.#find(this.#found!.number + 1));
    onAction("count", () => this.#ask({ kind: "count", puzzle: this.#puzzle! }, "Counting…"));
    onAction("stop", () => this.#stop(this.#total ?? "Stopped before the answer was known."));
    onAction("save", () => download("packing.svg", this.#image(), "image/svg+xml"));
    onAction("make", () => this.#make());
    onAction("play", () => this.#switchTo(true));
    onAction("edit", () => this.#switchTo(false));
    onAction("print", () => print());
    left.onkeydown = ({ key }) => void (key === "Enter" && find("#make", HTMLElement).click());
    addEventListener("beforeprint", () => fillSheet(this.#puzzle));
    startCalendar(() => this.#editor.statement.board, (open) => {
      this.#editor.show({ ...this.#editor.statement, open, placed: [] });
      this.#change(this.#editor.statement);
      if (!this.#isPlaying) this.#solve();
    });
    onAddress(() => {
      this.#showAddress();
      find("#result", HTMLElement).scrollIntoView({ block: "nearest" });
    });
    this.#showAddress();
  }

  #showAddress(): void {
    const example = new URLSearchParams(find("#examples a", HTMLAnchorElement).hash.slice(1));
    let [statement, fields] = [statementAt(new Map(example)), addressFields()];
    setText("#problem", "");
    try {
      if (!["", "#main"].includes(location.hash)) statement = statementAt(new Map(fields));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      setText("#problem", `This address cannot be read: ${error.message}. Here is an example.`);
      fields = example;
    }
    this.#editor.show(statement);
    this.#isPlaying = fields.has("play");
    this.#take(statement);
    const number = Math.max(1, Math.floor(Number(fields.get("packing"))) || 1);
    if (this.#puzzle && !this.#isPlaying) this.#find(number);
  }

  #take(statement: Statement): void {
    const lack = statement.board.cells.length === 0
      ? "Draw a board."
      : statement.stock.size === 0 && "Choose some pieces.";
    const puzzle = this.#puzzle = lack ? undefined : puzzleOf(statement);
    this.#isPlaying &&= !lack;
    this.#found = undefined;
    pageBody.classList.toggle("playing", this.#isPlaying);
    setText("#statement", puzzle ? describePuzzle(puzzle).join(" ") : "");
    showDate(statement);
    showPicture(
      statement.board,
      puzzle ? packingOf(puzzle) : { ...statement.board, placements: [] },
    );
    this.#stop(lack || "Ready to solve.");
    this.#game.begin(this.#isPlaying ? puzzle : undefined, packAddress(statement));
  }

  #change(statement: Statement): void {
    this.#take(statement);
    this.#writeAddress();
  }

  #writeAddress(): void {
    const number = this.#found?.number ?? 1;
    const view = this.#isPlaying ? "&play" : number > 1 ? `&packing=${number}` : "";
    replaceAddress(packAddress(this.#editor.statement) + view);
    setText("#problem", "");
  }

  #switchTo(isPlaying: boolean): void {
    this.#isPlaying = isPlaying;
    this.#editor.setDrawing(false);
    this.#change(this.#editor.statement);
    find(isPlaying ? "#tray button, #edit" : "#play", HTMLElement).focus({ preventScroll: true });
  }

  #solve(): void {
    this.#change(this.#editor.statement);
    if (this.#puzzle) this.#find(1);
  }

  #find(number: number): void {
    this.#ask({ kind: "find", puzzle: this.#puzzle!, number }, "Searching…");
  }

  #make(): void {
    if (!left.reportValidity()) return;
    const puzzle = puzzleOf({ ...this.#editor.statement, placed: [] });
    const settings = { left: left.valueAsNumber || undefined, seed: freshSeed() };
    this.#ask({ kind: "make", puzzle, settings }, "Making a puzzle…");
  }

  #image(): string {
    const puzzle = this.#puzzle;
    const { board } = this.#editor.statement;
    const unsolved = puzzle ? packingOf(puzzle) : { ...board, placements: [] };
    return boardSvg(board, this.#found?.packing ?? unsolved);
  }

  #ask(question: Question, activity: string): void {
    this.#editor.setDrawing(false);
    this.#solver.ask(question);
    this.#total = undefined;
    this.#report(activity);
  }

  #hear(answer: Answer): void {
    if (answer.kind === "made") {
      this.#editor.show({ ...this.#editor.statement, placed: answer.given });
      this.#switchTo(true);
      return say("This puzzle has exactly one answer. Its address is the link to hand out.");
    }
    if (answer.kind === "found" || answer.kind === "no more") {
      const isNext = this.#found !== undefined;
      this.#found = answer;
      showPicture(this.#puzzle!.wholeBoard, answer.packing);
      if (isNext) this.#writeAddress();
    }
    if (answer.kind === "counted") this.#total = describeAnswer(answer);
    if (answer.kind !== "hint") this.#report(describeAnswer(answer));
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
    enable({
      solve: mayAsk,
      next,
      count: mayAsk,
      make: mayAsk,
      stop: isBusy,
      save,
      play,
      print: play,
    });
  }
}
