/**
 * The part of a page's address after `#`, which says what the page shows and seeds its game.
 *
 * Safari refuses more than 100 writes to the history in 30 seconds. So a write may wait, or be tried
 * again later, and meanwhile this module answers as if it had been made.
 */

import { find } from "./dom.ts";

/** A step of the browser's history. */
interface HistoryStep {
  /** Without its `#`. */
  readonly address: string;
  readonly state: unknown;
}

/** After so many writes in the period, replacements keep a gap, which allows 50 more. */
const [QUICK_WRITES, PERIOD_MS, GAP_MS] = [40, 30_000, 600];

/** The writes that are yet to be made, in order. Only the first can be a replacement. */
const waiting: (HistoryStep & { readonly isNew: boolean })[] = [];
let written: HistoryStep | undefined;
let writeTimes: number[] = [];
let writeTimer: number | undefined;

export function presentStep(): HistoryStep {
  return waiting.at(-1) ?? stepInBrowser();
}

/** The last step that the browser took from this page. */
export function writtenStep(): HistoryStep | undefined {
  return written;
}

/** The fields of an address such as `#seed=a&demo`. */
export function addressFields(): URLSearchParams {
  return new URLSearchParams(presentStep().address);
}

/** Changes the address to match what the page shows, without a step in the history. */
export function replaceAddress(address: string, state: unknown = presentStep().state): void {
  const isNew = waiting.pop()?.isNew ?? false;
  waiting.push({ address, state, isNew });
  writeTimes = writeTimes.filter((time) => time > performance.now() - PERIOD_MS);
  if (writeTimes.length < QUICK_WRITES) writeWaiting();
  else writeTimer ??= setTimeout(writeWaiting, GAP_MS);
}

/** Adds a step to the history. */
export function pushAddress(address: string, state: unknown): void {
  waiting.push({ address, state, isNew: true });
  writeWaiting();
}

/** Returns to the step before, with a `popstate` event. */
export function goBack(): void {
  writeWaiting();
  if (!waiting.at(-1)?.isNew) return history.back();
  waiting.pop();
  dispatchEvent(new PopStateEvent("popstate"));
}

function writeWaiting(): void {
  clearTimeout(writeTimer);
  writeTimer = undefined;
  try {
    while (waiting.length > 0) {
      const { address, state, isNew } = waiting[0];
      const url = address ? `#${address}` : location.pathname + location.search;
      history[isNew ? "pushState" : "replaceState"](state, "", url);
      waiting.shift();
      written = stepInBrowser();
      writeTimes.push(performance.now());
    }
  } catch {
    writeTimer = setTimeout(writeWaiting, GAP_MS);
  }
}

function stepInBrowser(): HistoryStep {
  return { address: location.hash.slice(1), state: history.state };
}

/** Calls `show` whenever the user changes the address, by a link, by typing or by going back. */
export function onAddress(show: () => void): void {
  addEventListener("hashchange", show);
  // What waits belongs to the step that the user leaves: it is written before, or else never.
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) writeWaiting();
  }, { capture: true });
  // Letting go of a held key ends its run of changes, which a reload must not lose.
  let isHeld = false;
  addEventListener("keydown", ({ repeat }) => isHeld = repeat, { capture: true });
  addEventListener("keyup", () => isHeld && writeWaiting(), { capture: true });
  addEventListener("popstate", ({ isTrusted }) => {
    if (isTrusted) waiting.length = 0;
  }, { capture: true });
  // Following the skip link would replace the address with that of its target.
  find(".skip-link", HTMLElement).onclick = (event) => {
    event.preventDefault();
    const main = find("#main", HTMLElement);
    main.tabIndex = -1;
    main.focus();
    main.onblur = () => main.removeAttribute("tabindex");
  };
}

/** The seed that the address names with `#seed=…`, if it does. */
export function seedInAddress(): string | undefined {
  return addressFields().get("seed") || undefined;
}

/** A seed short enough to read out to someone. */
export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}
