/**
 * The Pack page's one history, which is the browser's, so that Undo and Back do the same. A step is
 * an address and, in Play, the pieces that are laid.
 */

import type { Laid } from "../../pack/placed.ts";
import { goBack, presentStep, pushAddress, replaceAddress, writtenStep } from "../address.ts";
import { enable } from "./result.ts";

/** How many of this page's steps lie before the present one. */
let depth = 0;
/** The press of the key that is being held, if one is. */
let heldKey: KeyboardEvent | undefined;
/** The field or the held key that made the present step. Its further changes join that step. */
let maker: EventTarget | KeyboardEvent | undefined;

/** Calls `show` for the present step, and for each one that a link, Undo or Back then leads to. */
export function startHistory(show: () => void): void {
  const arrive = (): void => {
    const [step, left] = [presentStep(), writtenStep()];
    // A link to the present address replaces its step, and any other link adds one.
    depth = Object(step.state).depth ??
      (left ? Object(left.state).depth + Number(step.address !== left.address) : 0);
    maker = undefined;
    amendStep(step.address, laidAtStep());
    show();
  };
  // Undo would otherwise scroll away from under the finger.
  history.scrollRestoration = "manual";
  addEventListener("keydown", (event) => event.repeat || (heldKey = event), { capture: true });
  for (const type of ["keyup", "pointerdown"]) addEventListener(type, () => heldKey = undefined);
  addEventListener("focusout", ({ target }) => target === maker && (maker = undefined));
  addEventListener("popstate", arrive);
  arrive();
}

export function laidAtStep(): readonly Laid[] | undefined {
  return Object(presentStep().state).laid;
}

/** Adds a step. A run of changes, typed into one `field` or made by one held key, is a single step. */
export function addStep(address: string, laid?: readonly Laid[], field?: EventTarget): void {
  const before = maker;
  maker = field ?? heldKey;
  if (maker && maker === before) return amendStep(address, laid);
  pushAddress(address, { depth: ++depth, laid });
  enable({ undo: true });
}

export function amendStep(address: string, laid?: readonly Laid[]): void {
  replaceAddress(address, { depth, laid });
  enable({ undo: depth > 0 });
}

export function undoStep(): void {
  // Going back takes a moment, in which a second Undo could go past the first step and off the page.
  enable({ undo: false });
  goBack();
}
