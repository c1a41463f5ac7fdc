/** The buttons and ticks by which a teacher answers a verdict. */

import type { Outcome } from "../../check/verdict.ts";
import type { Remedy } from "../../formats/refusal.ts";
import type { Equivalence } from "../../piece/rules.ts";
import type { Skipped } from "../../submission/submission.ts";
import { ownName } from "../../submission/tree.ts";
import { element } from "../dom.ts";
import { applyRemedy, asControls, canChoose, tick, ticks } from "./choices.ts";
import { verdictElement } from "./verdict.ts";

/** Beyond this, patterns are the way to choose files. */
const MOST_TICKS = 300;

export function verdictWithControls(outcome: Outcome, equivalence: Equivalence): HTMLElement {
  return verdictElement(outcome, equivalence, {
    name: asControls,
    buttonsFor: (remedy) => buttonFor(remedy, "student" in outcome),
    controls: ticksFor(outcome),
  });
}

/** The controls hold for a whole class, and a button in one student's row must say so. */
function buttonFor(remedy: Remedy, isInClass: boolean): HTMLElement[] {
  if (!canChoose(remedy)) return [];
  const what = remedy.from
    ? asControls(remedy)
    : remedy.student
    ? "this pattern"
    : remedy.sizes
    ? "these sizes"
    : "these rules";
  const button = element(
    "button",
    "button change",
    `Use ${what}${isInClass ? " for everyone" : ""}`,
  );
  button.onclick = () => applyRemedy(remedy);
  return [button];
}

function ticksFor(outcome: Outcome): HTMLElement[] {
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

  const labels = [...choosable].map(([path, checked]) =>
    // One tick settles the whole row, as it stands on the screen.
    tickBox(path, names.get(path) ?? ownName(path), checked, (counts) =>
      tick(choosable.set(path, counts)))
  );
  const confirm = element("button", "button", "Grade the ticked files");
  confirm.onclick = () => tick(choosable);
  const isWithheld = "error" in outcome && files.length > 0 && choosable.size > 1;
  const legend = element("legend", "", "Files that count");
  return [element("fieldset", "ticks", legend, ...labels, isWithheld ? confirm : "")];
}

/** A file that is nobody's. It has a tick if it was unticked, or if it puts one of the `marks` in doubt. */
export function leftOutElement({ path, reason }: Skipped, marks: readonly Outcome[]): HTMLElement {
  const raisesDoubt = marks.flatMap((mark) => "error" in mark ? mark.remedies : [])
    .some(({ exclude }) => exclude?.some((end) => path.endsWith(`/${end.replace(/^\.\//, "")}`)));
  const text = raisesDoubt ? `${path} may be part of an answer.` : `Left out ${path}: ${reason}.`;
  const onTick = (counts: boolean): void => tick([[path, counts]]);
  const hasTick = raisesDoubt || ticks.get(path) === false;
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
