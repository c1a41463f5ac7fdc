/** The reports of `check`, in each kind. */

import type { Mark } from "../../../check/class/class.ts";
import { jsonReport } from "../../../check/report/json.ts";
import { markdownReport } from "../../../check/report/markdown.ts";
import { SHOWN, textReport } from "../../../check/report/text.ts";
import { describeBatch, type ReportView, reportViewOf } from "../../../check/report/view.ts";
import { type Outcome, statusOf } from "../../../check/verdict.ts";
import { describeRules, type Rules } from "../../../piece/rules.ts";
import { asOwnReport, type OwnReport, stamped } from "../../../submission/own_reports.ts";
import { chunksAt } from "../../io/disk.ts";
import { isTerminal } from "../../io/output.ts";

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
  if (kind === "text") {
    const text = textReport(views, rules);
    return isTerminal(output) ? text : stamped(text);
  }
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
