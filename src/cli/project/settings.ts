/** A project's settings: one plain value, whose keys are spelt as flags or in `piecework.json`. */

import { dirname, isAbsolute, join } from "node:path";
import { type Command, Option } from "commander";
import type { ParseError } from "jsonc-parser";
import { decoderFor } from "../../formats/encoding.ts";
import { parseSizes } from "../../formats/sizes.ts";
import type { Pairs } from "../../formats/table/pairs.ts";
import type { Frame } from "../../piece/fits.ts";
import type { Rules } from "../../piece/rules.ts";
import { type Condition, unknownChoice } from "../../sets/conditions.ts";
import type { SiteSettings } from "../../site/page.ts";
import { checkPageNames, isMarkdown, PAGE_NAMES } from "../../site/page_names.ts";
import { equivalenceOption, holesOption, parseText } from "../args/options.ts";
import { isPiece } from "../args/piece_operand.ts";
import { fitsOption, pairsOption, whereOption } from "../args/set_options.ts";
import { explain } from "../io/terminal.ts";

/** A key that was not given is absent. Paths start at the current folder, wherever they were given. */
export interface Settings extends Partial<Rules>, SiteSettings {
  readonly pieces?: readonly string[];
  readonly pairs?: Pairs;
  readonly sizes?: readonly number[];
  readonly where?: readonly Condition[];
  readonly fits?: Frame;
  readonly out?: string;
}

export const DEFAULT_SIZES = "4-7";

/** For these keys, a list in the file is like giving the flag once for each element. */
const REPEATED = ["pieces", "where"];
/** For these keys, a list in the file is like giving the flag once, with commas between. */
const JOINED = ["sizes", "pages"];

/** The flag for each key, except `equivalence` and `holes`, which every command already has. */
export function settingOptions(): Option[] {
  const option = (flags: string, help: string, parse: (text: string) => unknown): Option =>
    new Option(flags, help).argParser((text) => parse(parseText(text)));
  const pages = `some of ${PAGE_NAMES} (default: all) and .md files, or none for the exports alone`;
  return [
    option("--title <TEXT>", "the name of the site (default: Piecework)", String),
    option(
      "--intro <TEXT|FILE>",
      "Markdown that opens the report, or a .md file of it",
      parseIntro,
    ),
    option("--stylesheet <FILE>", "CSS that every page loads last", fromHome),
    new Option(
      "--pieces <PIECE|FILE>",
      "take these in place of whole sizes; give it again for more",
    )
      .argParser((text, earlier: string[] = []) => [...earlier, fromHome(parseText(text))]),
    pairsOption(),
    option("--sizes <SIZES>", `7, 4-7 or 4,6-7 (default: ${DEFAULT_SIZES})`, parseSizes),
    whereOption(),
    fitsOption(),
    option("--pages <NAMES>", pages, (text) => parsePages(text.split(","))),
    option(
      "--out <FOLDER>",
      "where to write (default: out); other files in it are left alone",
      fromHome,
    ),
  ];
}

function optionsByKey(): Map<string, Option> {
  const options = [...settingOptions(), equivalenceOption(), holesOption()];
  return new Map(options.map((option) => [option.name(), option]));
}

/** The settings that were given as flags. */
export function flagsOf(command: Command): Settings {
  const given = [...optionsByKey().keys()].filter((key) =>
    command.getOptionValueSource(key) === "cli"
  );
  return Object.fromEntries(given.map((key) => [key, command.getOptionValue(key)]));
}

/** @throws {Error} If the file cannot be used, with the key that is wrong. */
export async function readSettings(path: string): Promise<Settings> {
  const options = optionsByKey();
  const settings: Record<string, unknown> = {};
  let key: string | undefined;
  try {
    const bytes = Deno.readFileSync(path);
    for (
      const [name, value] of await keysIn(decoderFor(bytes).decode(bytes), [...options.keys()])
    ) {
      key = name;
      settings[name] = parseSetting(options.get(name)!, value);
    }
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) {
      throw new Error(`cannot read ${path}: there is no such file`);
    }
    const why = explain(error).replace(/^It\b/, "it").replace(/\.$/, "");
    throw new Error(`cannot use ${key ? `"${key}" in ` : ""}${path}: ${why}`, { cause: error });
  }
  const folder = dirname(path);
  return withPaths(settings, (path) => isAbsolute(path) ? path : join(folder, path));
}

