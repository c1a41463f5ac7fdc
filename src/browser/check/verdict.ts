/** A verdict on a page: its headline, summary and hints, and a card for each fault. */

import type { Naming } from "../../check/report/advice.ts";
import { type ReportItem, reportViewOf, type Section } from "../../check/report/view.ts";
import type { Outcome } from "../../check/verdict.ts";
import { inlineSvg } from "../../draw/svg.ts";
import type { Remedy } from "../../formats/refusal.ts";
import type { Equivalence } from "../../piece/rules.ts";
import { element } from "../dom.ts";

/** Cards are added this many at a time. */
const BATCH = 60;

export interface VerdictOptions {
  /** On a site for students, the missing pieces would be the answer. */
  readonly hidesMissing?: boolean;
  /** Puts a remedy in the page's words. Without it, a remedy is named as the command's flags. */
  readonly name?: Naming;
  readonly buttonsFor?: (remedy: Remedy) => HTMLElement[];
  /** What the page adds between the hints and the cards. */
  readonly controls?: readonly HTMLElement[];
}

export function verdictElement(
  outcome: Outcome,
  equivalence: Equivalence,
  { hidesMissing, name, buttonsFor = () => [], controls = [] }: VerdictOptions = {},
): HTMLElement {
  const shown = hidesMissing && "problems" in outcome
    ? { ...outcome, problems: outcome.problems.filter(({ kind }) => kind !== "missing") }
    : outcome;
  const view = reportViewOf(shown, equivalence, Infinity, name);
  const { path, status, headline, summary, hints, sections, notes } = view;
  const advice = outcome.hints.map((hint, i) =>
    element(
      "p",
      "hint",
      `${hints[i]} `,
      ..."remedy" in hint && hint.remedy ? buttonsFor(hint.remedy) : [],
    )
  );
  return element(
    "article",
    `verdict ${status}`,
    element("header", "", element("h2", "", path), element("p", "headline", headline)),
    element("p", "summary", summary),
    ..."error" in outcome ? outcome.remedies.flatMap(buttonsFor) : [],
    ...advice,
    ...controls,
    ...sections.filter(({ items }) => items[0]).flatMap(sectionElements),
    ...notes.map((note) => element("p", "note", note)),
  );
}

function sectionElements({ heading, items, more }: Section): HTMLElement[] {
  const list = element("ul", "cards");
  const button = element("button", "button more", "Show more");
  const rest = element("p", "more", more);
  const showMore = (): void => {
    const shown = list.children.length;
    list.append(...items.slice(shown, shown + BATCH).map(itemElement));
    button.hidden = list.children.length === items.length;
    rest.hidden = !button.hidden || more === "";
  };
  button.onclick = showMore;
  showMore();
  return [element("h3", "", heading), list, button, rest];
}

function itemElement({ piece, heading, lines }: ReportItem): HTMLElement {
  const drawing = element("span", "drawing", "?");
  drawing.ariaHidden = "true";
  if (piece) drawing.innerHTML = inlineSvg(piece);
  const text = element("span", "", element("strong", "", heading), ` ${lines.join(" ")}`);
  return element("li", "", drawing, text);
}
