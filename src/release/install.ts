/** `deno task install`: installs a `piecework` that outlives the checkout and the Deno that ran this. */

import { rmSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { enterUserFolder } from "../cli/process/user_folder.ts";
import { explain, note } from "../cli/io/terminal.ts";
import { assemble, copyFiles } from "./assemble.ts";
import { MAIN, RUN_ARGS } from "./invocation.ts";

/** Shell code that tells the command of `nohup`: only then does a child survive its own SIGHUP. */
const FIND_NOHUP = `{ /bin/sh -c 'kill -HUP $$'; } 2>/dev/null && export PIECEWORK_NOHUP=1`;

try {
  if (Deno.build.os === "windows") throw new Error("on Windows, install the npm package instead");
  enterUserFolder();
  const typedRoot = Deno.env.get("DENO_INSTALL_ROOT") || join(Deno.env.get("HOME") ?? "", ".deno");
  const root = resolve(typedRoot);
  // As for `deno install`, the root may be the `bin` folder itself.
  const bin = basename(root) === "bin" ? root : join(root, "bin");
  await install(bin, join(dirname(bin), "lib", "piecework"));
  note(`Installed ${join(bin, "piecework")}`);
  if (!Deno.env.get("PATH")?.split(delimiter).includes(bin)) {
    note(`Add ${bin} to your PATH to run it by name.`);
  }
} catch (error) {
  note(`cannot install: ${explain(error)}`);
  Deno.exit(2);
}

async function install(bin: string, home: string): Promise<void> {
  // An earlier version keeps working until the new one is whole.
  const fresh = `${home}.new`;
  rmSync(fresh, { recursive: true, force: true });
  await assemble(fresh);
  copyFiles(fresh);
  // Under `npx` there is no Deno on the PATH to rely on afterwards.
  Deno.copyFileSync(Deno.execPath(), join(fresh, "deno"));
  rmSync(home, { recursive: true, force: true });
  Deno.renameSync(fresh, home);

  const command = [quoted(join(home, "deno")), ...RUN_ARGS, quoted(join(home, MAIN))].join(" ");
  Deno.mkdirSync(bin, { recursive: true });
  const script = `#!/bin/sh\n${FIND_NOHUP}\nexec ${command} "$@"\n`;
  Deno.writeTextFileSync(join(bin, "piecework"), script, { mode: 0o755 });
}

function quoted(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}
