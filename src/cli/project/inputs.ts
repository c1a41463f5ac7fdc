/** The files that a build reads. It must never replace one, and a watch waits for one to change. */

/** Gives the paths that one setting stands for just now, as those in a folder change. */
type Lister = () => readonly string[];

export class Inputs {
  readonly #states = new Map<Lister, string>();

  /** To be called before the files are read, so that a change from then on is noticed. */
  add(paths: string | Lister): void {
    const list = typeof paths === "string" ? () => [paths] : paths;
    this.#states.set(list, stateOf(list));
  }

  paths(): string[] {
    return [...this.#states.keys()].flatMap((list) => list());
  }

  haveChanged(): boolean {
    return [...this.#states].some(([list, state]) => stateOf(list) !== state);
  }
}

/** A folder's own times are left out, since they change when a build writes into it. */
function stateOf(list: Lister): string {
  return JSON.stringify(
    list().map((path) => {
      try {
        const { isDirectory, ino, size, mtime, ctime } = Deno.statSync(path);
        return isDirectory ? [] : [path, ino, size, mtime, ctime];
      } catch {
        return [];
      }
    }).filter(({ length }) => length > 0),
  );
}
