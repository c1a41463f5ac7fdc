/**
 * Which pieces `list`, `count`, `tile`, `pack`, `puzzle` and `check` are about: those that the
 * command line states, or else the project's. The code that reads settings and tables is loaded
 * only if the project's are wanted.
 */

import type { Command } from "commander";
import { type SetFlags, setOf } from "../args/set_options.ts";
import type { ConfigFlag, Project } from "./project.ts";
import type { ProjectSet } from "./set.ts";
import type { Operands } from "./taken.ts";

export interface Subject extends ProjectSet {
  /** The project whose settings were taken, if any. */
  readonly project?: Project;
}

interface Flags extends SetFlags {
  readonly config?: ConfigFlag;
}

/**
 * Whether the command line says which pieces it means. Settings are then read only with `--config`.
 */
export function statesSet(command: Command, { sizes, pieces = [] }: Operands): boolean {
  const { where, fits } = command.opts<Flags>();
  return Boolean(sizes ?? where ?? fits) || pieces.length > 0;
}

/** The pieces that a command is about. With none stated and no project, the error is `ifNone`. */
export async function subjectOf(
  command: Command,
  operands: Operands,
  ifNone: string,
): Promise<Subject> {
  const { config } = command.opts<Flags>();
  const { sizes, pieces = [] } = operands;
  const takesSettings = config === undefined ? !statesSet(command, operands) : config !== false;
  if (takesSettings) {
    const { projectFor, takeSet } = await import("./taken.ts");
    const project = await projectFor(command, operands);
    if (project) return { ...await takeSet(project, command), project };
  }
  if (!sizes && pieces.length === 0) throw new Error(ifNone + await adviceFor(config));
  return statedSubject(command, operands);
}

/** What the command line alone describes. */
export function statedSubject(command: Command, { sizes = [] }: Operands): Subject {
  return { set: setOf(sizes, command.opts<Flags>()), items: [], merged: [] };
}

/** The error of a command whose conditions, or whose settings, have left it no piece. */
export function noneLeft({ project }: Subject): Error {
  const what = project ? `the sizes, where and fits of ${project.file} and the flags` : "--where";
  return new Error(`none of the pieces meets ${what}`);
}

/**
 * Suggests `--config` in a project. `--where` alone reads no settings, which a user may not expect.
 */
async function adviceFor(config: ConfigFlag): Promise<string> {
  const file = config === undefined && (await import("./project.ts")).findSettingsFile();
  return file ? `; or to narrow the project's set, add --config ${file}` : "";
}
