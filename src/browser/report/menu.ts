/** The menus of Export and of the filters. Each is a `<details>`, which opens without script too. */

import { find, findAll } from "../dom.ts";

const menus = findAll<HTMLDetailsElement>("#formats, #filters details");

/** Closes the open menu, unless it holds `kept`. Its summary takes the focus if the menu had it. */
export function closeMenu(kept: EventTarget | null = null): boolean {
  const menu = menus.find((menu) => menu.open && !menu.contains(kept as Node));
  if (menu?.matches(":focus-within")) find("summary", HTMLElement, menu).focus();
  if (menu) menu.open = false;
  return menu !== undefined;
}

export function startMenus(): void {
  // On a click and not a press, since closing a filter may move what is being pressed.
  addEventListener("click", ({ target }) => closeMenu(target), { capture: true });
  addEventListener("keyup", ({ key, target }) => key === "Tab" && closeMenu(target));
  const formats = find("#formats", HTMLDetailsElement);
  const items = findAll(".format", formats);
  find(".export", HTMLElement).onkeydown = (event) => {
    const target = event.target as HTMLElement;
    // Export is a link, so that it works without script, and Space would only scroll past a link.
    if (event.key === " " && target.matches("a")) {
      if (!event.repeat) target.click();
    } else if (/^Arrow(Up|Down)$/.test(event.key) && !target.matches("input, select")) {
      formats.open = true;
      const offered = items.filter(({ hidden }) => !hidden);
      const at = offered.indexOf(target);
      const to = event.key === "ArrowUp" ? Math.max(at, 0) - 1 : (at + 1) % offered.length;
      offered.at(to)!.focus();
    } else return;
    event.preventDefault();
  };
}
