/** The buttons and ticks by which a teacher answers a verdict. Each changes only the work on show. */

import type { Mark } from "../../check/class/class.ts";
import type { Outcome } from "../../check/verdict.ts";
import type { Remedy } from "../../formats/refusal.ts";
import type { Skipped } from "../../submission/submission.ts";
import { ownName } from "../../submission/tree.ts";
import { element } from "../dom.ts";
import { choicesFor } from "./choices.ts";
import { asControls } from "./controls.ts";
import type { Result } from "./grading.ts";
import { type Change, choicesOf, withoutTicksOf, withOwnChoices, withTicks } from "./state.ts";
import { verdictElement } from "./verdict.ts";

/** Beyond this, patterns are the way to choose files. */
const MOST_TICKS = 300;

export type Update = (change: Change) => void;

export function verdictWithControls(
  outcome: Outcome | Mark,
  { state, rules }: Result,
  update: Update,
): HTMLElement {
  const name = (remedy: Remedy): string => asControls(remedy, choicesOf(state));
  const buttonsFor = (remedy: Remedy): HTMLElement[] => {
    const choices = choicesFor(remedy);
    if (!choices) return [];
    const what = remedy.from
      ? name(remedy)
      : remedy.student
      ? "this pattern"
      : remedy.sizes
      ? "these sizes"
      : "these rules";
    // The choices hold for a whole class, and a button in one student's row must say so.
    const label = `Use ${what}${"student" in outcome ? " for everyone" : ""}`;
    const button = element("button", "button change", label);
    button.onclick = () => update((state) => withOwnChoices(state, choices));
    return [button];
  };
  const ticks = state.typed ? [] : [...rowTick(outcome, update), ...fileTicks(outcome, update)];
  const legend = element("legend", "", "Files that count");
  const controls = ticks[0] ? [element("fieldset", "ticks", legend, ...ticks)] : [];
  return verdictElement(outcome, rules.equivalence, { name, buttonsFor, controls });
}

/** A folder or zip in a class may be no student's at all. */
function rowTick(outcome: Outcome | Mark, update: Update): HTMLElement[] {
  const { path, names, skipped } = outcome;
  const isFile = names.size === 0 && [...outcome.files, ...skipped].length > 0;
  if (!("student" in outcome) || !outcome.isInOnePlace || isFile) return [];
  const ticks = [path, ...names.keys()].map((path) => [path, false] as const);
  const untick = (): void => update((state) => withTicks(state, ticks));
  return [tickBox(path, `${ownName(path)} is a student's work`, true, untick)];
}

function fileTicks(outcome: Outcome, update: Update): HTMLElement[] {
  const { files, skipped, names } = outcome;
  const choosable = new Map(
    [
      ...files.map(({ path }) => [path, true] as const),
      ...skipped.flatMap(({ path, kind }) => kind ? [[path, kind !== "file"] as const] : []),
    ].sort(([a], [b]) => a < b ? -1 : 1),
  );
  // In a class, a row that is one loose file may be no student's at all.
  const isWorthAsking = names.size === 0 ? "student" in outcome : choosable.size > 1 || !files[0];
  if (!isWorthAsking || choosable.size === 0 || choosable.size > MOST_TICKS) return [];

  // One tick settles the whole row, as it stands on the screen.
  const settle = (): void => update((state) => withTicks(state, choosable));
  const labels = [...choosable].map(([path, checked]) =>
    tickBox(path, names.get(path) ?? ownName(path), checked, (counts) => {
      choosable.set(path, counts);
      settle();
    })
  );
  const confirm = element("button", "button", "Grade the ticked files");
  confirm.onclick = settle;
  const isWithheld = "error" in outcome && files.length > 0 && choosable.size > 1;
  return isWithheld ? [...labels, confirm] : labels;
}

/** A file that is nobody's. It has a tick if it was unticked, or if it puts a mark in doubt. */
export function leftOutElement(
  { path, reason }: Skipped,
  { state, ofClass }: Result,
  update: Update,
): HTMLElement {
  const raisesDoubt = (ofClass?.marks ?? []).flatMap((mark) => "error" in mark ? mark.remedies : [])
    .some(({ exclude }) => exclude?.some((end) => path.endsWith(`/${end.replace(/^\.\//, "")}`)));
  const text = raisesDoubt ? `${path} may be part of an answer.` : `Left out ${path}: ${reason}.`;
  const onTick = (counts: boolean): void =>
    update((state) => counts ? withoutTicksOf(state, path) : withTicks(state, [[path, false]]));
  const hasTick = raisesDoubt || state.upload?.ticks.get(path) === false;
  return element("p", "aside", hasTick ? tickBox(path, text, raisesDoubt, onTick) : text);
}

function tickBox(
  path: string,
  label: string,
  checked: boolean,
  onTick: (counts: boolean) => void,
): HTMLElement {
  const box = Object.assign(element("input", ""), { type: "checkbox", checked });
  box.dataset.path = path;
  box.onchange = () => onTick(box.checked);
  return element("label", "", box, ` ${label}`);
}
