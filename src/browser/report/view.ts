/**
 * What the report shows, and the address that says so: `#size-6&net=cube`, `#all&convex` or
 * `#5:F`. Controls change the view, and each part of the page follows it, the address too.
 */

import { type Condition, formatCondition } from "../../sets/conditions.ts";
import { onAddress, presentStep, pushAddress, replaceAddress } from "../address.ts";
import { type Card, CARDS, DIRECTORY, meets, OPENS_ON_ALL, SIZES } from "./cards.ts";
import { notify } from "./notice.ts";

/** What the user has chosen, which is all that an address holds. */
interface Choices {
  readonly size: number | "all";
  /** The filters. */
  readonly where: readonly Condition[];
  /** The piece whose details are open. */
  readonly card?: Card;
}

/** The choices, with their size's cards and those of them that the filters leave. */
export interface View extends Choices {
  readonly cards: readonly Card[];
  readonly selection: readonly Card[];
}

const OPENING: Choices = { size: OPENS_ON_ALL ? "all" : SIZES[0], where: [] };
/** The addresses that lead to a place on the page, and leave the view as it is. */
const PLACES = ["#prototype", "#gallery", "#main"];

const listeners: ((view: View, last: View) => void)[] = [];

export let view: View = { ...OPENING, cards: [], selection: [] };

export function onShow(listener: (view: View, last: View) => void): void {
  listeners.push(listener);
}

/** Changes the view, and leaves it to `record` to change the address. */
export function show(change: Partial<Choices>): void {
  const [last, next] = [view, settled({ ...view, ...change })];
  const cards = CARDS.filter(({ size }) => next.size === "all" || size === next.size);
  view = { ...next, cards, selection: cards.filter((card) => meets(card, next.where)) };
  notify();
  for (const listener of listeners) listener(view, last);
}

/** Puts the view into the address, with a step in the history unless it `replaces` the last. */
export function record(replaces = false): void {
  const address = addressOf({}).slice(1);
  if (presentStep().address !== address) (replaces ? replaceAddress : pushAddress)(address, null);
}

export function go(change: Partial<Choices>, replaces = false): void {
  show(change);
  record(replaces);
}

/** The address of the view after a change. It names a size only if its piece does not imply it. */
export function addressOf(change: Partial<Choices>): string {
  const { size, where, card } = settled({ ...view, ...change });
  const sizes = card && size === sizeFor(card) ? [] : [size === "all" ? size : `size-${size}`];
  return `#${
    [...card ? [DIRECTORY.keyOf(card)] : [], ...sizes, ...where.map(formatCondition)].join("&")
  }`;
}

export function followAddress(): void {
  onAddress(follow);
  // A link to the present address changes no address, though the view may have moved on from it.
  addEventListener("click", ({ target, defaultPrevented }) => {
    if (!defaultPrevented && (target as Element).closest("a")?.href === location.href) follow();
  });
  follow();
}

function follow(): void {
  const [{ hash }, last] = [location, view];
  const isPlace = PLACES.includes(hash);
  // A place's step in the history remembers its view, for Back to return to.
  const address: string = isPlace ? history.state ?? addressOf({ card: undefined }) : hash;
  if (isPlace) replaceAddress(hash.slice(1), address);
  try {
    show({ card: undefined, ...choicesAt(address.slice(1)) });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    show({ card: undefined });
    notify(`Address not found: ${error.message}.`);
  }
  if (isPlace) document.querySelector(hash)!.scrollIntoView();
  if (view.card !== last.card || document.activeElement === document.body) {
    view.card?.button.focus();
  }
}

/** @throws {RangeError} If the address names an unknown size, piece or condition. */
function choicesAt(address: string): Choices {
  if (address === "") return OPENING;
  const { card, size = sizeFor(card!), where } = DIRECTORY.read(address);
  return { size: SIZES[1] ? size : SIZES[0], card, where };
}

/** Choices by which the open piece can be seen: of its size, and with no filter that hides it. */
function settled({ size, where, card }: Choices): Choices {
  if (!card) return { size, where };
  const kept = where.filter((condition) => meets(card, [condition]));
  return { size: size === "all" ? size : card.size, where: kept, card };
}

function sizeFor(card: Card): Choices["size"] {
  return OPENS_ON_ALL ? "all" : card.size;
}
