/** The script of `check.html`: grades the files that it is given, and names a drawn piece. */

import { chosenRules, onChoice } from "../check/choices.ts";
import { gradeFiles, regrade } from "../check/grader.ts";
import { showIdentity } from "../check/identity.ts";
import { onFiles } from "../check/intake.ts";
import { find, onClick } from "../dom.ts";
import { Pad } from "../pad.ts";

/** Room for any piece that a report can hold. */
const PAD_FRAME = { width: 10, height: 10 };

const pad = new Pad(find("#pad", HTMLElement), identifyDrawing);

function identifyDrawing(): void {
  showIdentity(pad.cells, chosenRules());
}

function clearDrawing(): void {
  pad.show(PAD_FRAME, []);
  identifyDrawing();
}

onFiles(gradeFiles);
onClick("#clear", clearDrawing);
onChoice(() => {
  identifyDrawing();
  regrade();
});
clearDrawing();
