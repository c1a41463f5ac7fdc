/** How `check` uses a project. It stops rather than guess whether the project's settings apply. */

import { dirname, resolve } from "node:path";
import type { Command } from "commander";
import { identical } from "../../../piece/piece.ts";
import { type PieceSet, piecesIn } from "../../../sets/set.ts";
import type { Skipped } from "../../../submission/submission.ts";
import { type FolderNode, isHidden, type Node } from "../../../submission/tree.ts";
import { pathsBelow } from "../../io/disk.ts";
import { fileIdOf } from "../../io/files.ts";
import { explain, note } from "../../io/terminal.ts";
import { isOfSite, tablesOf } from "../../project/files.ts";
import type { ConfigFlag, Project } from "../../project/project.ts";
import { setOfProject } from "../../project/set.ts";
import { statedSubject, statesSet, type Subject } from "../../project/subject.ts";
import { projectFor, takeSet } from "../../project/taken.ts";

interface Flags {
  readonly sizes?: readonly number[];
  readonly config?: ConfigFlag;
  readonly class?: true;
}

/** Up to this size, two sets that are stated differently are listed to see if they are the same. */
const LARGEST_COMPARED = 10;
const STDIN = 0;

/** The set to grade the `paths` against: the project's, or the one that the flags state. */
export async function trueSetFor(command: Command, paths: readonly string[]): Promise<Subject> {
  const { sizes, config, class: isClass = false } = command.opts<Flags>();
  const stated = (): Subject => statedSubject(command, { sizes });
  const isInDoubt = config === undefined && statesSet(command, { sizes });
  const offeringToDoWithout = (cause: unknown): never => {
    if (!isInDoubt) throw cause;
    throw new Error(`${explain(cause)}; to grade without the settings, add --no-config`, { cause });
  };
  const project = await projectFor(command, { sizes }).catch(offeringToDoWithout);
  if (!project) return stated();

  const tables = paths.filter(tableTest(project, isClass));
  if (tables.length === paths.length) {
    note(`Used no settings, since ${tables[0]} holds the pieces that ${project.file} names.`);
    return stated();
  }
  if (isInDoubt) {
    const [own, { set }] = [stated(), await setOfProject(project).catch(offeringToDoWithout)];
    if (areSame(own.set, set)) return own;
    throw new Error(
      `${project.file} would change the true set; add --config ${project.file} to grade by it, ` +
        "or --no-config to grade by the flags alone",
    );
  }
  if (tables[0]) {
    throw new Error(
      `${tables[0]} holds the pieces that ${project.file} names, and would always pass; ` +
        "check it on its own, or add --no-config",
    );
  }
  return { ...await takeSet(project, command), project };
}

/**
 * Gives a test of whether a path is, or holds, one of the project's own tables of pieces. A class's
 * folder may hold them, since `withoutProject` takes them out.
 */
function tableTest(project: Project, isClass: boolean): (path: string) => boolean {
  const tables = idsOfTables(project);
  return (path) =>
    tables.size > 0 &&
    (path === "-" ? [STDIN] : [path, ...isClass ? [] : pathsBelow(path)])
      .some((file) => tables.has(fileIdOf(file)));
}

function idsOfTables(project: Project): Set<string | undefined> {
  return new Set(tablesOf(project).map(fileIdOf).filter(Boolean));
}

/** Whether two sets are sure to have the same pieces. */
function areSame(one: PieceSet, other: PieceSet): boolean {
  const statementOf = ({ sizes, rules, where = [], fits, own }: PieceSet): string =>
    JSON.stringify([sizes, rules, where, fits, own]);
  if (statementOf(one) === statementOf(other)) return true;
  const isComparable = one.rules.equivalence === other.rules.equivalence &&
    `${one.sizes}` === `${other.sizes}` && Math.max(...one.sizes) <= LARGEST_COMPARED;
  if (!isComparable) return false;
  const others = piecesIn(other);
  return piecesIn(one).every((piece) => {
    const { value } = others.next();
    return value && identical(piece, value);
  }) && others.next().done === true;
}

/**
 * A class's folder without the project's settings, tables, pages and site, which are no student's
 * work. A subfolder that has no other work in it is left out whole.
 */
export async function withoutProject(
  root: FolderNode,
  project: Project,
): Promise<{ folder: FolderNode; leftOut: Skipped[] }> {
  const tables = idsOfTables(project);
  const isOwn = (path: string): boolean => tables.has(fileIdOf(path)) || isOfSite(project, path);
  const own = new Set(pathsBelow(root.path).filter(isOwn).map((path) => resolve(path)));
  const holders = new Set<string>();
  for (let path of own) while (!holders.has(path = dirname(path))) holders.add(path);

  async function sift(folder: FolderNode): Promise<{ kept: Node[]; dropped: string[] }> {
    const [kept, dropped]: [Node[], string[]] = [[], []];
    for (const node of await folder.list()) {
      if (own.has(resolve(node.path))) dropped.push(node.path);
      else if ("list" in node && holders.has(resolve(node.path))) {
        const inner = await sift(node);
        const hasWork = inner.kept.some(({ name }) => !isHidden(name) && !/^readme\b/i.test(name));
        if (hasWork) kept.push({ ...node, list: () => Promise.resolve(inner.kept) });
        dropped.push(...hasWork ? inner.dropped : [node.path]);
      } else kept.push(node);
    }
    return { kept, dropped };
  }
  if (own.size === 0) return { folder: root, leftOut: [] };
  const { kept, dropped } = await sift(root);
  return {
    folder: { ...root, list: () => Promise.resolve(kept) },
    leftOut: dropped.map((path) => ({ path, reason: "it belongs to the project" })),
  };
}
