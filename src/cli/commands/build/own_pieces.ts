/** The author's own pieces, from the PIECEs and files of `--pieces`. */

import { dirname, resolve } from "node:path";
import { type Given, type OwnPieces, ownPiecesFrom } from "../../../sets/own.ts";
import { listed, numeral } from "../../../util/words.ts";
import { rulesOf } from "../../args/options.ts";
import { isPiece, parseItem } from "../../args/piece_operand.ts";
import { fileIdOf } from "../../io/files.ts";
import { expandPaths } from "../../io/input.ts";
import { doubtOfPairs, tableAt, type TableOptions } from "../../io/table_input.ts";
import { note } from "../../io/terminal.ts";

const MOST_NOTED = 10;

/** No file may lie in the `exports` folder, which the build replaces. */
export async function ownPiecesOf(
  operands: readonly string[],
  options: TableOptions,
  exports: string,
): Promise<OwnPieces> {
  const groups: (readonly Given[])[] = [];
  for (const operand of operands) {
    if (isPiece(operand)) groups.push([{ item: parseItem(operand, options), source: operand }]);
    for (const path of isPiece(operand) ? [] : expandPaths([operand])) {
      const { given, files } = await tableAt(path, options);
      const inExports = files.find((file) =>
        fileIdOf(dirname(resolve(file))) === (fileIdOf(exports) ?? "")
      );
      if (inExports) {
        throw new Error(`${inExports} lies among the exports, which the build replaces`);
      }
      groups.push(given);
    }
  }
  const doubt = doubtOfPairs(groups.flat(), options);
  if (doubt) {
    throw new Error(`${doubt}; set pairs to row,column or x,y-up, or to x,y if that is so`);
  }
  const own = ownPiecesFrom(groups.flat(), rulesOf(options));
  const nameOf = ({ item: { label }, source }: Given): string =>
    label ? `${label} (${source})` : source;
  for (const group of own.merged.slice(0, MOST_NOTED)) {
    note(`Merged ${listed(group.map(nameOf))}, which are one piece under these rules.`);
  }
  if (own.merged.length > MOST_NOTED) {
    note(`Merged the copies of ${numeral(own.merged.length - MOST_NOTED)} more pieces.`);
  }
  return own;
}
