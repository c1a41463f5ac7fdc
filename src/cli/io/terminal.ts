/** Results to stdout and messages to stderr, in words that are safe to show. */

import { printable } from "../../util/text.ts";

/** Anything that takes bytes, such as a file or stdout. */
export interface ByteWriter {
  writeSync(bytes: Uint8Array): number;
}

const encoder = new TextEncoder();

/** Writes everything, since one `writeSync` may take only a part. */
export function writeAll(writer: ByteWriter, data: Uint8Array | string): void {
  const bytes = typeof data === "string" ? encoder.encode(data) : data;
  for (let done = 0; done < bytes.length;) done += writer.writeSync(bytes.subarray(done));
}

/** Writes a result, as it is. */
export function print(text: string): void {
  unlessClosed(() => writeAll(Deno.stdout, text));
}

/** Writes one line for the person running the command. */
export function note(line: string): void {
  unlessClosed(() => writeAll(Deno.stderr, `${printable(line)}\n`));
}

/** A reader that stops early must not change the exit status, which may be what CI goes by. */
function unlessClosed(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!isClosedPipe(error)) throw error;
  }
}

/** A failure whose message is followed by some lines of advice. */
export class Failure extends Error {
  constructor(message: string, readonly advice: readonly string[]) {
    super(message);
  }
}

export function noteFailure(error: unknown): void {
  note(`piecework: ${explain(error)}`);
  if (error instanceof Failure) error.advice.forEach(note);
}

/** The cause of a failure, without the system call and error number that Deno adds. */
export function explain(error: unknown): string {
  if (error instanceof Deno.errors.NotCapable) {
    return "Deno keeps this program from opening it; for a special file, redirect with < or >";
  }
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/ \(os error \d+\).*$/s, "");
}

/** Whether the reader of our output has gone, as `head` does once it has seen enough. */
export function isClosedPipe(error: unknown): boolean {
  return error instanceof Deno.errors.BrokenPipe;
}

/** Replaces the line of progress on a terminal. An empty one clears it. */
export function showProgress(line: string): void {
  writeAll(Deno.stderr, `\r${line}\x1b[K`);
}
