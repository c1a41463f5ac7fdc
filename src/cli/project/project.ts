/** Finding a project's settings file, and laying the flags over it. */

import { dirname, join, relative, resolve } from "node:path";
import { fileIdOf } from "../io/files.ts";
import { startFolder } from "../process/user_folder.ts";
import type { Inputs } from "./inputs.ts";
import { readSettings, type Settings } from "./settings.ts";

export const SETTINGS_NAME = "piecework.json";

export interface Project {
  /** The settings file, if one was read. */
  readonly file?: string;
  /** The file's settings, with any flag replacing the key of the same name. */
  readonly settings: Settings;
  /** The folder that a build writes. */
  readonly out: string;
}

/** The file of `--config`, or false for `--no-config`. Without either, one is looked for. */
export type ConfigFlag = string | false | undefined;

/**
 * Finds and reads the settings file, and lays the flags over it. Each place where the file could be
 * is added to `inputs`, so that a watch notices if one appears.
 */
export async function projectOf(
  flags: Settings,
  config: ConfigFlag,
  inputs?: Inputs,
): Promise<Project> {
  for (const path of config === undefined ? placesOfSettings() : config ? [config] : []) {
    inputs?.add(path);
  }
  const file = config === undefined ? findSettingsFile() : config || undefined;
  const settings = { ...file && await readSettings(file), ...flags };
  const beside = file && config === undefined ? join(dirname(file), "out") : inStartFolder("out");
  return { file, settings, out: settings.out ?? beside };
}

/** The nearest settings file, here or above. Under `deno task`, the checkout's comes next. */
export function findSettingsFile(): string | undefined {
  return placesOfSettings().find((path) => fileIdOf(path));
}

/**
 * Where to look for a settings file, nearest first. The search stops at a git repository's root.
 */
function placesOfSettings(): string[] {
  const places: string[] = [];
  for (let folder = resolve(".");; folder = dirname(folder)) {
    places.push(relative(".", join(folder, SETTINGS_NAME)));
    if (fileIdOf(join(folder, ".git")) || folder === dirname(folder)) break;
  }
  return [...new Set([...places, inStartFolder(SETTINGS_NAME)])];
}

/** A path in the folder in which the program was started, which is the checkout under `deno task`. */
export function inStartFolder(name: string): string {
  return relative(".", join(startFolder(), name)) || ".";
}