/** The same settings, with each path changed. */
export function withPaths(settings: Settings, change: (path: string) => string): Settings {
  const { pieces, pages, intro, stylesheet, out } = settings;
  // A file whose path would read as a PIECE, such as `./11`, keeps its dot.
  const file = (path: string): string => isPiece(path) ? `./${path}` : path;
  return {
    ...settings,
    ...pieces && { pieces: pieces.map((text) => isPiece(text) ? text : file(change(text))) },
    ...pages && { pages: pages.map((name) => isMarkdown(name) ? change(name) : name) },
    ...intro && { intro: { ...intro, path: change(intro.path) } },
    ...stylesheet && { stylesheet: change(stylesheet) },
    ...out && { out: change(out) },
  };
}

function parsePages(names: readonly string[]): string[] {
  return checkPageNames(names).map(fromHome);
}

/**
 * One line that ends in `.md` is a path. Any other text is the Markdown itself, and gets a made-up
 * path beside the settings, from which its links start.
 */
function parseIntro(text: string): Settings["intro"] {
  return isMarkdown(text) && !text.includes("\n")
    ? { path: fromHome(text) }
    : { path: "intro", text };
}

/** Expands `~/` to the home folder. A shell does not do so in a settings file, or after `=`. */
function fromHome(path: string): string {
  const home = /^~(?:$|[/\\])/.test(path) && (Deno.env.get("HOME") ?? Deno.env.get("USERPROFILE"));
  return home ? join(home, path.slice(1)) : path;
}

/** The keys and values of JSON as people type it, with comments and trailing commas. */
async function keysIn(text: string, known: readonly string[]): Promise<Map<string, unknown>> {
  const { getNodeValue, parseTree } = await import("jsonc-parser");
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (errors[0]) {
    const lines = text.slice(0, errors[0].offset).split("\n");
    const place = `line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
    throw new Error(`it is not JSON at ${place}; check the commas, quotes and brackets`);
  }
  if (root?.type !== "object") {
    throw new Error('it must hold an object, such as { "sizes": "4-7" }');
  }
  const entries = new Map<string, unknown>();
  for (const { children } of root.children!) {
    const [key, value] = children!.map(getNodeValue);
    // Editors use this key to find a description of the file.
    if (key === "$schema") continue;
    if (!known.includes(key)) throw new Error(unknownChoice("key", key, known));
    if (entries.has(key)) {
      const advice = [...REPEATED, ...JOINED].includes(key) ? "give a list instead" : "remove one";
      throw new Error(`it has the key "${key}" twice; ${advice}`);
    }
    entries.set(key, value);
  }
  return entries;
}

/** Reads a key's value as its flag would be read. */
function parseSetting(option: Option, value: unknown): unknown {
  const key = option.name();
  const parts = Array.isArray(value) && [...REPEATED, ...JOINED].includes(key) ? value : [value];
  if (!parts.every((part) => typeof part === "string" || typeof part === "number")) {
    throw new Error(`it must be text, as the flag --${key} takes it`);
  }
  // In a list, a file's name may have a comma.
  if (key === "pages" && Array.isArray(value)) {
    return parsePages(
      parts.map(String).flatMap((name) => isMarkdown(name) ? name : name.split(",")),
    );
  }
  const texts = JOINED.includes(key)
    ? [parts.join() || (key === "pages" ? "none" : "")]
    : parts.map(String);
  if (option.argChoices && !option.argChoices.includes(texts[0])) {
    throw new Error(unknownChoice(`value of ${key}`, texts[0], option.argChoices));
  }
  return texts.reduce<unknown>(
    (earlier, text) => option.parseArg!(text, earlier),
    REPEATED.includes(key) ? [] : undefined,
  );
}
