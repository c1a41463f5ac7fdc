/** The data for `gems.html`. */

import type { Page } from "../page.ts";

export const gemsPage: Page = {
  name: "gems",
  label: "Gems",
  description: "A match-3 game with line gems, bombs and chains.",
  scripted: false,
  view: () => ({}),
};
