/** The details of one piece. Its markup is made from pieces alone, never from the address. */

import { colourOf } from "../../draw/colour.ts";
import { pieceSvg } from "../../draw/svg.ts";
import { factsOf } from "../../piece/facts.ts";
import { largerPieces, smallerPieces } from "../../piece/neighbours.ts";
import { encode } from "../../piece/notation.ts";
import { canonical, mirror, rotationsOf } from "../../piece/orientation.ts";
import type { Piece } from "../../piece/piece.ts";
import type { Rules } from "../../piece/rules.ts";
import { SYMMETRY_LABELS } from "../../piece/symmetry.ts";
import { find } from "../dom.ts";
import { cardFor, cardsOf, openCard, pieceOn } from "./gallery.ts";
import { notify } from "./notice.ts";
import { chosenSize, SIZES } from "./slider.ts";

const details = find("#details", HTMLElement);
const copy = find(".copy", HTMLButtonElement);

export function openDetails(card: HTMLAnchorElement, rules: Rules): void {
  const piece = pieceOn(card);
  openCard()?.removeAttribute("aria-current");
  card.ariaCurrent = "true";
  details.hidden = false;
  for (const [slot, html] of Object.entries(slotsOf(card, rules))) {
    find(`[data-slot=${slot}]`, HTMLElement).innerHTML = html;
  }
  details.style.cssText = `--size:${piece.size};--fill:${colourOf(piece).fill}`;
  details.scrollTop = 0;
  copy.textContent = "Copy";
  copy.onclick = () => copyLine(encode(piece));
  card.focus();
}

export function closeDetails(): void {
  const card = openCard();
  if (details.contains(document.activeElement)) card?.focus();
  card?.removeAttribute("aria-current");
  details.hidden = true;
}

/** The markup for each `data-slot` of the template. */
function slotsOf(card: HTMLAnchorElement, rules: Rules): Record<string, string> {
  const piece = pieceOn(card);
  const { id, name, size, width, height, symmetry, perimeter } = factsOf(piece, rules.equivalence);
  const cards = cardsOf(size);
  const line = encode(piece);

  /** A small drawing, which links to its card if that is another one. */
  const thumbnail = (shown: Piece, note: string = ""): string => {
    const target = cardFor(canonical(shown, rules.equivalence))!;
    const drawing = pieceSvg(shown, parseFloat(getComputedStyle(details).fontSize) * 0.65);
    return target === card
      ? `<span>${drawing}${note}</span>`
      : `<a href="${target.hash}">${drawing}${target.textContent}</a>`;
  };
  const neighbours = (ofSize: number, pieces: Piece[]): string =>
    pieces.length === 0
      ? "None."
      : SIZES.includes(ofSize)
      ? pieces.map((other) => thumbnail(other)).join("")
      : `${pieces.length}, but size ${ofSize} is not in this catalogue.`;

  return {
    title: `${name ? `${name} · ` : ""}No. ${cards.indexOf(card) + 1} of ${cards.length}`,
    drawing: pieceSvg(piece),
    id,
    symmetry: SYMMETRY_LABELS[symmetry],
    box: `${width} wide, ${height} high`,
    perimeter: `${perimeter} edges`,
    rotations: rotationsOf(piece).map((turned) => thumbnail(turned)).join(""),
    mirror: thumbnail(mirror(piece), "same piece"),
    grid: line.replace(/./g, (digit) => digit === "1" ? "<b>1</b>" : "<span>0</span>"),
    line,
    smaller: neighbours(size - 1, smallerPieces(piece, rules)),
    larger: neighbours(size + 1, largerPieces(piece, rules)),
  };
}

async function copyLine(line: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(line);
    copy.textContent = "Copied";
  } catch {
    notify("The browser refused to copy. Select the line and copy it yourself.");
  }
}

function leave(): void {
  location.hash = `size-${chosenSize()}`;
}

find(".close", HTMLButtonElement).onclick = leave;
addEventListener("keydown", ({ key }) => key === "Escape" && !details.hidden && leave());
