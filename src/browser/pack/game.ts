/** Playing a puzzle by hand: the pieces that are laid, each move as a step, and hints. */

import { compareCells, describeCell } from "../../pack/board.ts";
import { isSolved } from "../../pack/hint.ts";
import { packingOf } from "../../pack/packing.ts";
import { type Laid, withPlaced } from "../../pack/placed.ts";
import { GAP_ID, type Puzzle } from "../../pack/puzzle.ts";
import type { Dealer, Dealt } from "../../pack/show/dealer.ts";
import { loosePieces } from "../../pack/show/sheet.ts";
import { taskOf } from "../../pack/show/words.ts";
import type { Cell } from "../../piece/piece.ts";
import { printable } from "../../util/text.ts";
import { plural } from "../../util/words.ts";
import { presentStep } from "../address.ts";
import { setText, setVisible } from "../dom.ts";
import { loadForTab, saveForTab } from "../storage.ts";
import { Hand, type Taken } from "./hand.ts";
import { addStep, amendStep, laidAtStep, undoStep } from "./history.ts";
import type { Answer } from "./messages.ts";
import { describeAnswer, enable, onRequest, say, showPicture } from "./result.ts";
import { Solver } from "./solver.ts";

/** A second press of Hint stops its search only after so long, since a quicker one is a slip. */
const SLIP_MS = 500;

export class PackGame {
  readonly #hinter = new Solver((answer) => this.#hear(answer));
  readonly #checker = new Solver((answer) => this.#hear(answer));
  readonly #hand = new Hand({
    raise: (cell) => this.#raise(cell),
    lower: () => this.#raised && this.#show(),
    lay: (piece) => this.#lay(piece),
  });
  #start: Puzzle | undefined;
  #dealer: Dealer | undefined;
  #key = "";
  #hasNoPacking = false;
  #laid: readonly Dealt[] = [];
  /** A laid piece that is being dragged. It is not drawn, but no move has been made yet. */
  #raised: Dealt | undefined;
  /** The piece that the last step took back. Laying it again belongs to the same step. */
  #takenBack: Dealt | undefined;
  #hintAskedAt = -Infinity;

  constructor() {
    onRequest("restart", () => this.#move([]));
    onRequest("hint", () => {
      if (this.#hinter.isBusy) {
        if (performance.now() > this.#hintAskedAt + SLIP_MS) this.#show();
        return;
      }
      this.#hintAskedAt = performance.now();
      this.#hinter.ask({ kind: "hint", puzzle: this.#start!, laid: this.#laid });
      say("Thinking… Press Hint again to stop.");
    });
  }

  /** Takes up a puzzle where the present step, or else this tab, left it. */
  begin(start: Puzzle, dealer: Dealer, address: string): void {
    const key = `pack.${address}`;
    if (key !== this.#key) {
      this.end();
      [this.#start, this.#dealer, this.#key] = [start, dealer, key];
      this.#checker.ask({ kind: "check", puzzle: start });
    }
    let laid: readonly Dealt[] = [];
    try {
      laid = this.#checked(laidAtStep() ?? (loadForTab(key) ?? []) as Laid[]);
    } catch {
      // A stored position that is impossible counts as missing.
    }
    setText("#statement", taskOf(start));
    setVisible("#turn", start.equivalence !== "fixed");
    setVisible("#mirror", start.equivalence === "free");
    this.#move(laid, amendStep);
  }

  end(): void {
    this.#hand.reset();
    for (const solver of [this.#hinter, this.#checker]) solver.stop();
    [this.#key, this.#hasNoPacking] = ["", false];
  }

  #checked(pieces: readonly Taken[]): Dealt[] {
    const start = this.#start!;
    const laid = withPlaced(start, pieces).placed.slice(start.placed.length);
    return this.#dealer!.withPiles(start, laid.map((one, i) => ({ ...one, pile: pieces[i].pile })));
  }

  #move(laid: readonly Dealt[], record: typeof amendStep = addStep): void {
    [this.#laid, this.#takenBack] = [laid, undefined];
    record(presentStep().address, laid);
    saveForTab(this.#key, laid.length > 0 ? laid : undefined);
    this.#show();
  }

  #raise(cell: Cell): Dealt | undefined {
    const covers = ({ cells }: Laid): boolean => cells.some((own) => compareCells(own, cell) === 0);
    const raised = this.#laid.find(covers);
    if (raised) this.#show({ raised });
    else if (this.#start!.placed.some(covers)) say("That piece is given, and stays where it is.");
    return raised;
  }

  #lay(piece: Taken | undefined): void {
    const [raised, from] = [this.#raised, this.#raised ?? this.#takenBack];
    const others = this.#laid.filter((other) => other !== raised);
    if (piece) {
      const laid = this.#checked([...others, piece]);
      const { pile, cells } = laid.at(-1)!;
      const isSame = pile === from?.pile;
      if (isSame && `${cells}` === `${from?.cells}`) return raised ? this.#show() : undoStep();
      this.#move(laid, !raised && isSame ? amendStep : addStep);
    } else if (raised) {
      this.#move(others);
      this.#takenBack = raised;
    }
  }

  #hear(answer: Answer): void {
    this.#hasNoPacking ||= answer.kind === "none";
    if (answer.kind === "none" || answer.kind === "failed") say(describeAnswer(answer));
    if (answer.kind !== "hint") return;
    if ("add" in answer.hint) return this.#move(this.#checked([...this.#laid, answer.hint.add]));
    const { remove } = answer.hint;
    const wrong = this.#laid[remove.at(-1)!];
    const { label } = this.#dealer!.pileOf(wrong);
    const crossed = `the crossed ${printable(label ?? (remove.length > 1 ? "one" : "piece"))}`;
    const which = remove.length > 1
      ? `${plural(remove.length, "piece")}, first ${crossed}`
      : crossed;
    this.#show({ wrong });
    say(`Take back ${which} at ${describeCell(wrong.cells[0])}.`);
  }

  #show({ raised, wrong }: { raised?: Dealt; wrong?: Dealt } = {}): void {
    const [start, dealer] = [this.#start!, this.#dealer!];
    const laid = this.#laid.filter((piece) => piece !== raised);
    const now = withPlaced(start, laid);
    this.#raised = raised;
    if (this.#hinter.isBusy) this.#hinter.stop();
    showPicture(start.wholeBoard, dealer.show(start, packingOf(now), laid), start.placed, wrong);
    this.#hand.show(now, loosePieces(start, dealer, laid));
    const isDone = isSolved(now);
    const toCover = now.board.cells.length -
      (now.kinds.find(({ id }) => id === GAP_ID)?.copies ?? 0);
    const warning = this.#hasNoPacking ? ", but there is no packing" : "";
    say(isDone ? "Solved!" : `${plural(toCover, "cell")} to cover${warning}.`, isDone);
    enable({ restart: this.#laid.length > 0, hint: !isDone });
  }
}
