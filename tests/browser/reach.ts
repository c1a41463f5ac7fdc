/** Whether a finger can get at a page's controls, and an eye at its answers. */

import type { Locator, Page } from "playwright-core";

/** Runs in the page, where it defines `reach`. */
const REACH = `globalThis.reach = {
  centreOf(control) {
    const { left, top, width, height } = control.getClientRects()[0];
    return [left + width / 2, top + height / 2];
  },

  /** Scrolls to a control, and says whether a tap at its centre then hits it or its label. */
  isHit(control, block) {
    control.scrollIntoView({ block, behavior: "instant" });
    for (let box = control; box; box = box.parentElement) {
      // A script can scroll a box that hides its overflow, but a user cannot.
      if (box.scrollTop > 0 && getComputedStyle(box).overflowY === "hidden") return false;
      if (box.scrollLeft > 0 && getComputedStyle(box).overflowX === "hidden") return false;
    }
    const hit = document.elementFromPoint(...reach.centreOf(control));
    return [control, ...control.labels ?? []].some((own) => own.contains(hit));
  },

  /** A new screen ignores taps for a moment. */
  settle() {
    for (const one of document.getAnimations()) if (one.animationName === "settle") one.finish();
  },

  missedIn(parts) {
    reach.settle();
    const controls = [...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
      .filter((one) => one.closest(parts) && !one.matches(".skip-link"))
      .filter((one) => one.checkVisibility({ visibilityProperty: true }));
    // Of hundreds of cards or cells, the first and the last stand for all.
    const lists = Map.groupBy(controls, (one) => one.closest(".cards, #pad") ?? one);
    const tried = new Set([...lists.values()].flatMap((list) => [list[0], list.at(-1)]));
    const start = scrollY;
    // What sticks to the window may cover a control that is scrolled to from only one side.
    const missed = [...tried].filter((control) => [0, 1e7].some((top) => {
      scrollTo({ top, behavior: "instant" });
      return !reach.isHit(control, "nearest");
    }));
    scrollTo({ top: start, behavior: "instant" });
    return missed.map((control) => control.id ? "#" + control.id : control.cloneNode().outerHTML);
  },
}`;

declare const reach: {
  centreOf(control: unknown): [number, number];
  isHit(control: unknown, block: string): boolean;
  settle(): void;
  missedIn(parts: string): string[];
};
declare const innerHeight: number;

/** The other functions work on the pages that are opened after this. */
export async function prepareReach(page: Page) {
  await page.addInitScript(REACH);
}

/** The controls within some parts of the page that miss a tap, once they are scrolled to. */
export function unreachableIn(page: Page, parts: string) {
  return page.evaluate((parts) => reach.missedIn(parts), parts);
}

/** Scrolls a control to the middle of the window and presses it, or says that it cannot. */
export async function pressCentred(control: Locator) {
  const centre = await control.evaluate((own) => {
    reach.settle();
    return reach.isHit(own, "center") && reach.centreOf(own);
  });
  // Taps that came as quickly as these, at one place, would count as double taps.
  if (centre) await control.page().mouse.click(...centre);
  return Boolean(centre);
}

/** Whether all of a part lies between the top and the bottom of the window. */
export function isInSight(part: Locator) {
  return part.evaluate((own) => {
    const { top, bottom } = own.getBoundingClientRect();
    return top > -1 && bottom < innerHeight + 1;
  });
}
