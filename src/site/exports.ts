/** The files under `exports/`, which users commit and diff. */

import { writeSet } from "../formats/write.ts";
import type { Catalogue } from "./catalogue.ts";

/** Matches the path of any export, whichever build wrote it. */
export const EXPORT_PATH = /^exports\/pieces-\d+\.(txt|json)$/;

/** The text of each export, by its path in the site. */
export function renderExports({ sets, rules }: Catalogue): Map<string, string> {
  return new Map(sets.flatMap(({ size, pieces }) => [
    [`exports/pieces-${size}.txt`, writeSet(pieces, "grid", rules.equivalence)],
    [`exports/pieces-${size}.json`, writeSet(pieces, "json", rules.equivalence)],
  ]));
}
