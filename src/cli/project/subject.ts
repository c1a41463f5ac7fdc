/**
 * Which pieces `list`, `count`, `tile`, `pack`, `puzzle` and `check` are about: those that the
 * command line states, or else the project's. The readers of settings and tables load only for that.
 */

import type { Command } from "commander";
import { type SetFlags, setOf } from "../args/set_options.ts";
import { fileIdOf } from "../io/files.ts";
import { replacedBy } from "../io/output.ts";
import { note } from "../io/terminal.ts";
import type { ConfigFlag, Project } from "./project.ts";
import type { ProjectSet } from "./set.ts";

export interface Subject extends ProjectSet {
  /** The project whose settings were taken, if any. */
  readonly project?: Project;
}

/** What a command was given besides its flags. */
export interface Operands {
  readonly sizes?: readonly number[];
  /** The PIECEs and files, which the command reads itself. They replace `pieces` and `sizes`. */
  readonly pieces?: readonly string[];
}

interface Flags extends SetFlags {
  readonly config?: ConfigFlag;
  readonly output?: string;
}

/** Whether a command line says which pieces it means, so that it takes settings only if asked to. */
export function statesSet(command: Command, { sizes, pieces = [] }: Operands): boolean {
  const { where, fits } = command.opts<Flags>();
  return Boolean(sizes ?? where ?? fits) || pieces.length > 0;
}

/** `ifNone` is the error for a user who has stated no pieces and has no project. */
export async function subjectOf(
  command: Command,
  operands: Operands,
  ifNone: string,
): Promise<Subject> {
  const { config } = command.opts<Flags>();
  const { sizes, pieces = [] } = operands;
  const takesSettings = config === undefined ? !statesSet(command, operands) : config !== false;
  const project = takesSettings ? await projectFor(command, operands) : undefined;
  if (project) return projectSubject(project, command);
  if (!sizes && pieces.length === 0) throw new Error(ifNone + await adviceFor(config));
  return statedSubject(command, operands);
}

/** What a project describes. It says which file it read, and keeps `-o` off the project's files. */
export async function projectSubject(
  project: Project,
  command: Command,
): Promise<Subject> {
  note(`Read the settings in ${project.file}.`);
  const [{ setOfProject }, { Inputs }] = [await import("./set.ts"), await import("./inputs.ts")];
  const inputs = new Inputs();
  const found = await setOfProject(project, inputs);
  refuseToReplace(command.opts<Flags>().output, [project.file!, ...inputs.paths()]);
  return { ...found, project };
}

/** What the command line alone describes. */
export function statedSubject(command: Command, { sizes = [] }: Operands): Subject {
  return { set: setOf(sizes, command.opts<Flags>()), items: [], merged: [] };
}

/** The project of `--config`, or else the one that is found, with the command line over its keys. */
export async function projectFor(
  command: Command,
  { sizes, pieces = [] }: Operands,
): Promise<Project | undefined> {
  const { projectOf } = await import("./project.ts");
  const { flagsOf } = await import("./settings.ts");
  const replaced = pieces.length > 0 ? { pieces: undefined, sizes: [] } : {};
  const flags = { ...replaced, ...flagsOf(command), ...sizes && { sizes } };
  const project = await projectOf(flags, command.opts<Flags>().config);
  return project.file ? project : undefined;
}

/** The error of a command whose conditions, or whose settings, have left it no piece. */
export function noneLeft({ project }: Subject): Error {
  const what = project ? `the sizes, where and fits of ${project.file} and the flags` : "--where";
  return new Error(`none of the pieces meets ${what}`);
}

/** `--where` alone reads no settings, though in a project it was likely meant to narrow them. */
async function adviceFor(config: ConfigFlag): Promise<string> {
  const file = config === undefined && (await import("./project.ts")).findSettingsFile();
  return file ? `; or to narrow the project's set, add --config ${file}` : "";
}

function refuseToReplace(output: string | undefined, inputs: readonly string[]): void {
  const replaced = replacedBy(output);
  if (replaced && inputs.some((path) => fileIdOf(path) === fileIdOf(replaced))) {
    throw new Error(`will not replace ${output}, since it is read; write to another file`);
  }
}
