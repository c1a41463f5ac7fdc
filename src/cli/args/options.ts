/** The options that several commands share, and the ways to read an option's value. */

import { extname } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { parseSizes } from "../../formats/sizes.ts";
import { DEFAULT_RULES, EQUIVALENCES, HOLES, type Rules } from "../../piece/rules.ts";

const MAX_JOBS = 64;
/** No program would open text under one of these endings. */
const UNWRITTEN_ENDINGS = ["pdf", "dxf", "stl", "png", "jpg", "jpeg", "docx", "xlsx"];

export function equivalenceOption(): Option {
  const help =
    "which pieces are the same: rotations (one-sided), mirror images too (free) or neither (fixed)";
  return new Option("--equivalence <KIND>", help).choices(EQUIVALENCES).default(
    DEFAULT_RULES.equivalence,
  );
}

export function holesOption(): Option {
  return new Option("--holes <WHICH>", "what to do with pieces that have a hole").choices(HOLES)
    .default(DEFAULT_RULES.holes);
}

export function addConfigOptions(command: Command): Command {
  return command.option(
    "--config <FILE>",
    "read the settings there, in place of piecework.json",
    parseText,
  )
    .option("--no-config", "read no settings");
}

/** For the help of a command that takes a project's set unless it is given one. */
export const PROJECT_HELP = `
Given no sizes, pieces or conditions, it takes the set and rules of piecework.json,
in this folder or one above. With --config it always does; a flag replaces its key.`;

export function outputOption(): Option {
  return new Option("-o, --output <FILE>", "write to FILE, whose ending may choose the format")
    .argParser(parseText);
}

/** Without `--format` or `--report`, an ending of `-o` that names one of their choices chooses it. */
export function followEnding(command: Command): void {
  const ending = extname(command.getOptionValue("output") ?? "").slice(1).toLowerCase();
  const format = ending === "md" ? "markdown" : ending === "htm" ? "html" : ending;
  const option = command.options.find(({ long }) => long === "--format" || long === "--report");
  if (!option?.argChoices || command.getOptionValueSource(option.name()) === "cli") return;
  if (option.argChoices.includes(format)) {
    command.setOptionValueWithSource(option.name(), format, "implied");
  } else if (UNWRITTEN_ENDINGS.includes(ending)) {
    const choices = option.argChoices.join(", ");
    throw new Error(
      `${command.name()} writes no .${ending} file; its ${option.long} is one of ${choices}`,
    );
  }
}

export function jobsOption(): Option {
  return new Option("--jobs <J>", `threads, from 1 to ${MAX_JOBS}; the result never depends on it`)
    .argParser(wholeNumber(MAX_JOBS));
}

export function sizesOption(description: string): Option {
  return new Option("--sizes <SIZES>", description).argParser((text) => parseSizes(text));
}

export function parsePositive(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0, such as 20 or 2.5.");
}

/** Gives a reader of whole numbers from 1 to `most`. */
export function wholeNumber(most = Infinity): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    const range = most === Infinity ? ", 1 or more" : ` from 1 to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number${range}.`);
  };
}

/** The rules alone, out of all the options of a command. */
export function rulesOf({ equivalence, holes }: Rules): Rules {
  return { equivalence, holes };
}

/** Any text but the next flag, which would mean that the value was forgotten. */
export function parseText(text: string): string {
  if (text !== "" && !/^--[a-z]+$/.test(text)) return text;
  throw new InvalidArgumentError("It needs a value.");
}
