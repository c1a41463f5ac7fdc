/** Laying out a Piecework that needs neither the checkout nor any download: only Deno to run it. */

import { cpSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin, stop } from "esbuild";
import { bundleAssets } from "../site/assets.ts";
import { PAGES } from "../site/site.ts";
import { MAIN } from "./invocation.ts";

export const ROOT: string = fileURLToPath(new URL("../../", import.meta.url));

/** Bundled in, each with its licence. */
const DEPENDENCIES = ["eta", "marked"];

/** Writes the command as JavaScript, with its templates, page scripts and licences. */
export async function assemble(folder: string): Promise<void> {
  // Two folders deep, like its source, so that the way to the templates stays the same.
  await bundle(["src/cli/main.ts", "src/cli/listing/worker.ts"], join(folder, dirname(MAIN)), [
    withBundledAssets(await bundleAssets(PAGES)),
    withDependencies,
  ]);
  cpSync(join(ROOT, "templates"), join(folder, "templates"), { recursive: true });
  cpSync(join(ROOT, "LICENSE"), join(folder, "LICENSE"));
  for (const name of DEPENDENCIES) {
    const home = join(fileOf(name), "../..");
    const licence = readdirSync(home).find((file) => file.startsWith("LICENSE"))!;
    cpSync(join(home, licence), join(folder, "licenses", `${name}.txt`));
  }
}

/** Bundles modules side by side in a folder. What they load on demand stays separate. */
export async function bundle(
  entryPoints: string[],
  outdir: string,
  plugins: Plugin[] = [],
): Promise<void> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints,
    outdir,
    entryNames: "[name]",
    write: false,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    charset: "utf8",
    plugins,
  }).finally(stop);
  Deno.mkdirSync(outdir, { recursive: true });
  for (const { path, text } of outputFiles) Deno.writeTextFileSync(path, withJsPaths(text));
}

/** Points the paths that a bundler does not follow, such as a worker's, at JavaScript files. */
export function withJsPaths(code: string): string {
  return code.replace(/("\.\.?\/[\w./]+)\.ts"/g, '$1.js"');
}

function withBundledAssets(assets: ReadonlyMap<string, string>): Plugin {
  const contents = `export const bundleAssets = async () => new Map(${
    JSON.stringify([...assets])
  });`;
  return {
    name: "bundled-assets",
    setup: (bundler) => bundler.onLoad({ filter: /site[\\/]assets\.ts$/ }, () => ({ contents })),
  };
}

/** Takes dependencies from Deno's cache, under names that do not reveal where that is. */
const withDependencies: Plugin = {
  name: "dependencies",
  setup(bundler): void {
    const filter = new RegExp(`^(${DEPENDENCIES.join("|")})$`);
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: "npm" }));
    bundler.onLoad(
      { filter, namespace: "npm" },
      ({ path }) => ({ contents: Deno.readTextFileSync(fileOf(path)) }),
    );
  },
};

function fileOf(dependency: string): string {
  return fileURLToPath(import.meta.resolve(dependency));
}
