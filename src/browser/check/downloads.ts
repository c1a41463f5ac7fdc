/** What a graded class can be saved as: the marks, the feedback and the teacher's own grade book. */

import type { Mark } from "../../check/class/class.ts";
import { feedbackFor } from "../../check/class/feedback.ts";
import { describeRoster, fillRoster } from "../../check/class/roster.ts";
import { classCsvReport } from "../../check/report/csv.ts";
import { DRAWN } from "../../check/report/html.ts";
import type { GradeBook } from "../../formats/grade_book.ts";
import type { Rules } from "../../piece/rules.ts";
import { zipOf } from "../../submission/zip.ts";
import { download, embeddedData, find, findAll, setVisible } from "../dom.ts";
import { asControls } from "./choices.ts";
import { chosenPoints, rosterName, showRosterNotes } from "./roster.ts";

export function withdrawDownloads(): void {
  for (const button of findAll<HTMLButtonElement>(".download")) button.disabled = true;
}

export function offerDownloads(
  marks: readonly Mark[] | undefined,
  rules: Rules,
  book?: GradeBook,
): void {
  setVisible("#of-class", marks !== undefined);
  if (marks === undefined) return;
  offer("#download", () => download("marks.csv", classCsvReport(marks, rules), "text/csv"));
  offer("#download-feedback", async () => {
    const pages = feedbackFor(marks, rules, embeddedData("feedback-kit"), DRAWN);
    const zip = await zipOf(pages.map((page) => [page.uploadName, page.html()]));
    download("feedback.zip", zip, "application/zip");
  });
  if (book === undefined) return;
  try {
    const filled = fillRoster(book, marks, chosenPoints());
    showRosterNotes(describeRoster(filled, marks, asControls));
    offer("#download-roster", () => download(`marked-${rosterName()}`, filled.bytes, "text/csv"));
  } catch (error) {
    showRosterNotes([`The roster cannot be filled in: ${(error as Error).message}.`]);
  }
}

function offer(selector: string, save: () => void): void {
  Object.assign(find(selector, HTMLButtonElement), { disabled: false, onclick: save });
}
