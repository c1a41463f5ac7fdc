/** The data for `index.html`. */

import type { Page } from "../page.ts";

export const indexPage: Page = {
  name: "index",
  label: "Pieces",
  description: "Every polyomino of each size, drawn, numbered and ready to export.",
  scripted: false,
  view: () => ({}),
};
