/** The files under `exports/`, which users commit and diff. */

import { hasAtMost, pieceCount } from "../enumerate/count.ts";
import { writeItems } from "../formats/set_json.ts";
import { writePieces } from "../formats/write.ts";
import { decode, idOf } from "../piece/notation.ts";
import { canonical } from "../piece/orientation.ts";
import { MAX_SIZE } from "../piece/piece.ts";
import { admits, allRules, type Equivalence, nearestRules, type Rules } from "../piece/rules.ts";
import { isHoled } from "../piece/topology.ts";
import { bySize, type Catalogue, membersIn } from "../sets/catalogue.ts";
import { numbering } from "../sets/export_order.ts";
import { type Member, membersOf } from "../sets/set.ts";
import { plural } from "../util/words.ts";

export const BUILDABLE_SIZES: readonly number[] = Array.from({ length: MAX_SIZE }, (_, i) => i + 1);

/** The export of an author's items, which only a build of own pieces has. */
export const SET_PATH = "exports/set.json";

/** Where in the site the exports of a size go. */
export function exportPaths(size: number): [grid: string, json: string] {
  return [`exports/pieces-${size}.txt`, `exports/pieces-${size}.json`];
}

/** Whether a program that loads `pieces-*.txt` or `pieces-*.json` would take this file. */
export function isNamedLikeExport(fileName: string): boolean {
  return /^pieces-.*\.(txt|json)$/i.test(fileName);
}

function exportTexts(members: readonly Member[], equivalence: Equivalence): string[] {
  return (["grid", "json"] as const)
    .map((format) => [...writePieces(members, format, { equivalence })].join(""));
}

/** The text of each export, by its path in the site. */
export function renderExports(catalogue: Catalogue): Map<string, string> {
  const { equivalence } = catalogue.set.rules;
  const files = new Map(
    bySize(catalogue).flatMap(({ size, entries }) =>
      exportTexts(membersIn(entries), equivalence).map((text, i) => [exportPaths(size)[i], text])
    ),
  );
  const items = catalogue.entries.flatMap(({ item }) => item ?? []);
  return items[0] ? files.set(SET_PATH, writeItems(items, equivalence)) : files;
}

/** Reads a file of the site, with LF line ends, if it is there. */
export type ReadSite = (path: string) => string | undefined;

/** The members that a size's JSON export lists, or undefined if it is no such list. */
function membersExported(size: number, read: ReadSite): Member[] | undefined {
  try {
    const records: (Member & { id: string })[] = JSON.parse(read(exportPaths(size)[1]) ?? "");
    return records.map(({ id, number, label }) => ({ piece: decode(id), number, label }));
  } catch {
    return undefined;
  }
}

/**
 * Gives a test of whether a build under some rules could have written both exports of a size. With
 * `mustBeWhole`, they must also list every piece of that size.
 */
function exportPairTest(
  size: number,
  read: ReadSite,
  mustBeWhole = false,
): (rules: Rules) => boolean {
  const members = membersExported(size, read);
  return (rules) => {
    const isAdmitted = ({ piece }: Member): boolean =>
      admits(rules.holes, isHoled(piece)) &&
      idOf(canonical(piece, rules.equivalence)) === idOf(piece);
    if (!members?.every(isAdmitted)) return false;
    if (mustBeWhole && !hasAtMost(size, rules, members.length)) return false;
    const texts = exportTexts(members, rules.equivalence);
    const numberOf = numbering(rules);
    return exportPaths(size).every((path, i) => read(path) === texts[i]) &&
      members.every(({ piece, number }) => numberOf(piece) === number);
  };
}

/**
 * Whether an export is unedited. Either it lists a whole size exactly as a build does, or the
 * size's `.txt` and `.json` agree with each other, as they do for a narrowed set.
 */
export function isGenuineExport(size: number, path: string, read: ReadSite): boolean {
  const text = read(path);
  if (text === undefined) return false;
  const entries = text.match(/^[01{]/gm)?.length ?? 0;
  const isWhole = (rules: Rules): boolean =>
    hasAtMost(size, rules, entries) && pieceCount(size, rules) === entries &&
    exportTexts([...membersOf({ sizes: [size], rules })], rules.equivalence).includes(text);
  return allRules().some(isWhole) || allRules().some(exportPairTest(size, read));
}

/**
 * Works out what a site's exports were built for: the sizes that have both files, and the rules
 * nearest to `given` under which a build could have written them all. With `mustBeWhole`, rules
 * count only if each export lists every piece of its size.
 */
export function exportedSet(
  read: ReadSite,
  given: Rules,
  mustBeWhole = false,
): { sizes: number[]; rules?: Rules } {
  const sizes = BUILDABLE_SIZES.filter((size) =>
    exportPaths(size).every((path) => read(path) !== undefined)
  );
  const tests = sizes.map((size) => exportPairTest(size, read, mustBeWhole));
  return { sizes, rules: nearestRules(given).find((rules) => tests.every((test) => test(rules))) };
}

/**
 * How a size's exports will change, such as "1 added, 2 removed", or undefined if they will not.
 * `read` gives the old files and `fresh` the new ones. Either may lack the size.
 */
export function describeChange(size: number, read: ReadSite, fresh: ReadSite): string | undefined {
  if (exportPaths(size).every((path) => read(path) === fresh(path))) return undefined;
  const [before, after] = [read, fresh].map((files) =>
    new Map(membersExported(size, files)?.map(({ piece, label }) => [idOf(piece), label]))
  );
  const counts = {
    added: [...after.keys()].filter((id) => !before.has(id)),
    removed: [...before.keys()].filter((id) => !after.has(id)),
    renamed: [...after].filter(([id, label]) => before.has(id) && before.get(id) !== label),
  };
  const parts = Object.entries(counts).filter(([, { length }]) => length > 0)
    .map(([change, { length }]) => plural(length, change, change));
  return parts.join(", ") || "the same pieces, written afresh";
}
