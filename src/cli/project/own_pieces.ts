/** The author's own pieces, from the PIECEs, files and folders of the setting `pieces`. */

import { basename, dirname, join } from "node:path";
import type { Rules } from "../../piece/rules.ts";
import { type Given, type OwnPieces, ownPiecesFrom } from "../../sets/own.ts";
import { isNamedLikeExport, SET_PATH } from "../../site/exports.ts";
import { isMarkdown } from "../../site/page_names.ts";
import { isHidden } from "../../submission/tree.ts";
import { listed, numeral } from "../../util/words.ts";
import { isPiece, parseItem } from "../args/piece_operand.ts";
import { isStamped } from "../commands/build/folder.ts";
import { pathsBelow } from "../io/disk.ts";
import { fileIdOf } from "../io/files.ts";
import { expandPaths } from "../io/input.ts";
import { doubtOfPairs, tableAt } from "../io/table_input.ts";
import { note } from "../io/terminal.ts";
import type { Inputs } from "./inputs.ts";
import { type Project, SETTINGS_NAME } from "./project.ts";

const MOST_NOTED = 10;

export async function ownPiecesOf(
  project: Project,
  rules: Rules,
  inputs: Inputs,
): Promise<OwnPieces> {
  const { pieces = [], pairs } = project.settings;
  const options = { ...rules, pairs, isLeftOut: (path: string) => isNoTable(project, path) };
  const pathsOf = (operand: string): string[] =>
    expandPaths([operand]).filter((path) => path === operand || !options.isLeftOut(path));
  for (const operand of pieces.filter((operand) => !isPiece(operand))) {
    if (isExport(project, operand) || isSameFile(operand, join(project.out, "exports"))) {
      throw new Error(`${operand} lies among the exports, which the build replaces`);
    }
    inputs.add(() =>
      pathsOf(operand).flatMap((path) => [
        path,
        ...pathsBelow(path).filter((file) => !isHidden(basename(file)) && !options.isLeftOut(file)),
      ])
    );
  }
  const groups: (readonly Given[])[] = [];
  for (const operand of pieces) {
    if (isPiece(operand)) groups.push([{ item: parseItem(operand, rules), source: operand }]);
    else for (const path of pathsOf(operand)) groups.push((await tableAt(path, options)).given);
  }
  const doubt = doubtOfPairs(groups.flat(), options);
  if (doubt) {
    throw new Error(`${doubt}; set pairs to row,column or x,y-up, or to x,y if that is so`);
  }
  const own = ownPiecesFrom(groups.flat(), rules);
  noteMerged(own);
  return own;
}

/** Whether a file in a folder of pieces is the project's settings, pages or styles, or what a build wrote. */
function isNoTable(project: Project, path: string): boolean {
  const { file, out, settings: { pages = [], intro, stylesheet } } = project;
  const isInSite = [out, join(out, "assets")].some((folder) => isSameFile(dirname(path), folder));
  return basename(path) === SETTINGS_NAME ||
    [file, intro?.path, stylesheet, ...pages.filter(isMarkdown)].some((own) =>
      own && isSameFile(path, own)
    ) ||
    isExport(project, path) ||
    (isInSite && /\.(?:html|js|css)$/.test(path) && isStamped(dirname(path), basename(path)));
}

function isExport({ out }: Project, path: string): boolean {
  const name = basename(path);
  return (isNamedLikeExport(name) || name === basename(SET_PATH)) &&
    isSameFile(dirname(path), join(out, "exports"));
}

function isSameFile(one: string, other: string): boolean {
  return (fileIdOf(one) ?? false) === fileIdOf(other);
}

function noteMerged({ merged }: OwnPieces): void {
  const nameOf = ({ item: { label }, source }: Given): string =>
    label ? `${label} (${source})` : source;
  for (const group of merged.slice(0, MOST_NOTED)) {
    note(`Merged ${listed(group.map(nameOf))}, which are one piece under these rules.`);
  }
  if (merged.length > MOST_NOTED) {
    note(`Merged the copies of ${numeral(merged.length - MOST_NOTED)} more pieces.`);
  }
}
