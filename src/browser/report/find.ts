/** Finding a piece by its name, number or label, or by drawing it on the pad. */

import { cellsOf, MAX_SIZE, type Piece } from "../../piece/piece.ts";
import { matchesForDrawing, matchesForText } from "../../sets/search.ts";
import { numeral } from "../../util/words.ts";
import { find, onClick } from "../dom.ts";
import { colourPad, Pad } from "../pad.ts";
import { type Card, CARDS, DIRECTORY, entryFor } from "./cards.ts";
import { linkTo } from "./details.ts";
import { openCard } from "./gallery.ts";
import { onShow, view } from "./view.ts";

const LEAST_SIDE = 7;
const MOST_LISTED = 40;

const panel = find("#find", HTMLElement);
const field = find("input", HTMLInputElement, panel);
/** The answers to the field and to the pad. They are apart, so that a stroke never moves the pad. */
const [typed, drawn] = [find("#matches", HTMLElement), find("#found", HTMLElement)];
const opener = find("#find-button", HTMLButtonElement);
const pad = new Pad(find("#pad", HTMLElement), showDrawn);

export function startFind(): void {
  opener.onclick = () => panel.hidden ? open() : closeFind();
  onClick("#redraw", () => open(entryFor(view.card!).drawn));
  onClick("#wipe", () => open());
  onClick("#find .close", closeFind);
  find("form", HTMLFormElement, panel).onsubmit = (event) => {
    event.preventDefault();
    showTyped();
  };
  field.oninput = () => offer(typed, "");
  onShow(({ card }, last) => card && card !== last.card && setOpen(false));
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
  if (wasOpen) return;
  offer(typed, "");
  field.select();
  (piece ? find("button", HTMLElement, pad.root) : field).focus();
}

function showTyped(): void {
  const { cards, why } = matchesForText(DIRECTORY, field.value, view.size);
  if (cards.length === 1) return openFound(cards[0]);
  const rest = cards.length > MOST_LISTED ? `. These are the first ${MOST_LISTED}` : "";
  offer(typed, why ?? `${numeral(cards.length)} pieces match${rest}:`, cards.slice(0, MOST_LISTED));
}

function showDrawn(): void {
  const { cards, why } = matchesForDrawing(DIRECTORY, pad.cells);
  colourPad(cards[0] && entryFor(cards[0]).colour);
  offer(drawn, why ?? "Found:", cards);
}

function offer(place: HTMLElement, message: string, cards: readonly Card[] = []): void {
  const links = cards.map((card) => {
    const link = linkTo(card, entryFor(card).drawn, true);
    link.onclick = (event) => {
      event.preventDefault();
      openFound(card);
    };
    return link;
  });
  find("span", HTMLElement, place).textContent = message;
  find(".thumbnails", HTMLElement, place).replaceChildren(...links);
}

function openFound(card: Card): void {
  setOpen(false);
  openCard(card);
}
