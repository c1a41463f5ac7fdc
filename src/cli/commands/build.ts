/** `piecework build`: writes the exports and the site, or checks the exports on disk. */

import { join, relative } from "node:path";
import { parseSizes } from "../../formats/sizes.ts";
import { buildCatalogue, type Catalogue } from "../../site/catalogue.ts";
import { MAX_BUILT_SIZE, renderExports } from "../../site/exports.ts";
import { findDrift } from "../building/drift.ts";
import { saveSite } from "../building/folder.ts";
import type { Command } from "../command.ts";
import { START_FOLDER } from "../folders.ts";
import { note, print, printable } from "../terminal.ts";
import { readRules, RULES_FLAGS } from "../values.ts";

export const command: Command = {
  summary: "Write the exports and the offline site",
  operands: [],
  flags: {
    sizes: { value: "SIZES", help: `7, 4-7 (default) or 4,6-7, from 1 to ${MAX_BUILT_SIZE}` },
    out: {
      value: "FOLDER",
      help: "Where to write (default: out); other files in it are left alone",
    },
    check: { help: "Write nothing, and exit with 1 if the exports on disk differ from fresh ones" },
    ...RULES_FLAGS,
  },
  details: `
Open index.html in the folder afterwards; it needs no server and no network.

  piecework build
  piecework build --sizes 5-8 --equivalence free --out free
  piecework build --check`,
  run(args) {
    const catalogue = buildCatalogue(
      parseSizes(args.get("sizes") ?? "4-7", MAX_BUILT_SIZE),
      readRules(args),
    );
    const folder = args.get("out") ?? (relative(".", join(START_FOLDER, "out")) || ".");
    return args.has("check") ? check(catalogue, folder) : build(catalogue, folder);
  },
};

async function build(catalogue: Catalogue, folder: string): Promise<0> {
  // Only a real build needs the templates and the bundler, which are slow to load.
  const { renderSite } = await import("../../site/site.ts");
  const { removed } = await saveSite(folder, await renderSite(catalogue));
  for (const path of removed) note(`Removed ${path}, as its size is no longer built.`);
  const counts = catalogue.sets.map(({ size, pieces }) => `${pieces.length} of size ${size}`);
  note(`Pieces built: ${counts.join(", ")}.`);
  note(`Open ${join(folder, "index.html")}`);
  return 0;
}

function check(catalogue: Catalogue, folder: string): 0 | 1 {
  const fresh = renderExports(catalogue);
  const drift = findDrift(folder, fresh);
  for (const line of drift) print(`${printable(line)}\n`);
  note(
    drift.length === 0
      ? `All ${fresh.size} exports in ${join(folder, "exports")} are up to date.`
      : "The exports differ from fresh ones. Build without --check to renew them.",
  );
  return drift.length === 0 ? 0 : 1;
}
