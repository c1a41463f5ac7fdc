/**
 * A tick is the user's choice of whether one file counts. It comes from a checkbox on the Check
 * page, or from `--include` or `--exclude` with the end of a path.
 */

import { groupBy } from "../util/collections.ts";
import { fileMatcher } from "./patterns.ts";
import { type FolderNode, isHidden, isToolsOwn, isZipName, type Node } from "./tree.ts";
import { type Amount, CLASS_LIMIT, MAX_ZIP_DEPTH, openZip, SUBMISSION_LIMIT } from "./zip.ts";

/** Whether files count, by path. */
export type Ticks = ReadonlyMap<string, boolean>;

/** The paths of `--include` and `--exclude`. */
export interface ChosenPaths {
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
}

/** One path that was given to `--include` or `--exclude`. */
interface Choice {
  readonly text: string;
  readonly counts: boolean;
  readonly names: readonly string[];
  /** `path` is split at its slashes, and its first `top` names lead to the download itself. */
  matches(path: readonly string[], top: number): boolean;
}

const WILDCARD = /[*?[{]/;

function namesIn(path: string): string[] {
  return path.normalize().split(/[\\/]/).filter((name) => name !== "" && name !== ".");
}

/** Such as `a/b/c`, `b/c` and `c`. */
function endingsOf(names: readonly string[]): string[] {
  return names.map((_, i) => names.slice(i).join("/").toLowerCase());
}

function choiceOf(text: string, counts: boolean): Choice {
  const names = namesIn(text);
  const wanted = names.join("/");
  const isWanted = WILDCARD.test(wanted)
    ? fileMatcher([wanted])
    : (ending: string): boolean => ending === wanted.toLowerCase();
  const matches: Choice["matches"] = /^\.[\\/]/.test(text)
    ? (path, top) => [path, path.slice(top)].some((whole) => whole.join("/") === wanted)
    : (path) => endingsOf(path).some(isWanted);
  return { text, counts, names, matches };
}

/**
 * Turns `--include` and `--exclude` into ticks. Each file, folder or zip under the `roots` that a
 * path matches gets one, and passes it on to what it holds.
 *
 * @throws {Error} If one of the paths matches nothing.
 */
export async function ticksFor(
  roots: readonly Node[],
  { include = [], exclude = [] }: ChosenPaths,
): Promise<Map<string, boolean>> {
  // Of several that match, the first decides: `Bob/a.pdf` comes before `a.pdf`, and that before `*.pdf`.
  const choices = [
    ...exclude.map((text) => choiceOf(text, false)),
    ...include.map((text) => choiceOf(text, true)),
  ].sort((a, b) =>
    Number(WILDCARD.test(a.text)) - Number(WILDCARD.test(b.text)) || b.names.length - a.names.length
  );
  const speltOut = new Set(choices.flatMap(({ names }) => names.slice(0, -1)));
  const [ticks, unmatched] = [new Map<string, boolean>(), new Set(choices)];
  const unpacked: Amount = { entries: 0, bytes: 0 };

  async function tickInside(node: Node, top: number, zips: number): Promise<void> {
    const inherited = ticks.get(node.path);
    // What cannot be opened has no paths in it, and its grading will say why.
    const children = await opened(node, unpacked).then((folder) => folder?.list()).catch(() => []);
    for (const child of children ?? []) {
      const path = namesIn(child.path);
      const matching = choices.filter((choice) => choice.matches(path, top));
      matching.forEach((choice) => unmatched.delete(choice));
      // To include a folder is not to include the backups in it.
      const tick = matching[0]?.counts ??
        (inherited && isHidden(child.name) ? undefined : inherited);
      if (tick !== undefined) ticks.set(child.path, tick);
      const isMeant = speltOut.has(child.name) || tick === true;
      if ("list" in child) {
        if (isMeant || !isToolsOwn(child.name)) await tickInside(child, top, zips);
      } else if ((speltOut.has(child.name) || isZipName(child.name)) && zips <= MAX_ZIP_DEPTH) {
        await tickInside(child, top, zips + 1);
      }
    }
  }
  for (const root of choices[0] ? roots : []) await tickInside(root, namesIn(root.path).length, 0);

  const [lost] = unmatched;
  if (lost === undefined) return ticks;
  throw new Error(
    `--${
      lost.counts ? "include" : "exclude"
    } ${lost.text} matches no file or folder of the work; ` +
      "give the end of a path, in whole names, such as Bob/answer.md",
  );
}

/** A folder, or a zip as one. All the zips that are opened share the limits of a class. */
async function opened(node: Node, unpacked: Amount): Promise<FolderNode | undefined> {
  if (!("read" in node)) return "list" in node ? node : undefined;
  const { unpackedSize = 0 } = node;
  if (unpackedSize > SUBMISSION_LIMIT.bytes) return undefined;
  unpacked.bytes += unpackedSize;
  return unpacked.bytes > CLASS_LIMIT.bytes
    ? undefined
    : await openZip(node, unpacked, CLASS_LIMIT);
}

/** Gives a test for whether a ticked file lies inside a folder or zip. */
export function holdsTick(ticks: Ticks = new Map()): (path: string) => boolean {
  const ticked = [...ticks].filter(([, counts]) => counts).map(([path]) => path);
  return (outer) =>
    ticked.some((path) => path.startsWith(outer) && /[\\/]/.test(path[outer.length]));
}

/**
 * Gives a function that writes a path as `--include` or `--exclude` needs it, relative to `root`.
 * If `a.txt` would also match another of the `paths`, such as `old/a.txt`, it writes `./a.txt`.
 */
export function speller(root: string, paths: Iterable<string>): (path: string) => string {
  const endings = [...new Set(paths)].flatMap((path) => endingsOf(namesIn(path)));
  const uses = groupBy(endings, (ending) => ending);
  return (path) => {
    const text = namesIn(path).slice(namesIn(root).length).join("/");
    const isShared = (uses.get(text.toLowerCase())?.length ?? 0) > 1;
    return isShared || WILDCARD.test(text) ? `./${text}` : text;
  };
}
