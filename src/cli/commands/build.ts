/** `piecework build`: writes the exports and the site, or checks the exports on disk. */

import { type Command, Option } from "commander";
import { join, relative } from "node:path";
import { parseSizes } from "../../formats/sizes.ts";
import type { Rules } from "../../piece/rules.ts";
import { buildCatalogue, type Catalogue } from "../../site/catalogue.ts";
import { MAX_BUILT_SIZE } from "../../site/exports.ts";
import { parseText } from "../args/options.ts";
import { setOf } from "../args/set_options.ts";
import { note } from "../io/terminal.ts";
import { Stopwatch } from "../process/stopwatch.ts";
import { START_FOLDER } from "../process/user_folder.ts";
import { saveSite, staleExports } from "./build/folder.ts";

interface Options extends Rules {
  readonly sizes: string;
  readonly out?: string;
  readonly title: string;
  readonly pages?: string;
  readonly check?: true;
  readonly report?: "text" | "markdown";
}

/** Pack has a shelf of every small piece, and Stack deals them all. */
const PAGES_OF_PIECES = ["pack", "stack"];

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
      "some of index,how,check,pack,stack,gems,exports (default: all), or none for the exports alone",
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
If --pages names check but neither index nor exports, the site is for students:
it has no exports, and its Check page does not show the pieces that are missing.

  piecework build
  piecework build --sizes 5-8 --equivalence free --out free
  piecework build --pages none
  piecework build --pages check --out site
  piecework build --check`;

async function run(options: Options): Promise<void> {
  using stopwatch = new Stopwatch("Tiling");
  const catalogue = buildCatalogue(
    setOf(parseSizes(options.sizes, MAX_BUILT_SIZE), options),
    (share) => share < 1 ? stopwatch.pause(share) : stopwatch.clear(),
  );
  const folder = options.out ?? (relative(".", join(START_FOLDER, "out")) || ".");
  if (options.report && !options.check) throw new Error("--report needs --check");
  await (options.check ? check : build)(catalogue, folder, options);
}

/** The templates and the bundler load only where pages matter, and the reader only to check. */
const loadSite = () => import("../../site/site.ts");

async function check(catalogue: Catalogue, folder: string, options: Options): Promise<void> {
  const { driftOfExports, driftOfStudentSite, printDrift } = await import("./build/drift.ts");
  const site = options.pages === undefined ? undefined : await loadSite();
  const contents = site?.parseContents(options.pages);
  const drift = site && contents?.isForStudents
    ? driftOfStudentSite(folder, site.pathsLeftOut(contents))
    : driftOfExports(catalogue, folder);
  printDrift(drift, catalogue.rules, options.report);
  Deno.exitCode = drift.isFine ? 0 : 1;
}

async function build(catalogue: Catalogue, folder: string, options: Options): Promise<void> {
  const { parseContents, pathsLeftOut, renderSite } = await loadSite();
  const contents = parseContents(options.pages);
  const files = await renderSite(catalogue, contents, options.title);
  const removed = await saveSite(folder, files, pathsLeftOut(contents));
  for (const path of removed) note(`Removed ${path}, as it is no longer built.`);
  const harm = contents.isForStudents ? "may give the answer away" : "fails --check";
  for (const name of staleExports(folder, files)) {
    note(`Kept ${join(folder, name)}, as it may be your own work. It ${harm} until you remove it.`);
  }
  if (contents.isForStudents) {
    note("This site is for students, so it has no exports. To get them, add exports to --pages.");
    for (const { name } of contents.pages.filter(({ name }) => PAGES_OF_PIECES.includes(name))) {
      note(`${name}.html shows whole sets of pieces; leave it out if those are the answer.`);
    }
  } else {
    const counts = catalogue.sets.map(({ size, pieces }) => `${pieces.length} of size ${size}`);
    note(`Pieces built: ${counts.join(", ")}.`);
  }
  if (contents.pages.length === 0) note(`The exports are in ${join(folder, "exports")}`);
  else note(`Open ${join(folder, "index.html")}`);
}
