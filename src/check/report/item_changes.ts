/** The changes to a table's items in words, for `diff`, `build --check` and a build's summary. */

import { artRows } from "../../formats/write.ts";
import { idOf } from "../../piece/notation.ts";
import { fromCells } from "../../piece/piece.ts";
import type { Item } from "../../sets/item.ts";
import { groupBy } from "../../util/collections.ts";
import { excerpt } from "../../util/text.ts";
import { numeral, plural } from "../../util/words.ts";
import type { ItemChange } from "../item_changes.ts";
import { indent, sideBySide } from "./text.ts";
import { type ReportItem, type Section, sectionOf } from "./view.ts";

const HEADINGS = {
  added: "Added",
  removed: "Removed",
  renamed: "Renamed",
  recoloured: "Recoloured",
  turned: "Turned",
  redrawn: "Redrawn",
  field: "Fields that differ",
} as const;
const LONGEST_VALUE = 120;
const MOST_TOLD = 20;

/** A section for each kind of change, with at most `limit` drawings. */
export function itemSections(changes: readonly ItemChange[], limit: number): Section[] {
  return Array.from(
    groupBy(changes, ({ kind }) => kind),
    ([kind, ofKind]) => sectionOf(HEADINGS[kind], ofKind.length, ofKind.slice(0, limit).map(drawn)),
  );
}

/** The changes for a terminal, with a drawing only where words would not do. */
export function changeLines(changes: readonly ItemChange[]): string[] {
  const lines = changes.slice(0, MOST_TOLD).flatMap((change) => {
    const { piece, heading } = drawn(change);
    const verb = change.kind === "field" ? "Changed" : HEADINGS[change.kind];
    if (!isOfDrawing(change)) return `${verb} ${heading}`;
    const after = artRows(fromCells(change.after!.cells));
    return [
      `${verb} ${nameOf(change.after!)}:`,
      ...indent(sideBySide([artRows(piece!), ["→"], after])),
    ];
  });
  const more = changes.length > MOST_TOLD
    ? [`… and ${numeral(changes.length - MOST_TOLD)} more`]
    : [];
  return [`Changed in the set: ${tallyOf(changes)}.`, ...indent([...lines, ...more])];
}

function isOfDrawing({ kind }: ItemChange): boolean {
  return kind === "turned" || kind === "redrawn";
}

/** Such as "1 added, 2 recoloured, 1 field differs". */
export function tallyOf(changes: readonly ItemChange[]): string {
  return Array.from(
    groupBy(changes, ({ kind }) => kind),
    ([kind, { length }]) =>
      kind === "field"
        ? plural(length, "field differs", "fields differ")
        : `${numeral(length)} ${kind}`,
  ).join(", ");
}

function drawn(change: ItemChange): ReportItem {
  const { kind, before, after } = change;
  const [piece, name] = [fromCells((before ?? after)!.cells), nameOf((after ?? before)!)];
  if (!isOfDrawing(change)) {
    return {
      piece,
      heading: kind === "renamed" ? valuesOf(change) : name + valuesOf(change),
      lines: [],
    };
  }
  const [heading, ...lines] = sideBySide([["→"], artRows(fromCells(after!.cells)), [name]]);
  return { piece, heading, lines };
}

/** The old and the new value, such as `"A" → "B"`, for a change that no drawing shows. */
function valuesOf({ kind, before, after, field }: ItemChange): string {
  const both = (was: string | undefined, is: string | undefined, none: string): string =>
    [was, is].map((value) => excerpt(value ?? none, LONGEST_VALUE)).join(" → ");
  const quoted = (item?: Item): string | undefined => item?.label && `"${item.label}"`;
  if (kind === "renamed") return both(quoted(before), quoted(after), "no label");
  if (kind === "recoloured") return `: ${both(before!.colour, after!.colour, "no colour")}`;
  return field ? `: ${excerpt(field.name)} ${both(field.was, field.is, "absent")}` : "";
}

function nameOf({ label, cells }: Item): string {
  return excerpt(label ?? idOf(fromCells(cells)), LONGEST_VALUE);
}
