/** The script of `check.html`: grades the files that it is given, and names a drawn piece. */

import { chosenRules, onChoice } from "../check/choices.ts";
import { gradeFiles, regrade } from "../check/grader.ts";
import { showIdentity } from "../check/identity.ts";
import { onFiles } from "../check/intake.ts";
import { drawnCells, onDrawn } from "../check/pad.ts";

const identifyDrawing = (): void => showIdentity(drawnCells(), chosenRules());

onFiles(gradeFiles);
onDrawn(identifyDrawing);
onChoice(() => {
  identifyDrawing();
  regrade();
});
identifyDrawing();
