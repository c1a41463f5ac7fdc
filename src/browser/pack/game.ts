/** Playing a puzzle by hand: the pieces that are laid, each move as a step, and hints. */

import { compareCells, describeCell } from "../../pack/board.ts";
import { isSolved } from "../../pack/hint.ts";
import { packingOf } from "../../pack/packing.ts";
import { type Laid, withPlaced } from "../../pack/placed.ts";
import { GAP_ID, type Placement, type Puzzle } from "../../pack/puzzle.ts";
import { taskOf } from "../../pack/show/words.ts";
import type { Cell } from "../../piece/piece.ts";
import { plural } from "../../util/words.ts";
import { setText, setVisible } from "../dom.ts";
import { loadForTab, saveForTab } from "../storage.ts";
import { Hand } from "./hand.ts";
import { addStep, amendStep, laidAtStep, undoStep } from "./history.ts";
import type { Answer } from "./messages.ts";
import { describeAnswer, enable, onAction, say, showPicture } from "./result.ts";
import { Solver } from "./solver.ts";

export class PackGame {
  readonly #hinter = new Solver((answer) => this.#hear(answer));
  readonly #checker = new Solver((answer) => this.#hear(answer));
  readonly #hand = new Hand({
    raise: (cell) => this.#raise(cell),
    lower: () => this.#raised && this.#show(),
    lay: (piece) => this.#lay(piece),
  });
  #start: Puzzle | undefined;
  #key = "";
  #hasNoPacking = false;
  #laid: readonly Placement[] = [];
  /** A laid piece that is being dragged. It is not drawn, but no move has been made yet. */
  #raised: Placement | undefined;
  /** The piece that the last step took back. Laying it again belongs to the same step. */
  #takenBack: Placement | undefined;

  constructor() {
    onAction("restart", () => this.#move([]));
    onAction("hint", () => {
      if (this.#hinter.isBusy) return this.#show();
      this.#hinter.ask({ kind: "hint", puzzle: this.#start!, laid: this.#laid });
      say("Thinking… Press Hint again to stop.");
    });
  }

  /** Takes up a puzzle where the present step, or else this tab, left it. */
  begin(start: Puzzle, address: string): void {
    const key = `pack.${address}`;
    if (key !== this.#key) {
      this.end();
      [this.#start, this.#key] = [start, key];
      this.#checker.ask({ kind: "check", puzzle: start });
    }
    let laid: readonly Placement[] = [];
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

  #checked(pieces: readonly Laid[]): Placement[] {
    return withPlaced(this.#start!, pieces).placed.slice(this.#start!.placed.length);
  }

  #move(laid: readonly Placement[], record: typeof amendStep = addStep): void {
    [this.#laid, this.#takenBack] = [laid, undefined];
    record(location.href, laid);
    saveForTab(this.#key, laid.length > 0 ? laid : undefined);
    this.#show();
  }

  #raise(cell: Cell): Placement | undefined {
    const covers = ({ cells }: Laid): boolean => cells.some((own) => compareCells(own, cell) === 0);
    const raised = this.#laid.find(covers);
    if (raised) this.#show({ raised });
    else if (this.#start!.placed.some(covers)) say("That piece is given, and stays where it is.");
    return raised;
  }

  #lay(piece: Laid | undefined): void {
    const [raised, from] = [this.#raised, this.#raised ?? this.#takenBack];
    const others = this.#laid.filter((other) => other !== raised);
    if (piece) {
      const laid = this.#checked([...others, piece]);
      const { id, cells } = laid.at(-1)!;
      if (String(cells) === String(from?.cells)) return raised ? this.#show() : undoStep();
      this.#move(laid, !raised && id === from?.id ? amendStep : addStep);
    } else if (raised) {
      this.#move(others);
      this.#takenBack = raised;
    }
  }

  #hear(answer: Answer): void {
    this.#hasNoPacking ||= answer.kind === "none";
    if (answer.kind === "none" || answer.kind === "failed") say(describeAnswer(answer));
    if (answer.kind !== "hint") return;
    if ("add" in answer.hint) return this.#move([...this.#laid, answer.hint.add]);
    const { remove } = answer.hint;
    const wrong = this.#laid[remove.at(-1)!];
    const which = remove.length > 1
      ? `${plural(remove.length, "piece")}, first the crossed one`
      : "the crossed piece";
    this.#show({ wrong });
    say(`Take back ${which} at ${describeCell(wrong.cells[0])}.`);
  }

  #show({ raised, wrong }: { raised?: Placement; wrong?: Placement } = {}): void {
    const start = this.#start!;
    const now = withPlaced(start, this.#laid.filter((piece) => piece !== raised));
    this.#raised = raised;
    if (this.#hinter.isBusy) this.#hinter.stop();
    showPicture(start.wholeBoard, packingOf(now), start.placed, wrong);
    this.#hand.show(now);
    const isDone = isSolved(now);
    const toCover = now.board.cells.length -
      (now.kinds.find(({ id }) => id === GAP_ID)?.copies ?? 0);
    const warning = this.#hasNoPacking ? ", but there is no packing" : "";
    say(isDone ? "Solved!" : `${plural(toCover, "cell")} to cover${warning}.`, isDone);
    enable({ restart: this.#laid.length > 0, hint: !isDone });
  }
}
