/** Reading the pieces of `--pieces`. A file is taken whole, or stops the build. */

import { dirname, resolve } from "node:path";
import { unreadable } from "../../../check/verdict.ts";
import type { Item } from "../../../formats/read.ts";
import { isBare, isRefusal } from "../../../formats/refusal.ts";
import { idOf } from "../../../piece/notation.ts";
import { canonical } from "../../../piece/orientation.ts";
import type { Rules } from "../../../piece/rules.ts";
import { type Given, ownMembers } from "../../../sets/own.ts";
import type { Member } from "../../../sets/set.ts";
import { MAX_BUILT_PIECES } from "../../../site/catalogue.ts";
import { gather } from "../../../submission/gather.ts";
import { failureOf } from "../../../submission/pool.ts";
import { listed, numeral } from "../../../util/words.ts";
import { isPiece, parsePiece } from "../../args/piece_operand.ts";
import { nodeAt } from "../../io/disk.ts";
import { fileIdOf } from "../../io/files.ts";
import { expandPaths, failureFor } from "../../io/input.ts";
import { note } from "../../io/terminal.ts";

/** Room for every orientation of as many pieces as a build can hold. */
const MAX_OWN_ENTRIES = 8 * MAX_BUILT_PIECES;
const MOST_NOTED = 10;

/** The members that some PIECEs and files make. No file may lie in the `exports` folder. */
export async function ownPiecesOf(
  operands: readonly string[],
  rules: Rules,
  exports: string,
): Promise<Member[]> {
  const given: Given[][] = [];
  for (const operand of operands) {
    if (isPiece(operand)) given.push([{ piece: parsePiece(operand, rules), source: operand }]);
    else for (const path of expandPaths([operand])) given.push(await givenIn(path, rules, exports));
  }
  const { members, merged } = ownMembers(given.flat(), rules);
  const nameOf = ({ label, source }: Given): string => label ? `${label} (${source})` : source;
  for (const group of merged.slice(0, MOST_NOTED)) {
    note(`Merged ${listed(group.map(nameOf))}, which are one piece under these rules.`);
  }
  if (merged.length > MOST_NOTED) {
    note(`Merged the copies of ${numeral(merged.length - MOST_NOTED)} more pieces.`);
  }
  return members;
}

async function givenIn(path: string, rules: Rules, exports: string): Promise<Given[]> {
  const [given, others] = [[] as Given[], [] as [Item, string][]];
  const onItem = (item: Item, file: string): void => {
    const source = `${file} line ${item.line}`;
    if (item.kind === "valid") given.push({ piece: item.piece, label: item.label, source });
    else if (item.kind === "invalid" || item.isData) others.push([item, source]);
    if (given.length + others.length <= MAX_OWN_ENTRIES) return;
    throw new RangeError(`it has far more than the ${numeral(MAX_BUILT_PIECES)} pieces of a build`);
  };
  const gathered = await gather(nodeAt(path), { onItem });
  const failure = failureOf(gathered);
  if (failure) {
    throw failureFor(`cannot read ${path}`, { ...unreadable(gathered, failure), remedies: [] });
  }
  const ids = new Set(given.map(({ piece }) => idOf(canonical(piece, rules.equivalence))));
  for (const [item, source] of others) {
    if (item.kind === "invalid") throw new Error(`${source} is not a piece: ${item.detail}`);
    // A setting such as the piece to start with repeats one of the set, so nothing is lost with it.
    if (
      item.kind === "valid" ||
      (item.piece && ids.has(idOf(canonical(item.piece, rules.equivalence))))
    ) continue;
    throw new Error(
      `${source} may be a piece, but cannot be read as one of the set ("${item.text}"); ` +
        "write it as the others are written, or remove it",
    );
  }
  const inExports = gathered.files.find((file) =>
    fileIdOf(dirname(resolve(file.path))) === (fileIdOf(exports) ?? "")
  );
  if (inExports) {
    throw new Error(`${inExports.path} lies among the exports, which the build replaces`);
  }
  for (const file of gathered.skipped) {
    if (
      file.kind === "archive" ||
      (file.error && !isBare(file.error) && !isRefusal(file.error, "not-text"))
    ) {
      throw new Error(`cannot read ${file.path}: ${file.reason}`);
    }
    note(`Skipped ${file.path}: ${file.reason}.`);
  }
  return given;
}
