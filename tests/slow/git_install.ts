/** Installing from git, in which npm fetches Deno twice and builds the package itself. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { posixTest, scratchFolder } from "../support/cli.ts";
import {
  assertLibrary,
  assertNpmCommand,
  copyOfCheckout,
  NPM_INSTALL,
  run,
} from "../support/installing.ts";

posixTest("npm installs the command and the library from the repository's git URL", async () => {
  using folder = scratchFolder();
  const project = folder.path;
  {
    using clone = copyOfCheckout();
    const git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"];
    for (const line of ["init", "add .", "commit --no-gpg-sign -m Test"]) {
      await run([...git, ...line.split(" ")], { cwd: clone.path });
    }
    Deno.writeTextFileSync(join(project, "package.json"), "{}");
    await run([...NPM_INSTALL, `git+${pathToFileURL(clone.path)}`], { cwd: project });
  }
  await assertNpmCommand(project, join(project, "node_modules/.bin"));
  await assertLibrary(project);
});
