#!/usr/bin/env node
/** The npm package's `piecework` command: Node hands over to the Deno that came with it. */

import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { MAIN, RUN_ARGS } from "./invocation.ts";

// Deno's own `bin` would add a process that passes on no signal, and so leave drafts behind.
const installer: { runInstall(): string } = createRequire(import.meta.url)("deno/install_api.cjs");
const main = fileURLToPath(new URL(`../${MAIN}`, import.meta.url));

const deno = spawn(installer.runInstall(), [...RUN_ARGS, main, ...process.argv.slice(2)], {
  stdio: "inherit",
});
for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"] as const) {
  process.on(signal, () => deno.kill(signal));
}
deno.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal!]));
