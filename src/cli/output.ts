/** Writing a command's result to stdout, or to a file that appears whole or not at all. */

import { basename, dirname, join, resolve } from "node:path";
import { breathe, withCleanup } from "./interrupt.ts";
import { type ByteWriter, explain, isClosedPipe, writeAll } from "./terminal.ts";

export type Write = (data: Uint8Array | string) => void;
type Produce = (write: Write) => Promise<void> | void;

/**
 * Gives `produce` a way to write to `path`, or to stdout if that is absent or `-`.
 * A long `produce` should await `breathe` now and then, so that Ctrl-C is heard.
 */
export async function withOutput(path: string | undefined, produce: Produce): Promise<void> {
  if (path === undefined || path === "-" || path === "/dev/stdout") {
    return await produce(writerTo(Deno.stdout, "the output"));
  }
  const existing = writing(path, () => statIfPresent(path));
  if (existing === undefined || existing.isFile) return await replaceFile(path, existing, produce);
  // A device or a named pipe is somebody else's: write to it, never replace it.
  using file = writing(path, () => Deno.openSync(path, { write: true }));
  await produce(writerTo(file, path));
}

async function replaceFile(
  path: string,
  existing: Deno.FileInfo | undefined,
  produce: Produce,
): Promise<void> {
  const target = writing(path, () => followLinks(path));
  // A rename would get past the permissions that protect a read-only file.
  if (existing) writing(path, () => Deno.openSync(target, { write: true }).close());
  const draft = draftBeside(target);
  await withCleanup(() => removeIfPresent(draft), async () => {
    {
      using file = writing(path, () => Deno.openSync(draft, { write: true, createNew: true }));
      if (existing?.mode) Deno.chmodSync(draft, existing.mode & 0o777);
      await produce(writerTo(file, path));
    }
    await breathe();
    writing(path, () => Deno.renameSync(draft, target));
  });
}

/** A fresh name in the same folder, from where a rename is atomic. */
export function draftBeside(path: string): string {
  return join(dirname(path), `.${basename(path).slice(0, 40)}.${crypto.randomUUID()}.tmp`);
}

/** The file that a path leads to, which need not exist yet. */
function followLinks(path: string): string {
  const isLink = unlessMissing(() => Deno.lstatSync(path))?.isSymlink;
  return isLink
    ? followLinks(resolve(Deno.realPathSync(dirname(path)), Deno.readLinkSync(path)))
    : path;
}

function writerTo(writer: ByteWriter, name: string): Write {
  return (data) => writing(name, () => writeAll(writer, data));
}

/** Runs one step of writing `path`, and words a failure for the user. */
export function writing<Result>(path: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    if (isClosedPipe(error)) throw error;
    throw new Error(`cannot write ${path}: ${explain(error)}`, { cause: error });
  }
}

/** The result of a file operation, or undefined if there is no such file. */
export function unlessMissing<Result>(operation: () => Result): Result | undefined {
  try {
    return operation();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
}

function statIfPresent(path: string): Deno.FileInfo | undefined {
  return unlessMissing(() => Deno.statSync(path));
}

export function removeIfPresent(path: string): void {
  unlessMissing(() => Deno.removeSync(path));
}
