/** The files under `exports/`, which users commit and diff. */

import { count } from "../enumerate/count.ts";
import { writeSet } from "../formats/write.ts";
import { allRules } from "../piece/rules.ts";
import { buildCatalogue, type Catalogue } from "./catalogue.ts";

/** Beyond this a gallery is too long to browse; `list` goes further. */
export const MAX_BUILT_SIZE = 10;

export const BUILDABLE_SIZES: readonly number[] = Array.from(
  { length: MAX_BUILT_SIZE },
  (_, i) => i + 1,
);

/** Where in the site the exports of a size go. */
export function exportPaths(size: number): [grid: string, json: string] {
  return [`exports/pieces-${size}.txt`, `exports/pieces-${size}.json`];
}

/** Whether a program that loads `pieces-*.txt` or `pieces-*.json` would take this file. */
export function isNamedLikeExport(fileName: string): boolean {
  return /^pieces-.*\.(txt|json)$/i.test(fileName);
}

/** The text of each export, by its path in the site. */
export function renderExports({ sets, rules }: Catalogue): Map<string, string> {
  return new Map(sets.flatMap(({ size, pieces }) => {
    const [grid, json] = exportPaths(size);
    return [
      [grid, writeSet(pieces, "grid", rules.equivalence)],
      [json, writeSet(pieces, "json", rules.equivalence)],
    ];
  }));
}

/** Whether a text is exactly what a build writes to that path, under any rules. */
export function isGenuineExport(size: number, path: string, text: string): boolean {
  const entries = text.match(/^[01{]/gm)?.length ?? 0;
  return allRules().some((rules) =>
    count(size, rules) === entries &&
    renderExports(buildCatalogue({ sizes: [size], rules })).get(path) === text
  );
}
