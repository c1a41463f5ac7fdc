/**
 * The Pack page's one history, which is the browser's, so that Undo and Back do the same. A step is
 * an address and, in Play, the pieces that are laid.
 */

import type { Laid } from "../../pack/placed.ts";
import { enable } from "./result.ts";

/** How many of this page's steps lie before the present one. */
let depth = -1;
let shownAddress = "";
/** The field whose typing made the present step, until the field is left. */
let typedIn: EventTarget | undefined;

/** Calls `show` for the present step, and for each one that a link, Undo or Back then leads to. */
export function startHistory(show: () => void): void {
  const arrive = (): void => {
    // A link to the present address replaces its step, and any other link adds one.
    depth = history.state?.depth ?? depth + Number(location.href !== shownAddress);
    typedIn = undefined;
    amendStep(location.href, laidAtStep());
    show();
  };
  // Undo would otherwise scroll away from under the finger.
  history.scrollRestoration = "manual";
  addEventListener("focusout", () => typedIn = undefined);
  addEventListener("popstate", arrive);
  arrive();
}

export function laidAtStep(): readonly Laid[] | undefined {
  return history.state?.laid;
}

/** Adds a step. All the digits of a number that is typed into one `field` make a single step. */
export function addStep(address: string, laid?: readonly Laid[], field?: EventTarget): void {
  if (!field || field !== typedIn) history.pushState({ depth: ++depth }, "", address);
  typedIn = field;
  amendStep(address, laid);
}

export function amendStep(address: string, laid?: readonly Laid[]): void {
  history.replaceState({ depth, laid }, "", address);
  shownAddress = location.href;
  enable({ undo: depth > 0 });
}

export function undoStep(): void {
  // Going back takes a moment, in which a second Undo could go past the first step and off the page.
  enable({ undo: false });
  history.back();
}
