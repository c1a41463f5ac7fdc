/** The details of one piece. Its markup is made from pieces alone; labels and fields are only text. */

import { type Colour, colourOf, isDark } from "../../draw/colour.ts";
import { inlineSvg } from "../../draw/svg.ts";
import { fitsWell } from "../../games/prototype.ts";
import { linkToPackFour } from "../../pack/links.ts";
import { familyOf, nameOf } from "../../piece/names.ts";
import { largerPieces, smallerPieces } from "../../piece/neighbours.ts";
import { faceLettersOf } from "../../piece/nets.ts";
import { encode, idOf } from "../../piece/notation.ts";
import { mirror, rotationsOf } from "../../piece/orientation.ts";
import { cellsOf, fromCells, MAX_SIZE, type Piece } from "../../piece/piece.ts";
import type { Equivalence } from "../../piece/rules.ts";
import type { Item } from "../../sets/item.ts";
import { describeValue, PROPERTIES } from "../../sets/properties.ts";
import { isNarrowed } from "../../sets/set.ts";
import { tilingSvg } from "../../tiling/show/svg.ts";
import { describeTiling, type Tiling } from "../../tiling/tiling.ts";
import { plural } from "../../util/words.ts";
import { element, embeddedData, find, findAll, onClick, setText, setVisible } from "../dom.ts";
import { type Card, CARDS, CATALOGUE, DIRECTORY, entryFor, RULES, SET, SIZES } from "./cards.ts";
import { saveFile } from "./export.ts";
import { showTitle } from "./filters.ts";
import { addressOf, go, onShow, view } from "./view.ts";

type Content = Node | string;

const details = find("#details", HTMLElement);
const picture = find("#tiling .picture", HTMLElement);
const saveButton = find("#tiling button", HTMLButtonElement);

/** The tilings that the build found. They are read when first needed, as they may be megabytes. */
let tilings: (Tiling & { looserRule?: Equivalence })[] | undefined;

export function startDetails(): void {
  onClick("#details .close", () => go({ card: undefined }));
  onClick("#drop", dropInPrototype);
  // The details cover the foot of a narrow window, so what has the focus scrolls out from under them.
  addEventListener("focusin", ({ target }) => {
    const isWatched = target === view.card?.button || (target as Element).matches(":focus-visible");
    if (view.card && isWatched) (target as Element).scrollIntoView({ block: "nearest" });
  });
  new ResizeObserver(showTiling).observe(picture);
  onShow(({ card }, { card: last }) => {
    last?.button.removeAttribute("aria-current");
    if (!card && details.matches(":focus-within")) last?.button.focus();
    details.hidden = !card;
    if (card) fill(card);
    if (card === last) return;
    details.scrollTop = 0;
    card?.button.scrollIntoView({ block: "nearest" });
  });
}

/** The prototype is a script of its own, so it hears of the piece by an event on its card. */
function dropInPrototype(): void {
  view.card!.button.dispatchEvent(new Event("drop-piece", { bubbles: true }));
  go({ card: undefined });
  find(".prototype-pause", HTMLElement).focus({ preventScroll: true });
  find("#prototype", HTMLElement).scrollIntoView({ block: "nearest" });
}

function fill(card: Card): void {
  const { drawn: piece, colour: { fill } } = entryFor(card);
  card.button.ariaCurrent = "true";
  const slots = slotsOf(card);
  for (const slot of findAll("[data-slot]", details)) {
    slot.replaceChildren(...[slots[slot.dataset.slot!]].flat());
  }
  const side = Math.max(piece.width, piece.height);
  details.style.cssText = `--size:${piece.size};--side:${side};--fill:${fill}`;
  details.classList.toggle("dark-piece", isDark(fill));
  setVisible("#drop", fitsWell(idOf(piece)));
  showTiling();
  const family = familyOf(piece.size);
  showTitle(isNarrowed(SET) ? `${slots.title}` : `${slots.title} ${family}`);
}

