/** The filters: their ticks, the count beside each choice, and the words for what they leave. */

import type { Condition } from "../../sets/conditions.ts";
import { describeValue, PROPERTIES } from "../../sets/properties.ts";
import { formatRanges } from "../../util/ranges.ts";
import { numeral } from "../../util/words.ts";
import { find, findAll, setText } from "../dom.ts";
import { CHOICES, meets, RULES } from "./cards.ts";
import { go, onShow, type View, view } from "./view.ts";

const PAGE_TITLE = document.title;

const form = find("#filters", HTMLFormElement);
const filters = findAll<HTMLDetailsElement>("details", form);

export function startFilters(): void {
  // This ends the filtering by style rules. Removing the rules instead would have Chromium match
  // them against every card anew, which takes minutes in a long gallery.
  find("#main", HTMLElement).classList.remove("unscripted");
  form.onchange = ({ target }) => {
    const { name: property } = target as HTMLInputElement;
    const values = CHOICES.filter(({ box }) => box.name === property && box.checked)
      .map(({ value }) => value);
    const where = view.where.filter((other) => other.property !== property);
    if (values.length > 0) where.push({ property, values });
    go({ where, card: view.card && meets(view.card, where) ? view.card : undefined });
  };
  form.onreset = (event) => {
    event.preventDefault();
    go({ where: [] });
    findAll("summary", form).find(({ offsetParent }) => offsetParent)?.focus();
  };
  for (const filter of filters) filter.ontoggle = () => showChoices(view);
  onShow(showChoices);
  onShow(showTally);
}

/** A choice's count is what it would leave, given the other properties' filters. */
function showChoices({ cards, where }: View): void {
  // An open filter would jump if those before it came and went.
  const isHeld = filters.some(({ open }) => open);
  for (const filter of filters) {
    const name = filter.dataset.property!;
    const own = where.filter(({ property }) => property === name);
    const others = where.filter(({ property }) => property !== name);
    const counts = new Map<unknown, number>();
    for (const card of cards) {
      const value = card.values[name];
      if (meets(card, others)) counts.set(value, (counts.get(value) ?? 0) + 1);
    }
    for (const { box, value } of CHOICES.filter(({ property }) => property === name)) {
      box.checked = own.length > 0 && own.every(({ values }) => values.includes(value));
      box.parentElement!.hidden = !box.checked && !counts.has(value);
      box.parentElement!.lastElementChild!.textContent = numeral(counts.get(value) ?? 0);
    }
    if (!isHeld) filter.hidden = own.length === 0 && counts.size < 2;
  }
}

function showTally({ size, cards, selection, where }: View): void {
  const share = where[0] && cards[0] ? `${numeral(selection.length)} of ` : "";
  document.body.classList.toggle("filtered", where.length > 0);
  setText("#share", share);
  setText("#tally", share && share + numeral(cards.length));
  setText("#conditions", where.map(describeFilter).join(" "));
  showTitle(share + find(`h1 [data-size="${size}"]`, HTMLElement).textContent);
}

function describeFilter({ property, values }: Condition): string {
  const { label, words } = PROPERTIES[property];
  const named = words
    ? values.map((value) => describeValue(property, value, RULES.equivalence))
    : formatRanges(values as number[]).replaceAll("-", "–").split(",");
  return `${label}: ${named.join(" or ")}.`;
}

/** Puts the name of what is shown in front of the page's own. */
export function showTitle(name: string): void {
  document.title = `${name} · ${PAGE_TITLE}`;
}
