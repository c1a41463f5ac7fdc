/** The script of `index.html`. The slider, the gallery, the filters and Export work without it too. */

import { startDetails } from "../report/details.ts";
import { startExport } from "../report/export.ts";
import { startFilters } from "../report/filters.ts";
import { closeFind, startFind } from "../report/find.ts";
import { startGallery } from "../report/gallery.ts";
import { closeMenu, startMenus } from "../report/menu.ts";
import { startPrint } from "../report/print.ts";
import { startSlider } from "../report/slider.ts";
import { followAddress, go, view } from "../report/view.ts";

document.body.className = "scripted";
startSlider();
startFilters();
startGallery();
startFind();
startDetails();
startExport();
startPrint();
startMenus();
followAddress();

// A piece in a long intro leads to its card, which the intro would cover.
addEventListener(
  "hashchange",
  () => document.querySelector<HTMLElement>(":popover-open")?.hidePopover(),
);

// Escape closes one thing at a time, from the top.
addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !closeMenu() && !closeFind() && view.card) go({ card: undefined });
});
