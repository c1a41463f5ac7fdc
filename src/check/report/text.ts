/** Verdicts for a terminal, with each fault drawn beside its description. */

import { artRows } from "../../formats/write.ts";
import { describeRules, type Rules } from "../../piece/rules.ts";
import { toText } from "../../util/text.ts";
import { describeBatch, type ReportItem, type ReportView, type Section } from "./view.ts";

/** How many faults of one kind are drawn, unless all are asked for. */
export const SHOWN = 10;

export function textReport(views: readonly ReportView[], rules: Rules): string {
  return toText([
    `Rules: ${describeRules(rules)}`,
    ...views.flatMap((view) => ["", ...viewLines(view)]),
    ...views.length > 1 ? ["", describeBatch(views.map(({ status }) => status))] : [],
  ]);
}

export function viewLines(
  { path, headline, summary, notes, hints, sections }: ReportView,
): string[] {
  return [
    headline ? `${path}: ${headline}` : path,
    ...indent([
      ...summary ? [summary] : [],
      ...notes,
      ...hints.flatMap((hint) => `Hint: ${hint}`.split("\n")),
      ...sections.flatMap((section) => ["", ...sectionLines(section)]),
    ]),
  ];
}

export function sectionLines({ heading, items, more }: Section): string[] {
  const width = items.reduce((widest, { piece }) => Math.max(widest, piece?.width ?? 1), 0);
  const lines = items.flatMap((item) => ["", ...itemLines(item, width)]).slice(1);
  return [heading, ...indent([...lines, ...more ? ["", more] : []])];
}

function itemLines({ piece, heading, lines }: ReportItem, width: number): string[] {
  const drawing = piece ? artRows(piece) : ["?"];
  return sideBySide([[drawing[0].padEnd(width), ...drawing.slice(1)], [heading, ...lines]]);
}

/** Columns of lines, set next to each other. */
export function sideBySide(columns: readonly (readonly string[])[]): string[] {
  const widths = columns.map((lines) => Math.max(...lines.map(({ length }) => length)));
  return Array.from(
    { length: Math.max(...columns.map(({ length }) => length)) },
    (_, y) => columns.map((lines, x) => (lines[y] ?? "").padEnd(widths[x])).join("   ").trimEnd(),
  );
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}
