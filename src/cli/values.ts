/** Reading the values that several commands take: rules and other choices. */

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
