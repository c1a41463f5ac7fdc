/** The rules and sizes that are chosen on the page. */

import type { Equivalence, Holes, Rules } from "../../piece/rules.ts";
import { find, setVisible } from "../dom.ts";

const equivalence = find("#equivalence", HTMLSelectElement);
const holes = find("#holes", HTMLSelectElement);
const firstSize = find("#first-size", HTMLSelectElement);
const lastSize = find("#last-size", HTMLSelectElement);

export function chosenRules(): Rules {
  return { equivalence: equivalence.value as Equivalence, holes: holes.value as Holes };
}

/** The sizes to grade, or undefined for those that a file holds. */
export function chosenSizes(): number[] | undefined {
  if (firstSize.value === "") return undefined;
  const first = Number(firstSize.value);
  return Array.from({ length: Number(lastSize.value) - first + 1 }, (_, i) => first + i);
}

export function onChoice(listener: () => void): void {
  find("#rules", HTMLElement).addEventListener("change", () => {
    keepRangeAscending();
    listener();
  });
  // A reload may restore the earlier choices.
  keepRangeAscending();
}

function keepRangeAscending(): void {
  const first = Number(firstSize.value);
  setVisible("#up-to", first > 0);
  for (const option of lastSize.options) option.disabled = Number(option.value) < first;
  if (Number(lastSize.value) < first) lastSize.value = firstSize.value;
}
