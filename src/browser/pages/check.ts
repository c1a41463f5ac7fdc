/** The script of `check.html`: grades the files that it is given, and names a drawn piece. */

import { allChoices, chosenRules, forgetChoicesForFiles } from "../check/choices.ts";
import { onChoice, restoreChoices } from "../check/choices.ts";
import { type Handed, textAsFile } from "../check/files.ts";
import { bringIntoView, regrade, shownMarks } from "../check/grader.ts";
import { showIdentity } from "../check/identity.ts";
import { onFolderChosen, onHandedIn } from "../check/intake.ts";
import { chosenRoster, isRosterOf, takeRoster } from "../check/roster.ts";
import { keepVisit, lastVisit } from "../check/visit.ts";
import { find, findAll, onClick, onFileChosen, setText, setVisible } from "../dom.ts";
import { Pad } from "../pad.ts";

/** Room for any piece that a report can hold. */
const PAD_FRAME = { width: 10, height: 10 };

const pad = new Pad(find("#pad", HTMLElement), identifyDrawing);
const box = find("#pasted", HTMLTextAreaElement);
let handed: readonly Handed[] = [];

function identifyDrawing(): void {
  showIdentity(pad.cells, chosenRules());
}

function clearDrawing(): void {
  pad.show(PAD_FRAME, []);
  identifyDrawing();
}

/** Text in the box is graded in place of the files, which come back when it is emptied. */
async function update(): Promise<void> {
  identifyDrawing();
  remember();
  const typed = box.value.trim() ? textAsFile(box.value) : undefined;
  setVisible("#back-to-files", typed !== undefined && handed.length > 0);
  await regrade(typed ?? handed, typed !== undefined);
}

function remember(): void {
  keepVisit({ handed, typed: box.value, roster: chosenRoster(), choices: allChoices() });
}

async function takeFiles(files: readonly Handed[]): Promise<void> {
  const [marks, [[, file] = [], another]] = [shownMarks(), files];
  if (marks && file && !another && await isRosterOf(marks, file)) await takeRoster(file);
  else {
    if (handed[0] || box.value) {
      forgetChoicesForFiles();
      await takeRoster(undefined);
    }
    [handed, box.value] = [files, ""];
  }
  await update();
  bringIntoView(false);
}

/** `isNew` for a whole text, such as an example, and not for an edit. */
async function takeText(_: string, isNew: boolean): Promise<void> {
  if (isNew && !handed[0] && find("#verdicts", HTMLElement).firstChild) forgetChoicesForFiles();
  await update();
  bringIntoView(!isNew);
}

async function restore(): Promise<void> {
  const visit = lastVisit();
  if (visit === undefined) return;
  [handed, box.value] = [visit.handed, visit.typed];
  await takeRoster(visit.roster);
  restoreChoices(visit.choices);
  await update();
  if (visit.isCut) setText("#progress", "The files were too large to keep. Choose them again.");
}

const intake = { takeFiles, takeText, refuse: (why: string) => setText("#progress", why) };
onHandedIn(intake);
onFolderChosen(intake);
for (const example of findAll<HTMLButtonElement>("#examples button")) {
  example.onclick = () => takeText(box.value = example.value, true);
}
onClick("#back-to-files", () => {
  box.value = "";
  update();
});
// The skip link makes a new step in the history, which must hold the files too.
addEventListener("hashchange", remember);
onFileChosen("#pick-roster", "#roster", (file) => takeRoster(file).then(update));
onChoice(update);
onClick("#clear", clearDrawing);
clearDrawing();
restore();
