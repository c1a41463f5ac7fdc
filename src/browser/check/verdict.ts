/** A verdict on the page. */

import type { Account, Card, Section } from "../../check/account.ts";
import { inlineSvg } from "../../draw/inline.ts";
import { element } from "../dom.ts";

/** Cards are added this many at a time. */
const BATCH = 60;

export function verdictElement(account: Account): HTMLElement {
  const { path, status, headline, summary, hints, sections, notes } = account;
  return element(
    "article",
    `verdict ${status}`,
    element("header", "", element("h2", "", path), element("p", "headline", headline)),
    element("p", "summary", summary),
    ...hints.map((hint) => element("p", "hint", hint)),
    ...sections.flatMap(sectionElements),
    ...notes.map((note) => element("p", "note", note)),
  );
}

function sectionElements({ heading, cards, more }: Section): HTMLElement[] {
  const list = element("ul", "cards");
  const button = element("button", "button more", "Show more");
  const rest = element("p", "more", more);
  const showMore = (): void => {
    const shown = list.children.length;
    list.append(...cards.slice(shown, shown + BATCH).map(cardElement));
    button.hidden = list.children.length === cards.length;
    rest.hidden = !button.hidden || more === "";
  };
  button.onclick = showMore;
  showMore();
  return [element("h3", "", heading), list, button, rest];
}

function cardElement({ piece, heading, lines }: Card): HTMLElement {
  const drawing = element("span", "drawing", "?");
  drawing.ariaHidden = "true";
  if (piece) drawing.innerHTML = inlineSvg(piece);
  const text = element("span", "", element("strong", "", heading), ` ${lines.join(" ")}`);
  return element("li", "", drawing, text);
}
