/** Reading the values that several commands take: sizes, rules and choices. */

import { MAX_SIZE } from "../piece/piece.ts";
import { DEFAULT_RULES, EQUIVALENCES, HOLES, type Rules } from "../piece/rules.ts";
import { suggest } from "./arguments.ts";
import type { Arguments, Flag } from "./command.ts";

export const RULES_FLAGS: Readonly<Record<string, Flag>> = {
  equivalence: {
    value: "KIND",
    help: "one-sided (default): rotations are one piece; free: mirror images too; fixed: neither",
  },
  holes: { value: "WHICH", help: "Pieces with holes: exclude (default), include or only" },
};

export const OUTPUT_FLAG: Readonly<Record<string, Flag>> = {
  output: { value: "FILE", short: "o", help: "Write to FILE, which appears whole or not at all" },
};

export function readRules(args: Arguments): Rules {
  return {
    equivalence: readChoice(args, "equivalence", EQUIVALENCES) ?? DEFAULT_RULES.equivalence,
    holes: readChoice(args, "holes", HOLES) ?? DEFAULT_RULES.holes,
  };
}

/** The value of a flag that takes one of a few words, if it was given. */
export function readChoice<Choice extends string>(
  args: Arguments,
  flag: string,
  choices: readonly Choice[],
): Choice | undefined {
  const given = args.get(flag);
  const choice = choices.find((known) => known === given);
  if (given === undefined || choice !== undefined) return choice;
  const hint = suggest(given, choices);
  throw new Error(
    `--${flag} must be one of ${choices.join(", ")}; got "${given}"${hint ? `, ${hint}` : ""}`,
  );
}

/** Reads `7`, `4-7` or `4,6-7` into ascending sizes, each once. */
export function parseSizes(text: string, largest: number = MAX_SIZE): number[] {
  const sizes = new Set<number>();
  for (const part of text.split(",")) {
    const range = /^\s*(\d+)(?:[-–](\d+))?\s*$/.exec(part);
    if (range === null) throw new Error(`sizes must look like 7, 4-7 or 4,6-7; got "${text}"`);
    const [first, last] = [Number(range[1]), Number(range[2] ?? range[1])];
    if (Math.min(first, last) < 1 || Math.max(first, last) > largest) {
      throw new Error(`sizes must be from 1 to ${largest}; got ${part}`);
    }
    if (first > last) {
      throw new Error(`a range of sizes must ascend, as ${last}-${first}; got ${part}`);
    }
    for (let size = first; size <= last; size++) sizes.add(size);
  }
  return [...sizes].sort((a, b) => a - b);
}
