/** Writing a command's result to stdout, or to a file that appears whole or not at all. */

import { fstatSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { writeAtomically } from "./atomic.ts";
import { linkChain, unlessMissing, writing } from "./files.ts";
import { type ByteWriter, isClosedPipe, writeAll } from "./terminal.ts";

export type Write = (data: Uint8Array | string) => void;

const STREAMS: Readonly<Record<string, number>> = { stdout: 1, stderr: 2 };

/** The open file that a `-o` value names, such as 1 for `/dev/stdout` or for no value at all. */
export function descriptorOf(path: string | undefined): number | undefined {
  if (path === undefined || path === "-") return 1;
  for (const link of linkChain(path)) {
    const [, name, number] = /^\/dev\/(std\w+)$|^\/(?:dev|proc\/[\w-]+)\/fd\/(\d+)$/
      .exec(resolve(link)) ?? [];
    if (name || number) return STREAMS[name] ?? Number(number ?? 0);
  }
}

/** Whether what is written to a `-o` value goes straight to another program. */
export function isPipe(path: string | undefined): boolean {
  const descriptor = descriptorOf(path);
  const file = descriptor === 1 || descriptor === 2
    ? fstatSync(descriptor)
    : statSync(path!, { throwIfNoEntry: false });
  return file !== undefined && (file.isFIFO() || file.isSocket());
}

/** The file that writing to a `-o` value would replace, if there is one. */
export function replacedBy(path: string | undefined): string | undefined {
  return writing(path ?? "the output", () => {
    const isFile = descriptorOf(path) === undefined &&
      unlessMissing(() => Deno.statSync(path!))?.isFile;
    return isFile ? path : undefined;
  });
}

/** Gives `produce` a way to write to `path`. It is stopped, and no error, if a pipe's reader goes. */
export async function withOutput(
  path: string | undefined,
  produce: (write: Write) => Promise<void> | void,
): Promise<void> {
  try {
    const descriptor = writing(path ?? "the output", () => descriptorOf(path));
    if (path === undefined || descriptor === 1 || descriptor === 2) {
      return await produce(writerTo(descriptor === 2 ? Deno.stderr : Deno.stdout, "the output"));
    }
    const existing = writing(path, () => unlessMissing(() => Deno.statSync(path)));
    if (descriptor === undefined && (existing?.isFile ?? true)) {
      return await writeAtomically([path], (file) => produce(writerTo(file, path)));
    }
    // A device, a named pipe or a file that the shell opened is written to, and never replaced.
    using file = writing(path, () => Deno.openSync(path, { append: true }));
    await produce(writerTo(file, path));
  } catch (error) {
    if (!isClosedPipe(error)) throw error;
  }
}

export function writerTo(writer: ByteWriter, name: string): Write {
  return (data) => writing(name, () => writeAll(writer, data));
}

/** Whether what is written to a `-o` value is seen at once, and kept nowhere. */
export function isTerminal(path: string | undefined): boolean {
  return descriptorOf(path) === 1 && Deno.stdout.isTerminal();
}
