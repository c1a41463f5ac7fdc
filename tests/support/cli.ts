/** Running the real command, as a user would. */

import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** What follows `deno` to run Piecework with the permissions of its tasks. */
export const DENO_ARGS = ["run", "-q", "-P=piecework", `${ROOT}src/cli/main.ts`];

export function start(args: string[], options: Deno.CommandOptions = {}) {
  return new Deno.Command(Deno.execPath(), {
    args: [...DENO_ARGS, ...args],
    stdout: "piped",
    stderr: "piped",
    ...options,
  }).spawn();
}

export async function piecework(
  args: string[],
  { cwd, input }: { cwd?: string; input?: string | Uint8Array<ArrayBuffer> } = {},
) {
  const child = start(args, { cwd, stdin: "piped" });
  // A command that refuses its arguments exits without reading.
  const fed = new Blob([input ?? ""]).stream().pipeTo(child.stdin).catch(() => {});
  const { code, stdout, stderr } = await child.output();
  await fed;
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** A folder that goes away at the end of a `using` block. */
export function scratchFolder() {
  const path = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "piecework-" }));
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}
