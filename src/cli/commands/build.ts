/** `piecework build`: writes the exports and the site, or checks the exports on disk. */

import { type Command, Option } from "commander";
import { join } from "node:path";
import { parseSizes } from "../../formats/sizes.ts";
import type { Equivalence } from "../../piece/rules.ts";
import { bySize, type Catalogue, type CatalogueTiling } from "../../sets/catalogue.ts";
import { buildCatalogue, MAX_BUILT_PIECES, tilingsOfAlike } from "../../site/cataloguing.ts";
import type { Alike } from "../../site/cataloguing.ts";
import { areForStudents } from "../../site/page.ts";
import { numeral } from "../../util/words.ts";
import { parseText } from "../args/options.ts";
import { setOf } from "../args/set_options.ts";
import { note } from "../io/terminal.ts";
import { answersTo, batchesOf } from "../process/pool.ts";
import { Stopwatch } from "../process/stopwatch.ts";
import { describeChanges, saveSite, staleExports } from "./build/folder.ts";
import { addSettingOptions, applySettingsFile, DEFAULT_SIZES } from "./build/settings.ts";
import { inStartFolder } from "./build/settings.ts";
import type { BuildSettings } from "./build/settings.ts";
import type { AlikeBatch } from "./build_worker.ts";

interface Options extends BuildSettings {
  readonly config?: string;
  readonly check?: true;
  readonly report?: "text" | "markdown";
}

/** Pack has a shelf of every small piece, and Stack deals them all. */
const PAGES_OF_PIECES = ["pack", "stack"];
/** Fewer groups of pieces than this are tiled before a thread could start. */
const FEWEST_THREADED = 400;

export function define(command: Command): void {
  command.description("Write the exports and the offline site")
    .option("--config <FILE>", "read the settings there, in place of piecework.json", parseText)
    .option(
      "--check",
      "write nothing, and exit with 1 if the exports on disk differ from fresh ones",
    )
    .addOption(
      new Option("--report <KIND>", "with --check, how to report").choices(["text", "markdown"]),
    )
    .addHelpText("after", HELP)
    .action(run);
  addSettingOptions(command);
}

const HELP = `
The keys of piecework.json are these flags, and a flag replaces its key; piecework
init writes one. A build holds up to ${
  numeral(MAX_BUILT_PIECES)
} pieces. Open index.html in the folder
afterwards; it needs no server and no network.

If --pages names check but neither index nor exports, the site is for students:
it has no exports, and its Check page does not show the pieces that are missing.

  piecework build
  piecework build --sizes 5-8 --equivalence free --out free
  piecework build --pieces table.json --pieces 5:F
  piecework build --pages check --out site
  piecework build --check`;

async function run({ config }: Options, command: Command): Promise<void> {
  const file = config ?? inStartFolder("piecework.json");
  if (await applySettingsFile(command, file)) note(`Read the settings in ${file}.`);
  else if (config) throw new Error(`cannot read ${config}: there is no such file`);
  const options = command.opts<Options>();
  if (options.report && !options.check) throw new Error("--report needs --check");
  const folder = options.out ?? inStartFolder("out");
  const catalogue = await catalogueFor(options, folder);
  await (options.check ? check : build)(catalogue, folder, options);
}

async function catalogueFor(options: Options, folder: string): Promise<Catalogue> {
  const { rules } = setOf([], options);
  const { items = [], members: own } = options.pieces
    ? await (await import("./build/own_pieces.ts"))
      .ownPiecesOf(options.pieces, { ...rules, pairs: options.pairs }, join(folder, "exports"))
    : {};
  const sizes = options.sizes ??
    (own ? [...new Set(own.map(({ piece }) => piece.size))] : parseSizes(DEFAULT_SIZES));
  using stopwatch = new Stopwatch("Finding the pieces");
  const catalogue = buildCatalogue(setOf(sizes, { ...options, own }), items, stopwatch.pause);
  const leftOut = items.length - catalogue.entries.length;
  if (leftOut > 0) note(`Left out ${numeral(leftOut)} of your pieces, by sizes, where or fits.`);
  return catalogue;
}

/** The templates and the bundler load only where pages matter, and the reader only to check. */
const loadSite = () => import("../../site/site.ts");

async function check(catalogue: Catalogue, folder: string, options: Options): Promise<void> {
  const { driftOfExports, driftOfStudentSite, printDrift } = await import("./build/drift.ts");
  const site = areForStudents(options.pages ?? []) ? await loadSite() : undefined;
  const drift = site
    ? driftOfStudentSite(folder, site.pathsLeftOut(site.siteContentsOf(options.pages)))
    : driftOfExports(catalogue, folder);
  printDrift(drift, catalogue.set.rules, options.report);
  Deno.exitCode = drift.isFine ? 0 : 1;
}

async function build(catalogue: Catalogue, folder: string, options: Options): Promise<void> {
  const { siteContentsOf, pathsLeftOut, renderSite } = await loadSite();
  const contents = siteContentsOf(options.pages);
  const findTilings = (groups: readonly Alike[]) =>
    decideTilings(groups, catalogue.set.rules.equivalence);
  const files = await renderSite(catalogue, contents, options.title ?? "Piecework", findTilings);
  const changes = contents.isForStudents ? [] : describeChanges(folder, files, catalogue.set.rules);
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
    const counts = bySize(catalogue).map(({ size, entries }) =>
      `${entries.length} of size ${size}`
    );
    note(`Pieces built: ${counts.join(", ")}.`);
    changes.forEach(note);
  }
  if (contents.pages.length === 0) note(`The exports are in ${join(folder, "exports")}`);
  else note(`Open ${join(folder, "index.html")}`);
}

async function decideTilings(
  groups: readonly Alike[],
  equivalence: Equivalence,
): Promise<CatalogueTiling[][]> {
  const answers: CatalogueTiling[][] = [];
  using stopwatch = new Stopwatch("Tiling");
  const batches = groups.length < FEWEST_THREADED
    ? groups.values().map((alike) => [tilingsOfAlike(alike, equivalence)])
    : answersTo<CatalogueTiling[][]>(
      batchesOf(groups).map((groups): AlikeBatch => ({ groups, equivalence })),
      new URL("./build_worker.ts", import.meta.url),
      navigator.hardwareConcurrency,
    );
  for await (const batch of batches) stopwatch.pause(answers.push(...batch) / groups.length);
  return answers;
}
