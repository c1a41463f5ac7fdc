/** Parsing the command line, running its subcommand, and turning any failure into one line. */

import { Command, CommanderError } from "commander";
import config from "../../deno.json" with { type: "json" };
import { enterUserFolder } from "./process/user_folder.ts";
import { honourNohup } from "./process/interrupt.ts";
import { equivalenceOption, followEnding, holesOption } from "./args/options.ts";
import { noteFailure, print } from "./io/terminal.ts";

/** Each is loaded only if it is needed, so that `list` does not wait for the reader of `check`. */
const COMMANDS: Readonly<Record<string, () => Promise<{ define(command: Command): void }>>> = {
  build: () => import("./commands/build.ts"),
  init: () => import("./commands/init.ts"),
  list: () => import("./commands/list.ts"),
  count: () => import("./commands/count.ts"),
  check: () => import("./commands/check.ts"),
  diff: () => import("./commands/diff.ts"),
  convert: () => import("./commands/convert.ts"),
  pack: () => import("./commands/pack.ts"),
  tile: () => import("./commands/tile.ts"),
  puzzle: () => import("./commands/puzzle.ts"),
  show: () => import("./commands/show.ts"),
};

/** Gives the exit status. A subcommand sets `Deno.exitCode` for faults, and throws if it fails. */
export async function run(args: readonly string[]): Promise<number> {
  try {
    honourNohup();
    enterUserFolder();
    const names = Object.keys(COMMANDS);
    if (args.length === 0) throw new Error(`name a command: ${names.join(", ")}`);
    const program = newProgram();
    for (const name of names.includes(args[0]) ? [args[0]] : names) {
      const command = program.command(name);
      (await COMMANDS[name]()).define(command);
      command.addOption(equivalenceOption()).addOption(holesOption())
        .hook("preAction", followEnding);
    }
    await program.parseAsync(args, { from: "user" });
    return Deno.exitCode;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    noteFailure(error instanceof CommanderError ? usageMessage(error) : error);
    return 2;
  }
}

function newProgram(): Command {
  return new Command("piecework")
    .description("Piecework generates, browses and checks polyominoes.")
    .version(`piecework ${config.version}`)
    .enablePositionalOptions()
    .addHelpText("after", "\nExit status: 0 fine, 1 faults or differences, 2 could not do it.")
    .configureOutput({ writeOut: print, writeErr: () => {} })
    .exitOverride();
}

function usageMessage({ code, message }: CommanderError): string {
  const text = code === "commander.help" ? "unknown command" : message.replace(/^error: /, "");
  return text.includes("\n(")
    ? text.replace("\n(", " (")
    : `${text.replace(/\.$/, "")}; see --help`;
}
