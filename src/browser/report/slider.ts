/** The slider and the button for all sizes. CSS does the showing and hiding. */

import { find } from "../dom.ts";
import { type Card, SIZES } from "./cards.ts";
import { go, onShow, record, show, view } from "./view.ts";

const slider = find("#slider", HTMLInputElement);
const allSizes = find("#all-sizes", HTMLInputElement);

export function startSlider(): void {
  const chosenSize = (): number => SIZES[slider.valueAsNumber - SIZES[0]];
  /** The piece that was open when a drag began, which opens again if the thumb comes back. */
  let opened: Card | undefined;
  let hasMoved = false;
  // A drag shows each size that it passes, but only the one where it ends enters the history.
  slider.oninput = () => {
    if (!hasMoved) opened = view.card;
    hasMoved = true;
    show({ size: chosenSize(), card: opened?.size === chosenSize() ? opened : undefined });
  };
  // A drag that ends where it began fires no `change`.
  for (const type of ["change", "pointerup", "touchend", "touchcancel"]) {
    slider.addEventListener(type, () => {
      if (hasMoved) record();
      hasMoved = false;
    });
  }
  allSizes.onchange = () => go({ size: allSizes.checked ? "all" : chosenSize(), card: undefined });
  // The thumb leaves all sizes for its own even if it does not move.
  slider.onclick = () => view.size === "all" && go({ size: chosenSize(), card: undefined });
  // Alt+Left and Alt+Right should go back and forward, but would move the slider's thumb.
  slider.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!event.altKey || !step) return;
    event.preventDefault();
    history.go(step);
  };
  onShow(({ size }) => {
    document.body.dataset.chosen = String(size);
    allSizes.checked = size === "all";
    if (size !== "all") slider.valueAsNumber = SIZES[0] + SIZES.indexOf(size);
    slider.ariaValueText = String(chosenSize());
  });
}
