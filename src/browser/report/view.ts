/**
 * What the report shows, and the address that says so: `#size-6&net=cube`, `#all&convex` or
 * `#5:F`. Controls change the address, and each part of the page follows the view.
 */

import { type Condition, formatCondition } from "../../sets/conditions.ts";
import { onAddress } from "../address.ts";
import { type Card, CARDS, DIRECTORY, meets, OPENS_ON_ALL, SIZES } from "./cards.ts";
import { notify } from "./notice.ts";

export interface View {
  readonly size: number | "all";
  /** The filters. */
  readonly where: readonly Condition[];
  /** The piece whose details are open. */
  readonly card?: Card;
}

/** A view with its size's cards, and those of them that the filters leave. */
export interface Shown extends View {
  readonly cards: readonly Card[];
  readonly selection: readonly Card[];
}

const OPENING: View = { size: OPENS_ON_ALL ? "all" : SIZES[0], where: [] };
/** The addresses that lead to a place on the page, and leave the view as it is. */
const PLACES = ["#prototype", "#gallery", "#main"];

const listeners: ((shown: Shown) => void)[] = [];
let followed: string | undefined;

/** The view that the address names. During a drag of the slider another is shown. */
export let view = OPENING;
export let shown: Shown;

export function onShow(listener: (shown: Shown) => void): void {
  listeners.push(listener);
}

export function show(next: View): void {
  const cards = CARDS.filter(({ size }) => next.size === "all" || size === next.size);
  shown = { ...next, cards, selection: cards.filter((card) => meets(card, next.where)) };
  for (const listener of listeners) listener(shown);
}

/** The address of the view after a change. It names a size only if its piece does not imply it. */
export function addressOf(change: Partial<View>): string {
  const { size, where, card } = settled({ ...view, ...change });
  const sizes = card && size === sizeFor(card) ? [] : [size === "all" ? size : `size-${size}`];
  return `#${
    [...card ? [DIRECTORY.keyOf(card)] : [], ...sizes, ...where.map(formatCondition)].join("&")
  }`;
}

/** Changes the view, with a step in the history unless it `replaces` the last. */
export function go(change: Partial<View>, replaces = false): void {
  location[replaces ? "replace" : "assign"](addressOf(change));
  follow();
}

export function followAddress(): void {
  onAddress(follow);
  follow();
}

function follow(): void {
  if (location.hash === followed) return;
  followed = location.hash;
  const isPlace = PLACES.includes(followed);
  // A place's step in the history remembers its view, for Back to return to.
  if (isPlace) history.replaceState(history.state ?? addressOf({ card: undefined }), "");
  notify();
  try {
    view = viewAt((isPlace ? history.state : followed).slice(1));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    notify(`Address not found: ${error.message}.`);
    view = { ...view, card: undefined };
  }
  show(view);
  if (isPlace) document.querySelector(followed)!.scrollIntoView();
  view.card?.button.focus();
}

/** @throws {RangeError} If the address names a size, a piece or a condition that there is not. */
function viewAt(address: string): View {
  if (address === "") return OPENING;
  const { card, size = sizeFor(card!), where } = DIRECTORY.read(address);
  return settled({ size: SIZES[1] ? size : SIZES[0], card, where });
}

/** A view in which the open piece can be seen: of its size, and with no filter that hides it. */
function settled({ size, where, card }: View): View {
  if (!card) return { size, where };
  const kept = where.filter((condition) => meets(card, [condition]));
  return { size: size === "all" ? size : card.size, where: kept, card };
}

function sizeFor(card: Card): View["size"] {
  return OPENS_ON_ALL ? "all" : card.size;
}
