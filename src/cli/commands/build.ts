/** `piecework build`: writes the exports and the site. */

import { dirname, join } from "node:path";
import { buildCatalogue } from "../../site/catalogue.ts";
import { renderSite } from "../../site/site.ts";
import type { Command } from "../command.ts";
import { parseSizes, readRules, RULES_FLAGS } from "../values.ts";

export const command: Command = {
  summary: "Write the exports and the offline site",
  operands: [],
  flags: {
    sizes: { value: "SIZES", help: "" },
    out: { value: "FOLDER", help: "" },
    ...RULES_FLAGS,
  },
  details: "",
  async run(args) {
    const catalogue = buildCatalogue(parseSizes(args.get("sizes") ?? "4-7", 10), readRules(args));
    for (const [name, text] of await renderSite(catalogue)) {
      const path = join(args.get("out") ?? "out", name);
      Deno.mkdirSync(dirname(path), { recursive: true });
      Deno.writeTextFileSync(path, text);
    }
    return 0 as const;
  },
};
