/** The author's own pieces, from the PIECEs, files and folders of the setting `pieces`. */

import type { Rules } from "../../piece/rules.ts";
import { type Given, type OwnPieces, ownPiecesFrom } from "../../sets/own.ts";
import { isPiece, parseItem } from "../args/piece_operand.ts";
import { doubtOfPairs, tableAt } from "../io/table_input.ts";
import { isNoTable, liesAmongExports, pathsNamed, tablesOf } from "./files.ts";
import type { Inputs } from "./inputs.ts";
import type { Project } from "./project.ts";

export async function ownPiecesOf(
  project: Project,
  rules: Rules,
  inputs: Inputs,
): Promise<OwnPieces> {
  const { pieces = [], pairs } = project.settings;
  const options = { ...rules, pairs, isLeftOut: (path: string) => isNoTable(project, path) };
  const exported = pieces.find((operand) =>
    !isPiece(operand) && liesAmongExports(project, operand)
  );
  if (exported) throw new Error(`${exported} lies among the exports, which the build replaces`);
  inputs.add(() => tablesOf(project));
  const groups: (readonly Given[])[] = [];
  for (const operand of pieces) {
    if (isPiece(operand)) groups.push([{ item: parseItem(operand, rules), source: operand }]);
    else {
      for (const path of pathsNamed(project, operand)) {
        groups.push((await tableAt(path, options)).given);
      }
    }
  }
  const doubt = doubtOfPairs(groups.flat(), options);
  if (doubt) {
    throw new Error(`${doubt}; set pairs to row,column or x,y-up, or to x,y if that is so`);
  }
  return ownPiecesFrom(groups.flat(), rules);
}
