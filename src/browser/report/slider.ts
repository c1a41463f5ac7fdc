/** The slider, and the page's title that follows it. CSS does the showing and hiding. */

import { find } from "../dom.ts";
import { SIZES } from "./gallery.ts";

const PAGE_TITLE = document.title;

export const slider = find("#slider", HTMLInputElement);

export function chosenSize(): number {
  return SIZES[slider.valueAsNumber - SIZES[0]];
}

/** @throws {RangeError} If the build does not have that size. */
export function chooseSize(size: number): void {
  const stop = SIZES.indexOf(size);
  if (stop < 0) throw new RangeError(`this report does not show size ${size}`);
  slider.valueAsNumber = SIZES[0] + stop;
  document.body.dataset.chosen = slider.ariaValueText = String(size);
  showTitle(find(`h1 [data-size="${size}"]`, HTMLElement).textContent);
}

/** Makes the chosen size the address, which also closes any details. */
export function recordSize(): void {
  location.hash = `size-${chosenSize()}`;
}

/** A drag shows each size that it passes, but only the one where it ends enters the history. */
export function startSlider(): void {
  chooseSize(SIZES[0]);
  slider.oninput = () => chooseSize(chosenSize());
  slider.onchange = recordSize;
  // Alt+Left and Alt+Right should go back and forward, but would move the slider's thumb.
  slider.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!event.altKey || !step) return;
    event.preventDefault();
    history.go(step);
  };
}

/** Puts the name of what is shown in front of the page's own. */
export function showTitle(name: string): void {
  document.title = `${name} · ${PAGE_TITLE}`;
}
