/** Playing a puzzle by hand: the pieces that are laid, the one that is held, undo and hints. */

import { compareCells } from "../../pack/board.ts";
import { isSolved } from "../../pack/hint.ts";
import { packingOf } from "../../pack/packing.ts";
import { type Laid, withPlaced } from "../../pack/placed.ts";
import { GAP_ID, type Placement, type Puzzle } from "../../pack/puzzle.ts";
import { taskOf } from "../../pack/show/words.ts";
import { nameOf } from "../../piece/names.ts";
import { decode } from "../../piece/notation.ts";
import type { Cell } from "../../piece/piece.ts";
import { listed, plural } from "../../util/words.ts";
import { setText, setVisible } from "../dom.ts";
import { loadForTab, saveForTab } from "../storage.ts";
import { Hand } from "./hand.ts";
import type { Answer } from "./messages.ts";
import { describeAnswer, enable, onAction, say, showPicture } from "./result.ts";
import { Solver } from "./solver.ts";

export class PackGame {
  readonly #solver = new Solver((answer) => this.#hear(answer));
  readonly #hand = new Hand({
    lay: (piece) => this.#move([...this.#laid, piece]),
    lift: (cell) => this.#lift(cell),
  });
  #start: Puzzle | undefined;
  #key = "";
  /** The pieces that were laid after each move, the present ones last. */
  #history: (readonly Placement[])[] = [[]];

  constructor() {
    onAction("undo", () => {
      this.#history.pop();
      this.#show();
    });
    onAction("restart", () => this.#move([]));
    onAction("hint", () => {
      if (this.#solver.isBusy) return this.#show();
      this.#solver.ask({ kind: "hint", puzzle: this.#start!, laid: this.#laid });
      say("Thinking… Press Hint again to stop.");
    });
  }

  /** Takes up a puzzle where this tab left it. Without a puzzle, it ends the game. */
  begin(start: Puzzle | undefined, address: string): void {
    this.#solver.stop();
    this.#hand.drop();
    [this.#start, this.#key] = [start, `pack.${address}`];
    if (!start) return this.#hand.show(undefined);
    let laid: readonly Placement[] = [];
    try {
      laid = this.#checked((loadForTab(this.#key) ?? []) as Laid[]);
    } catch {
      // A stored position that is impossible counts as missing.
    }
    this.#history = Array.from({ length: laid.length + 1 }, (_, length) => laid.slice(0, length));
    setText("#statement", taskOf(start));
    setVisible("#turn", start.equivalence !== "fixed");
    setVisible("#mirror", start.equivalence === "free");
    this.#show();
  }

  get #laid(): readonly Placement[] {
    return this.#history.at(-1)!;
  }

  #checked(pieces: readonly Laid[]): Placement[] {
    return withPlaced(this.#start!, pieces).placed.slice(this.#start!.placed.length);
  }

  #move(pieces: readonly Laid[]): void {
    this.#history.push(this.#checked(pieces));
    this.#show();
  }

  #lift(cell: Cell): Placement | undefined {
    const covers = ({ cells }: Laid): boolean => cells.some((own) => compareCells(own, cell) === 0);
    const piece = this.#laid.find(covers);
    if (piece) this.#move(this.#laid.filter((other) => other !== piece));
    else if (this.#start!.placed.some(covers)) say("That piece is given, and stays where it is.");
    return piece;
  }

  #hear(answer: Answer): void {
    if (answer.kind === "none" || answer.kind === "failed") say(describeAnswer(answer));
    if (answer.kind !== "hint") return;
    if ("add" in answer.hint) return this.#move([...this.#laid, answer.hint.add]);
    const wrong = answer.hint.remove.map((index) => this.#laid[index]);
    this.#show(wrong);
    const names = wrong.map(({ id }) => nameOf(decode(id), this.#start!.equivalence) ?? id);
    say(`Take back ${listed(names)}, marked with crosses.`);
  }

  #show(wrong: readonly Placement[] = []): void {
    const [start, laid] = [this.#start!, this.#laid];
    const now = withPlaced(start, laid);
    if (this.#solver.isBusy) this.#solver.stop();
    saveForTab(this.#key, laid.length > 0 ? laid : undefined);
    showPicture(start.wholeBoard, packingOf(now), { given: start.placed, wrong });
    this.#hand.show(now);
    const isDone = isSolved(now);
    const toCover = now.board.cells.length -
      (now.kinds.find(({ id }) => id === GAP_ID)?.copies ?? 0);
    say(isDone ? "Solved!" : `${plural(toCover, "cell")} to cover.`, isDone);
    enable({ undo: this.#history.length > 1, restart: laid.length > 0, hint: !isDone });
  }
}
