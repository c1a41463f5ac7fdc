/** A pupil's collection on the screen, and on paper. */

import { areAllFound, describeShape } from "../../exercise/answer.ts";
import { type Collection, foundIn } from "../../exercise/collection.ts";
import type { Exercise } from "../../exercise/task.ts";
import { worksheetOf } from "../../exercise/worksheet.ts";
import { idOf } from "../../piece/notation.ts";
import type { Piece } from "../../piece/piece.ts";
import { numeral } from "../../util/words.ts";
import { element, find, findAll, setText, setVisible } from "../dom.ts";
import { tile } from "./drawing.ts";

type OnRemoval = (piece: Piece, isRemoved: boolean) => void;

export function showCollection(
  collection: Collection,
  { side, totals }: Omit<Exercise, "key">,
  onRemoval: OnRemoval,
): void {
  const found = foundIn(collection);
  const isComplete = areAllFound(found, totals);
  find("#collection", HTMLElement).classList.toggle("complete", isComplete);
  setText("#count", `${isComplete && found[1] ? "All " : ""}${numeral(found.length)} found`);
  setVisible("#none-yet", collection.shapes.length === 0);
  showCards(collection, onRemoval);

  const nameField = find("#name", HTMLInputElement);
  // Setting the same text again would break off a letter that is being composed.
  if (nameField.value !== collection.name) nameField.value = collection.name;
  setText("#printed-name", collection.name);
  const { columns, grids } = worksheetOf(found, side);
  const worksheet = find("#worksheet", HTMLElement);
  worksheet.style.setProperty("--columns", `${columns}`);
  worksheet.innerHTML = grids.join("");
}

/** A card that stays is left in its place, so that it keeps the focus and only a new one moves. */
function showCards({ shapes }: Collection, onRemoval: OnRemoval): void {
  const list = find("#shapes", HTMLElement);
  const hadFocus = list.contains(document.activeElement);
  const cards = new Map(findAll("li", list).map((card) => [card.dataset.shape, card]));
  const ids = new Set<unknown>(shapes.map(({ piece }) => idOf(piece)));
  for (const [id, card] of cards) if (!ids.has(id)) card.remove();
  let next = list.firstElementChild;
  shapes.forEach(({ piece, isRemoved }, i) => {
    const card = cards.get(idOf(piece)) ?? cardOf(piece);
    if (card === next) next = card.nextElementSibling;
    else list.insertBefore(card, next);
    card.classList.toggle("removed", isRemoved);
    card.style.setProperty("--place", `${i / shapes.length}`);
    const button = find("button", HTMLButtonElement, card);
    button.textContent = isRemoved ? "Undo" : "×";
    button.ariaLabel = `${isRemoved ? "Undo removing" : "Remove"} shape ${i + 1}`;
    // The second half of a double click would undo the first.
    button.onclick = ({ detail }) => {
      if (detail < 2) onRemoval(piece, !isRemoved);
    };
  });
  if (hadFocus && !list.contains(document.activeElement)) find("#ask", HTMLElement).focus();
}

function cardOf(piece: Piece): HTMLElement {
  const picture = Object.assign(tile(piece), { role: "img", ariaLabel: describeShape(piece) });
  const card = element("li", "", picture, element("button", ""));
  card.dataset.shape = idOf(piece);
  return card;
}
