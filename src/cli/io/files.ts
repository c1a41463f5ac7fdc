/** File operations with their failures put in the user's words. */

import { fstatSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { explain, isClosedPipe } from "./terminal.ts";

const MAX_LINKS = 40;

/** Runs one step of writing `path`, and names the file if it fails. */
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

/** What all names of one file have in common, or undefined if there is none. A number is a stream. */
export function fileIdOf(file: string | number): string | undefined {
  try {
    const { dev, ino } = typeof file === "number" ? fstatSync(file) : Deno.statSync(file);
    return `${dev} ${ino}`;
  } catch {
    return undefined;
  }
}

/** The path, then each path that its links lead to in turn. The last need not exist. */
export function* linkChain(path: string): Generator<string> {
  for (let links = 0; links < MAX_LINKS; links++) {
    yield path;
    if (!unlessMissing(() => Deno.lstatSync(path))?.isSymlink) return;
    path = resolve(Deno.realPathSync(dirname(path)), Deno.readLinkSync(path));
  }
  throw new Error("Too many levels of symbolic links");
}

export function makeFolder(path: string): void {
  writing(path, () => {
    if (unlessMissing(() => Deno.statSync(path))?.isFile) {
      throw new Error("it is a file, not a folder");
    }
    Deno.mkdirSync(path, { recursive: true });
  });
}
