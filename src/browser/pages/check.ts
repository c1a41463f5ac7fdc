/** The script of `check.html`: every control changes one state, which is then shown, graded and kept. */

import { onAddress } from "../address.ts";
import { pageCatalogue } from "../catalogue.ts";
import { changedChoices, type Choices, defaultChoices } from "../check/choices.ts";
import { onChoice, showChoices } from "../check/controls.ts";
import { onDownloads } from "../check/downloads.ts";
import type { Handed } from "../check/files.ts";
import { type Result, resultOf } from "../check/grading.ts";
import { keep, kept } from "../check/history.ts";
import { showIdentity } from "../check/identity.ts";
import { type Intake, onFolderChosen, onHandedIn } from "../check/intake.ts";
import { bringIntoView, showBusy, showResult } from "../check/results.ts";
import { isRosterOf } from "../check/roster.ts";
import { onRosterChoice, showRoster, showRosterChoices } from "../check/roster_form.ts";
import { inSlices } from "../check/slices.ts";
import { type Change, choicesOf, isNewStep, shownUpload, type State } from "../check/state.ts";
import { withChoices, withDefaults, withEarlierClass, withExample } from "../check/state.ts";
import { withFiles, withLateWork, withRoster, withRosterChoices } from "../check/state.ts";
import { withText, withUpload } from "../check/state.ts";
import { find, findAll, onClick, onFileChosen, setText } from "../dom.ts";
import { Pad } from "../pad.ts";

/** Room for any piece that a report can hold. */
const PAD_FRAME = { width: 10, height: 10 };
const SITE_SET = pageCatalogue().set;
const DEFAULTS = defaultChoices(SITE_SET);

const pad = new Pad(find("#pad", HTMLElement), identifyDrawing);
const box = find("#pasted", HTMLTextAreaElement);
const pooled = find("#pooled", HTMLInputElement);

let state: State = { byHand: DEFAULTS };
let running: AbortController | undefined;
/** The result of the present state. That of an abandoned one never comes. */
let latest: Promise<Result>;

function update(change: Change): Promise<Result> {
  const next = change(state);
  keep(next, isNewStep(state, next));
  return show(next);
}

function show(next: State): Promise<Result> {
  state = next;
  const [choices, text] = [choicesOf(state), state.typed?.text ?? ""];
  showChoices(choices, changedChoices(choices, SITE_SET));
  showRosterChoices(state.upload?.roster);
  // Spaces alone are no text, but may be the start of a drawing.
  if (box.value.trim() !== text.trim()) box.value = text;
  identifyDrawing();
  return latest = grade();
}

async function grade(): Promise<Result> {
  running?.abort();
  const { signal } = running = new AbortController();
  showBusy();
  const result = await resultOf(state, SITE_SET, inSlices(signal));
  if (signal.aborted) return new Promise(() => {});
  showRoster(result);
  showResult(result, update, (state) => withDefaults(state, DEFAULTS));
  const students = result.ofClass?.marks.map(({ name }) => name) ?? [];
  if (`${students}` !== `${shownUpload(state)?.students ?? ""}`) {
    keep(state = withUpload(state, { students }), false);
  }
  return result;
}

/** For a change of the work itself, whose result may be far from the control. */
function takeWork(change: Change): void {
  // A drop leaves the focus in a field, whose text counts only once the field is left.
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.type !== "checkbox") field.blur();
  update(change).then(bringIntoView);
}

async function takeFiles(files: readonly Handed[]): Promise<void> {
  const [[, file] = [], another] = files;
  const students = state.upload?.students ?? [];
  const isRoster = students[0] && file && !another && await isRosterOf(students, file);
  takeWork((state) => isRoster ? withRoster(state, file) : withFiles(state, files));
}

/**
 * Shows what this step of the history holds, under the choices `byHand` if any have been made since.
 * A step that a link made takes the present state.
 */
async function restore(byHand?: Choices): Promise<void> {
  const step = kept();
  if (!step) return void update((state) => state);
  const restored = byHand ? { ...step.state, byHand } : step.state;
  keep(restored, false);
  await show(restored);
  if (step.isCut) setText("#progress", "The files could not be kept. Choose them again.");
}

function identifyDrawing(): void {
  showIdentity(pad.cells, choicesOf(state), SITE_SET);
}

function clearDrawing(): void {
  pad.show(PAD_FRAME, []);
  identifyDrawing();
}

const intake: Intake = {
  takeFiles,
  // The first letter that is typed must not scroll the box away.
  takeText: (text, isNew) =>
    (isNew && text.trim()[1] ? takeWork : update)((state) => withText(state, text, isNew)),
  refuse: (why) => setText("#progress", why),
};
onHandedIn(intake);
onFolderChosen(intake);
for (const example of findAll<HTMLButtonElement>("#examples button")) {
  example.onclick = () => takeWork((state) => withExample(state, example.value));
}
onChoice((choices) => update((state) => withChoices(state, choices)));
pooled.onchange = () => update((state) => withUpload(state, { isPooled: pooled.checked }));
onClick("#back-to-files", () => update((state) => withText(state, "", true)));
onClick("#add-late", () => update(withLateWork));
onClick("#back-to-class", () => update(withEarlierClass));
onClick("#use-as-roster", () => {
  update((state) => withRoster(withEarlierClass(state), state.upload?.handed[0][1]));
});
onFileChosen("#pick-roster", "#roster", (file) => update((state) => withRoster(state, file)));
onClick("#remove-roster", () => update((state) => withRoster(state, undefined)));
onRosterChoice((choices) => update((state) => withRosterChoices(state, choices)));
onDownloads(() => latest);
onClick("#clear", clearDrawing);
addEventListener("popstate", () => restore(state.byHand));
onAddress(() => restore(state.byHand));
clearDrawing();
restore();
