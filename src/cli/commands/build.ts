/** `piecework build`: writes the exports and the site, or checks the exports on disk. */

import { type Command, Option } from "commander";
import { join, relative } from "node:path";
import { parseSizes } from "../../formats/sizes.ts";
import { buildCatalogue, type Catalogue } from "../../site/catalogue.ts";
import { MAX_BUILT_SIZE } from "../../site/exports.ts";
import { Stopwatch } from "../process/stopwatch.ts";
import { saveSite } from "./build/folder.ts";
import { START_FOLDER } from "../process/user_folder.ts";
import { note } from "../io/terminal.ts";
import type { Rules } from "../../piece/rules.ts";
import { parseText, rulesOf } from "../args/options.ts";

interface Options extends Rules {
  readonly sizes: string;
  readonly out?: string;
  readonly title: string;
  readonly pages?: string;
  readonly check?: true;
  readonly report?: "text" | "markdown";
}

export function define(command: Command): void {
  command.description("Write the exports and the offline site")
    .option("--sizes <SIZES>", `7, 4-7 or 4,6-7, from 1 to ${MAX_BUILT_SIZE}`, "4-7")
    .option(
      "--out <FOLDER>",
      "where to write (default: out); other files in it are left alone",
      parseText,
    )
    .option("--title <TEXT>", "the name of the site", parseText, "Piecework")
    .option(
      "--pages <NAMES>",
      "some of index,how,check,pack,stack,gems (default: all), or none for the exports alone",
      parseText,
    )
    .option(
      "--check",
      "write nothing, and exit with 1 if the exports on disk differ from fresh ones",
    )
    .addOption(
      new Option("--report <KIND>", "with --check, how to report").choices(["text", "markdown"]),
    )
    .addHelpText("after", HELP)
    .action(run);
}

const HELP = `
Open index.html in the folder afterwards; it needs no server and no network.

  piecework build
  piecework build --sizes 5-8 --equivalence free --out free
  piecework build --pages none
  piecework build --check`;

async function run(options: Options): Promise<void> {
  using stopwatch = new Stopwatch("Tiling");
  const catalogue = buildCatalogue(
    parseSizes(options.sizes, MAX_BUILT_SIZE),
    rulesOf(options),
    (share) => share < 1 ? stopwatch.pause(share) : stopwatch.clear(),
  );
  const folder = options.out ?? (relative(".", join(START_FOLDER, "out")) || ".");
  if (options.report && !options.check) throw new Error("--report needs --check");
  if (!options.check) return await build(catalogue, folder, options);
  const { reportDrift } = await import("./build/drift.ts");
  Deno.exitCode = reportDrift(catalogue, folder, options.report) ? 0 : 1;
}

async function build(catalogue: Catalogue, folder: string, options: Options): Promise<void> {
  // Only a real build loads the templates and the bundler, and only a check loads the reader.
  const { PAGES, parseContents, pathsOf, renderSite } = await import("../../site/site.ts");
  const contents = parseContents(options.pages);
  const files = await renderSite(catalogue, contents, options.title);
  const unwanted = PAGES.flatMap(pathsOf).filter((path) => !files.has(path));
  const { removed } = await saveSite(folder, files, unwanted);
  for (const path of removed) note(`Removed ${path}, as it is no longer built.`);
  const counts = catalogue.sets.map(({ size, pieces }) => `${pieces.length} of size ${size}`);
  note(`Pieces built: ${counts.join(", ")}.`);
  if (contents.pages.length === 0) return note(`The exports are in ${join(folder, "exports")}`);
  note(`Open ${join(folder, "index.html")}`);
}
