/** Bundling each page's script and styles. The npm package replaces this module with its result. */

import { basename } from "node:path";
import { build, stop } from "esbuild";
import { BUNDLING, licencesOf } from "./packages.ts";
import { BUILD_STAMP, type Bundled } from "./page.ts";

/**
 * The oldest browsers that the pages work in. Chrome is held back by `round()` in CSS, Firefox by
 * `@property`, and Safari by popovers. The bundler adds prefixes and rewrites newer syntax for them.
 */
const OLDEST_BROWSERS = ["chrome125", "firefox128", "safari17", "ios17"];

/** The text of each script and style sheet, by its path in the site. */
export async function bundleAssets(pages: readonly Bundled[]): Promise<Map<string, string>> {
  const entryPoints = pages.flatMap(({ name, scripted, hasWorker, inlineScript }) => [
    { in: `templates/styles/${name}.css`, out: name },
    ...scripted ? [{ in: `src/browser/pages/${name}.ts`, out: name }] : [],
    ...hasWorker ? [{ in: `src/browser/workers/${name}.ts`, out: `${name}.worker` }] : [],
    ...inlineScript ? [{ in: `src/browser/${inlineScript}.ts`, out: `${name}.inline` }] : [],
  ]);
  // esbuild is a Go program that lives for a moment, so collecting garbage only slows it.
  Deno.env.set("GOGC", "off");
  // One thread is enough for esbuild to finish first, and leaves the other cores to the pages.
  Deno.env.set("GOMAXPROCS", "1");
  try {
    const { outputFiles, metafile } = await build({
      ...BUNDLING,
      entryPoints,
      outdir: "assets",
      target: OLDEST_BROWSERS,
      minify: true,
      // A page opened from a file may load classic scripts, but not modules.
      format: "iife",
      banner: { js: `/* ${BUILD_STAMP} */`, css: `/* ${BUILD_STAMP} */` },
      logLevel: "silent",
    });
    const assets = new Map(outputFiles.map(({ path, text }) => {
      const licences = licencesOf(Object.keys(metafile.outputs[path].inputs))
        .map(([name, licence]) => `/* ${name}\n\n${licence}*/\n`);
      return [`assets/${basename(path)}`, text + licences.join("")];
    }));
    for (const { name } of pages.filter(({ hasWorker }) => hasWorker)) {
      const [script, worker] = [`assets/${name}.js`, `assets/${name}.worker.js`];
      const text = `const WORKER_SCRIPT=${JSON.stringify(assets.get(worker))};\n`;
      // The worker goes on the second line, so that the stamp stays at the top.
      assets.set(script, assets.get(script)!.replace("\n", () => `\n${text}`));
      assets.delete(worker);
    }
    return assets;
  } finally {
    await stop();
  }
}
