/** Where relative paths start. `deno task` leaves the user's folder for the checkout's. */

let started = Deno.cwd();

/** Where the command was started: the checkout under `deno task`, else the user's folder. */
export function startFolder(): string {
  return started;
}

/** Returns to the folder in which the user typed the command, if one of our tasks started us. */
export function enterUserFolder(): void {
  started = Deno.cwd();
  const initial = Deno.env.get("PIECEWORK_CWD");
  if (initial) Deno.chdir(folderOfTaskRunner() ?? (isUnderNpmScript() ? started : initial));
}

/**
 * Our tasks pass on `INIT_CWD`, but `deno task` keeps the one that it inherits from an npm script or
 * from another task. Linux can say where `deno task` itself runs, which is always right. A shell
 * must ask, since Deno opens `/proc` only under `--allow-all`, which would allow the network too.
 */
function folderOfTaskRunner(): string | undefined {
  if (Deno.build.os !== "linux") return undefined;
  const args = ["-c", `cd -P /proc/${Deno.ppid}/cwd && pwd`];
  const { success, stdout } = new Deno.Command("/bin/sh", { args }).outputSync();
  return success ? new TextDecoder().decode(stdout).slice(0, -1) : undefined;
}

function isUnderNpmScript(): boolean {
  return (Deno.env.get("npm_lifecycle_event") ?? "npx") !== "npx";
}
