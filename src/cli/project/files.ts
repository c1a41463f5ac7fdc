/** Which files on the disk are a project's: its tables, and the rest of what it reads or builds. */

import { basename, dirname, join } from "node:path";
import { isNamedLikeExport, SET_PATH } from "../../site/exports.ts";
import { isMarkdown } from "../../site/page_names.ts";
import { isHidden } from "../../submission/tree.ts";
import { isPiece } from "../args/piece_operand.ts";
import { isStamped } from "../commands/build/folder.ts";
import { pathsBelow } from "../io/disk.ts";
import { fileIdOf } from "../io/files.ts";
import { expandPaths } from "../io/input.ts";
import { type Project, SETTINGS_NAME } from "./project.ts";

/** The files and folders that one path or pattern in `pieces` names. */
export function pathsNamed(project: Project, pattern: string): string[] {
  return expandPaths([pattern]).filter((path) => path === pattern || !isNoTable(project, path));
}

/** The files and folders that `pieces` names, and the files in those folders. */
export function tablesOf(project: Project): string[] {
  const isTable = (path: string): boolean => !isHidden(basename(path)) && !isNoTable(project, path);
  return (project.settings.pieces ?? []).filter((operand) => !isPiece(operand))
    .flatMap((pattern) => pathsNamed(project, pattern))
    .flatMap((path) => [path, ...pathsBelow(path).filter(isTable)]);
}

/** Whether a file is known not to be a table: it is part of the site, or any `piecework.json`. */
export function isNoTable(project: Project, path: string): boolean {
  return basename(path) === SETTINGS_NAME || isOfSite(project, path);
}

/** Whether a file is the project's settings, pages or styles, or what a build wrote. */
export function isOfSite(project: Project, path: string): boolean {
  const { file, out, settings: { pages = [], intro, stylesheet } } = project;
  const isInSite = [out, join(out, "assets")].some((folder) => isSameFile(dirname(path), folder));
  return [file, intro?.path, stylesheet, ...pages.filter(isMarkdown)].some((own) =>
    own && isSameFile(path, own)
  ) ||
    isExport(project, path) ||
    (isInSite && /\.(?:html|js|css)$/.test(path) && isStamped(dirname(path), basename(path)));
}

/** Whether a path is an export of the project, or the folder of them. */
export function liesAmongExports(project: Project, path: string): boolean {
  return isExport(project, path) || isSameFile(path, join(project.out, "exports"));
}

function isExport({ out }: Project, path: string): boolean {
  const name = basename(path);
  return (isNamedLikeExport(name) || name === basename(SET_PATH)) &&
    isSameFile(dirname(path), join(out, "exports"));
}

function isSameFile(one: string, other: string): boolean {
  return (fileIdOf(one) ?? false) === fileIdOf(other);
}
