/** How to start an assembled Piecework. */

/** Where the command's entry point is, within the assembled folder. */
export const MAIN = "lib/cli/main.js";

/** What follows `deno` to run it. With the page scripts already bundled, it starts no program. */
export const RUN_ARGS: readonly string[] = [
  "run",
  "--quiet",
  "--no-config",
  "--allow-read",
  "--allow-write",
  "--allow-env",
];
