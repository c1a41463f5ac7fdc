/** How the exports on disk differ from fresh ones, for `build --check`. */

import { join } from "node:path";
import { decode, idOf } from "../../piece/notation.ts";
import { BUILDABLE_SIZES, exportPaths } from "../../site/exports.ts";
import { readFrom } from "./folder.ts";

/** The most pieces named for each kind of difference in a file. */
const SHOWN = 10;

/** Lines that name each changed, missing or stale export and what differs in it. None if all match. */
export function findDrift(folder: string, fresh: ReadonlyMap<string, string>): string[] {
  return BUILDABLE_SIZES.flatMap(exportPaths).flatMap((name) => {
    const [expected, found] = [fresh.get(name), readFrom(folder, name)];
    const path = join(folder, name);
    if (found === expected) return [];
    if (found === undefined) return [`${path}: missing`];
    if (expected === undefined) return [`${path}: stale, as its size is not among those built`];
    return [`${path}: changed`, ...differences(expected, found).map((line) => `  ${line}`)];
  });
}

function differences(expectedText: string, foundText: string): string[] {
  const [expected, found] = [entriesOf(expectedText), entriesOf(foundText)];
  const [lacking, surplus] = [unmatched(expected, found), unmatched(found, expected)];
  const lackingNames = new Set(lacking.map(({ name }) => name));
  const surplusNames = new Set(surplus.map(({ name }) => name));
  const pieceLines = [
    ...cut(
      lacking.map(({ name, line }) =>
        surplusNames.has(name) ? `alters ${name} (line ${line})` : `lacks ${name} (line ${line})`
      ),
    ),
    ...cut(
      surplus.filter(({ name }) => !lackingNames.has(name)).map(({ name, line }) =>
        `adds ${name} (line ${line})`
      ),
    ),
  ];
  if (pieceLines.length > 0) return pieceLines;
  const sameOrder = expected.filter(Boolean).join() === found.filter(Boolean).join();
  return [
    sameOrder
      ? "the same pieces, but other line ends or spacing; if git converted them, mark the exports -text in .gitattributes"
      : "the same pieces, in another order",
  ];
}

/** The entries that `others` lacks, repeats included. */
function unmatched(
  entries: readonly string[],
  others: readonly string[],
): { name: string; line: number }[] {
  const available = new Set(others);
  return entries.flatMap((entry, index) =>
    entry === "" || available.delete(entry) ? [] : [{ name: nameOfEntry(entry), line: index + 1 }]
  );
}

/** Each line without the spacing and JSON punctuation around its entry. */
function entriesOf(text: string): string[] {
  return text.split(/\r\n?|\n/).map((line) => line.trim().replace(/^[[\]]$|,$/, ""));
}

function nameOfEntry(entry: string): string {
  try {
    return idOf(decode(entry.startsWith("{") ? JSON.parse(entry).id : entry));
  } catch {
    return `"${entry.slice(0, 40)}${entry.length > 40 ? "…" : ""}", which is no piece`;
  }
}

function cut(lines: readonly string[]): readonly string[] {
  return lines.length <= SHOWN
    ? lines
    : [...lines.slice(0, SHOWN), `and ${lines.length - SHOWN} more like these`];
}
