/** The gallery's cards, and moving among them as one tab stop. */

import { decode, idOf } from "../../piece/notation.ts";
import { canonical } from "../../piece/orientation.ts";
import type { Piece } from "../../piece/piece.ts";
import type { Rules } from "../../piece/rules.ts";
import { embeddedData, find, findAll } from "../dom.ts";

/** The report's sizes, which ascend but need not be consecutive, and its rules. */
export const [SIZES, RULES] = embeddedData<[readonly number[], Rules]>("catalogue");

const gallery = find("#gallery", HTMLElement);

/** The cards of one size, in export order. */
export function cardsOf(size: number): HTMLElement[] {
  return findAll(`[data-size="${size}"] button`, gallery);
}

export function pieceOn(card: HTMLElement): Piece {
  return decode(card.dataset.piece!);
}

export function cardAddress(card: HTMLElement): string {
  return `#${card.dataset.piece}`;
}

/** The card that stands for a piece, however it is turned. */
export function cardFor(piece: Piece): HTMLElement | null {
  return gallery.querySelector(`[data-piece="${idOf(canonical(piece, RULES.equivalence))}"]`);
}

/** The card whose details are open. */
export function openCard(): HTMLElement | null {
  return gallery.querySelector("[aria-current]");
}

export function startGallery(): void {
  for (const scroller of findAll(".scroller", gallery)) startCards(scroller);
  for (const control of findAll(".highlights, #slider")) {
    control.addEventListener("change", revealHighlight);
  }
}

/** Scrolls to the first card that the highlight picks out, unless one is in sight already. */
function revealHighlight(): void {
  const key = document.querySelector<HTMLInputElement>("[name=highlight]:checked")?.value;
  const picked = findAll(`[data-size="${document.body.dataset.chosen}"] .${key}`, gallery);
  // Measuring forces a layout, which a step of the slider should not wait for without need.
  if (picked.length === 0) return;
  const { top, bottom } = gallery.getBoundingClientRect();
  const isInSight = (card: HTMLElement): boolean => {
    const box = card.getBoundingClientRect();
    return box.top >= Math.max(top, 0) && box.bottom <= Math.min(bottom, innerHeight);
  };
  if (!picked.some(isInSight)) picked[0].scrollIntoView({ block: "nearest" });
}

/** Wires one size's cards. Its tab stop goes with the focus, which the keys move. */
function startCards(scroller: HTMLElement): void {
  const cards = findAll("button", scroller);
  let [stop] = cards;
  for (const card of cards) {
    card.onclick = () => location.hash = cardAddress(card);
    card.onfocus = () => {
      stop.tabIndex = -1;
      stop = card;
      stop.tabIndex = 0;
    };
  }
  scroller.onkeydown = (event) => {
    if (!stop || event.altKey || event.metaKey) return;
    const from = cards.indexOf(stop);
    const columns = Number(getComputedStyle(stop).getPropertyValue("--columns"));
    const isInLastRow = from - from % columns + columns >= cards.length;
    const to = {
      ArrowLeft: from - 1,
      ArrowRight: from + 1,
      ArrowUp: from - columns,
      ArrowDown: isInLastRow ? from : Math.min(from + columns, cards.length - 1),
      Home: 0,
      End: cards.length - 1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    cards[to]?.focus();
    // Open details follow the focus, without a step in the history for each key.
    if (openCard()) location.replace(cardAddress(stop));
  };
}
