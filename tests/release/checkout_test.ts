import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { piecework, posixTest, ROOT, scratchFolder } from "../support/cli.ts";
import { snapshot } from "../support/files.ts";

const SOURCES = ["deno.lock", "package.json", "mod.ts", "src", "templates", "docs"];
const BUILD = ["build", "--sizes", "4", "--pages", "check,exports", "--out"];

posixTest(
  "the bundles and their licences are the same through links and from node_modules",
  async () => {
    using folder = scratchFolder();
    const at = (...names: string[]) => join(folder.path, ...names);
    await piecework([...BUILD, at("expected")]);
    const expected = snapshot(at("expected"));
    for (const name of ["@zip.js/zip.js", "eta", "papaparse"]) {
      assert.ok(expected.get(join("assets", "check.js"))!.includes(`/* ${name}\n\n`), name);
    }

    // The link and the checkout lie at different depths, so `..` leads elsewhere from each.
    const checkout = at("deep", "down", "1.2.3");
    for (const name of SOURCES) cpSync(join(ROOT, name), join(checkout, name), { recursive: true });
    Deno.symlinkSync(checkout, at("link"));
    for (const nodeModulesDir of ["none", "auto"]) {
      const settings = { ...config, nodeModulesDir, vendor: nodeModulesDir === "auto" };
      Deno.writeTextFileSync(join(checkout, "deno.json"), JSON.stringify(settings));
      const out = at(`to-${nodeModulesDir}`);
      Deno.symlinkSync(nodeModulesDir, out);
      const args = ["run", "-A", at("link", "src", "cli", "main.ts"), ...BUILD, out];
      const { code, stderr } = await new Deno.Command(Deno.execPath(), { args }).output();
      assert.equal(code, 0, new TextDecoder().decode(stderr));
      assert.deepEqual(snapshot(at(nodeModulesDir)), expected);
    }
  },
);
