/** The details of one piece. Its markup is made from pieces alone; a label is only ever text. */

import { colourOf } from "../../draw/colour.ts";
import { inlineSvg } from "../../draw/svg.ts";
import { familyOf, nameOf } from "../../piece/names.ts";
import { largerPieces, smallerPieces } from "../../piece/neighbours.ts";
import { faceLettersOf } from "../../piece/nets.ts";
import { decode, encode } from "../../piece/notation.ts";
import { mirror, rotationsOf } from "../../piece/orientation.ts";
import { cellsOf, MAX_SIZE, type Piece } from "../../piece/piece.ts";
import type { Equivalence } from "../../piece/rules.ts";
import { describeValue, PROPERTIES } from "../../sets/properties.ts";
import { isNarrowed } from "../../sets/set.ts";
import { tilingSvg } from "../../tiling/show/svg.ts";
import { describeTiling, type Tiling } from "../../tiling/tiling.ts";
import { plural } from "../../util/words.ts";
import { element, embeddedData, find, findAll, onClick, setText, setVisible } from "../dom.ts";
import { type Card, cardFor, CARDS, RULES, SET, SIZES } from "./cards.ts";
import { packLink, saveFile } from "./export.ts";
import { showTitle } from "./filters.ts";
import { addressOf, go, onShow } from "./view.ts";

type Content = Node | string;

const details = find("#details", HTMLElement);
const picture = find("#tiling .picture", HTMLElement);
const saveButton = find("#tiling button", HTMLButtonElement);

/** The tilings that the build found. They are read when first needed, as they may be megabytes. */
let tilings: (Tiling & { looserRule?: Equivalence })[] | undefined;
let openCard: Card | undefined;

export function startDetails(): void {
  onClick("#details .close", () => go({ card: undefined }));
  // The details cover the foot of a narrow window, so what has the focus scrolls out from under them.
  addEventListener("focusin", ({ target }) => {
    const isWatched = target === openCard?.button || (target as Element).matches(":focus-visible");
    if (openCard && isWatched) (target as Element).scrollIntoView({ block: "nearest" });
  });
  new ResizeObserver(showTiling).observe(picture);
  onShow(({ card }) => {
    const last = openCard;
    openCard = card;
    last?.button.removeAttribute("aria-current");
    if (!card && details.matches(":focus-within")) last?.button.focus();
    details.hidden = !card;
    if (card) fill(card);
    if (card === last) return;
    details.scrollTop = 0;
    card?.button.scrollIntoView({ block: "nearest" });
  });
}

function fill(card: Card): void {
  const piece = decode(card.id);
  card.button.ariaCurrent = "true";
  const slots = slotsOf(card, piece);
  for (const slot of findAll("[data-slot]", details)) {
    slot.replaceChildren(...[slots[slot.dataset.slot!]].flat());
  }
  const side = Math.max(piece.width, piece.height);
  details.style.cssText = `--size:${piece.size};--side:${side};--fill:${colourOf(piece).fill}`;
  showTiling();
  const family = familyOf(piece.size);
  showTitle(isNarrowed(SET) ? `${slots.title}` : `${slots.title} ${family}`);
}

/** What goes in each `data-slot` of the template. */
function slotsOf(card: Card, piece: Piece): Record<string, Content | Content[]> {
  const { id, size, number } = card;
  const line = encode(piece);
  const letters = faceLettersOf(piece);
  const total = isNarrowed(SET) ? "" : ` of ${CARDS.filter((own) => own.size === size).length}`;
  const place = number ? `No. ${number}${total}` : plural(size, "square");
  // Four copies fit this board: side by side, or if they may turn, set like the sails of a windmill.
  const { width, height } = piece;
  const board = RULES.equivalence === "fixed"
    ? { width: 2 * width, height: 2 * height }
    : { width: width + height, height: width + height };
  const thumbnails = (pieces: Piece[]): Node[] => pieces.map((own) => thumbnailOf(own, card));
  const neighbours = (ofSize: number, pieces: Piece[]): Content[] => {
    const [inside, verb] = [pieces.filter(cardFor), ofSize > size ? "grows" : "shrinks"];
    if (inside.length === pieces.length) return thumbnails(inside);
    const outside = `${pieces.length - inside.length}${inside[0] ? " more" : ""}`;
    const why = SIZES.includes(ofSize) ? "outside the set" : "which this report does not show";
    const note = element("p", "", `It ${verb} into ${outside} of the ${familyOf(ofSize)}, ${why}.`);
    return [...thumbnails(inside), note];
  };
  return {
    id,
    title: [card.button.title, nameOf(piece, RULES.equivalence), place].filter(Boolean).join(" · "),
    drawing: drawingOf(piece, letters),
    faces: letters ? "Folded up, squares with the same letter are opposite faces." : "",
    properties: Object.entries(PROPERTIES).map(([property, { label, meaning }]) => {
      const value = card.values[property];
      const address = addressOf({ where: [{ property, values: [value] }], card: undefined });
      const shared = link(address, `${label} `, element("b", "", describeValue(property, value)));
      shared.title = meaning;
      return shared;
    }),
    rotations: thumbnails(rotationsOf(piece)),
    mirror: thumbnails([mirror(piece)]),
    grid: [...line].map((digit) => element("b", `is-${digit}`, digit)),
    line,
    pack: link(packLink([card], board, "x4"), "Pack this piece into a board"),
    smaller: neighbours(size - 1, smallerPieces(piece, RULES)),
    larger: size < MAX_SIZE ? neighbours(size + 1, largerPieces(piece, RULES)) : [],
  };
}

/** A small drawing: a link to its card, unless that is the open one or the set has none. */
export function thumbnailOf(piece: Piece, open?: Card): Node {
  const [card, drawing] = [cardFor(piece), drawingOf(piece)];
  if (!card) return element("span", "outside", drawing, "not in the set");
  if (card === open) return element("span", "same", drawing);
  const name = card.button.title || nameOf(piece, RULES.equivalence);
  const caption = [card.number, name].filter(Boolean).join(" · ") || plural(card.size, "square");
  return link(addressOf({ card }), drawing, caption);
}

/** A piece, with a letter in each square if there are any. */
function drawingOf(piece: Piece, letters: readonly string[] = []): Node {
  const [cells, holder] = [cellsOf(piece), element("div", "")];
  const texts = letters.map((letter, i) =>
    `<text x="${cells[i][0] + 0.5}" y="${cells[i][1] + 0.5}">${letter}</text>`
  );
  holder.innerHTML = inlineSvg(piece).replace("</svg>", `${texts.join("")}$&`);
  return holder.firstChild!;
}

function link(href: string, ...contents: Content[]): HTMLElement {
  return Object.assign(element("a", "", ...contents), { href });
}

/** Draws the open piece's tiling to the shape of its box, so again whenever that changes. */
function showTiling(): void {
  if (!openCard) return;
  tilings ??= embeddedData<Tiling[]>("tilings");
  const tiling = { ...tilings[CARDS.indexOf(openCard)], id: openCard.id };
  setText("#tiling figcaption span", describeTiling(tiling, tiling.looserRule).join(" "));
  setVisible("#try", tiling.tiles === false);
  picture.hidden = saveButton.hidden = tiling.tiles === null;
  if (tiling.tiles === null || picture.clientHeight === 0) return;
  picture.innerHTML = tilingSvg(tiling, picture.clientWidth / picture.clientHeight);
  saveButton.onclick = () => saveFile(`tiling-${tiling.id}.svg`, "svg", tilingSvg(tiling));
}
