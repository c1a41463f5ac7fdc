/** The data for `stack.html`. */

import type { Page } from "../page.ts";

export const stackPage: Page = {
  name: "stack",
  label: "Stack",
  description: "A falling-block game with every piece of the catalogue.",
  scripted: false,
  view: () => ({}),
};
