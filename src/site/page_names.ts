/** What the setting `pages` can name. */

import { unknownChoice } from "../sets/conditions.ts";

/** The built-in pages, and the exports. */
export const PAGE_NAMES = ["index", "how", "check", "pack", "stack", "gems", "exports"] as const;

/** Reads `check,exports`, or `none` for the exports alone. */
export function parsePageNames(text: string): string[] {
  const names = text.split(",").map((name) => name.trim());
  if (names.join() === "none") return [];
  const unknown = names.find((name) => !PAGE_NAMES.some((known) => known === name));
  if (unknown === undefined) return names;
  throw new RangeError(`${unknownChoice("page", unknown, PAGE_NAMES)}, or none alone`);
}

/** Whether the pieces are the answer to an exercise, so that the site must not give them away. */
export function areForStudents(names: readonly string[]): boolean {
  return names.includes("check") && !names.includes("index") && !names.includes("exports");
}
