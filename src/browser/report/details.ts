/** The details of one piece. Its markup is made from pieces alone, never from the address. */

import { colourOf } from "../../draw/colour.ts";
import { inlineSvg } from "../../draw/svg.ts";
import { factsOf } from "../../piece/facts.ts";
import { familyOf } from "../../piece/names.ts";
import { largerPieces, smallerPieces } from "../../piece/neighbours.ts";
import { encode } from "../../piece/notation.ts";
import { mirror, rotationsOf } from "../../piece/orientation.ts";
import type { Piece } from "../../piece/piece.ts";
import type { Equivalence } from "../../piece/rules.ts";
import { SYMMETRY_LABELS } from "../../piece/symmetry.ts";
import { tilingSvg } from "../../tiling/show/svg.ts";
import { describeTiling, type Tiling } from "../../tiling/tiling.ts";
import { embeddedData, find, findAll, setText } from "../dom.ts";
import { saveFile } from "./export.ts";
import { cardAddress, cardFor, cardsOf, openCard, pieceOn, RULES, SIZES } from "./gallery.ts";
import { notify } from "./notice.ts";
import { chosenSize, recordSize, showTitle, slider } from "./slider.ts";

const details = find("#details", HTMLElement);
const copy = find(".copy", HTMLButtonElement);
const picture = find("#tiling .picture", HTMLElement);
const saveButton = find("#tiling button", HTMLButtonElement);

/** The tilings that the build found. They are read when first needed, as they may be megabytes. */
let tilings: (Tiling & { looserRule?: Equivalence })[] | undefined;

/** The name of the open piece, for the page's title. */
let title = "";

export function startDetails(): void {
  find(".close", HTMLButtonElement).onclick = recordSize;
  addEventListener("keydown", ({ key }) => {
    // An open menu takes the key for itself.
    if (key === "Escape" && openCard() && !document.querySelector(":popover-open")) recordSize();
  });
  addEventListener("focusin", () => {
    if (openCard()) uncover(document.querySelector(":focus-visible"));
  });
  // A drag that ends where it began changes no address, so the details only hide while it lasts.
  slider.addEventListener("input", () => {
    const card = openCard();
    details.hidden = !card || pieceOn(card).size !== chosenSize();
    if (!details.hidden) showTitle(title);
  });
}

export function openDetails(card: HTMLElement): void {
  const piece = pieceOn(card);
  card.ariaCurrent = "true";
  details.hidden = false;
  const slots = slotsOf(card, piece);
  for (const slot of findAll("[data-slot]", details)) {
    slot.innerHTML = String(slots[slot.dataset.slot!]);
  }
  details.style.cssText = `--size:${piece.size};--fill:${colourOf(piece).fill}`;
  showTiling(card.dataset.piece!);
  details.scrollTop = 0;
  copy.textContent = "Copy";
  copy.onclick = () => copyLine(encode(piece));
  title = `${slots.title} ${familyOf(piece.size)}`;
  showTitle(title);
  card.focus();
  uncover(card);
}

/** Scrolls an element out from under the details, which cover the foot of a narrow window. */
function uncover(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

export function closeDetails(): void {
  const card = openCard();
  if (details.matches(":focus-within")) card?.focus();
  card?.removeAttribute("aria-current");
  details.hidden = true;
}

/** The markup for each `data-slot` of the template. */
function slotsOf(card: HTMLElement, piece: Piece): Record<string, unknown> {
  const facts = factsOf(piece, RULES.equivalence);
  const { name, size } = facts;
  const cards = cardsOf(size);
  const line = encode(piece);
  // Four copies of a piece always fit a square of this side, set like the sails of a windmill.
  const side = piece.width + piece.height;
  const puzzle = `board=${side}x${side}&pieces=${facts.id}x4${
    RULES.equivalence === "free" ? "&flip" : ""
  }`;

  /** Small drawings, each a link to its card if that is another one. */
  const thumbnails = (pieces: Piece[]): string =>
    pieces.map((shown) => {
      const target = cardFor(shown)!;
      const drawing = inlineSvg(shown);
      return target === card
        ? `<span>${drawing}</span>`
        : `<a href="${cardAddress(target)}">${drawing}${
          target.textContent.replace(" ", " · ")
        }</a>`;
    }).join("");
  const neighbours = (ofSize: number, pieces: Piece[]): string =>
    pieces.length === 0 || SIZES.includes(ofSize)
      ? thumbnails(pieces)
      : `It ${ofSize > size ? "grows" : "shrinks"} into ${pieces.length} of the ${
        familyOf(ofSize)
      }, which this report does not show.`;

  return {
    ...facts,
    title: `${name ? `${name} · ` : ""}No. ${cards.indexOf(card) + 1} of ${cards.length}`,
    drawing: inlineSvg(piece),
    symmetry: SYMMETRY_LABELS[facts.symmetry],
    rotations: thumbnails(rotationsOf(piece)),
    mirror: thumbnails([mirror(piece)]),
    grid: line.replace(/./g, '<b class="is-$&">$&</b>'),
    line,
    pack: `<a href="pack.html#${puzzle}">Pack this piece into a board</a>`,
    smaller: neighbours(size - 1, smallerPieces(piece, RULES)),
    larger: neighbours(size + 1, largerPieces(piece, RULES)),
  };
}

async function copyLine(line: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(line);
    copy.textContent = "Copied";
  } catch {
    notify("Could not copy.");
  }
}

/** Draws a tiling in the details. They must be visible, since the picture is sized to its box. */
function showTiling(id: string): void {
  tilings ??= embeddedData<Tiling[]>("tilings");
  const tiling = tilings.find((tiling) => tiling.id === id)!;
  setText("#tiling figcaption span", describeTiling(tiling, tiling.looserRule).join(" "));
  picture.hidden = saveButton.hidden = tiling.tiles === null;
  if (tiling.tiles === null) return;
  picture.innerHTML = tilingSvg(tiling, picture.clientWidth / picture.clientHeight);
  saveButton.onclick = () => saveFile(`tiling-${id}`, "svg", tilingSvg(tiling));
}
