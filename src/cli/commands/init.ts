/** `piecework init`: writes the settings file from its flags. */

import { isAbsolute, relative, resolve, sep } from "node:path";
import type { Command } from "commander";
import { formatCondition } from "../../sets/conditions.ts";
import { areForStudents } from "../../site/page.ts";
import { formatRanges } from "../../util/ranges.ts";
import { isPiece, parseItem } from "../args/piece_operand.ts";
import { setOf } from "../args/set_options.ts";
import { fileIdOf, unlessMissing, writing } from "../io/files.ts";
import { note } from "../io/terminal.ts";
import { startFolder } from "../process/user_folder.ts";
import { addSettingOptions, type BuildSettings, DEFAULT_SIZES } from "./build/settings.ts";
import { inStartFolder, pathFrom } from "./build/settings.ts";

export function define(command: Command): void {
  command.description("Write piecework.json, so that build needs no flags")
    .addHelpText("after", HELP)
    .action(run);
  addSettingOptions(command);
}

const HELP = `
It also adds a line to .gitattributes, so that git leaves the exports' line ends
alone. It overwrites nothing.

  piecework init --pieces table.json --title "My game"
  piecework init --sizes 6 --equivalence free --where net=cube --out site
  piecework init --pieces 7:150 --pieces 5:F`;

function run(flags: BuildSettings): void {
  const {
    title,
    pieces,
    pairs,
    sizes,
    equivalence,
    holes,
    where,
    fits,
    pages,
    out = inStartFolder("out"),
  } = flags;
  // What a build would refuse is refused now. The files of pieces may be yet to come.
  const { rules } = setOf([], flags);
  for (const text of pieces?.filter(isPiece) ?? []) parseItem(text, rules);
  const settings = {
    title,
    pieces: pieces?.map((text) => isPiece(text) ? text : fromStartFolder(text)),
    pairs,
    sizes: sizes ? formatRanges(sizes) : pieces ? undefined : DEFAULT_SIZES,
    equivalence,
    holes,
    where: where?.map(formatCondition),
    fits: fits && `${fits.width}x${fits.height}`,
    // A game's catalogue has no use for the grader or for Gems.
    pages: pages ?? (pieces && ["index", "pack", "stack"]),
    out: fromStartFolder(out),
  };
  const path = inStartFolder("piecework.json");
  if (fileIdOf(path)) throw new Error(`${path} is there already; edit it, or remove it first`);
  const text = `${JSON.stringify(settings, null, 2)}\n`;
  writing(path, () => Deno.writeTextFileSync(path, text, { createNew: true }));
  note(`Wrote ${path}.`);
  // Git has no attributes for what lies outside its folder.
  if (!isAbsolute(settings.out) && !/^\.\.(?:\/|$)/.test(settings.out)) addAttribute(settings.out);
  if (pages && areForStudents(pages)) return note("Next, run piecework build.");
  note("Next, run piecework build, and commit these files with the exports.");
  note("In CI, piecework build --check then fails if the exports are out of date.");
}

/** A path as the settings file has it: from its own folder, and the same on any system. */
function fromStartFolder(path: string): string {
  return pathFrom(".", relative(startFolder(), resolve(path))).replaceAll(sep, "/");
}

function addAttribute(out: string): void {
  const pattern = `${out === "." ? "" : `${out.replace(/[*?[\\]|^[#!]/g, "\\$&")}/`}exports/**`;
  const line = `${/\s/.test(pattern) ? JSON.stringify(pattern) : pattern} -text`;
  const path = inStartFolder(".gitattributes");
  const old = writing(path, () => unlessMissing(() => Deno.readTextFileSync(path))) ?? "";
  if (old.split("\n").some((other) => other.trim() === line)) return;
  const added = `${old === "" || old.endsWith("\n") ? "" : "\n"}${line}\n`;
  writing(path, () => Deno.writeTextFileSync(path, added, { append: true }));
  note(`Added "${line}" to ${path}.`);
}
