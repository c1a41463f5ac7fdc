/** A scratch folder in which to run commands, as the author of a project would. */

import { dirname, join } from "node:path";
import { folderWith, piecework } from "./cli.ts";

export function project(files: Record<string, string | Uint8Array>) {
  const folder = folderWith(files);
  return {
    ...folder,
    /** Runs a line whose words have no spaces, in the folder or one `below` it. */
    run: (line: string, below = ".") =>
      piecework(line.split(" "), { cwd: join(folder.path, below) }),
    read: (name: string) => Deno.readTextFileSync(join(folder.path, name)),
    write(name: string, data: string | Uint8Array) {
      Deno.mkdirSync(dirname(join(folder.path, name)), { recursive: true });
      Deno.writeFileSync(
        join(folder.path, name),
        typeof data === "string" ? new TextEncoder().encode(data) : data,
      );
    },
  };
}
