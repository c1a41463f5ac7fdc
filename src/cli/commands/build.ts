/** `piecework build`: writes the exports and the site, or checks the exports on disk. */

import { type Command, Option } from "commander";
import { join } from "node:path";
import { bySize, type Catalogue } from "../../sets/catalogue.ts";
import { buildCatalogue, MAX_BUILT_PIECES } from "../../site/cataloguing.ts";
import type { SiteContents } from "../../site/page.ts";
import { areForStudents } from "../../site/page_names.ts";
import { numeral } from "../../util/words.ts";
import { addConfigOptions } from "../args/options.ts";
import { propertiesHelp } from "../args/set_options.ts";
import { fileIdOf } from "../io/files.ts";
import { note } from "../io/terminal.ts";
import { Stopwatch } from "../process/stopwatch.ts";
import { Inputs } from "../project/inputs.ts";
import { type ConfigFlag, type Project, projectOf } from "../project/project.ts";
import { noteMerged, setOfProject } from "../project/set.ts";
import { flagsOf, settingOptions } from "../project/settings.ts";
import { authoredFiles, isUsersOwn, saveSite, SET_ASIDE } from "./build/folder.ts";
import { setAsideExports, staleExports } from "./build/folder.ts";
import { describeChanges } from "./build/summary.ts";
import { findTilings } from "./build/tilings.ts";

interface Options {
  readonly config?: ConfigFlag;
  readonly check?: true;
  readonly watch?: true;
  readonly report?: "text" | "markdown";
}

/**
 * The pages that could give an answer away: Pack shows every small piece, and Stack deals them all.
 */
const PAGES_OF_PIECES = ["pack", "stack"];

export function define(command: Command): void {
  addConfigOptions(command.description("Write the exports and the offline site"))
    .option(
      "--check",
      "write nothing, and exit with 1 if the exports on disk differ from fresh ones",
    )
    .addOption(
      new Option("--report <KIND>", "with --check, how to report").choices(["text", "markdown"]),
    )
    .addOption(
      new Option("--watch", "build again whenever the settings or their files change").conflicts(
        "check",
      ),
    )
    .addHelpText("after", HELP)
    .addHelpText("after", propertiesHelp)
    .action(run);
  for (const option of settingOptions()) command.addOption(option);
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
  piecework build --watch
  piecework build --check`;

async function run(options: Options, command: Command): Promise<void> {
  if (options.report && !options.check) throw new Error("--report needs --check");
  let lastFile: string | undefined;
  const once = async (inputs: Inputs): Promise<void> => {
    const project = await projectOf(flagsOf(command), options.config, inputs);
    // A watch would otherwise go on to build the default set, perhaps over the project's site.
    if (lastFile && !fileIdOf(lastFile)) throw new Error(`${lastFile} is gone`);
    if (project.file !== lastFile) note(`Read the settings in ${project.file}.`);
    lastFile = project.file;
    const catalogue = await catalogueFor(project, inputs);
    await (options.check
      ? check(catalogue, project, options.report)
      : build(catalogue, project, inputs));
  };
  await (options.watch ? (await import("./build/watch.ts")).watch(once) : once(new Inputs()));
}

async function catalogueFor(project: Project, inputs: Inputs): Promise<Catalogue> {
  const { set, items, merged } = await setOfProject(project, inputs);
  noteMerged(merged);
  using stopwatch = new Stopwatch("Finding the pieces");
  const catalogue = buildCatalogue(set, items, stopwatch.pause);
  const leftOut = items.length - catalogue.entries.length;
  if (leftOut > 0) note(`Left out ${numeral(leftOut)} of your pieces, by sizes, where or fits.`);
  return catalogue;
}

/** Loads the templates and the bundler on demand, since a check of the exports needs neither. */
const loadSite = () => import("../../site/site.ts");

/** The pages and assets that may be in the folder, and are no part of the site. */
async function unwantedIn(out: string, contents: SiteContents): Promise<string[]> {
  const { pathsLeftOut, pathsOf } = await loadSite();
  const wanted = pathsOf(contents);
  return [
    ...new Set([
      ...pathsLeftOut(contents),
      ...authoredFiles(out).filter((path) => !wanted.includes(path)),
    ]),
  ];
}

async function check(
  catalogue: Catalogue,
  { settings, out }: Project,
  report: Options["report"],
): Promise<void> {
  const { driftOfExports, driftOfStudentSite, printDrift } = await import("./build/drift.ts");
  const contents = areForStudents(settings.pages ?? []) &&
    (await loadSite()).siteContentsOf(settings);
  const drift = contents
    ? driftOfStudentSite(catalogue, out, await unwantedIn(out, contents))
    : await driftOfExports(catalogue, out);
  printDrift(drift, catalogue.set.rules, report);
  Deno.exitCode = drift.isFine ? 0 : 1;
}

async function build(
  catalogue: Catalogue,
  { settings, out }: Project,
  inputs: Inputs,
): Promise<void> {
  const { siteContentsOf, pathsOf, renderSite } = await loadSite();
  const { rules } = catalogue.set;
  const contents = siteContentsOf(settings);
  const unwanted = await unwantedIn(out, contents);
  const files = await renderSite(
    catalogue,
    contents,
    (groups) => findTilings(groups, rules.equivalence),
    {
      read: (path) => inputs.read(path),
      has(path): boolean {
        if (pathsOf(contents).includes(path)) return true;
        inputs.add(join(out, path));
        return isUsersOwn(out, path);
      },
    },
  );
  const changes = contents.isForStudents ? [] : await describeChanges(out, files, rules);
  const { removed, setAside } = await saveSite(out, files, unwanted, inputs.paths());
  for (const path of setAside) {
    note(`Renamed ${path} to ${path}${SET_ASIDE}, as it was not as a build writes it.`);
  }
  for (const path of removed) note(`Removed ${path}, as it is no longer built.`);
  const harm = contents.isForStudents ? "may give the answer away" : "fails --check";
  for (
    const name of [
      ...staleExports(out, files),
      ...contents.isForStudents ? setAsideExports(out) : [],
    ]
  ) {
    note(`Kept ${join(out, name)}, as it may be your own work. It ${harm} until you remove it.`);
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
  if (contents.order.length === 0) note(`The exports are in ${join(out, "exports")}`);
  else note(`Open ${join(out, "index.html")}`);
}
