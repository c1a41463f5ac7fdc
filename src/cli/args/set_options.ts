/** The flags that narrow a set, and the set that a command's flags describe. */

import { type Command, InvalidArgumentError, Option } from "commander";
import { PAIRS } from "../../formats/table/pairs.ts";
import { type Frame, frameIn } from "../../piece/fits.ts";
import type { Rules } from "../../piece/rules.ts";
import { type Condition, parseCondition, whyNoneMeets } from "../../sets/conditions.ts";
import { PROPERTIES } from "../../sets/properties.ts";
import type { Narrowing, PieceSet } from "../../sets/set.ts";
import { rulesOf } from "./options.ts";

export interface SetFlags extends Rules, Narrowing {}

export function fitsOption(): Option {
  return new Option("--fits <WxH>", "only the pieces that fit W columns and H rows")
    .argParser(parseFrame);
}

export function pairsOption(): Option {
  const help = "what a pair of numbers in a file is (default: x,y with y downwards)";
  return new Option("--pairs <KIND>", help).choices(PAIRS);
}

function parseFrame(text: string): Frame {
  const frame = frameIn(text);
  if (frame && frame.width >= 1 && frame.height >= 1) return frame;
  throw new InvalidArgumentError("It must be columns by rows, such as 4x6.");
}

export function whereOption(): Option {
  const help = "only the pieces with PROPERTY=VALUES; give it again for more";
  return new Option("--where <CONDITION>", help)
    .argParser((text, earlier: readonly Condition[] = []) => [...earlier, parseCondition(text)]);
}

/** Adds `--where`, and after the command's own help a list of the properties. */
export function addWhereOption(command: Command): Command {
  return command.addOption(whereOption()).addHelpText("after", propertiesHelp);
}

export function propertiesHelp(): string {
  const lines = Object.entries(PROPERTIES).map(([name, { words }]) => {
    const values = words ? Object.keys(words).join(", ") : "a number";
    return `  ${name.padEnd(11)}${values.replace(/^(.{50,66}), /, `$1,\n${" ".repeat(13)}`)}`;
  });
  return `
A condition looks like perimeter=10-12,16 or net=cube. A property that can be no
may stand bare, as in --where convex. The properties and their values are:

${lines.join("\n")}`;
}

/** @throws {Error} If the rules leave no piece that could meet the conditions. */
export function setOf(sizes: readonly number[], flags: SetFlags): PieceSet {
  const { fits, where, own } = flags;
  const rules = rulesOf(flags);
  const none = whyNoneMeets(where ?? [], rules);
  if (none === undefined) return { sizes, rules, fits, where, own };
  const changes = Object.entries(none.rules ?? {})
    .filter(([name, value]) => rules[name as keyof Rules] !== value)
    .map(([name, value]) => `--${name} ${value}`);
  throw new Error(changes[0] ? `${none.why}; use ${changes.join(" ")}` : none.why);
}
