/** The gallery: closing up and fitting what the filters leave, and moving in it as one tab stop. */

import { galleryChunks, galleryCss } from "../../draw/gallery.ts";
import { element, find, findAll, setVisible } from "../dom.ts";
import { type Card, CARDS, HAS_LABELS, SIZES } from "./cards.ts";
import { go, onShow, type View, view } from "./view.ts";

const gallery = find("#gallery", HTMLElement);
const fit = document.head.appendChild(element("style", ""));

/** The card that is the gallery's tab stop. */
let stop: Card | undefined;

export function startGallery(): void {
  for (const first of findAll('button[tabindex="0"]', gallery)) first.tabIndex = -1;
  for (const card of CARDS) {
    card.button.onclick = () => openCard(card);
    card.button.onfocus = () => moveStop(card);
  }
  gallery.onkeydown = moveFocus;
  onShow(showSelection);
}

/** Shows a piece's details, and gives its card the focus, which a click does not do in Safari. */
export function openCard(card: Card): void {
  go({ card });
  card.button.focus();
}

function moveStop(card: Card | undefined): void {
  if (stop) stop.button.tabIndex = -1;
  stop = card;
  if (stop) stop.button.tabIndex = 0;
}

function showSelection({ size, cards, selection }: View): void {
  const sizes = size === "all" ? SIZES : [size];
  const groups = sizes.map((size) => selection.filter((card) => card.size === size));
  sizes.forEach((size, i) => deal(size, new Set(groups[i])));
  const boxes = groups.map((group) =>
    group.map(({ values }) => ({ width: +values.width, height: +values.height }))
  );
  const looks = { hasHeadings: size === "all", hasLabels: HAS_LABELS };
  const scrollers = `#main #gallery ${size === "all" ? "" : `[data-size="${size}"] `}.scroller`;
  const css = selection.length < cards.length ? galleryCss(scrollers, boxes, looks) : "";
  if (fit.textContent !== css) fit.textContent = css;
  setVisible("#no-match", selection.length === 0 && cards.length > 0);
  if (!selection.includes(stop!)) moveStop(selection[0]);
}

/**
 * Deals a size's wanted cards into new chunks, so that no row has a gap. The others leave the page,
 * since thousands of hidden cards would still be styled.
 */
function deal(size: number, wanted: ReadonlySet<Card>): void {
  const cards = CARDS.filter((card) => card.size === size);
  if (cards.every((card) => card.button.isConnected === wanted.has(card))) return;
  const scroller = find(`[data-size="${size}"] > .scroller`, HTMLElement, gallery);
  // Scrolling lays the page out, which is cheap only before the cards move.
  scroller.scrollTop = scroller.parentElement!.parentElement!.scrollTop = 0;
  for (const chunk of findAll(".cards", scroller)) chunk.remove();
  const chunks = galleryChunks([...wanted]);
  for (const chunk of chunks) {
    const holder = element("div", chunks[1] ? "cards chunk" : "cards");
    for (const { button } of chunk) holder.append(button);
    scroller.append(holder);
  }
  scroller.hidden = wanted.size === 0;
  scroller.style.setProperty("--count", String(wanted.size));
}

/** Up and Down keep to a column within a size, and past its first or last row enter the next size. */
function moveFocus(event: KeyboardEvent): void {
  if (!stop || event.altKey || event.metaKey) return;
  const { selection } = view;
  const from = selection.indexOf(stop);
  const first = selection.findIndex(({ size }) => size === stop!.size);
  const last = selection.findLastIndex(({ size }) => size === stop!.size);
  const columns = Number(getComputedStyle(stop.button).getPropertyValue("--columns"));
  const isInLastRow = from - (from - first) % columns + columns > last;
  const to = {
    ArrowLeft: from - 1,
    ArrowRight: from + 1,
    ArrowUp: Math.max(from - columns, first - 1),
    ArrowDown: isInLastRow ? last + 1 : Math.min(from + columns, last),
    Home: 0,
    End: selection.length - 1,
  }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  selection[to]?.button.focus();
  // Open details follow the focus, without a step in the history for each key.
  if (view.card) go({ card: stop }, true);
}
