/** Writing a command's result to stdout, or to a file that appears whole or not at all. */

import { withDrafts } from "./draft.ts";
import { unlessMissing, writing } from "./files.ts";
import { type ByteWriter, writeAll } from "./terminal.ts";

export type Write = (data: Uint8Array | string) => void;

/** Whether a `-o` value, or the lack of one, means standard output. */
export function isStdout(path: string | undefined): path is undefined | "-" | "/dev/stdout" {
  return path === undefined || path === "-" || path === "/dev/stdout";
}

/**
 * Gives `produce` a way to write to `path`.
 * A long `produce` should await `breathe` now and then, so that Ctrl-C is heard.
 */
export async function withOutput(
  path: string | undefined,
  produce: (write: Write) => Promise<void> | void,
): Promise<void> {
  if (isStdout(path)) return await produce(writerTo(Deno.stdout, "the output"));
  const existing = writing(path, () => unlessMissing(() => Deno.statSync(path)));
  if (existing && !existing.isFile) {
    // A device or a named pipe is somebody else's: write to it, never replace it.
    using file = writing(path, () => Deno.openSync(path, { write: true }));
    return await produce(writerTo(file, path));
  }
  await withDrafts(async (open) => {
    using file = open(path);
    await produce(writerTo(file, path));
  });
}

export function writerTo(writer: ByteWriter, name: string): Write {
  return (data) => writing(name, () => writeAll(writer, data));
}
