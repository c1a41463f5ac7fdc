/** File operations with their failures put in the user's words. */

import { explain, isClosedPipe } from "./terminal.ts";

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
