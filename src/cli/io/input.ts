/** Opening the files and folders that a command is given. */

import { globSync } from "node:fs";
import { Option } from "commander";
import { describeHint } from "../../check/report/advice.ts";
import { describeUnreadable } from "../../check/report/view.ts";
import { type Unreadable, unreadable } from "../../check/verdict.ts";
import { joined } from "../../formats/chunks.ts";
import { READ_FORMATS, type ReadFormat } from "../../formats/layout.ts";
import type { Rules } from "../../piece/rules.ts";
import type { ReadSettings } from "../../submission/contents.ts";
import { gather } from "../../submission/gather.ts";
import { failureOf, pool } from "../../submission/pool.ts";
import type { Submission } from "../../submission/submission.ts";
import type { FileNode, FolderNode } from "../../submission/tree.ts";
import { sniff, SUBMISSION_LIMIT } from "../../submission/zip.ts";
import { runToEnd } from "../../util/task.ts";
import { nodeAt, pathsBelow } from "./disk.ts";
import { fileIdOf } from "./files.ts";
import { Failure } from "./terminal.ts";

export interface ReadOptions extends Rules {
  readonly from?: ReadFormat;
}

export function fromOption(): Option {
  return new Option("--from <FORMAT>", "read as this, in place of detection").choices(READ_FORMATS);
}

/** The operands, with patterns such as `class/*` expanded, which cmd and PowerShell leave to us. */
export function expandPaths(operands: readonly string[]): string[] {
  refuseStdinTwice(operands);
  return operands.flatMap((path) => {
    const matches = /[*?]/.test(path) && !fileIdOf(path) ? globSync(path).sort() : [];
    return matches.length > 0 ? matches : path;
  });
}

export function refuseStdinTwice(operands: readonly string[]): void {
  if (operands.filter((path) => path === "-").length > 1) {
    throw new Error("standard input (-) can be read only once");
  }
}

/** What an operand names. A zip that comes through a pipe is held, so that it can be opened twice. */
export async function operandAt(path: string): Promise<FileNode | FolderNode> {
  const node = nodeAt(path);
  if (path !== "-" || "list" in node) return node;
  const [isZip, file] = await sniff(node);
  const chunks = isZip && [joined(await file.read(), SUBMISSION_LIMIT.bytes)];
  return chunks ? { ...file, read: () => Promise.resolve(chunks) } : file;
}

/** Reads an operand that the command cannot do without. */
export async function requireSubmission(
  path: string,
  options: ReadOptions,
  settings: ReadSettings = {},
): Promise<Submission> {
  const gathered = await gather(nodeAt(path), { ...settings, from: options.from });
  const submission = runToEnd(pool(gathered, options));
  const failure = failureOf(submission);
  if (failure === undefined) return submission;
  throw failureFor(`cannot read ${path}`, unreadable(submission, failure));
}

export function failureFor(what: string, outcome: Unreadable): Failure {
  const advice = outcome.hints.flatMap((hint) => describeHint(hint).split("\n"));
  return new Failure(`${what}: ${describeUnreadable(outcome)}`, advice);
}

/**
 * The paths by which the operands, or the folders among them, lead to the same file as `output`,
 * which is a path or the number of a standard stream.
 */
export function inputsAt(
  output: string | number | undefined,
  operands: readonly string[],
): string[] {
  const target = output && fileIdOf(output);
  if (target === undefined) return [];
  return operands.flatMap((path) => path === "-" ? path : [path, ...pathsBelow(path)])
    .filter((path) => fileIdOf(path === "-" ? 0 : path) === target);
}
