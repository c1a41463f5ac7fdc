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
  gallery.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLAnchorElement)) return;
    for (const card of cardsOf(pieceOn(target).size)) {
      if (card.tabIndex === 0) card.tabIndex = -1;
    }
    target.tabIndex = 0;
  });

  gallery.onkeydown = (event) => {
    const card = event.target;
    if (!(card instanceof HTMLAnchorElement) || event.altKey || event.metaKey) return;
    const cards = cardsOf(pieceOn(card).size);
    const columns = Number(getComputedStyle(card).getPropertyValue("--columns"));
    const index = destination(event.key, cards.indexOf(card), cards.length - 1, columns);
    if (index === undefined) return;
    event.preventDefault();
    cards[index]?.focus();
    // Open details follow the focus, without a step in the history for each key.
    if (cards[index] && openCard()) location.replace(cards[index].href);
  };
}

/** Where a key leads, which may be off either end. */
function destination(key: string, from: number, last: number, columns: number): number | undefined {
  const inLastRow = from >= last - last % columns;
  return {
    ArrowLeft: from - 1,
    ArrowRight: from + 1,
    ArrowUp: from - columns,
    ArrowDown: inLastRow ? from : Math.min(from + columns, last),
    Home: 0,
    End: last,
  }[key];
}
