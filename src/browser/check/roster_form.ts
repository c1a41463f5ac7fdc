/** The choices for filling in a roster, and the account of how that went. */

import { describeUndelivered } from "../../check/class/feedback.ts";
import { describeRoster } from "../../check/class/roster.ts";
import { type Naming, withRemedies } from "../../check/report/advice.ts";
import { remediesOf } from "../../formats/refusal.ts";
import { element, find, setText, setVisible } from "../dom.ts";
import { asControls } from "./controls.ts";
import type { Result } from "./grading.ts";
import { USUAL_HEADING } from "./roster.ts";
import { choicesOf, type Roster } from "./state.ts";

const into = find("#into", HTMLSelectElement);
const match = find("#match", HTMLSelectElement);
const points = find("#points", HTMLInputElement);
const overwrite = find("#overwrite", HTMLInputElement);

export function onRosterChoice(choose: (choices: Partial<Roster>) => void): void {
  into.onchange = () => choose({ into: into.value });
  match.onchange = () => choose({ match: match.value || undefined });
  points.onchange = () => choose({ points: pointsShown() });
  overwrite.onchange = () => choose({ overwrite: overwrite.checked });
}

/** What is typed but is no number is `NaN`. */
function pointsShown(): number | undefined {
  return points.value === "" && !points.validity.badInput ? undefined : points.valueAsNumber;
}

export function showRosterChoices(roster: Roster | undefined): void {
  if (!Object.is(pointsShown(), roster?.points)) points.value = `${roster?.points ?? ""}`;
  overwrite.checked = roster?.overwrite === true;
}

export function showRoster({ state, ofClass, columns, filled }: Result): void {
  setVisible("#of-class", ofClass !== undefined);
  if (ofClass === undefined) return;
  const roster = state.upload?.roster;
  setText("#roster-name", roster?.file.name ?? "");
  setVisible("#remove-roster", roster !== undefined);
  setVisible("#roster-choices", columns !== undefined);
  const headings = (): HTMLOptionElement[] =>
    (columns?.headings ?? []).map((heading) => new Option(heading, heading));
  const added = columns?.canGainUsual ? [new Option("A new column", USUAL_HEADING)] : [];
  offer(into, [new Option("Choose a column", ""), ...headings(), ...added], columns?.into);
  offer(match, [new Option("Find it", ""), ...headings()], roster?.match);

  const name: Naming = (remedy) => asControls(remedy, choicesOf(state));
  const [summary = "", ...notes] = filled instanceof Error
    ? [`The roster cannot be filled in: ${withRemedies(filled.message, remediesOf(filled), name)}.`]
    : filled
    ? describeRoster(filled, ofClass.marks, name)
    : [];
  setText("#roster-summary", summary);
  find("#roster-notes", HTMLElement).replaceChildren(
    ...[...notes, ...describeUndelivered(ofClass.marks)].map((note) => element("li", "", note)),
  );
}

/** Equal options are left in place, since to replace them would close a list that is open. */
function offer(select: HTMLSelectElement, options: HTMLOptionElement[], value = ""): void {
  const areSame = options.length === select.length &&
    options.every((option, i) => option.isEqualNode(select.options[i]));
  if (!areSame) select.replaceChildren(...options);
  select.value = value;
}
