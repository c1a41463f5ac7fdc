/** The gallery's cards, and moving among them as one tab stop. */

import { decode, idOf } from "../../piece/notation.ts";
import type { Piece } from "../../piece/piece.ts";
import { find } from "../dom.ts";

const gallery = find("#gallery", HTMLElement);

/** The cards of one size, in export order. */
export function cardsOf(size: number): HTMLAnchorElement[] {
  return [...gallery.querySelectorAll<HTMLAnchorElement>(`[data-size="${size}"] a`)];
}

export function pieceOn(card: HTMLElement): Piece {
  return decode(card.dataset.piece!);
}

/** The card that shows a piece exactly as it stands. */
export function cardFor(piece: Piece): HTMLAnchorElement | null {
  return gallery.querySelector(`[data-piece="${idOf(piece)}"]`);
}

/** The card whose details are open. */
export function openCard(): HTMLAnchorElement | null {
  return gallery.querySelector("[aria-current]");
}

export function startGallery(): void {
  for (const scroller of gallery.querySelectorAll<HTMLElement>(".scroller")) roam(scroller);
}

/** Keeps one size's tab stop on whichever card has the focus, and moves the focus by key. */
function roam(scroller: HTMLElement): void {
  const cards = [...scroller.querySelectorAll("a")];
  let [stop] = cards;
  scroller.addEventListener("focusin", ({ target }) => {
    if (target === scroller) return;
    stop.tabIndex = -1;
    stop = target as HTMLAnchorElement;
    stop.tabIndex = 0;
  });
  scroller.onkeydown = (event) => {
    if (!stop || event.altKey || event.metaKey) return;
    const from = cards.indexOf(stop);
    const columns = Number(getComputedStyle(stop).getPropertyValue("--columns"));
    const to = {
      ArrowLeft: from - 1,
      ArrowRight: from + 1,
      ArrowUp: from - columns,
      ArrowDown: Math.min(from + columns, cards.length - 1),
      Home: 0,
      End: cards.length - 1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    cards[to]?.focus();
    // Open details follow the focus, without a step in the history for each key.
    if (openCard()) location.replace(stop.href);
  };
}
