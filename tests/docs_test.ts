import assert from "node:assert/strict";
import { existsSync, globSync } from "node:fs";
import { dirname, join } from "node:path";
import { PROPERTIES } from "../src/sets/properties.ts";
import { ROOT } from "./support/cli.ts";

const [MANUAL, INTERNALS] = ["", "internals"].map((folder) =>
  globSync(join(ROOT, "docs", folder, "*.md"))
);

const anchorsOf = (path: string) =>
  Array.from(
    Deno.readTextFileSync(path).matchAll(/^#+ (.*)/gm),
    ([, heading]) => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"),
  );

Deno.test("the manual's links lead somewhere, and the README links to every page", () => {
  const [readme, pages] = [join(ROOT, "README.md"), [...MANUAL, ...INTERNALS]];
  const unlisted = new Set(pages);
  for (const page of [readme, ...pages]) {
    const prose = Deno.readTextFileSync(page).replace(/^```.*?^```/gms, "");
    const links = prose.matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g);
    for (const [link, file, anchor] of links) {
      const target = file ? join(dirname(page), file) : page;
      assert.ok(existsSync(target), `${page}: ${link}`);
      if (anchor) assert.ok(anchorsOf(target).includes(anchor), `${page}: ${link}`);
      if (page === readme) unlisted.delete(target);
    }
  }
  assert.deepEqual([...unlisted], []);
});

Deno.test("the manual's table of properties has each property with its values", () => {
  const text = Deno.readTextFileSync(join(ROOT, "docs", "pieces.md")).split("## Listing")[0];
  const rows = Array.from(
    text.matchAll(/^\| `(\w+)` +\| (.*?) +\|/gm),
    ([, name, values]) => [name, values],
  );
  const valuesOf = ({ words }) =>
    words ? Object.keys(words).map((word) => `\`${word}\``).join(", ") : "A number";
  assert.deepEqual(rows, Object.entries(PROPERTIES).map(([name, one]) => [name, valuesOf(one)]));
});
