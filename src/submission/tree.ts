/** Files and folders, on a disk, in a zip or on a page. Nothing is opened until it is asked for. */

import { groupBy } from "../util/collections.ts";

interface Named {
  readonly path: string;
  /** The last part of the path, without any prefix that a course system gave it. */
  readonly name: string;
  /** If set, the file counts only if the user ticks it. This says why, as "it is a README" does. */
  readonly whyIgnored?: string;
}

export interface FileData {
  /** The file's bytes in chunks. The result of each call can be iterated only once. */
  read(): Promise<Iterable<Uint8Array>>;
  /** Set if the file can be read at any offset, so that a large zip need not be loaded whole. */
  readonly blob?: Sliceable;
  /** For a file in a zip, its length when unpacked. */
  readonly unpackedSize?: number;
}

export interface Sliceable {
  readonly size: number;
  slice(start: number, end: number): Promise<Uint8Array>;
}

export interface FileNode extends Named, FileData {}

export interface FolderNode extends Named {
  list(): Promise<Node[]>;
}

/** Something that is known not to count, such as a device. */
export interface SkippedNode extends Named {
  readonly reason: string;
}

export type Node = FileNode | FolderNode | SkippedNode;

/** A path such as `a/b.txt` with its file. A path with no file is a folder, which may be empty. */
export type FolderItem = readonly [name: string, file?: FileData];

export const HIDDEN_REASON = "it is hidden, a backup or a tool's own";

export function isHidden(name: string): boolean {
  return isToolsOwn(name) || /(?:~|\.bak|\.orig)$/.test(name);
}

/** Whether a program, and no person, put a file or folder there. */
export function isToolsOwn(name: string): boolean {
  return /^(?:\.|(?:__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$)/.test(name);
}

/** The last part of a name within a submission, such as `b.txt` of `a/b.txt`. */
export function ownName(name: string): string {
  return name.slice(name.lastIndexOf("/") + 1);
}

export function isZipName(name: string): boolean {
  return /\.zip$/i.test(name);
}

/**
 * Builds a tree of folders from a flat list of paths. Of two files with one path, both are kept.
 */
export function folderOf({ path, name }: Named, members: readonly FolderItem[]): FolderNode {
  // Nothing is written to disk, so `..` and `.` in a path mean nothing, and are dropped.
  const partsOf = (name: string): string[] =>
    name.split(/[\\/]/).filter((p) => !/^\.{0,2}$/.test(p));
  return subfolder(path, name, members.map(([name, file]) => ({ parts: partsOf(name), file })), 0);
}

interface Located {
  readonly parts: readonly string[];
  readonly file: FileData | undefined;
}

function subfolder(path: string, name: string, members: Located[], depth: number): FolderNode {
  const list = (): Node[] => {
    const inside = members.filter(({ parts }) => parts.length > depth);
    const isFile = ({ parts, file }: Located): boolean => !!file && parts.length === depth + 1;
    const groups = groupBy(inside, (member) => isFile(member) ? member : member.parts[depth]);
    const unused = unusedNames();
    const nodes = [...groups.values()].map((group): Node => {
      const name = unused(group[0].parts[depth].normalize());
      const named = { path: path ? `${path}/${name}` : name, name };
      if (isFile(group[0])) return { ...group[0].file!, ...named };
      return subfolder(named.path, name, group, depth + 1);
    });
    return nodes.sort((a, b) => a.name < b.name ? -1 : 1);
  };
  return { path, name, list: () => Promise.resolve(list()) };
}

/** Gives a function that never gives one name twice: a second `a.txt` becomes `a (2).txt`. */
export function unusedNames(): (name: string) => string {
  const uses = new Map<string, number>();
  return function unused(name): string {
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return use === 1 ? name : unused(name.replace(/(?:\.[^. ]*)?$/, ` (${use})$&`));
  };
}
