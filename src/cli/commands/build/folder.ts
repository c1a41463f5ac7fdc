/** Saving a site into a folder that may hold other people's files too. */

import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { describeRules, type Rules } from "../../../piece/rules.ts";
import { BUILDABLE_SIZES, describeChange, exportedSet } from "../../../site/exports.ts";
import { exportPaths, isGenuineExport, isNamedLikeExport } from "../../../site/exports.ts";
import { BUILD_STAMP } from "../../../site/page.ts";
import { removeDrafts, writeAtomically } from "../../io/atomic.ts";
import { linkChain, makeFolder, unlessMissing, writing } from "../../io/files.ts";
import { writerTo } from "../../io/output.ts";
import { explain } from "../../io/terminal.ts";
import { ignoreSignals } from "../../process/interrupt.ts";

const ALL_EXPORTS = BUILDABLE_SIZES.flatMap(exportPaths);

/** The text of a site's files, by their paths in the site. */
type Files = ReadonlyMap<string, string>;

/** The text of a file in the folder, with LF line ends, since git may check it out with others. */
export function readFrom(folder: string, name: string): string | undefined {
  return readExactly(folder, name)?.replace(/\r\n?/g, "\n");
}

function readExactly(folder: string, name: string): string | undefined {
  // A byte order mark is a difference too, so the decoder must keep it.
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  return reading(join(folder, name), (path) => decoder.decode(Deno.readFileSync(path)));
}

/** What `read` makes of a path, or undefined if there is nothing at it. */
function reading<Result>(path: string, read: (path: string) => Result): Result | undefined {
  try {
    return unlessMissing(() => read(path));
  } catch (error) {
    throw new Error(`cannot read ${path}: ${explain(error)}`, { cause: error });
  }
}

/** The files in the folder that are named like exports, and are not among a site's `files`. */
export function staleExports(folder: string, files: Files): string[] {
  const entries = reading(join(folder, "exports"), (path) => [...Deno.readDirSync(path)]) ?? [];
  return entries.filter(({ name }) => isNamedLikeExport(name))
    .map(({ name }) => `exports/${name}`)
    .filter((name) => !files.has(name))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

/**
 * The stale exports that a build removes. An unedited file with no unedited partner may be the
 * user's own, from `list -o`, so it stays, unless the site is to have no exports at all.
 */
export function removableExports(folder: string, files: Files): string[] {
  const unedited = staleExports(folder, files).filter((name) => isGenuine(folder, name));
  if (!ALL_EXPORTS.some((name) => files.has(name))) return unedited;
  return BUILDABLE_SIZES.map(exportPaths)
    .filter((pair) => pair.every((name) => unedited.includes(name))).flat();
}

/** What saving a site will change in the exports, in sentences. */
export function describeChanges(folder: string, files: Files, rules: Rules): string[] {
  const removable = removableExports(folder, files);
  const read = (name: string): string | undefined =>
    files.has(name) || removable.includes(name) ? readFrom(folder, name) : undefined;
  const changes = BUILDABLE_SIZES.flatMap((size) => {
    const change = describeChange(size, read, (name) => files.get(name));
    return change ? `size ${size}: ${change}` : [];
  });
  if (changes.length === 0) return ["The exports are unchanged."];
  const before = exportedSet(read, rules).rules ?? rules;
  const wereOther = describeRules(before) !== describeRules(rules);
  return [
    ...wereOther
      ? [
        `The rules changed. They were: ${describeRules(before)} They are now: ${
          describeRules(rules)
        }`,
      ]
      : [],
    `Changed in the exports: ${changes.join("; ")}.`,
  ];
}

/**
 * Writes the files that have changed, and removes the exports and `unwanted` pages that are no
 * longer built. Earlier builds' files are known by their content, which works in a fresh clone too.
 * Gives the paths of the files that it removed.
 */
export async function saveSite(
  folder: string,
  files: Files,
  unwanted: readonly string[],
): Promise<string[]> {
  // The folder may be a link to one that is not there yet.
  makeFolder(writing(folder, () => [...linkChain(folder)].at(-1)!));
  using _lock = lockFolder(folder);
  const changed = [...files].filter(([name, text]) => readExactly(folder, name) !== text);
  refuseToOverwriteOthers(folder, changed.map(([name]) => name));
  const removed = removableExports(folder, files)
    .concat(unwanted.filter((name) => isStamped(folder, name)));
  for (const name of new Set([...files.keys(), ...unwanted, ...ALL_EXPORTS])) {
    removeDrafts(join(folder, name));
  }
  const texts = new Map(changed.map(([name, text]) => [join(folder, name), text]));
  for (const path of texts.keys()) makeFolder(dirname(path));
  const write = (file: Deno.FsFile, path: string) => writerTo(file, path)(texts.get(path)!);
  await writeAtomically([...texts.keys()], write, ignoreSignals);

  const paths = removed.map((name) => join(folder, name));
  for (const path of paths) writing(path, () => Deno.removeSync(path));
  for (const parent of new Set(paths.map(dirname))) removeIfEmpty(parent);
  return paths;
}

/** A link to an empty folder stays, as the user made it. */
function removeIfEmpty(path: string): void {
  if (Deno.lstatSync(path).isDirectory && readdirSync(path).length === 0) {
    writing(path, () => Deno.removeSync(path));
  }
}

/** Builds into one folder take turns, so that none takes the drafts of another for leftovers. */
function lockFolder(folder: string): Disposable | undefined {
  try {
    const handle = Deno.openSync(folder);
    handle.lockSync(true);
    return handle;
  } catch {
    // Windows and some network drives cannot lock a folder.
  }
}

/** A build may replace a stamped page, and any export in a folder that it has built in. */
function refuseToOverwriteOthers(folder: string, names: readonly string[]): void {
  const builtBefore = (): boolean =>
    isStamped(folder, "index.html") || ALL_EXPORTS.some((name) => isGenuine(folder, name));
  for (const name of names) {
    if (readFrom(folder, name) === undefined) continue;
    if (ALL_EXPORTS.includes(name) ? builtBefore() : isStamped(folder, name)) continue;
    const advice = "move it, or choose another --out";
    throw new Error(`${join(folder, name)} is in the way, and no build wrote it; ${advice}`);
  }
}

export function isStamped(folder: string, name: string): boolean {
  return readFrom(folder, name)?.includes(BUILD_STAMP) ?? false;
}

function isGenuine(folder: string, name: string): boolean {
  const size = BUILDABLE_SIZES.find((size) => exportPaths(size).includes(name));
  return size !== undefined && isGenuineExport(size, name, (path) => readFrom(folder, path));
}
