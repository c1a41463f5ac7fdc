/** Saving a site into a folder that may hold other people's files too. */

import { readdirSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { isWrittenByBuild, readItems } from "../../../formats/set_json.ts";
import { BUILDABLE_SIZES, exportPaths, isGenuineExport } from "../../../site/exports.ts";
import { isNamedLikeExport, SET_PATH } from "../../../site/exports.ts";
import { BUILD_STAMP, stampAs } from "../../../site/page.ts";
import { removeDrafts, writeAtomically } from "../../io/atomic.ts";
import { fileIdOf, linkChain, makeFolder, unlessMissing, writing } from "../../io/files.ts";
import { writerTo } from "../../io/output.ts";
import { explain } from "../../io/terminal.ts";
import { ignoreSignals } from "../../process/interrupt.ts";

const ALL_EXPORTS = [...BUILDABLE_SIZES.flatMap(exportPaths), SET_PATH];
export const SET_ASIDE = ".orig";

/** The text of a site's files, by their paths in the site. */
export type Files = ReadonlyMap<string, string>;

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

/** The files in the folder that a program would load as exports, and that are not among `files`. */
export function staleExports(folder: string, files: Files): string[] {
  const isExport = (name: string): boolean =>
    name === SET_PATH
      ? !!readItems(readFrom(folder, name)!)?.[0]
      : isNamedLikeExport(basename(name));
  return pathsIn(folder, "exports").filter((name) => !files.has(name) && isExport(name));
}

/** The copies that builds have made of exports that were in their way. */
export function setAsideExports(folder: string): string[] {
  return pathsIn(folder, "exports").filter((name) => name.endsWith(SET_ASIDE));
}

/** The pages and style sheets that earlier builds made of the author's files. */
export function authoredFiles(folder: string): string[] {
  return [...pathsIn(folder, "."), ...pathsIn(folder, "assets")].filter((name) =>
    /\.(?:html|css)$/.test(name) && readFrom(folder, name)?.includes(stampAs(name))
  );
}

function pathsIn(folder: string, part: string): string[] {
  const entries = reading(join(folder, part), (path) => [...Deno.readDirSync(path)]) ?? [];
  return entries.filter(({ isDirectory }) => !isDirectory).map(({ name }) => posix.join(part, name))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

/**
 * The stale exports that a build removes: the unedited pairs of `.txt` and `.json`, and an unedited
 * `set.json`. If the new site has no exports, an unedited file goes even without its partner.
 */
export function removableExports(folder: string, files: Files): string[] {
  const isRemovable = ALL_EXPORTS.some((name) => files.has(name)) ? isAsBuilt : isGenuine;
  return staleExports(folder, files).filter((name) => isRemovable(folder, name));
}

/** What saving a site did besides writing it, as paths on the disk. */
export interface Saved {
  readonly removed: readonly string[];
  /** The exports that were in the way, and now end in `.orig`. */
  readonly setAside: readonly string[];
}

/**
 * Writes the files that have changed, and removes the exports and `unwanted` pages that are no
 * longer built. Earlier builds' files are known by their content, which works in a fresh clone too.
 * Nothing is done if that would touch one of the `inputs`.
 */
export async function saveSite(
  folder: string,
  files: Files,
  unwanted: readonly string[],
  inputs: readonly string[],
): Promise<Saved> {
  // The folder may be a link to one that is not there yet.
  makeFolder(writing(folder, () => [...linkChain(folder)].at(-1)!));
  using _lock = lockFolder(folder);
  const at = (name: string): string => join(folder, name);
  const changed = [...files.keys()].filter((name) => readExactly(folder, name) !== files.get(name));
  // Where letter case does not count, `rules.html` and a new `Rules.html` are one file.
  const kept = new Set(Array.from(files.keys(), (name) => fileIdOf(at(name))));
  const removed = removableExports(folder, files)
    .concat(unwanted.filter((name) => isStamped(folder, name) && !kept.has(fileIdOf(at(name)))))
    .map(at);
  refuseToTouch(inputs, [...Array.from(files.keys(), at), ...removed]);
  const setAside = exportsInTheWay(folder, files, changed).map(at);
  for (const name of new Set([...files.keys(), ...unwanted, ...ALL_EXPORTS])) {
    removeDrafts(at(name));
  }
  const texts = new Map(changed.map((name) => [at(name), files.get(name)!]));
  for (const path of texts.keys()) makeFolder(dirname(path));

  using _signals = ignoreSignals();
  using undo = new DisposableStack();
  for (const path of setAside) {
    writing(path, () => Deno.renameSync(path, path + SET_ASIDE));
    undo.defer(() => Deno.renameSync(path + SET_ASIDE, path));
  }
  const write = (file: Deno.FsFile, path: string) => writerTo(file, path)(texts.get(path)!);
  await writeAtomically([...texts.keys()], write, ignoreSignals);
  undo.move();

  for (const path of removed) writing(path, () => Deno.removeSync(path));
  for (const parent of new Set(removed.map(dirname))) removeIfEmpty(parent);
  return { removed, setAside };
}

function refuseToTouch(inputs: readonly string[], outputs: readonly string[]): void {
  const byId = new Map(inputs.map((path) => [fileIdOf(path), path]));
  byId.delete(undefined);
  for (const output of outputs) {
    const input = byId.get(fileIdOf(output));
    if (input === undefined) continue;
    const which = input === output ? "it" : `it is ${input}, which`;
    throw new Error(`will not replace ${output}, since ${which} is read; choose another --out`);
  }
}

/**
 * The exports that may be the user's work, and so must be renamed to `.orig` rather than replaced.
 *
 * @throws {Error} If the `.orig` name is taken, or if a page that no build wrote is in the way.
 */
function exportsInTheWay(folder: string, files: Files, changed: readonly string[]): string[] {
  return changed.filter((name) => {
    const [path, found] = [join(folder, name), readFrom(folder, name)];
    if (found === undefined) return false;
    if (!ALL_EXPORTS.includes(name)) {
      if (isStamped(folder, name)) return false;
      throw new Error(
        `${path} is in the way, and no build wrote it; move it, or choose another --out`,
      );
    }
    if (found === files.get(name) || isAsBuilt(folder, name)) return false;
    if (!unlessMissing(() => Deno.lstatSync(path + SET_ASIDE))) return true;
    throw new Error(
      `${path} is not as a build writes it, and cannot be set aside, since ${path}${SET_ASIDE} ` +
        "is there too; move or remove one of the two",
    );
  });
}

/** Removes an empty folder. A link to one stays, since the user made it. */
function removeIfEmpty(path: string): void {
  if (Deno.lstatSync(path).isDirectory && readdirSync(path).length === 0) {
    writing(path, () => Deno.removeSync(path));
  }
}

/** Makes builds into one folder take turns, so that none removes another's temporary files. */
function lockFolder(folder: string): Disposable | undefined {
  try {
    const handle = Deno.openSync(folder);
    handle.lockSync(true);
    return handle;
  } catch {
    // Windows and some network drives cannot lock a folder.
  }
}

/** Whether the user has put something at a path in the folder, such as a PDF for a page to link to. */
export function isUsersOwn(folder: string, name: string): boolean {
  const isBuilt = ALL_EXPORTS.includes(name) ||
    (/\.(?:html|css|js)$/.test(name) && isStamped(folder, name));
  return !isBuilt && fileIdOf(join(folder, name)) !== undefined;
}

export function isStamped(folder: string, name: string): boolean {
  return readFrom(folder, name)?.includes(BUILD_STAMP) ?? false;
}

/**
 * Whether an export is unedited, and so is the other file of its size. One file alone does not
 * count, since it may be the user's own, from `list -o`.
 */
export function isAsBuilt(folder: string, name: string): boolean {
  const pair = BUILDABLE_SIZES.map(exportPaths).find((pair) => pair.includes(name)) ?? [name];
  return pair.every((name) => isGenuine(folder, name));
}

function isGenuine(folder: string, name: string): boolean {
  if (name === SET_PATH) return isWrittenByBuild(readFrom(folder, name) ?? "");
  const size = BUILDABLE_SIZES.find((size) => exportPaths(size).includes(name));
  return size !== undefined && isGenuineExport(size, name, (path) => readFrom(folder, path));
}
