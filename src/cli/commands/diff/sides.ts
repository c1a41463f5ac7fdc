/** The two sides of `diff`, each as a set of shapes and, if it is an author's table, as items. */

import { type ComparedSet, comparedSetOf, type Comparison } from "../../../check/difference.ts";
import { changesOfItems, type ItemChange } from "../../../check/item_changes.ts";
import { type Duplicate, unreadable } from "../../../check/verdict.ts";
import type { Finding } from "../../../formats/read.ts";
import { isExported, isItemRecord } from "../../../formats/table/exported.ts";
import type { Pairs } from "../../../formats/table/pairs.ts";
import { readTable } from "../../../formats/table/table.ts";
import { decode } from "../../../piece/notation.ts";
import type { Piece } from "../../../piece/piece.ts";
import type { Equivalence } from "../../../piece/rules.ts";
import { type Item, itemsUnder, shapeIdOf } from "../../../sets/item.ts";
import { factsText } from "../../../sets/own.ts";
import { withItemsOnce } from "../../../submission/exports_folder.ts";
import { gather } from "../../../submission/gather.ts";
import { failureOf } from "../../../submission/pool.ts";
import { groupBy } from "../../../util/collections.ts";
import { rulesOf } from "../../args/options.ts";
import { nodeAt } from "../../io/disk.ts";
import { failureFor, type ReadOptions } from "../../io/input.ts";
import { isDescribed, poolTables } from "../../io/table_pool.ts";

export interface SideOptions extends ReadOptions {
  readonly pairs?: Pairs;
}

export interface Side extends ComparedSet {
  /** Its items, unless it says nothing of its shapes but what `pieces-N.json` would. */
  readonly items: readonly Item[] | undefined;
  /** The duplicates that are neither a state nor another item of the same shape. */
  readonly repeats: readonly Duplicate[];
}

/** A longer file is compared only as a set of shapes, which takes far less memory. */
const MOST_ITEMS = 200_000;

export async function sideAt(path: string, options: SideOptions): Promise<Side> {
  const { equivalence, from, pairs } = options;
  const found: { item: Item; file: string; line: number }[] = [];
  const ofShapes = new Set<string>();
  const onFinding = (finding: Finding, file: string): void => {
    if (finding.kind !== "valid" || ofShapes.has(file)) return;
    const { item, line, value } = finding;
    const isOfExport = value && isExported(value) && !isItemRecord(value);
    if (isOfExport || found.length > MOST_ITEMS) ofShapes.add(file);
    else if (item) found.push({ item, file, line });
  };
  const gathered = await gather(nodeAt(path), {
    from,
    read: (chunks, format) => readTable(chunks, format, pairs),
    withFields: true,
    onFinding,
  });
  const itemsIn = (path: string): Item[] =>
    found.filter(({ file }) => file === path).map(({ item }) => item);
  const submission = poolTables(withItemsOnce(gathered), itemsIn, rulesOf(options));
  const failure = failureOf(submission);
  if (failure) throw failureFor(`cannot read ${path}`, unreadable(submission, failure));

  const compared = comparedSetOf(submission, equivalence);
  const paths = new Set(submission.files.map(({ path }) => path));
  const kept = found.filter(({ file }) => paths.has(file));
  const isTable = paths.isDisjointFrom(ofShapes) &&
    kept.some(({ item }) => isDescribed(item));
  if (!isTable) return { ...compared, items: undefined, repeats: [] };
  const alike = groupBy(kept, ({ item }) => shapeIdOf(item.cells, equivalence) + factsText(item));
  const again = [...alike.values()].flatMap((group) => group.slice(1));
  const places = new Set(again.map(({ file, line }) => `${line} ${file}`));
  return {
    ...compared,
    items: [...alike.values()].flatMap(([{ item }]) => itemsUnder(item, equivalence)),
    repeats: compared.duplicates.filter(({ file, line }) => places.has(`${line} ${file}`)),
  };
}

/**
 * The changes from one table to another, if both sides are tables. A layout with no place for
 * fields has lost none, and a file with no label at all has renamed nothing.
 */
export function itemChangesBetween(
  a: Side,
  b: Side,
  equivalence: Equivalence,
): ItemChange[] | undefined {
  if (!a.items || !b.items) return undefined;
  const haveLabels = [a.items, b.items].every((items) => items.some(({ label }) => label));
  const haveFields = [a, b].flatMap(({ submission }) => submission.files)
    .every(({ layout }) => layout?.format !== "art" && layout?.format !== "grid");
  return changesOfItems(a.items, b.items, equivalence).filter(({ kind }) =>
    kind === "renamed" ? haveLabels : haveFields || (kind !== "recoloured" && kind !== "field")
  );
}

/** A comparison whose labels and fields are those of some items' changes, if there are any. */
export function withItemChanges(
  shapes: Comparison,
  changes: readonly ItemChange[] | undefined,
  equivalence: Equivalence,
): Comparison {
  // A field that only one file has, such as a game's colour, is no change to a shape.
  if (!changes) return { ...shapes, changes: shapes.changes.filter(({ a, b }) => a && b) };
  const pieceOf = ({ cells }: Item): Piece => decode(shapeIdOf(cells, equivalence));
  return {
    ...shapes,
    renamed: changes.filter(({ kind }) => kind === "renamed")
      .map(({ before, after }) => ({ piece: pieceOf(after!), a: before!.label, b: after!.label })),
    changes: changes.flatMap(({ kind, before, after, field }) => {
      const [a, b] = [before, after].map((item) => JSON.stringify(item?.colour));
      if (kind === "recoloured") return { piece: pieceOf(after!), field: "color", a, b };
      return field ? { piece: pieceOf(after!), field: field.name, a: field.was, b: field.is } : [];
    }),
  };
}
