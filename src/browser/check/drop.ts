/** The files of a drop, with those in its folders. */

import { isHidden, unusedNames } from "../../submission/tree.ts";
import type { Handed } from "./files.ts";

/**
 * Browsers have two ways to look into a folder. Only Chromium gives handles, and on a page opened
 * from disk its entries cannot be read.
 */
type Dropped = FileSystemHandle | FileSystemEntry;

/** It must be called during the event, after which the items are gone. */
export async function droppedFiles({ items }: DataTransfer): Promise<Handed[]> {
  const unused = unusedNames();
  const walks = [...items].filter(({ kind }) => kind === "file").map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()!];
    const name = unused(file.name);
    if (!entry?.isDirectory) return [[name, file] as const];
    const { getAsFileSystemHandle } = item as { getAsFileSystemHandle?(): Promise<Dropped | null> };
    return filesIn(await getAsFileSystemHandle?.call(item) ?? entry, name);
  });
  return (await Promise.all(walks)).flat();
}

/** What cannot be opened is handed on without its file, so that the grader can say so. */
async function filesIn(dropped: Dropped, path: string): Promise<Handed[]> {
  try {
    const inside = isHidden(dropped.name) ? [] : await openDropped(dropped);
    if (inside instanceof File) return [[path, inside]];
    const found = await Promise.all(inside.map((item) => filesIn(item, `${path}/${item.name}`)));
    return [[`${path}/`], ...found.flat()];
  } catch {
    return [[path]];
  }
}

async function openDropped(dropped: Dropped): Promise<File | Dropped[]> {
  const entries: Dropped[] = [];
  if ("kind" in dropped) {
    if (dropped.kind === "file") return (dropped as FileSystemFileHandle).getFile();
    for await (const handle of (dropped as FileSystemDirectoryHandle).values()) {
      entries.push(handle);
    }
    return entries;
  }
  if (dropped.isFile) {
    return new Promise((resolve, reject) => (dropped as FileSystemFileEntry).file(resolve, reject));
  }
  const reader = (dropped as FileSystemDirectoryEntry).createReader();
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const batch = await new Promise<Dropped[]>((resolve, reject) =>
      reader.readEntries(resolve, reject)
    );
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}
