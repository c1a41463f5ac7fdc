/** Showing a result: the verdict or the class, the choices that it rests on, and the ways on from it. */

import { describeBatch, reportViewOf } from "../../check/report/view.ts";
import { statusOf } from "../../check/verdict.ts";
import { describeRules } from "../../piece/rules.ts";
import { UNTICKED_REASON } from "../../submission/gather.ts";
import type { Skipped } from "../../submission/submission.ts";
import { listed } from "../../util/words.ts";
import { element, find, setText, setVisible } from "../dom.ts";
import { describeChoice } from "./controls.ts";
import { describeHanded } from "./files.ts";
import type { Result } from "./grading.ts";
import { leftOutElement, type Update, verdictWithControls } from "./remedies.ts";
import { type Change, choicesOf, shownUpload } from "./state.ts";
import { classTable } from "./table.ts";

const progress = find("#progress", HTMLElement);
const results = find("#results", HTMLElement);
const verdicts = find("#verdicts", HTMLElement);

export function showBusy(): void {
  verdicts.ariaBusy = "true";
  // A shorter line would move the buttons below it from under a click.
  progress.style.minHeight = `${progress.offsetHeight}px`;
  progress.textContent = "Checking…";
}

/** `reset` is what the button beside the named choices does. */
export function showResult(result: Result, update: Update, reset: Change): void {
  const { outcome, ofClass, rules } = result;
  const chosen = choicesElements(result, () => update(reset));
  const shown: HTMLElement[] = [];
  if (ofClass) {
    const table = classTable(ofClass.marks, (mark) => verdictWithControls(mark, result, update));
    shown.push(element("p", "aside", describeRules(rules)), ...chosen, table);
  } else if (outcome) {
    shown.push(verdictWithControls(outcome, result, update));
    find(".summary", HTMLElement, shown[0]).after(...chosen);
  }
  const leftOut = leftOutOf(result).map((file) => leftOutElement(file, result, update));

  const focused = document.activeElement as HTMLElement;
  const wasInResults = results.contains(focused);
  verdicts.replaceChildren(...shown, ...leftOut);
  verdicts.ariaBusy = "false";
  progress.textContent = describeResult(result);
  progress.style.minHeight = "";
  showWaysOn(result);
  if (wasInResults && !focused.offsetParent) refocus(focused);
}

function describeResult({ outcome, ofClass, rules }: Result): string {
  if (ofClass) return describeBatch(ofClass.marks.map(statusOf));
  return outcome ? `${outcome.path}: ${reportViewOf(outcome, rules.equivalence, 0).headline}.` : "";
}

/** Names all that was not left as it is by default, with one button to undo it. */
function choicesElements(result: Result, onReset: () => void): HTMLElement[] {
  const { state, changed, ofClass } = result;
  const upload = shownUpload(state);
  const names = [
    ...changed.map((name) => describeChoice(name, choicesOf(state))),
    ...upload?.isPooled ? ["the files as one submission"] : [],
    ...upload?.isPooled === false && ofClass?.mayBeOneAnswer ? ["each file as a student's"] : [],
    ...upload?.ticks.size ? ["your ticks for the files"] : [],
  ];
  if (names.length === 0) return [];
  const button = element("button", "button", "Reset the choices");
  button.onclick = onReset;
  return [element("p", "chosen", element("span", "", `Graded with ${listed(names)}.`), button)];
}

/** If a class has nobody left, what was unticked is listed all the same, to be ticked again. */
function leftOutOf({ state, ofClass, isPooled }: Result): readonly Skipped[] {
  if (ofClass || isPooled !== false) return ofClass?.leftOut ?? [];
  const paths = [...state.upload!.ticks].filter(([, counts]) => !counts).map(([path]) => path);
  return paths.filter((path) => !paths.some((outer) => path.startsWith(`${outer}/`)))
    .map((path) => ({ path, reason: UNTICKED_REASON }));
}

function showWaysOn({ state, outcome, isPooled }: Result): void {
  const upload = shownUpload(state);
  setVisible("#back-to-files", state.upload !== undefined && !upload);
  setVisible("#pooling", isPooled !== undefined && !upload?.late[0]);
  find("#pooled", HTMLInputElement).checked = isPooled === true;
  setVisible("#earlier", upload !== undefined && state.earlier !== undefined);
  if (!upload || !state.earlier) return;
  const name = describeHanded(state.earlier.handed);
  setText("#earlier-question", `Is this late work for the class in “${name}”?`);
  setVisible("#use-as-roster", isPooled === undefined && outcome?.files.length === 0);
}

/** Moves the focus from a control that has gone to the tick of the same file, or else to the result. */
function refocus({ dataset: { path } }: HTMLElement): void {
  const tick = path && verdicts.querySelector<HTMLElement>(`[data-path="${CSS.escape(path)}"]`);
  if (tick) return tick.focus();
  results.focus({ preventScroll: true });
  bringIntoView();
}

/** On a phone the controls fill the screen, and the result would appear unseen below them. */
export function bringIntoView(): void {
  const { top } = results.getBoundingClientRect();
  if (top < 0 || top > innerHeight * 2 / 3) results.scrollIntoView();
}
