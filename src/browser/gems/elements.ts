/** Shorthand for the page's many small pieces of text and buttons. */

import { find } from "../dom.ts";

/** Leaves unchanged text alone, so that it is cheap to call every frame. */
export function setText(selector: string, text: string | number): void {
  const element = find(selector, HTMLElement);
  if (element.textContent !== String(text)) element.textContent = String(text);
}

export function setVisible(selector: string, visible: boolean): void {
  find(selector, HTMLElement).hidden = !visible;
}

export function onClick(selector: string, action: () => void): void {
  for (const element of document.querySelectorAll(selector)) {
    element.addEventListener("click", action);
  }
}
