/** Installing a copy of the checkout, and comparing what it does with the checkout itself. */

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { onPath } from "./chromium.ts";
import { DENO_ARGS, ROOT, scratchFolder } from "./cli.ts";
import { snapshot } from "./files.ts";

export async function run([program, ...args]: string[], options: Deno.CommandOptions) {
  const { code, stdout, stderr } = await new Deno.Command(program, { args, ...options }).output();
  assert.equal(code, 0, new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout);
}

/** Every file that builds, the threaded commands and two checks leave in an empty folder. */
export async function exercise(piecework: string[], options: Deno.CommandOptions = {}) {
  using folder = scratchFolder();
  for (
    const line of [
      "build",
      "build --sizes 7-8 --pages index --out threaded",
      "list 11 --jobs 2 -o 11.txt",
      "count 12 --jobs 2",
      "count 9 --by perimeter --where convex --jobs 2",
      "tile --sizes 6 --format json -o tilings.jsonl",
      "check 11.txt out/exports/pieces-6.json -o verdict.txt",
      "check 11.txt --report html -o verdict.html",
    ]
  ) await run([...piecework, ...line.split(" ")], { ...options, cwd: folder.path });
  return snapshot(folder.path);
}

/** An environment with nothing cached and no `deno` to find. */
export function bare(home: string, path: string) {
  return { clearEnv: true, env: { HOME: home, PATH: path } };
}

export function copyOfCheckout() {
  const clone = scratchFolder();
  for (
    const name of [
      "deno.json",
      "deno.lock",
      "package.json",
      ".gitignore",
      "mod.ts",
      "src",
      "templates",
      "docs",
      "README.md",
      "LICENSE",
    ]
  ) {
    cpSync(join(ROOT, name), join(clone.path, name), { recursive: true });
  }
  return clone;
}

/** Imports the library in a folder whose `node_modules` has it, from Node and from Deno. */
export async function assertLibrary(cwd: string) {
  const program = `import { count, encode, pieces } from "piecework";
    console.log(encode([...pieces(4)][1]), String(count(7, { equivalence: "free" })));`;
  Deno.writeTextFileSync(join(cwd, "package.json"), '{ "dependencies": { "piecework": "*" } }');
  Deno.writeTextFileSync(join(cwd, "use.mjs"), program);
  // The directive fails the check unless the package's types arrived.
  Deno.writeTextFileSync(join(cwd, "use.ts"), `${program}\n// @ts-expect-error\n() => count("7");`);
  assert.equal(await run(["node", "use.mjs"], { cwd }), "1100110000000000 107\n");
  assert.equal(
    await run([Deno.execPath(), "run", "--check", "use.ts"], { cwd }),
    "1100110000000000 107\n",
  );
}

/** Runs the command in an npm `bin` folder, with only Node beside it. */
export async function assertNpmCommand(home: string, bin: string) {
  Deno.symlinkSync(onPath("node")!, join(bin, "node"));
  assert.deepEqual(await exercise([join(bin, "piecework")], bare(home, bin)), expected);
}

export const NPM_INSTALL = ["npm", "install", "--prefer-offline", "--no-audit"];

export const expected = await exercise([Deno.execPath(), ...DENO_ARGS]);
