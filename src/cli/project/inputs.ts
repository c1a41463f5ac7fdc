/** The files that a build reads. It must never replace one, and a watch waits for one to change. */

import { explain } from "../io/terminal.ts";

/** Lists the paths that one setting stands for now. The files in a folder may come and go. */
type Lister = () => readonly string[];

export class Inputs {
  readonly #listers: Lister[] = [];
  /** The state of each file, such as its size and times, from just before it was read. */
  readonly #states = new Map<string, string | undefined>();

  /** To be called before the files are read, so that a change from then on is noticed. */
  add(paths: string | Lister): void {
    const list = typeof paths === "string" ? () => [paths] : paths;
    this.#listers.push(list);
    for (const path of list()) if (!this.#states.has(path)) this.#states.set(path, stateOf(path));
  }

  read(path: string): Uint8Array {
    this.add(path);
    try {
      return Deno.readFileSync(path);
    } catch (cause) {
      const why = cause instanceof Deno.errors.NotFound ? "there is no such file" : explain(cause);
      throw new Error(`cannot read ${path}: ${why}`, { cause });
    }
  }

  /** The path of every input, including those that do not exist. */
  paths(): string[] {
    return [...new Set([...this.#states.keys(), ...this.#listers.flatMap((list) => list())])];
  }

  /** The files that were changed, added or removed since they were read. */
  changed(): string[] {
    return this.paths().filter((path) => stateOf(path) !== this.#states.get(path));
  }

  /** A text that changes whenever one of the files does. */
  state(): string {
    return this.paths().map(stateOf).join();
  }
}

/** A folder has no state of its own, since its times change when a build writes into it. */
function stateOf(path: string): string | undefined {
  try {
    const { isDirectory, ino, size, mtime, ctime } = Deno.statSync(path);
    return isDirectory ? undefined : JSON.stringify([ino, size, mtime, ctime]);
  } catch {
    return undefined;
  }
}
