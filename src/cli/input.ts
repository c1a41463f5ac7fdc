/** Opening the files and folders that a command is given. */

import { join } from "node:path";
import {
  readAlone,
  readTogether,
  type Skipped,
  type Source,
  type Submission,
} from "../check/submission.ts";
import { complete, type Task } from "../check/task.ts";
import { READ_FORMATS } from "../formats/read.ts";
import { checkFileLength } from "../formats/reader/limits.ts";
import type { Arguments, Flag } from "./command.ts";
import { explain } from "./terminal.ts";
import { readChoice } from "./values.ts";

export const FROM_FLAG: Readonly<Record<string, Flag>> = {
  from: { value: "FORMAT", help: `Read as ${READ_FORMATS.join(", ")}, in place of detection` },
};

const CHUNK_BYTES = 1 << 16;

/** Gives a way to read each operand: a file, a folder, or `-` for standard input. */
export function submissionReader(args: Arguments): (path: string) => Task<Submission> {
  const format = readChoice(args, "from", READ_FORMATS);
  if (args.operands.filter((path) => path === "-").length > 1) {
    throw new Error("standard input (-) can be read only once");
  }
  return function* (path): Task<Submission> {
    if (path === "-" || !opening(() => Deno.statSync(path)).isDirectory) {
      return yield* readAlone({ path, chunks: chunksOf(path) }, format);
    }
    const { sources, skipped } = opening(() => listFolder(path));
    const submission = yield* readTogether(path, sources, format);
    return { ...submission, skipped: [...submission.skipped, ...skipped] };
  };
}

/** Reads an operand that the command cannot do without. */
export function requireSubmission(args: Arguments, path: string): Submission {
  const reading = submissionReader(args)(path);
  try {
    return complete(reading);
  } catch (error) {
    throw new Error(`cannot read ${path}: ${explain(error)}`, { cause: error });
  }
}

function* chunksOf(path: string): Generator<Uint8Array> {
  using file = path === "-" ? undefined : opening(() => Deno.openSync(path));
  checkFileLength(file?.statSync().size ?? 0);
  for (;;) {
    const chunk = new Uint8Array(CHUNK_BYTES);
    const length = opening(() => (file ?? Deno.stdin).readSync(chunk));
    if (length === null) return;
    yield chunk.subarray(0, length);
  }
}

/** The files in a folder and below it, by name. Links to folders are not followed. */
function listFolder(folder: string): { sources: Source[]; skipped: Skipped[] } {
  const sources: Source[] = [];
  const skipped: Skipped[] = [];
  const visit = (parent: string): void => {
    const entries = [...Deno.readDirSync(parent)].sort((a, b) => a.name < b.name ? -1 : 1);
    for (const { name, isDirectory } of entries) {
      const path = join(parent, name);
      if (/^(?:\.|__MACOSX$|node_modules$)|(?:~|\.bak|\.orig)$/.test(name)) {
        skipped.push({ path, reason: "it is hidden, a backup or a tool's own" });
      } else if (isDirectory) visit(path);
      else if (isPlainFile(path)) sources.push({ path, chunks: chunksOf(path) });
      else skipped.push({ path, reason: "it is not a plain file" });
    }
  };
  visit(folder);
  return { sources, skipped };
}

function isPlainFile(path: string): boolean {
  try {
    return Deno.statSync(path).isFile;
  } catch {
    return false;
  }
}

function opening<Result>(step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw new Error(explain(error), { cause: error });
  }
}

/** Throws if `--output` names one of the files being read. */
export function refuseToOverwrite(args: Arguments, why: string): void {
  const output = args.get("output");
  if (output === undefined || !isPlainFile(output)) return;
  const target = Deno.realPathSync(output);
  if (args.operands.some((path) => isPlainFile(path) && Deno.realPathSync(path) === target)) {
    throw new Error(`${why}; write to another file than ${output}`);
  }
}
