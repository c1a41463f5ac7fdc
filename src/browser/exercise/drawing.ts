/** What stands beside the pupil's pad: the count of squares, and the answer to Add. */

import { colourOf } from "../../draw/colour.ts";
import { inlineSvg } from "../../draw/svg.ts";
import { type Answer, areAllFound, describeMove } from "../../exercise/answer.ts";
import type { Move, Total } from "../../exercise/answer.ts";
import { cellsEntry } from "../../formats/read.ts";
import type { Cell, Piece } from "../../piece/piece.ts";
import { numeral, plural } from "../../util/words.ts";
import { element, find, setText } from "../dom.ts";
import { colourPad } from "../pad.ts";

interface Answered {
  readonly answer: Answer;
  /** With the new shape, if there is one. */
  readonly found: readonly Piece[];
  readonly totals: readonly Total[];
}

/** A drawing takes its colour once it is one piece of a right size, whether or not it is in the set. */
export function showDrawing(cells: readonly Cell[], sizes: readonly number[]): void {
  const entry = cellsEntry(1, cells);
  const isWhole = entry.kind === "valid" && sizes.includes(cells.length);
  colourPad(isWhole ? colourOf(entry.piece) : undefined);
  setText("#squares", cells[0] ? plural(cells.length, "square") : "");
}

export function showAnswer(answered: Answered | undefined): void {
  const box = find("#answer", HTMLElement);
  box.className = answered?.answer.kind ?? "";
  box.replaceChildren(...answered ? contentsOf(answered) : []);
  if (answered) box.scrollIntoView({ block: "nearest" });
}

function contentsOf({ answer, found, totals }: Answered): HTMLElement[] {
  const count = numeral(found.length);
  switch (answer.kind) {
    case "empty":
      return [words("The grid is empty.", "Fill in some squares, and then press Add.")];
    case "outside":
      return [words("Not this one.", answer.why)];
    case "new":
      return [
        areAllFound(found, totals)
          ? words("You found them all!", found[1] ? `There are ${count}.` : "There is only one.")
          : words("A new shape!", `${count} found.`),
        pictures(picture(answer.piece)),
      ];
    case "repeat": {
      const { piece, first, move } = answer;
      return [
        words("You have this one already.", describeMove(move)),
        pictures(
          picture(piece, "Yours"),
          ...move.flip || move.turns ? ["→", moved(piece, move)] : [],
          "=",
          picture(first, "Found before"),
        ),
      ];
    }
  }
}

function words(headline: string, rest: string): HTMLElement {
  return element("p", "", element("strong", "", headline), ` ${rest}`);
}

/** The words say all that the pictures show. */
function pictures(...parts: (HTMLElement | string)[]): HTMLElement {
  return Object.assign(element("div", "pictures", ...parts), { ariaHidden: "true" });
}

/** A piece in a square with room for it to turn. */
export function tile(piece: Piece): HTMLElement {
  const square = element("span", "tile");
  square.innerHTML = inlineSvg(piece);
  square.style.setProperty("--span", `${Math.max(piece.width, piece.height)}`);
  return square;
}

function picture(piece: Piece, caption = ""): HTMLElement {
  return element("figure", "", tile(piece), caption);
}

/** The piece as it was drawn, which the style sheet then flips and turns. */
function moved(piece: Piece, { flip, turns }: Move): HTMLElement {
  const figure = picture(piece, flip ? "Flipped" : "Turned");
  figure.className = flip ? "moved flipped" : "moved";
  figure.style.setProperty("--turn", `${turns === 3 ? -90 : 90 * turns}deg`);
  if (flip) figure.style.setProperty("--flip", flip === "left to right" ? "-1 1" : "1 -1");
  return figure;
}
