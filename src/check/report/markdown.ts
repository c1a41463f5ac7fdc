/**
 * A report for a job summary or a pull request. Text from files goes only in code spans and blocks.
 */

import type { Report, ReportView } from "./view.ts";
import { stamped } from "../../submission/own_reports.ts";
import { numeral } from "../../util/words.ts";
import { printable } from "../../util/text.ts";
import { sectionLines } from "./text.ts";

/** GitHub takes 65,536 characters in a comment. This leaves room for a few lines around ours. */
const MAX_REPORT_BYTES = 58_000;
/** Blocks are cut at this length, even with --all, so that one file leaves room for the others. */
const MAX_BLOCK_LINES = 120;
const MAX_SHOWN_LENGTH = 300;
/** A report with more drawings than this has them folded. */
const MOST_UNFOLDED = 6;

/** `badMark` begins the heading of a report that is not fine. */
export function markdownReport(
  { isFine, headline, rules, views }: Report,
  badMark = "❌ ",
): string {
  const head = `## ${isFine ? "✅ " : badMark}${escaped(headline)}\n\n${escaped(rules)}\n`;
  const areFolded =
    views.flatMap(({ sections }) => sections.flatMap(({ items }) => items)).length > MOST_UNFOLDED;
  // What is wrong comes first, in case the end is cut.
  const parts = views.toSorted((a, b) =>
    Number(a.status === "correct") - Number(b.status === "correct")
  )
    .map((view) => `\n${viewBlocks(view, areFolded).join("\n\n")}\n`);
  let bytes = byteLength(head);
  const shown = parts.filter((part) => (bytes += byteLength(part)) <= MAX_REPORT_BYTES);
  const rest = parts.length - shown.length;
  const more = rest > 0 ? `\n… and ${numeral(rest)} more, left out for length.\n` : "";
  return stamped(head + shown.join("") + more);
}

function viewBlocks(view: ReportView, areFolded: boolean): string[] {
  const { path, status, headline, summary, hints, sections, notes } = view;
  const details = (title: string, lines: readonly string[], isOpen: boolean): string =>
    `<details${isOpen ? " open" : ""}><summary>${title}</summary>\n\n${
      codeBlock(lines)
    }\n\n</details>`;
  return [
    `### ${codeSpan(path)}${headline && `: ${escaped(headline)}`}`,
    ...summary ? [status === "unreadable" ? codeBlock([summary]) : escaped(summary)] : [],
    ...hints.map((hint) => `> ${escaped(hint).replaceAll("\n", "\\\n> ")}`),
    ...sections.map((one) => details(one.heading, sectionLines(one).slice(1), !areFolded)),
    ...notes.length > 0 ? [details("How it was read", notes, false)] : [],
  ];
}

/** Escapes our own words for Markdown, since they may mention a symbol such as `*`. */
function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~&]/g, "\\$&");
}

function codeSpan(text: string): string {
  const line = cut(text);
  return `${fenceFor(line, 1)} ${line} ${fenceFor(line, 1)}`;
}

function codeBlock(lines: readonly string[]): string {
  const kept = lines.length > MAX_BLOCK_LINES
    ? [...lines.slice(0, MAX_BLOCK_LINES), "… and more"]
    : lines;
  const text = kept.map(cut).join("\n");
  return `${fenceFor(text, 3)}text\n${text}\n${fenceFor(text, 3)}`;
}

/** A fence longer than any run of backticks in the text, so that the text cannot close it. */
function fenceFor(text: string, least: number): string {
  return "`".repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map(({ length }) => length + 1)));
}

function cut(line: string): string {
  const text = printable(line);
  return text.length > MAX_SHOWN_LENGTH
    ? `${text.slice(0, MAX_SHOWN_LENGTH).toWellFormed()}…`
    : text;
}

function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}
