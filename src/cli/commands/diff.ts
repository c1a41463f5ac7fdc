/** `piecework diff`: compares two files as sets of pieces, and two tables item by item. */

import { type Command, Option } from "commander";
import { compare } from "../../check/difference.ts";
import type { ComparedSet, Comparison, Unshared } from "../../check/difference.ts";
import type { ItemChange } from "../../check/item_changes.ts";
import { changesSection, renamedSection, surplusSections } from "../../check/report/difference.ts";
import { unsharedSection } from "../../check/report/difference.ts";
import { itemSections, tallyOf } from "../../check/report/item_changes.ts";
import { jsonComparison } from "../../check/report/json.ts";
import { markdownReport } from "../../check/report/markdown.ts";
import { SHOWN, viewLines } from "../../check/report/text.ts";
import { EMPTY_VIEW, readingNotes, type ReportView } from "../../check/report/view.ts";
import { describeRules, type Rules } from "../../piece/rules.ts";
import { stamped } from "../../submission/own_reports.ts";
import { toText } from "../../util/text.ts";
import { numeral, plural } from "../../util/words.ts";
import { rulesOf } from "../args/options.ts";
import { pairsOption } from "../args/set_options.ts";
import { fromOption, refuseStdinTwice } from "../io/input.ts";
import { isTerminal } from "../io/output.ts";
import { print } from "../io/terminal.ts";
import {
  itemChangesBetween,
  type Side,
  sideAt,
  type SideOptions,
  withItemChanges,
} from "./diff/sides.ts";

const REPORTS = ["text", "markdown", "json"] as const;

interface Options extends SideOptions {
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
    .addOption(pairsOption())
    .addHelpText("after", HELP)
    .action(run);
}

const HELP = `
The status is 1 if a shape is in only one of the two, or if an entry is no piece
and so cannot be compared. Position, rotation, order and format do not change it.
Two tables are also compared item by item, for what was added, removed, renamed,
recoloured or turned on the way from A to B, and for fields that differ.

  piecework diff mine.txt out/exports/pieces-7.json
  piecework diff before.json out/exports/set.json`;

async function run(pathA: string, pathB: string, options: Options): Promise<void> {
  const rules = rulesOf(options);
  refuseStdinTwice([pathA, pathB]);
  const [a, b] = [await sideAt(pathA, options), await sideAt(pathB, options)];
  const limit = options.all ? Infinity : SHOWN;
  const shapes = compare(a, b, options.all ? Infinity : undefined);
  const changes = itemChangesBetween(a, b, rules.equivalence);
  const comparison = withItemChanges(shapes, changes, rules.equivalence);
  const isFine = shapes.onlyInA.total + shapes.onlyInB.total + a.invalid + b.invalid === 0;
  // Markdown shows a path only as code.
  const nameOf = (path: string): string => options.report === "markdown" ? "this file" : path;
  const views = changes
    ? viewsOfItems([a, b], changes, rules, limit)
    : viewsOfShapes(comparison, rules, limit, nameOf);
  const text = (): string =>
    toText([
      headlineOf(comparison, changes, pathA, pathB),
      ...views.flatMap((view) => ["", ...viewLines(view)]),
    ]);
  print({
    text: () => isTerminal(undefined) ? text() : stamped(text()),
    // A difference is no fault, so it has no cross.
    markdown: () =>
      markdownReport({
        isFine: isFine && !changes?.[0],
        headline: headlineOf(comparison, changes, "the first", "the second"),
        rules: describeRules(rules),
        views,
      }, ""),
    json: () => jsonComparison(comparison, rules, isFine, changes),
  }[options.report]());
  Deno.exitCode = isFine ? 0 : 1;
}

function headlineOf(
  { a, b, shared, onlyInA, onlyInB, renamed, changes }: Comparison,
  ofItems: readonly ItemChange[] | undefined,
  nameA: string,
  nameB: string,
): string {
  const invalid = a.invalid + b.invalid;
  const faults = invalid > 0 ? [plural(invalid, "entry is no piece", "entries are no pieces")] : [];
  if (ofItems?.[0]) {
    return `From ${nameA} to ${nameB}: ${[tallyOf(ofItems), ...faults].join(", ")}.`;
  }
  const but = [
    ...renamed.length > 0 ? [plural(renamed.length, "is renamed", "are renamed")] : [],
    ...changes.length > 0 ? [plural(changes.length, "field differs", "fields differ")] : [],
    ...faults,
  ];
  const only = [
    `${numeral(onlyInA.total)} only in ${nameA}`,
    `${numeral(onlyInB.total)} only in ${nameB}`,
  ];
  const counts = onlyInA.total + onlyInB.total === 0
    ? `Both hold the same ${plural(shared, "piece")}`
    : `${plural(shared, "piece")} in both, ${only.join(", ")}`;
  return counts + (but.length > 0 ? `, but ${but.join(" and ")}.` : ".");
}

function viewOf(side: ComparedSet, sections: ReportView["sections"]): ReportView {
  const { submission } = side;
  const filled = sections.filter(({ items }) => items.length > 0);
  return {
    ...EMPTY_VIEW,
    path: submission.path,
    notes: readingNotes(submission),
    sections: filled,
  };
}

function viewsOfItems(
  sides: readonly Side[],
  changes: readonly ItemChange[],
  rules: Rules,
  limit: number,
): ReportView[] {
  return sides.map((side, i) => {
    const { repeats: duplicates } = side;
    const surplus = surplusSections(
      { ...side, duplicates, duplicate: duplicates.length },
      rules,
      limit,
    );
    return viewOf(side, [...i > 0 ? itemSections(changes, limit) : [], ...surplus]);
  });
}

function viewsOfShapes(
  { a, b, onlyInA, onlyInB, renamed, changes }: Comparison,
  rules: Rules,
  limit: number,
  nameOf: (path: string) => string,
): ReportView[] {
  const paths = [a.submission.path, b.submission.path] as const;
  const sectionsOf = (side: ComparedSet, only: Unshared): ReportView["sections"] => {
    const { path, names } = side.submission;
    const unshared = unsharedSection(`Only in ${nameOf(path)}`, only, names, rules, limit);
    return [unshared, ...surplusSections(side, rules, limit)];
  };
  const ofBoth = [renamedSection(renamed, paths, limit), changesSection(changes, paths, limit)];
  return [viewOf(a, sectionsOf(a, onlyInA)), viewOf(b, [...sectionsOf(b, onlyInB), ...ofBoth])];
}
