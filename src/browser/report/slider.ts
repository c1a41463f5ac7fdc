/** The chosen size. It lives in the radio buttons that CSS reads, and the slider checks them. */

import { find } from "../dom.ts";

const slider = find("#slider", HTMLInputElement);
const buttons = [...document.querySelectorAll<HTMLInputElement>("[name=size]")];

/** The sizes of this build, one for each stop of the slider. They need not be consecutive. */
export const SIZES: readonly number[] = buttons.map(({ value }) => Number(value));

export function chosenSize(): number {
  return SIZES[slider.valueAsNumber - SIZES[0]];
}

/** @throws {RangeError} If the build does not have that size. */
export function chooseSize(size: number): void {
  const stop = SIZES.indexOf(size);
  if (stop < 0) throw new RangeError(`size ${size} is not in this catalogue`);
  slider.valueAsNumber = SIZES[0] + stop;
  slider.ariaValueText = String(size);
  buttons[stop].checked = true;
}

/** Makes the chosen size the address, which also closes any details. */
export function recordSize(): void {
  location.hash = `size-${chosenSize()}`;
}

/** A drag shows each size that it passes, but only the one where it ends enters the history. */
export function startSlider(): void {
  slider.oninput = () => chooseSize(chosenSize());
  slider.onchange = recordSize;
}
