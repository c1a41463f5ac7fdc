/** Laying out a Piecework that needs neither the checkout nor any download: only Deno to run it. */

import { cpSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { build, type BuildOptions, type Plugin, stop } from "esbuild";
import { bundleAssets } from "../site/assets.ts";
import { BUNDLING, licencesOf, ROOT } from "../site/packages.ts";
import { ALL_BUNDLED } from "../site/site.ts";
import { MAIN } from "./invocation.ts";

/**
 * The command, and the modules that it starts as threads. The bundle puts them all in one folder, so
 * each needs a name of its own, and must lie beside the module that starts it.
 */
const ENTRY_POINTS = [
  "src/cli/main.ts",
  "src/cli/process/watcher.ts",
  "src/cli/commands/build/build_worker.ts",
  "src/cli/commands/count_worker.ts",
  "src/cli/commands/list/worker.ts",
  "src/cli/commands/tile_worker.ts",
];

/** Writes the command as JavaScript, with its page scripts and its packages' licences. */
export async function assemble(folder: string): Promise<void> {
  const plugins = [withBundledAssets(await bundleAssets(ALL_BUNDLED))];
  // The bundle lies two folders deep, like `src/site/`, so that `../../templates/` still holds.
  const inputs = await bundle(ENTRY_POINTS, join(folder, dirname(MAIN)), { plugins, minify: true });
  Deno.mkdirSync(join(folder, "licenses"), { recursive: true });
  for (const [name, text] of licencesOf(inputs)) {
    Deno.writeTextFileSync(join(folder, "licenses", `${name.replace("/", "-")}.txt`), text);
  }
}

/** Copies what the command needs beside it, and any other files of the checkout. */
export function copyFiles(folder: string, ...others: string[]): void {
  for (const name of ["templates", "LICENSE", ...others]) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
}

/** Bundles modules side by side in a folder, and gives the files that went into them. */
export async function bundle(
  entryPoints: string[],
  outdir: string,
  options: Pick<BuildOptions, "plugins" | "minify"> = {},
): Promise<string[]> {
  const { outputFiles, metafile } = await build({
    ...options,
    ...BUNDLING,
    entryPoints,
    outdir,
    entryNames: "[name]",
    splitting: true,
    format: "esm",
    platform: "node",
    logLevel: "error",
  }).finally(stop);
  Deno.mkdirSync(outdir, { recursive: true });
  // esbuild heads each module with its path, which for a package is a place on this computer.
  const headings = new Set(
    Object.keys(metafile.inputs).map((path) => `// ${relative(ROOT, path).replaceAll(sep, "/")}`),
  );
  for (const { path, text } of outputFiles) {
    const code = text.split("\n").filter((line) => !headings.has(line)).join("\n");
    Deno.writeTextFileSync(path, withJsPaths(code));
  }
  return Object.keys(metafile.inputs);
}

/** Points the paths that a bundler does not follow, such as a worker's, at JavaScript files. */
export function withJsPaths(code: string): string {
  return code.replace(/("\.\.?\/[\w./]+)\.ts"/g, '$1.js"');
}

function withBundledAssets(assets: ReadonlyMap<string, string>): Plugin {
  const entries = JSON.stringify([...assets]);
  const contents = `export const bundleAssets = async () => new Map(${entries});`;
  return {
    name: "bundled-assets",
    setup: (bundler) => bundler.onLoad({ filter: /site[\\/]assets\.ts$/ }, () => ({ contents })),
  };
}
