/** What the files among the operands give: items for `pack` and `puzzle`, and pieces for `tile`. */

import { invalidEntriesOf } from "../../submission/contents.ts";
import { piecesOf, type Submission } from "../../submission/submission.ts";
import type { Piece } from "../../piece/piece.ts";
import type { Rules } from "../../piece/rules.ts";
import type { Item } from "../../sets/item.ts";
import { expandPaths, inputsAt, requireSubmission } from "./input.ts";
import { replacedBy } from "./output.ts";
import type { Table, TableOptions } from "./table_input.ts";
import { note } from "./terminal.ts";

/** Throws if the files cannot all be read, or if one would be lost to the output. */
export function checkInputs(paths: readonly string[], output: string | undefined): void {
  const expanded = expandPaths(paths);
  const [input] = inputsAt(replacedBy(output), expanded);
  if (input) throw new Error(`will not replace ${output}, since it is read; write to another file`);
}

/** The items of the tables that a path or pattern names. */
export async function itemsInFile(pattern: string, options: TableOptions): Promise<Item[]> {
  const { doubtOfPairs, tableAt } = await import("./table_input.ts");
  const tables: Table[] = [];
  for (const path of expandPaths([pattern])) {
    tables.push(await tableAt(path, { ...options, skipsCopies: true }));
  }
  const given = tables.flatMap(({ given }) => given);
  const doubt = doubtOfPairs(given, options);
  if (doubt) {
    note(`${doubt}; add --pairs row,column or --pairs x,y-up, or --pairs x,y if that is so.`);
  }
  return given.map(({ item }) => item);
}

/** A file is taken whole or not at all. */
export async function piecesInFile(pattern: string, rules: Rules): Promise<Iterable<Piece>> {
  const { readTable } = await import("../../formats/table/table.ts");
  const submissions: Submission[] = [];
  for (const path of expandPaths([pattern])) {
    const submission = await requireSubmission(path, rules, { read: readTable });
    for (const file of submission.files) {
      const [invalid] = invalidEntriesOf(file);
      if (!invalid) continue;
      throw new Error(`line ${invalid.line} of ${file.path} is not a piece: ${invalid.detail}`);
    }
    for (const { path, reason } of submission.skipped) note(`${path}: skipped, since ${reason}`);
    submissions.push(submission);
  }
  return submissions.values().flatMap(piecesOf).map(({ piece }) => piece);
}
