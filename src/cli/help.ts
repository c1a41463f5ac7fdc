/** The text of `--help`. */

import { flagsOf } from "./arguments.ts";
import type { Command } from "./command.ts";

const WIDTH = 80;

export function overview(commands: ReadonlyMap<string, Command>): string {
  const rows = [...commands].map(([name, { operands, summary }]): Row => [
    [name, ...operands].join(" "),
    summary,
  ]);
  return `Piecework generates, browses and checks polyominoes.

Usage: piecework COMMAND [flags]

${table(rows)}

piecework COMMAND --help lists a command's flags; piecework --version, the version.
Exit status: 0 fine, 1 faults or differences found, 2 could not do it.
`;
}

export function commandHelp(name: string, command: Command): string {
  const rows = Object.entries(flagsOf(command)).map(([flag, { short, value, help }]): Row => [
    `${short ? `-${short}, ` : "    "}--${flag} ${value ?? ""}`,
    help,
  ]);
  return `${command.summary}.

Usage: piecework ${[name, ...command.operands].join(" ")} [flags]

${table(rows)}

${command.details.trim()}
`;
}

type Row = readonly [term: string, meaning: string];

function table(rows: readonly Row[]): string {
  const indent = Math.max(...rows.map(([term]) => term.length)) + 4;
  const fittingWords = new RegExp(`(.{1,${WIDTH - indent}})(?: |$)`, "g");
  return rows.map(([term, meaning]) => {
    const lines = [...meaning.matchAll(fittingWords)].map((match) => match[1]);
    return `  ${term}`.padEnd(indent) + lines.join(`\n${" ".repeat(indent)}`);
  }).join("\n");
}
