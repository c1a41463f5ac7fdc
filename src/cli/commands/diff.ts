/** `piecework diff`: compares two files as sets of pieces. */

import { type Command, Option } from "commander";
import { compare, comparedSetOf } from "../../check/difference.ts";
import type { ComparedSet, Comparison, Unshared } from "../../check/difference.ts";
import { changesSection, renamedSection, surplusSections } from "../../check/report/difference.ts";
import { unsharedSection } from "../../check/report/difference.ts";
import { jsonComparison } from "../../check/report/json.ts";
import { markdownReport } from "../../check/report/markdown.ts";
import { SHOWN, viewLines } from "../../check/report/text.ts";
import { EMPTY_VIEW, readingNotes, type ReportView } from "../../check/report/view.ts";
import { describeRules, type Rules } from "../../piece/rules.ts";
import { stamped } from "../../submission/own_reports.ts";
import { toText } from "../../util/text.ts";
import { numeral, plural } from "../../util/words.ts";
import { rulesOf } from "../args/options.ts";
import { fromOption, type ReadOptions, refuseStdinTwice, requireSubmission } from "../io/input.ts";
import { isTerminal } from "../io/output.ts";
import { print } from "../io/terminal.ts";

const REPORTS = ["text", "markdown", "json"] as const;

interface Options extends ReadOptions {
  readonly report: typeof REPORTS[number];
  readonly all?: true;
}

export function define(command: Command): void {
  command.description("Compare two files as sets of pieces")
    .argument("<A>")
    .argument("<B>")
    .addOption(new Option("--report <KIND>", "how to report").choices(REPORTS).default("text"))
    .option("--all", "list every difference, where a long list would be cut")
    .addOption(fromOption())
    .addHelpText("after", HELP)
    .action(run);
}

const HELP = `
Position, rotation, order and format make no difference. The status is 1 if a
piece is in only one of the two, or if an entry is no piece and so cannot be
compared. Duplicates, other labels and JSON fields that differ are reported, and do
not change it.

  piecework diff mine.txt out/exports/pieces-7.json`;

async function run(pathA: string, pathB: string, options: Options): Promise<void> {
  const rules = rulesOf(options);
  refuseStdinTwice([pathA, pathB]);
  const setAt = async (path: string): Promise<ComparedSet> =>
    comparedSetOf(await requireSubmission(path, options, { withFields: true }), rules.equivalence);
  const [a, b] = [await setAt(pathA), await setAt(pathB)];
  const all = compare(a, b, options.all ? Infinity : undefined);
  // A field that only one file has, such as a game's colour, is no change to a piece.
  const comparison = { ...all, changes: all.changes.filter(({ a, b }) => a && b) };
  const { shared, onlyInA, onlyInB, renamed, changes } = comparison;
  const isFine = onlyInA.total + onlyInB.total + a.invalid + b.invalid === 0;
  // Markdown shows a path only as code.
  const nameOf = (path: string): string => options.report === "markdown" ? "this file" : path;
  const views = viewsOf(comparison, rules, options.all ? Infinity : SHOWN, nameOf);
  const but = [
    ...renamed.length > 0 ? [plural(renamed.length, "is renamed", "are renamed")] : [],
    ...changes.length > 0 ? [plural(changes.length, "field differs", "fields differ")] : [],
    ...a.invalid + b.invalid > 0
      ? [plural(a.invalid + b.invalid, "entry is no piece", "entries are no pieces")]
      : [],
  ];
  const headline = (nameA: string, nameB: string): string =>
    (onlyInA.total + onlyInB.total === 0
      ? `Both hold the same ${plural(shared, "piece")}`
      : `${plural(shared, "piece")} in both, ${numeral(onlyInA.total)} only in ${nameA}, ${
        numeral(onlyInB.total)
      } only in ${nameB}`) +
    (but.length > 0 ? `, but ${but.join(" and ")}.` : ".");
  const text = (): string =>
    toText([headline(pathA, pathB), ...views.flatMap((view) => ["", ...viewLines(view)])]);
  print({
    text: () => isTerminal(undefined) ? text() : stamped(text()),
    markdown: () =>
      markdownReport({
        isFine,
        headline: headline("the first", "the second"),
        rules: describeRules(rules),
        views,
      }),
    json: () => jsonComparison(comparison, rules, isFine),
  }[options.report]());
  Deno.exitCode = isFine ? 0 : 1;
}

function viewsOf(
  { a, b, onlyInA, onlyInB, renamed, changes }: Comparison,
  rules: Rules,
  limit: number,
  nameOf: (path: string) => string,
): ReportView[] {
  const paths = [a.submission.path, b.submission.path] as const;
  const viewOf = (side: ComparedSet, only: Unshared, isLast: boolean): ReportView => {
    const { path, names } = side.submission;
    const sections = [
      unsharedSection(`Only in ${nameOf(path)}`, only, names, rules, limit),
      ...surplusSections(side, rules, limit),
      ...isLast
        ? [renamedSection(renamed, paths, limit), changesSection(changes, paths, limit)]
        : [],
    ].filter(({ items }) => items.length > 0);
    return { ...EMPTY_VIEW, path, notes: readingNotes(side.submission), sections };
  };
  return [viewOf(a, onlyInA, false), viewOf(b, onlyInB, true)];
}
