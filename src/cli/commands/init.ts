/** `piecework init`: writes the settings file from its flags. */

import { isAbsolute, relative, resolve, sep } from "node:path";
import type { Command } from "commander";
import { completeRules } from "../../piece/rules.ts";
import { formatCondition } from "../../sets/conditions.ts";
import { areForStudents } from "../../site/page_names.ts";
import { formatRanges } from "../../util/ranges.ts";
import { isPiece, parseItem } from "../args/piece_operand.ts";
import { propertiesHelp, setOf } from "../args/set_options.ts";
import { fileIdOf, unlessMissing, writing } from "../io/files.ts";
import { note } from "../io/terminal.ts";
import { startFolder } from "../process/user_folder.ts";
import { inStartFolder, SETTINGS_NAME } from "../project/project.ts";
import { DEFAULT_SIZES, flagsOf, settingOptions, withPaths } from "../project/settings.ts";

/** A game's catalogue has no use for the grader, or for Gems. */
const PAGES_OF_OWN_PIECES = ["index", "pack", "stack"];

export function define(command: Command): void {
  command.description("Write piecework.json, so that build needs no flags")
    .addHelpText("after", HELP)
    .addHelpText("after", propertiesHelp)
    .action(run);
  for (const option of settingOptions()) command.addOption(option);
}

const HELP = `
It also adds a line to .gitattributes, so that git leaves the exports' line ends
alone. It overwrites nothing.

  piecework init --pieces table.json --title "My game"
  piecework init --sizes 6 --equivalence free --where net=cube --out site
  piecework init --pieces 7:150 --pieces 5:F`;

function run(_options: unknown, command: Command): void {
  const flags = withPaths({ out: inStartFolder("out"), ...flagsOf(command) }, fromStartFolder);
  const { title, intro, stylesheet, pieces, pairs, sizes, equivalence, holes, where, fits, pages } =
    flags;
  // What a build would refuse is refused now. The files of pieces may be yet to come.
  const { rules } = setOf([], { ...completeRules({ equivalence, holes }), where });
  for (const text of pieces?.filter(isPiece) ?? []) parseItem(text, rules);
  const settings = {
    title,
    intro: intro?.text ?? intro?.path,
    stylesheet,
    pieces,
    pairs,
    sizes: sizes ? formatRanges(sizes) : pieces ? undefined : DEFAULT_SIZES,
    ...rules,
    where: where?.map(formatCondition),
    fits: fits && `${fits.width}x${fits.height}`,
    pages: pages ?? (pieces && PAGES_OF_OWN_PIECES),
    out: flags.out!,
  };
  const path = inStartFolder(SETTINGS_NAME);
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
  return (relative(startFolder(), resolve(path)) || ".").replaceAll(sep, "/").replace(/^~/, "./~");
}

function addAttribute(out: string): void {
  const pattern = `${
    out === "." ? "" : `${out.replace(/^\.\//, "").replace(/[*?[\\]|^[#!]/g, "\\$&")}/`
  }exports/**`;
  const line = `${/\s/.test(pattern) ? JSON.stringify(pattern) : pattern} -text`;
  const path = inStartFolder(".gitattributes");
  const old = writing(path, () => unlessMissing(() => Deno.readTextFileSync(path))) ?? "";
  if (old.split("\n").some((other) => other.trim() === line)) return;
  const added = `${old === "" || old.endsWith("\n") ? "" : "\n"}${line}\n`;
  writing(path, () => Deno.writeTextFileSync(path, added, { append: true }));
  note(`Added "${line}" to ${path}.`);
}
