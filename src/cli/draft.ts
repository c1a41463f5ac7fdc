/** Files that appear whole or not at all. */

import { basename, dirname, join, resolve } from "node:path";
import { unlessMissing, writing } from "./files.ts";
import { breathe, withCleanup } from "./interrupt.ts";

/** Opens a draft that will take the place of `path`. The caller writes it and closes it. */
export type OpenDraft = (path: string) => Deno.FsFile;

/** Lets `write` fill drafts, then puts them all in place. After a failure or a signal none is left. */
export async function withDrafts(write: (open: OpenDraft) => Promise<void> | void): Promise<void> {
  const drafts: { draft: string; target: string }[] = [];
  const open: OpenDraft = (path) =>
    writing(path, () => {
      const existing = unlessMissing(() => Deno.statSync(path));
      // A rename would get past the permissions that protect a read-only file.
      if (existing) Deno.openSync(path, { write: true }).close();
      const target = followLinks(path);
      // Only within a folder is a rename sure to be atomic.
      const draft = join(
        dirname(target),
        `.${basename(target).slice(0, 40)}.${crypto.randomUUID()}.tmp`,
      );
      const file = Deno.openSync(draft, { write: true, createNew: true });
      drafts.push({ draft, target });
      if (existing?.mode) Deno.chmodSync(draft, existing.mode & 0o777);
      return file;
    });
  const discard = (): void => {
    for (const { draft } of drafts) unlessMissing(() => Deno.removeSync(draft));
  };
  await withCleanup(discard, async () => {
    await write(open);
    await breathe();
    for (const { draft, target } of drafts) writing(target, () => Deno.renameSync(draft, target));
  });
}

/** The file that a path leads to, which need not exist yet. */
function followLinks(path: string): string {
  if (!unlessMissing(() => Deno.lstatSync(path))?.isSymlink) return path;
  return followLinks(resolve(Deno.realPathSync(dirname(path)), Deno.readLinkSync(path)));
}
