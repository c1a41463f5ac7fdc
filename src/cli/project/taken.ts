/** Taking a project's settings for a command other than `build`. */

import type { Command } from "commander";
import { fileIdOf } from "../io/files.ts";
import { replacedBy } from "../io/output.ts";
import { note } from "../io/terminal.ts";
import { Inputs } from "./inputs.ts";
import { type Project, projectOf } from "./project.ts";
import { type ProjectSet, setOfProject } from "./set.ts";
import { flagsOf } from "./settings.ts";

/** What a command was given besides its flags. */
export interface Operands {
  readonly sizes?: readonly number[];
  /** The PIECEs and files, which the command reads itself. They replace `pieces` and `sizes`. */
  readonly pieces?: readonly string[];
}

/** The project of `--config`, or else the one that is found, with the command line over its keys. */
export async function projectFor(
  command: Command,
  { sizes, pieces = [] }: Operands,
): Promise<Project | undefined> {
  const replaced = pieces.length > 0 ? { pieces: undefined, sizes: [] } : {};
  const flags = { ...replaced, ...flagsOf(command), ...sizes && { sizes } };
  const project = await projectOf(flags, command.getOptionValue("config"));
  return project.file ? project : undefined;
}

/**
 * Gives a project's set, and notes which file it read. It throws if `-o` would replace an input.
 */
export async function takeSet(project: Project, command: Command): Promise<ProjectSet> {
  note(`Read the settings in ${project.file}.`);
  const inputs = new Inputs();
  inputs.add(project.file!);
  const found = await setOfProject(project, inputs);
  const output = replacedBy(command.getOptionValue("output"));
  if (output && inputs.paths().some((path) => fileIdOf(path) === fileIdOf(output))) {
    throw new Error(`will not replace ${output}, since it is read; write to another file`);
  }
  return found;
}
