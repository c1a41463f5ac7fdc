/** Looking at a whole folder at once. */

import { readdirSync } from "node:fs";
import { join, relative } from "node:path";

/** The text of every file below a folder, by its relative path, in order. */
export function snapshot(folder: string) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  return new Map(paths.map((path) => [relative(folder, path), Deno.readTextFileSync(path)]));
}
