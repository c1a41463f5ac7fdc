/** What the Pack page shows of its work: the picture, the answer in words, and the buttons. */

import { isDark } from "../../draw/colour.ts";
import type { Board } from "../../pack/board.ts";
import type { Packing } from "../../pack/packing.ts";
import type { Placement } from "../../pack/puzzle.ts";
import { boardImage } from "../../pack/show/svg.ts";
import { groupBy } from "../../util/collections.ts";
import { numeral, plural } from "../../util/words.ts";
import { find, findAll, setText } from "../dom.ts";
import { boundTo, buttonsByKey, isShortcut } from "../keys.ts";
import type { Answer } from "./messages.ts";

type SolverAction = "solve" | "next" | "count" | "stop" | "save" | "make" | "play" | "unplace";
type PlayAction = "edit" | "turn" | "mirror" | "restart" | "hint" | "print";
export type PackAction = SolverAction | PlayAction | "undo";

/** The path that marks each square of a piece, from the square's top left corner. */
type Sign = (piece: Placement) => string;

/** In a game, given pieces get a dot on each square. A wrong one gets crosses, and the rest fades. */
export function showPicture(
  board: Board,
  packing: Packing,
  given: readonly Placement[] = [],
  wrong?: Placement,
): void {
  const signs = (name: string, pieces: readonly Placement[], signOf: Sign): string => {
    const starts = new Set(pieces.map(({ cells }) => String(cells[0])));
    const shown = packing.placements.filter(({ cells }) => starts.has(String(cells[0])));
    const byClass = groupBy(
      shown,
      ({ color }) => color && isDark(color) ? `${name} on-dark` : name,
    );
    return Array.from(byClass, ([classes, group]) => {
      const path = group.flatMap((one) => one.cells.map(([x, y]) => `M${x} ${y}${signOf(one)}`));
      return `<path class="${classes}" d="${path.join("")}"/>`;
    }).join("");
  };
  const picture = find("#picture", HTMLElement);
  // A label runs through the middle of its squares, so their dots move to a corner.
  const marks = signs("given", given, ({ label }) => label ? "m.2 .2h0" : "m.5 .5h0") +
    signs("wrong", wrong ? [wrong] : [], () => "m.3 .3l.4 .4m0-.4l-.4 .4");
  picture.innerHTML = boardImage(board, packing).replace("</svg>", `${marks}</svg>`);
  if (wrong) {
    findAll("g", picture).forEach((shape, i) =>
      shape.classList.toggle("faded", `${packing.placements[i].cells}` !== `${wrong.cells}`)
    );
  }
  find("#result", HTMLElement).style.cssText = `--columns:${board.width};--rows:${board.height}`;
}

export function say(answer: string, isSuccess: boolean = false): void {
  setText("#answer", answer);
  setText("#progress", "");
  find("#result", HTMLElement).classList.toggle("solved", isSuccess);
}

/** Scrolls to the answer and the board, which on a phone may be far from the button that asked. */
export function revealResult(): void {
  find("#result", HTMLElement).scrollIntoView({ block: "nearest" });
}

export function describeAnswer(
  answer: Exclude<Answer, { kind: "made" | "hint" | "checked" }>,
): string {
  switch (answer.kind) {
    case "found":
      return `Here is ${answer.number === 1 ? "a packing" : `packing ${numeral(answer.number)}`}.`;
    case "no more":
      return answer.number === 1
        ? "That is the only packing."
        : `That was the last of ${numeral(answer.number)}.`;
    case "failed":
      return `${answer.reason[0].toUpperCase()}${answer.reason.slice(1).replace(/\.?$/, ".")}`;
    case "none":
      return `There is no packing. ${answer.reason}` +
        (answer.isSolvedByFlipping ? " There is one if the pieces may flip." : "");
    case "counted":
      return `${describeTotal(answer.total)}.`;
    case "merged":
      return describeTotal(answer.total) +
        (answer.distinct === answer.total
          ? "."
          : `, or ${numeral(answer.distinct)} apart from turning or mirroring the whole board.`);
  }
}

function describeTotal(total: bigint): string {
  return `There ${total === 1n ? "is" : "are"} ${plural(total, "packing")}`;
}

/** A button that is off is only marked so, since a disabled one would lose the keyboard's focus. */
export function enable(actions: Partial<Record<PackAction, boolean>>): void {
  for (const [id, isAllowed] of Object.entries(actions)) {
    find(`#${id}`, HTMLElement).ariaDisabled = String(!isAllowed);
  }
}

export function onAction(action: PackAction, act: () => void): void {
  const button = find(`#${action}`, HTMLElement);
  button.onclick = () => button.ariaDisabled === "true" || act();
}

/** For an action that is answered on the board, or in the words above it. */
export function onRequest(action: PackAction, act: () => void): void {
  onAction(action, () => {
    act();
    revealResult();
  });
}

/** Has each key press the button that names it, if that is on the screen. Ctrl+Z is U. */
export function startShortcuts(): void {
  const buttons = buttonsByKey(".button");
  addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
    const isInField = (event.target as Element).matches("select, [type=number]");
    const button = isUndo ? buttons.get("U") : boundTo(event, buttons);
    if (!button?.offsetParent || !isUndo && (isInField || isShortcut(event))) return;
    event.preventDefault();
    button.click();
  });
}
