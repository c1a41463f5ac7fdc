/** The data for `check.html`. */

import type { Page } from "../page.ts";

export const checkPage: Page = {
  name: "check",
  label: "Check a file",
  description: "Grade a file of polyominoes, or draw one to find out which it is.",
  scripted: false,
  view: () => ({}),
};
