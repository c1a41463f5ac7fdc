/** Parsing a command line against what its command declares. */

import { parseArgs } from "node:util";
import type { Arguments, Command, Flag } from "./command.ts";

export function flagsOf(command: Command): Record<string, Flag> {
  return { ...command.flags, help: { short: "h", help: "Show this help" } };
}

export function parseArguments(name: string, command: Command, argv: readonly string[]): Arguments {
  const flags = new Map(Object.entries(flagsOf(command)));
  const options = Object.fromEntries([...flags].map(([flag, { value, short }]) => [
    flag,
    { type: value === undefined ? "boolean" as const : "string" as const, ...short && { short } },
  ]));
  // Not strict, so that the messages below can say more than the parser's own.
  const { tokens, positionals } = parseArgs({
    args: [...argv],
    options,
    strict: false,
    tokens: true,
  });

  const values = new Map<string, string | undefined>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const flag = flags.get(token.name);
    if (flag === undefined) {
      const hint = suggest(`--${token.name}`, [...flags.keys()].map((known) => `--${known}`));
      throw new Error(
        `unknown flag ${argv[token.index]}; ${hint ?? `see piecework ${name} --help`}`,
      );
    }
    const tookNextFlag = !token.inlineValue && token.value?.startsWith("--");
    if (flag.value !== undefined && (!token.value || tookNextFlag)) {
      throw new Error(`${token.rawName} needs a value (${flag.help})`);
    }
    if (flag.value === undefined && token.value !== undefined) {
      throw new Error(`${token.rawName} takes no value`);
    }
    values.set(token.name, token.value);
  }
  if (!values.has("help")) checkOperands(name, command.operands, positionals);
  return {
    operands: positionals,
    get: (flag) => values.get(flag),
    has: (flag) => values.has(flag),
  };
}

function checkOperands(name: string, expected: readonly string[], given: readonly string[]): void {
  const help = `see piecework ${name} --help`;
  if (given.length < expected.length) {
    throw new Error(`${name} needs ${expected.join(" and ").replace("...", "")}; ${help}`);
  }
  if (given.length > expected.length && !expected.at(-1)?.endsWith("...")) {
    throw new Error(`unexpected argument "${given[expected.length]}"; ${help}`);
  }
}

/** Asks "did you mean …?" if the typed word is a slip away from a known one, or begins it. */
export function suggest(typed: string, known: readonly string[]): string | undefined {
  const word = typed.toLowerCase();
  const letters = word.replace(/^-+/, "").length;
  const slips = (other: string): number =>
    letters > 1 && other.startsWith(word) ? 0 : editDistance(word, other);
  const [nearest] = known.toSorted((a, b) => slips(a) - slips(b));
  return slips(nearest) <= Math.min(2, letters / 2) ? `did you mean ${nearest}?` : undefined;
}

function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + (a[i] === b[j] ? 0 : 1)));
    }
    above = row;
  }
  return above[b.length];
}
