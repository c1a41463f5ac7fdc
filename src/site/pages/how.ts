/** The data for `how.html`. */

import type { Page } from "../page.ts";

export const howPage: Page = {
  name: "how",
  label: "How it works",
  description: "How Piecework finds every polyomino exactly once.",
  scripted: false,
  view: () => ({}),
};
