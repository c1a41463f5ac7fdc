/** The files that were handed to the page, in the form that the grader reads. */

import { chunksOf } from "../../formats/chunks.ts";
import type { FileData, FileNode, FolderItem, FolderNode } from "../../submission/tree.ts";
import { folderOf } from "../../submission/tree.ts";
import { plural } from "../../util/words.ts";

/** A browser gives a file to a script in one block, and no block may be much larger. */
const MAX_DROPPED_BYTES = 2 ** 30;

/** A file with its path among those handed in. A folder's path ends in `/`, and it has no file. */
export type Handed = readonly [path: string, file?: File];

export function pickedFiles(files: Iterable<File>): Handed[] {
  return [...files].map((file) => [file.webkitRelativePath || file.name, file]);
}

export function textAsFile(text: string, name = "Pasted text"): Handed[] {
  return pickedFiles([new File([text], name)]);
}

/** The name of one file or folder, or such as "3 files together". */
export function describeHanded(handed: readonly Handed[]): string {
  const [only, another] = topNamesOf(handed);
  return another === undefined ? only : together(handed);
}

export function topNamesOf(handed: readonly Handed[]): string[] {
  return [...new Set(handed.map(([path]) => path.split("/")[0]))];
}

function together(handed: readonly Handed[]): string {
  return `${plural(handed.filter(([, file]) => file).length, "file")} together`;
}

/** One file or folder as itself, and several as a folder. `within` comes first in their paths. */
export async function treeOf(
  handed: readonly Handed[],
  within = "",
): Promise<FileNode | FolderNode> {
  const [name, members] = [together(handed), membersOf(handed)];
  const [only, another] = await folderOf({ path: within, name }, members).list();
  const path = within ? `${within}/${name}` : name;
  return another ? folderOf({ path, name }, members) : only as FileNode | FolderNode;
}

function membersOf(handed: readonly Handed[]): FolderItem[] {
  return handed.map(([path, file]) => [path, path.endsWith("/") ? undefined : dataOf(file)]);
}

function dataOf(file: File | undefined): FileData {
  const slice = async (start: number, end: number): Promise<Uint8Array> => {
    if (end - start > MAX_DROPPED_BYTES) {
      throw new RangeError(
        "the file passes this page's limit of 1 GiB; use the command piecework check",
      );
    }
    const buffer = await file?.slice(start, end).arrayBuffer().catch(() => undefined);
    if (buffer) return new Uint8Array(buffer);
    throw new Error(
      "it cannot be opened, or has changed since it was chosen; choose the files again",
    );
  };
  const size = file?.size ?? 0;
  return { blob: { size, slice }, read: () => slice(0, size).then(chunksOf) };
}
