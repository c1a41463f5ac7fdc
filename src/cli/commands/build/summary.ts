/** What a build tells of the changes that it makes to the exports. */

import type { ItemChange } from "../../../check/item_changes.ts";
import { readItems } from "../../../formats/set_json.ts";
import { describeRules, type Equivalence, type Rules } from "../../../piece/rules.ts";
import { BUILDABLE_SIZES, describeChange, exportedSet, SET_PATH } from "../../../site/exports.ts";
import { type Files, readFrom, removableExports } from "./folder.ts";

/** What saving a site will change in the exports, in lines. */
export async function describeChanges(
  folder: string,
  files: Files,
  rules: Rules,
): Promise<string[]> {
  const removable = removableExports(folder, files);
  const read = (name: string): string | undefined =>
    files.has(name) || removable.includes(name) ? readFrom(folder, name) : undefined;
  const bySize = BUILDABLE_SIZES.flatMap((size) => {
    const change = describeChange(size, read, (name) => files.get(name));
    return change ? `size ${size}: ${change}` : [];
  });
  const [was, is] = [read(SET_PATH), files.get(SET_PATH)];
  const ofSet = is && was !== is
    ? [`set.json: ${was ? "the same items, written afresh" : "new"}`]
    : [];
  const before = bySize[0] && describeRules(exportedSet(read, rules).rules ?? rules);
  const ofRules = before && before !== describeRules(rules)
    ? [`The rules changed. They were: ${before} They are now: ${describeRules(rules)}`]
    : [];
  const changes = await itemChangesIn(was, is, rules.equivalence);
  if (changes[0]) {
    const { changeLines } = await import("../../../check/report/item_changes.ts");
    return [...ofRules, ...changeLines(changes)];
  }
  if (bySize.length + ofSet.length === 0) return ["The exports are unchanged."];
  return [...ofRules, `Changed in the exports: ${[...bySize, ...ofSet].join("; ")}.`];
}

/** The changes from one text of `set.json` to another. There are none unless both can be read. */
export async function itemChangesIn(
  was: string | undefined,
  is: string | undefined,
  equivalence: Equivalence,
): Promise<ItemChange[]> {
  const [before, after] = was && is && was !== is ? [was, is].map(readItems) : [];
  if (!before || !after) return [];
  const { changesOfItems } = await import("../../../check/item_changes.ts");
  return changesOfItems(before, after, equivalence);
}
