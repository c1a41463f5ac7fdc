#!/usr/bin/env node
/** The npm package's `piecework` command: Node hands over to the Deno that came with it. */

import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import process from "node:process";
import { isatty } from "node:tty";
import { fileURLToPath } from "node:url";
import { MAIN, RUN_ARGS } from "./invocation.ts";

// Deno's own `bin` would add a process that passes on no signal, and so leave drafts behind.
// The installer is no public interface, so `package.json` names one exact version.
const installer: { runInstall(): string } = createRequire(import.meta.url)("deno/install_api.cjs");
const mainPath = fileURLToPath(new URL(`../${MAIN}`, import.meta.url));

// Node resets an ignored SIGHUP, so the only sign of `nohup` is that no stream is a terminal.
const isUnderNohup = ![0, 1, 2].some((descriptor) => isatty(descriptor));

const deno = spawn(installer.runInstall(), [...RUN_ARGS, mainPath, ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...process.env, PIECEWORK_NOHUP: isUnderNohup ? "1" : "0" },
});
for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"] as const) {
  process.on(signal, () => deno.kill(signal));
}
deno.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal!]));
