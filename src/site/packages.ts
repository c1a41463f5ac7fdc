/** Finding the npm packages for esbuild, wherever Deno keeps them, and their licences. */

import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { BuildOptions } from "esbuild";
import config from "../../deno.json" with { type: "json" };

/** The checkout. Its symbolic links are resolved, as they are in the paths that esbuild reports. */
export const ROOT: string = Deno.realPathSync(new URL("../../", import.meta.url));

/** The options of every bundle. The caller writes the files; `licencesOf` needs the inputs. */
export const BUNDLING = {
  absWorkingDir: ROOT,
  // An alias for each package is quicker than a plugin, which esbuild would call for every import.
  // So `deno.json` must also name what those packages import, such as `color-name`.
  alias: Object.fromEntries(
    Object.entries(config.imports).map(([name, specifier]) => [name, fileOf(name, specifier)]),
  ),
  bundle: true,
  charset: "utf8",
  write: false,
  metafile: true,
  // No relative path leads from the checkout to a cache on another Windows drive.
  absPaths: ["metafile"],
  // By default the notices of packages in `node_modules` are moved, which would change the bytes.
  legalComments: "inline",
} satisfies BuildOptions;

/**
 * The exact file that `deno.json` names. Deno may resolve the name to a sibling that needs Node.
 */
function fileOf(name: string, specifier: string): string {
  const resolved = fileURLToPath(import.meta.resolve(name));
  return specifier.endsWith(".js") ? join(dirname(resolved), basename(specifier)) : resolved;
}

/** The licence of each package among a bundle's input files, in the order of the packages' names. */
export function licencesOf(inputs: readonly string[]): [name: string, text: string][] {
  const folders = new Set(inputs.map(dirname));
  const homes = new Map([...folders].flatMap(packageAround));
  return [...homes.keys()].sort().map((name) => {
    const home = homes.get(name)!;
    const file = readdirSync(home).sort().find((file) => /^licen[cs]e/i.test(file));
    if (file === undefined) throw new Error(`the package ${name} has no licence in ${home}`);
    return [name, Deno.readTextFileSync(join(home, file))];
  });
}

/** The package that a folder is part of, or none for Piecework's own source. */
function packageAround(folder: string): [name: string, home: string][] {
  if (folder === ROOT || folder === dirname(folder)) return [];
  const manifest = join(folder, "package.json");
  // A package's subfolder may have a `package.json` too, with no name, to state its kind of module.
  const name = existsSync(manifest) && JSON.parse(Deno.readTextFileSync(manifest)).name;
  return name ? [[name, folder]] : packageAround(dirname(folder));
}
