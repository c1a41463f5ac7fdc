/** The settings of a build: its flags, and the file `piecework.json` whose keys they are. */

import { dirname, isAbsolute, join, relative } from "node:path";
import { type Command, Option } from "commander";
import type { ParseError } from "jsonc-parser";
import { decoderFor } from "../../../formats/encoding.ts";
import { parseSizes } from "../../../formats/sizes.ts";
import type { Pairs } from "../../../formats/table/pairs.ts";
import { unknownChoice } from "../../../sets/conditions.ts";
import { PAGE_NAMES, parsePageNames } from "../../../site/page.ts";
import { parseText } from "../../args/options.ts";
import { isPiece } from "../../args/piece_operand.ts";
import { addWhereOption, fitsOption, pairsOption, type SetFlags } from "../../args/set_options.ts";
import { unlessMissing } from "../../io/files.ts";
import { explain } from "../../io/terminal.ts";
import { startFolder } from "../../process/user_folder.ts";

export interface BuildSettings extends SetFlags {
  readonly title?: string;
  readonly sizes?: readonly number[];
  readonly pieces?: readonly string[];
  readonly pairs?: Pairs;
  readonly pages?: readonly string[];
  readonly out?: string;
}

const SETTING_KEYS = [
  "title",
  "pieces",
  "pairs",
  "sizes",
  "equivalence",
  "holes",
  "where",
  "fits",
  "pages",
  "out",
] as const;
/** A list under one of these keys repeats the flag. */
const REPEATED = ["pieces", "where"];
/** A list under one of these is the flag's one value, with commas between. */
const JOINED = ["sizes", "pages"];

export const DEFAULT_SIZES = "4-7";

export function addSettingOptions(command: Command): Command {
  const collect = (text: string, earlier: string[] = []): string[] => [...earlier, parseText(text)];
  const pages = `some of ${PAGE_NAMES} (default: all), or none for the exports alone`;
  command.option(
    "--sizes <SIZES>",
    `7, 4-7 or 4,6-7 (default: ${DEFAULT_SIZES})`,
    (text) => parseSizes(text),
  )
    .option(
      "--pieces <PIECE|FILE>",
      "take these in place of whole sizes; give it again for more",
      collect,
    )
    .addOption(pairsOption())
    .addOption(fitsOption())
    .option(
      "--out <FOLDER>",
      "where to write (default: out); other files in it are left alone",
      parseText,
    )
    .option("--title <TEXT>", "the name of the site (default: Piecework)", parseText)
    .addOption(new Option("--pages <NAMES>", pages).argParser(parsePageNames));
  return addWhereOption(command);
}

/** A path in the folder in which the program was started, which is the checkout under `deno task`. */
export function inStartFolder(name: string): string {
  return relative(".", join(startFolder(), name)) || ".";
}

/**
 * Gives each setting that has no flag the value of its key in a file. It gives false if there is no
 * such file.
 */
export async function applySettingsFile(command: Command, path: string): Promise<boolean> {
  let key: string | undefined;
  try {
    const bytes = unlessMissing(() => Deno.readFileSync(path));
    if (bytes === undefined) return false;
    for (const [name, value] of await keysIn(decoderFor(bytes).decode(bytes))) {
      key = name;
      const parsed = parseSetting(command, name, value, dirname(path));
      if (command.getOptionValueSource(name) === "cli") continue;
      command.setOptionValueWithSource(name, parsed, "config");
    }
    return true;
  } catch (error) {
    const why = explain(error).replace(/^It\b/, "it").replace(/\.$/, "");
    throw new Error(`cannot use ${key ? `"${key}" in ` : ""}${path}: ${why}`, { cause: error });
  }
}

/** The keys and values of JSON as people type it, with comments and trailing commas. */
async function keysIn(text: string): Promise<Map<string, unknown>> {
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
    if (!SETTING_KEYS.some((known) => known === key)) {
      throw new Error(unknownChoice("key", key, SETTING_KEYS));
    }
    if (entries.has(key)) throw new Error(`it has the key "${key}" twice; give a list instead`);
    entries.set(key, value);
  }
  return entries;
}

/** Reads a key's value as its flag would be read, but for paths, which start at `folder`. */
function parseSetting(command: Command, key: string, value: unknown, folder: string): unknown {
  const items = Array.isArray(value) && [...REPEATED, ...JOINED].includes(key) ? value : [value];
  if (!items.every((item) => typeof item === "string" || typeof item === "number")) {
    throw new Error(`it must be text, as the flag --${key} takes it`);
  }
  const texts = JOINED.includes(key)
    ? [items.join() || (key === "pages" ? "none" : "")]
    : items.map(String);
  const option = command.options.find((option) => option.name() === key)!;
  if (option.argChoices && !option.argChoices.includes(texts[0])) {
    throw new Error(unknownChoice(`value of ${key}`, texts[0], option.argChoices));
  }
  const isPath = (text: string): boolean => key === "out" || (key === "pieces" && !isPiece(text));
  return texts.map((text) => isPath(parseText(text)) ? pathFrom(folder, text) : text)
    .reduce<unknown>(
      (earlier, text) => option.parseArg!(text, earlier),
      REPEATED.includes(key) ? [] : undefined,
    );
}

/** A path that starts at a folder. One that would read as a PIECE, such as `./11`, keeps its dot. */
export function pathFrom(folder: string, path: string): string {
  const whole = isAbsolute(path) ? path : join(folder, path);
  return isPiece(whole) ? `./${whole}` : whole;
}
