/** What the setting `pages` can name. */

import { basename } from "node:path";
import { unknownChoice } from "../sets/conditions.ts";

/** The built-in pages, and the exports. */
export const PAGE_NAMES = ["index", "how", "check", "pack", "stack", "gems", "exports"] as const;

export function isMarkdown(path: string): boolean {
  return /\.md$/i.test(path);
}

/** The file in the site that a built-in page or a Markdown file becomes. */
export function pagePathOf(name: string): string {
  return `${basename(name).replace(/\.md$/i, "")}.html`;
}

/**
 * Checks the value of `pages`, and gives its names without repeats. `none` gives an empty list.
 *
 * @throws {RangeError} If a name is unknown, or two would be the same page.
 */
export function checkPageNames(given: readonly string[]): string[] {
  const names = [...new Set(given.map((name) => name.trim()))];
  if (names.join() === "none") return [];
  // Paths are compared in lower case, since some file systems ignore case.
  const taken = new Map<string, string>();
  for (const name of names.filter((name) => name !== "exports")) {
    if (!isMarkdown(name) && !PAGE_NAMES.some((known) => known === name)) {
      throw new RangeError(`${unknownChoice("page", name, PAGE_NAMES)}, a .md file, or none alone`);
    }
    const other = taken.get(pagePathOf(name).toLowerCase());
    if (other) {
      throw new RangeError(`${other} and ${name} would both be ${pagePathOf(name)}; rename a file`);
    }
    taken.set(pagePathOf(name).toLowerCase(), name);
  }
  return names;
}

/** Whether the pieces are the answer to an exercise, so that the site must not give them away. */
export function areForStudents(names: readonly string[]): boolean {
  return names.includes("check") && !names.includes("index") && !names.includes("exports");
}
