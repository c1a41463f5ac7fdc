/** Finding a piece by its name, or by drawing it on the pad. */

import { decode, idOf } from "../../piece/notation.ts";
import { cellsOf, fromCells, MAX_SIZE, type Piece } from "../../piece/piece.ts";
import { find, onClick, setText } from "../dom.ts";
import { Pad } from "../pad.ts";
import { type Card, CARDS, DIRECTORY, entryFor } from "./cards.ts";
import { thumbnailOf } from "./details.ts";
import { go, onShow, view } from "./view.ts";

const LEAST_SIDE = 7;

const panel = find("#find", HTMLElement);
const field = find("input", HTMLInputElement, panel);
const result = find(".thumbnails", HTMLElement, panel);
const opener = find("#find-button", HTMLButtonElement);
const pad = new Pad(find("#pad", HTMLElement), showDrawn);

export function startFind(): void {
  opener.onclick = () => panel.hidden ? open() : closeFind();
  onClick("#redraw", () => open(entryFor(view.card!).drawn));
  onClick("#wipe", () => open());
  onClick("#find .close", closeFind);
  find("form", HTMLFormElement, panel).onsubmit = (event) => {
    event.preventDefault();
    const card = lookUp(() => DIRECTORY.cardNamed(field.value.trim()));
    if (card) openFound(card);
  };
  onShow(({ card }) => card && setOpen(false));
}

function setOpen(isOpen: boolean): void {
  panel.hidden = !isOpen;
  opener.ariaExpanded = String(isOpen);
}

/** Gives whether it was open. */
export function closeFind(): boolean {
  if (panel.hidden) return false;
  setOpen(false);
  (view.card?.button ?? opener).focus();
  return true;
}

/** The pad has room for every piece of the set, and for a square on each side of one it starts with. */
function open(piece?: Piece): void {
  const { width = 0, height = 0 } = piece ?? {};
  const longest = CARDS.reduce(
    (most, { values }) => Math.max(most, +values.width, +values.height),
    LEAST_SIDE,
  );
  const side = Math.min(MAX_SIZE, Math.max(longest, width + 2, height + 2));
  const [left, top] = [side - width >> 1, side - height >> 1];
  const cells = piece ? cellsOf(piece) : [];
  pad.show({ width: side, height: side }, cells.map(([x, y]) => [x + left, y + top]));
  const wasOpen = !panel.hidden;
  setOpen(true);
  showDrawn();
  if (!wasOpen) (piece ? find("button", HTMLElement, pad.root) : field).focus();
}

function showDrawn(): void {
  const { cells } = pad;
  const card = cells[0] && lookUp(() => DIRECTORY.requireCard(decode(idOf(fromCells(cells)))));
  if (!cells[0]) say("");
  const colour = card && entryFor(card).colour;
  pad.root.style.setProperty("--fill", colour?.fill ?? "initial");
  pad.root.style.setProperty("--edge", colour?.edge ?? "initial");
  if (!card) return;
  offer("Found it:", DIRECTORY.cardsFor(decode(card.id)));
}

function offer(message: string, cards: readonly Card[]): void {
  const links = cards.map(thumbnailOf);
  say(message, ...links);
  links.forEach((link, i) =>
    link.addEventListener("click", (event) => {
      event.preventDefault();
      openFound(cards[i]);
    })
  );
}

function openFound(card: Card): void {
  setOpen(false);
  go({ card });
  card.button.focus();
}

/** The card that a search finds, or else nothing, once the panel says why. */
function lookUp(search: () => Card): Card | undefined {
  try {
    return search();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    say(`Not found: ${error.message}.`);
  }
}

function say(message: string, ...found: Node[]): void {
  setText("#found span", message);
  result.replaceChildren(...found);
}
