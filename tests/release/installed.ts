/** Installs Piecework and compares it with the checkout: `deno task test:install`. */

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { posixTest, scratchFolder } from "../support/cli.ts";
import {
  assertLibrary,
  assertNpmCommand,
  bare,
  copyOfCheckout,
  exercise,
  expected,
  NPM_INSTALL,
  run,
} from "../support/installing.ts";
import { assertUsersGetThere } from "./users.ts";

posixTest("deno task install gives a command that outlives its clone", async () => {
  using folder = scratchFolder();
  const home = folder.path;
  const root = join(home, "it's here");
  {
    using clone = copyOfCheckout();
    await run([Deno.execPath(), "task", "install"], {
      cwd: clone.path,
      env: { DENO_INSTALL_ROOT: root },
    });
  }
  assert.deepEqual(await exercise([join(root, "bin/piecework")], bare(home, "")), expected);
});

posixTest("the npm package gives the command, and the library to Node and Deno", async () => {
  using folder = scratchFolder();
  const home = folder.path;
  const archive = join(home, "piecework.tgz");
  {
    using clone = copyOfCheckout();
    await run([Deno.execPath(), "task", "package"], { cwd: clone.path });
    cpSync(join(clone.path, `dist/piecework-${config.version}.tgz`), archive);
    const contents = await run(["tar", "-xzOf", archive], {});
    for (const path of [clone.path.slice(1), `${homedir()}/`, ".cache/deno"]) {
      assert.ok(!contents.includes(path), path);
    }
  }
  await run([...NPM_INSTALL, "--global", "--prefix", home, archive], {});
  await assertNpmCommand(home, join(home, "bin"));
  await assertUsersGetThere(join(home, "bin"));
  await assertLibrary(join(home, "lib"));
});
