/** A verdict on the page. */

import { type ReportItem, reportViewOf, type Section } from "../../check/report/view.ts";
import type { Outcome } from "../../check/verdict.ts";
import { inlineSvg } from "../../draw/svg.ts";
import type { Remedy } from "../../formats/refusal.ts";
import type { Equivalence } from "../../piece/rules.ts";
import { element } from "../dom.ts";
import { asControls, canChoose, choose } from "./choices.ts";
import { ticksFor } from "./ticks.ts";

/** Cards are added this many at a time. */
const BATCH = 60;

export function verdictElement(outcome: Outcome, equivalence: Equivalence): HTMLElement {
  const view = reportViewOf(outcome, equivalence, Infinity, asControls);
  const { path, status, headline, summary, hints, sections, notes } = view;
  const buttons = (remedy: Remedy): HTMLElement[] => buttonFor(remedy, "student" in outcome);
  const advice = outcome.hints.map((hint, i) =>
    element("p", "hint", `${hints[i]} `, ..."remedy" in hint ? buttons(hint.remedy) : [])
  );
  return element(
    "article",
    `verdict ${status}`,
    element("header", "", element("h2", "", path), element("p", "headline", headline)),
    element("p", "summary", summary),
    ..."error" in outcome ? outcome.remedies.flatMap(buttons) : [],
    ...advice,
    ...ticksFor(outcome),
    ...sections.flatMap(sectionElements),
    ...notes.map((note) => element("p", "note", note)),
  );
}

/** The controls hold for a whole class, and a button in one student's row must say so. */
function buttonFor(remedy: Remedy, isInClass: boolean): HTMLElement[] {
  if (!canChoose(remedy)) return [];
  const what = remedy.from ? asControls(remedy) : remedy.sizes ? "these sizes" : "these rules";
  const button = element(
    "button",
    "button change",
    `Use ${what}${isInClass ? " for everyone" : ""}`,
  );
  button.onclick = () => choose(remedy);
  return [button];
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