/** What goes in each `data-slot` of the template. */
function slotsOf(card: Card): Record<string, Content | Content[]> {
  const { id, size, number } = card;
  const { member, item, drawn: piece, colour } = entryFor(card);
  const line = encode(member.piece);
  const letters = faceLettersOf(piece);
  const total = isNarrowed(SET) ? "" : ` of ${CARDS.filter((own) => own.size === size).length}`;
  const place = number ? `No. ${number}${total}` : plural(size, "square");
  const images = (pieces: Piece[]): Node[] => pieces.map((image) => imageOf(image, card));
  const thumbnails = (pieces: Piece[]): Node[] =>
    pieces.flatMap((other) => DIRECTORY.cardsFor(other)).map(thumbnailOf);
  const neighbours = (ofSize: number, pieces: Piece[]): Content[] => {
    const [inside, verb] = [
      pieces.filter((other) => DIRECTORY.cardsFor(other)[0]),
      ofSize > size ? "grows" : "shrinks",
    ];
    if (inside.length === pieces.length) return thumbnails(inside);
    const outside = `${pieces.length - inside.length}${inside[0] ? " more" : ""}`;
    const why = SIZES.includes(ofSize) ? "outside the set" : "which this report does not show";
    const note = element("p", "", `It ${verb} into ${outside} of the ${familyOf(ofSize)}, ${why}.`);
    return [...thumbnails(inside), note];
  };
  return {
    id,
    title: [...new Set([card.button.title, nameOf(piece, RULES.equivalence), place])].filter(
      Boolean,
    ).join(" · "),
    drawing: drawingOf(piece, colour, letters),
    fields: item ? fieldsOf(item) : [],
    others: DIRECTORY.cardsFor(piece).filter((other) => other !== card).map(thumbnailOf),
    faces: letters ? "Folded up, squares with the same letter are opposite faces." : "",
    properties: Object.entries(PROPERTIES).map(([property, { label, meaning }]) => {
      const value = card.values[property];
      const address = addressOf({ where: [{ property, values: [value] }], card: undefined });
      const shared = link(
        address,
        `${label} `,
        element("b", "", describeValue(property, value, RULES.equivalence)),
      );
      shared.title = meaning;
      return shared;
    }),
    rotations: images(item?.states?.map(fromCells) ?? rotationsOf(piece)),
    mirror: images([mirror(piece)]),
    grid: [...line].map((digit) => element("b", `is-${digit}`, digit)),
    line,
    pack: link(linkToPackFour(CATALOGUE, entryFor(card)), "Pack this piece into a board"),
    smaller: neighbours(size - 1, smallerPieces(piece, RULES)),
    larger: size < MAX_SIZE ? neighbours(size + 1, largerPieces(piece, RULES)) : [],
  };
}

/** What the author said of an item, as the terms of a list. A text is shown without its quotes. */
function fieldsOf({ colour, copies, fields }: Item): Node[] {
  const rows = [
    ...colour ? [["Colour", colour]] : [],
    ...copies > 1 ? [["Copies", String(copies)]] : [],
    ...fields.map(([name, json]) => [name, json[0] === '"' ? JSON.parse(json) : json]),
  ];
  return rows.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]);
}

/** A turn or a flip of the open piece. It links to a card if the rules make it another piece. */
function imageOf(piece: Piece, open: Card): Node {
  const cards = DIRECTORY.cardsFor(piece);
  if (cards.includes(open)) return element("span", "same", drawingOf(piece, entryFor(open).colour));
  if (cards[0]) return linkTo(cards.find(({ label }) => label === open.label) ?? cards[0], piece);
  return element("span", "outside", drawingOf(piece, colourOf(piece)), "not in the set");
}

/** A small drawing that links to a card. */
function thumbnailOf(card: Card): Node {
  return linkTo(card, entryFor(card).drawn);
}

/** A link to a card, with the piece as it lies. Its caption has the size if asked, or if nothing else. */
export function linkTo(card: Card, lying: Piece, saysSize = false): HTMLElement {
  const [name, size] = [
    card.button.title || nameOf(lying, RULES.equivalence),
    plural(card.size, "square"),
  ];
  const parts = saysSize ? [name, size, card.number && `No. ${card.number}`] : [card.number, name];
  const caption = parts.filter(Boolean).join(" · ") || size;
  return link(addressOf({ card }), drawingOf(lying, entryFor(card).colour), caption);
}

/** A piece, with a letter in each square if there are any. */
function drawingOf(piece: Piece, colour: Colour, letters: readonly string[] = []): Node {
  const [cells, holder] = [cellsOf(piece), element("div", "")];
  const texts = letters.map((letter, i) =>
    `<text x="${cells[i][0] + 0.5}" y="${cells[i][1] + 0.5}">${letter}</text>`
  );
  holder.innerHTML = inlineSvg(piece, colour).replace("</svg>", `${texts.join("")}$&`);
  return holder.firstChild!;
}

function link(href: string, ...contents: Content[]): HTMLElement {
  return Object.assign(element("a", "", ...contents), { href });
}

/** Draws the open piece's tiling to the shape of its box, so again whenever that changes. */
function showTiling(): void {
  if (!view.card) return;
  tilings ??= embeddedData<Tiling[]>("tilings");
  const tiling = { ...tilings[CARDS.indexOf(view.card)], id: view.card.id };
  setText("#tiling figcaption span", describeTiling(tiling, tiling.looserRule).join(" "));
  setVisible("#try", tiling.tiles === false);
  picture.hidden = saveButton.hidden = tiling.tiles === null;
  if (tiling.tiles === null || picture.clientHeight === 0) return;
  picture.innerHTML = tilingSvg(tiling, picture.clientWidth / picture.clientHeight);
  saveButton.onclick = () => saveFile(`tiling-${tiling.id}.svg`, "svg", tilingSvg(tiling));
}
