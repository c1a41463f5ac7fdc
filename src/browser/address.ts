/** The part of a page's address after `#`, which says what the page shows and seeds its game. */

import { find } from "./dom.ts";

/** The fields of an address such as `#seed=a&demo`. */
export function addressFields(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

/** Changes the address to match what the page shows, without a step in the history. */
export function replaceAddress(text: string): void {
  history.replaceState(history.state, "", text ? `#${text}` : location.pathname + location.search);
}

/** Calls `show` whenever the user changes the address, by a link, by typing or by going back. */
export function onAddress(show: () => void): void {
  addEventListener("hashchange", show);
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
