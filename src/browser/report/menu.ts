/** The keys of Export and its menu, a popover that opens and closes without script too. */

import { find, findAll } from "../dom.ts";

const menu = find("#formats", HTMLElement);
const opener = find("[popovertarget]", HTMLElement);

export function closeMenu(): void {
  menu.togglePopover(false);
}

export function startMenu(): void {
  const items = findAll("button", menu);
  find(".export", HTMLElement).onkeydown = (event) => {
    const target = event.target as HTMLElement;
    // Export is a link, so that it works without script, and Space would only scroll past a link.
    if (event.key === " " && target.matches("a")) {
      if (!event.repeat) target.click();
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      // The button opens the menu, so that closing it gives the focus back to the button.
      if (!menu.matches(":popover-open")) {
        opener.focus();
        opener.click();
      }
      const at = items.indexOf(target);
      items.at(event.key === "ArrowUp" ? Math.max(at, 0) - 1 : (at + 1) % items.length)!.focus();
    } else return;
    event.preventDefault();
  };
  addEventListener("focusin", ({ target }) => {
    if (target !== opener && !menu.contains(target as Node)) closeMenu();
  });
}
