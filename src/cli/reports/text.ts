/** Verdicts for a terminal, with each fault drawn beside its description. */

import { type Account, type Card, describeBatch, type Section } from "../../check/account.ts";
import { artRows } from "../../formats/write.ts";
import { describeRules, type Rules } from "../../piece/rules.ts";
import { printable } from "../terminal.ts";

/** How many faults of one kind are drawn, unless all are asked for. */
export const SHOWN = 10;

export function textReport(accounts: readonly Account[], rules: Rules): string {
  return toText([
    `Rules: ${describeRules(rules)}`,
    ...accounts.flatMap((account) => ["", ...accountLines(account)]),
    ...accounts.length > 1 ? ["", describeBatch(accounts)] : [],
  ]);
}

function accountLines({ path, headline, summary, notes, hints, sections }: Account): string[] {
  return [
    `${path}: ${headline}`,
    ...indent([
      summary,
      ...notes,
      ...hints.map((hint) => `Hint: ${hint}`),
      ...sections.flatMap((section) => ["", ...sectionLines(section)]),
    ]),
  ];
}

export function sectionLines({ heading, cards, more }: Section): string[] {
  const width = cards.reduce((widest, { piece }) => Math.max(widest, piece?.width ?? 1), 0);
  const lines = cards.flatMap((card) => ["", ...cardLines(card, width)]).slice(1);
  return [heading, ...indent([...lines, ...more ? ["", more] : []])];
}

function cardLines({ piece, heading, lines }: Card, width: number): string[] {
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

/** Lines as text that is safe to print, whatever a file or its name put in them. */
export function toText(lines: readonly string[]): string {
  return lines.map((line) => `${printable(line)}\n`).join("");
}
