/**
 * `deno task package`: builds the npm package, `dist/piecework-VERSION.tgz`. With `--in-place`, which
 * is how npm runs it to install from a git URL, the checkout itself becomes the package.
 */

import { existsSync, globSync } from "node:fs";
import { join, relative } from "node:path";
import config from "../../deno.json" with { type: "json" };
import source from "../../package.json" with { type: "json" };
import { ROOT } from "../site/packages.ts";
import { assemble, bundle, copyFiles, withJsPaths } from "./assemble.ts";

if (!Deno.args.includes("--in-place")) await writeArchive();
// npm runs this twice in its temporary clone, and the second run has nothing to do.
else if (!/git-clone\w+$/.test(ROOT) || !existsSync(join(ROOT, "types"))) await compile(ROOT);

async function writeArchive(): Promise<void> {
  // The checkout calls the package `deno` optional only so that Deno itself does not download it.
  const { name, scripts: _, optionalDependencies: dependencies, ...rest } = source;
  const { version, license } = config;
  const manifest = { name, version, license, ...rest, sideEffects: false, dependencies };
  const stage = Deno.makeTempDirSync({ prefix: "piecework-" });
  try {
    const folder = join(stage, "package");
    await compile(folder);
    copyFiles(folder, "README.md", "docs");
    Deno.writeTextFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
    const archive = join(ROOT, "dist", `${name}-${version}.tgz`);
    Deno.mkdirSync(join(ROOT, "dist"), { recursive: true });
    await runProgram("tar", ["-czf", archive, "-C", stage, "package"]);
    console.log(relative(".", archive));
  } finally {
    Deno.removeSync(stage, { recursive: true });
  }
}

/** Writes the folders of the package that are not in git: `lib`, `types` and `licenses`. */
async function compile(folder: string): Promise<void> {
  await assemble(folder);
  await bundle(["mod.ts"], join(folder, "lib"));
  await bundle(["src/release/launcher.ts"], join(folder, "lib"));
  await writeTypes(join(folder, "types"));
}

async function writeTypes(folder: string): Promise<void> {
  await runProgram(Deno.execPath(), ["transpile", "--declaration", "--outdir", folder, "mod.ts"]);
  Deno.removeSync(join(folder, "mod.js"));
  for (const name of globSync("**/*.d.ts", { cwd: folder })) {
    const path = join(folder, name);
    // Each file has a directive that holds the full path of its source.
    const types = Deno.readTextFileSync(path).replace(/^\/\/\/ <amd-module .*\n/m, "");
    Deno.writeTextFileSync(path, withJsPaths(types));
  }
}

async function runProgram(program: string, args: string[]): Promise<void> {
  // The variable keeps the tar of macOS from adding files of its own.
  const options = { args, cwd: ROOT, env: { COPYFILE_DISABLE: "1" } };
  const { success, stderr } = await new Deno.Command(program, options).output();
  if (!success) throw new Error(`${program} failed: ${new TextDecoder().decode(stderr)}`);
}
