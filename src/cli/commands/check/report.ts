/** The reports of `check`, in each kind. */

import type { Mark } from "../../../check/class/class.ts";
import { describeBatch, type ReportView, reportViewOf } from "../../../check/report/view.ts";
import { type Outcome, statusOf } from "../../../check/verdict.ts";
import { describeRules, type Rules } from "../../../piece/rules.ts";
import { asOwnReport, type OwnReport } from "../../../submission/own_reports.ts";
import { chunksAt } from "../../io/disk.ts";
import { jsonReport } from "../../reports/json.ts";
import { markdownReport } from "../../reports/markdown.ts";
import { SHOWN, stampedUnlessSeen, textReport } from "../../reports/text.ts";

export const REPORTS = ["text", "json", "csv", "html", "markdown"] as const;

export interface ReportOptions {
  readonly report: typeof REPORTS[number];
  readonly all?: true;
  readonly output?: string;
}

export async function renderReport(
  outcomes: readonly Outcome[] | readonly Mark[],
  rules: Rules,
  { report: kind, all, output }: ReportOptions,
): Promise<string> {
  if (kind === "json") return jsonReport(outcomes, rules);
  if (kind === "csv") {
    const { classCsvReport, csvReport } = await import("../../../check/report/csv.ts");
    return areMarks(outcomes) ? classCsvReport(outcomes, rules) : csvReport(outcomes);
  }
  const viewsUpTo = (limit: number): ReportView[] =>
    outcomes.map((outcome) => reportViewOf(outcome, rules.equivalence, all ? Infinity : limit));
  if (kind === "html") {
    const { DRAWN, verdictPage } = await import("../../../check/report/html.ts");
    const { verdictKit } = await import("../../../site/verdicts.ts");
    return verdictPage("Check report", viewsUpTo(DRAWN), rules, verdictKit());
  }
  const views = viewsUpTo(SHOWN);
  if (kind === "text") return stampedUnlessSeen(textReport(views, rules), output);
  const isFine = outcomes.every((outcome) => statusOf(outcome) === "correct");
  return markdownReport({
    isFine,
    headline: describeBatch(views.map(({ status }) => status)),
    rules: describeRules(rules),
    views,
  });
}

function areMarks(outcomes: readonly Outcome[]): outcomes is readonly Mark[] {
  return outcomes.every((outcome) => "student" in outcome);
}

/** What kind of report by Piecework a file is, if it is one. */
export function ownReportAt(path: string): OwnReport | undefined {
  try {
    return asOwnReport(chunksAt(path))[0];
  } catch {
    return undefined;
  }
}
