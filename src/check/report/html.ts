/** Verdicts as one page that needs no other file. */

import { Eta, type TemplateFunction } from "eta/core";
import { inlineSvg } from "../../draw/svg.ts";
import { describeRules, type Rules } from "../../piece/rules.ts";
import { toText } from "../../util/text.ts";
import { describeBatch, type ReportView } from "./view.ts";

/** The text of `verdicts.eta` and of its styles. The command reads them, and the Check page embeds them. */
export interface PageKit {
  readonly template: string;
  readonly css: string;
}

/** How many faults of one kind a page draws, unless all are asked for. */
export const DRAWN = 200;

const eta = new Eta();
let compiled: TemplateFunction | undefined;

export function verdictPage(
  title: "Check report" | "Feedback",
  views: readonly ReportView[],
  rules: Rules,
  { template, css }: PageKit,
): string {
  const batch = describeBatch(views.map(({ status }) => status));
  const data = { title, css, views, batch, rules: describeRules(rules), inlineSvg };
  compiled ??= eta.compile(template);
  return toText(eta.render(compiled, data).trimEnd().split("\n"));
}
