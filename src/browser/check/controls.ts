/** The controls for the choices: showing them, hearing them, and naming them as their labels do. */

import type { Remedy } from "../../formats/refusal.ts";
import { describeSizes } from "../../formats/sizes.ts";
import { formatRanges } from "../../util/ranges.ts";
import { find, setText, setVisible } from "../dom.ts";
import { type ChoiceName, type Choices, choicesFor } from "./choices.ts";

const firstSize = find("#first-size", HTMLSelectElement);
const lastSize = find("#last-size", HTMLSelectElement);
const CONTROLS: Record<ChoiceName, HTMLInputElement | HTMLSelectElement> = {
  usesSiteSet: find("#this-set", HTMLInputElement),
  equivalence: find("#equivalence", HTMLSelectElement),
  holes: find("#holes", HTMLSelectElement),
  sizes: firstSize,
  from: find("#from", HTMLSelectElement),
  fits: find("#fits", HTMLInputElement),
  where: find("#where", HTMLInputElement),
  patterns: find("#patterns", HTMLInputElement),
  student: find("#student", HTMLInputElement),
  partial: find("#partial", HTMLInputElement),
};
const NAMES = Object.keys(CONTROLS) as ChoiceName[];

/** `changed` are those that are not the default. */
export function showChoices(choices: Choices, changed: readonly ChoiceName[]): void {
  for (const name of NAMES) {
    const value = name === "sizes" ? `${choices.sizes[0] ?? ""}` : choices[name];
    Object.assign(CONTROLS[name], typeof value === "boolean" ? { checked: value } : { value });
  }
  const { sizes } = choices;
  setVisible("#up-to", sizes.length > 0);
  for (const option of lastSize.options) option.disabled = Number(option.value) < sizes[0];
  lastSize.value = `${sizes.at(-1) ?? 1}`;
  const folded = changed.filter((name) => CONTROLS[name].closest("details")).length;
  setText("#folded", folded > 0 ? ` (${folded} in use)` : "");
}

export function onChoice(choose: (choices: Partial<Choices>) => void): void {
  for (const name of NAMES) {
    const control = CONTROLS[name];
    const isTick = control instanceof HTMLInputElement && control.type === "checkbox";
    control.onchange = () =>
      choose({
        [name]: name === "sizes" ? sizesShown() : isTick ? control.checked : control.value,
      });
  }
  lastSize.onchange = firstSize.onchange;
}

function sizesShown(): number[] {
  const first = Number(firstSize.value);
  const length = first && Math.max(1, Number(lastSize.value) - first + 1);
  return Array.from({ length }, (_, i) => first + i);
}

/** Such as `“Layout: Drawings”`. */
export function describeChoice(name: ChoiceName, choices: Choices): string {
  if (name === "usesSiteSet") return "a set that is not this site's";
  const control = CONTROLS[name];
  const label = control.labels![0].textContent.trim();
  if (name === "partial") return `“${label}”`;
  if (name === "sizes") return `“${label}: ${formatRanges(choices.sizes)}”`;
  const options = control instanceof HTMLSelectElement ? [...control.options] : [];
  const option = options.find(({ value }) => value === choices[name]);
  return `“${label}: ${option?.text ?? choices[name].trim()}”`;
}

/** A remedy in the words of the controls that differ from it under the `present` choices. */
export function asControls(remedy: Remedy, present: Choices): string {
  const { include, exclude, ...others } = remedy;
  if (include || exclude) {
    const first = Object.keys(others)[0] ? `${asControls(others, present)} and ` : "";
    return `${first}the ticks to say which files count`;
  }
  if (remedy.match) return `“Column of names: ${remedy.match}”`;
  if (remedy.points) return "“Points for a full score”";
  if (remedy.overwrite) return "“Replace other marks”";
  const choices = choicesFor(remedy);
  if (!choices) return `the command piecework check for ${describeSizes(remedy.sizes!)}`;
  const wanted = { ...present, ...choices };
  const named = NAMES.filter((name) => name in choices);
  const differing = named.filter((name) => `${wanted[name]}` !== `${present[name]}`);
  return (differing[0] ? differing : named).map((name) => describeChoice(name, wanted))
    .join(" and ");
}
