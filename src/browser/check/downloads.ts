/** What a graded class can be saved as: the marks, the feedback and the teacher's own grade book. */

import type { Mark } from "../../check/class/class.ts";
import { describeUndelivered, feedbackFor } from "../../check/class/feedback.ts";
import { describeRoster, type FilledRoster, fillRoster } from "../../check/class/roster.ts";
import { classCsvReport } from "../../check/report/csv.ts";
import { DRAWN } from "../../check/report/html.ts";
import type { GradeBook } from "../../formats/grade_book.ts";
import type { Rules } from "../../piece/rules.ts";
import { zipOf } from "../../submission/zip.ts";
import { download, element, embeddedData, find, onClick, setVisible } from "../dom.ts";
import { asControls } from "./choices.ts";
import { chosenRoster, chosenRosterSettings, describeRosterFailure } from "./roster.ts";

interface Offer {
  readonly marks: readonly Mark[];
  readonly rules: Rules;
  readonly filled: FilledRoster | undefined;
}

/** What can be saved, and whether a grading that will replace it is under way. */
let offer: Offer | undefined;
let isGrading = false;
/** Leaving a field for a button starts a grading. The click waits for it, so as to save its marks. */
let waiting: (() => void) | undefined;

export function withdrawDownloads(): void {
  isGrading = true;
}

/** `book` is the roster, or why it cannot be used. */
export function offerDownloads(
  marks: readonly Mark[] | undefined,
  rules: Rules,
  book: GradeBook | Error | undefined,
): void {
  let filled: FilledRoster | undefined;
  let notes: string[] = [];
  try {
    if (book instanceof Error) throw book;
    filled = book && marks && fillRoster(book, marks, chosenRosterSettings());
    if (filled) notes = describeRoster(filled, marks!, asControls);
  } catch (error) {
    notes = [describeRosterFailure(error as Error)];
  }
  find("#roster-notes", HTMLElement).replaceChildren(
    ...[...notes, ...describeUndelivered(marks ?? [])].map((note) => element("li", "", note)),
  );
  setVisible("#of-class", marks !== undefined);
  [offer, isGrading] = [marks && { marks, rules, filled }, false];
  waiting?.();
}

function onDownload(selector: string, save: (offer: Offer) => unknown): void {
  onClick(selector, function saveWhenGraded(): void {
    waiting = isGrading ? saveWhenGraded : undefined;
    if (offer && !isGrading) save(offer);
  });
}

onDownload("#download", ({ marks, rules }) => {
  download("marks.csv", classCsvReport(marks, rules), "text/csv");
});
onDownload("#download-feedback", async ({ marks, rules, filled }) => {
  const pages = feedbackFor(marks, rules, embeddedData("feedback-kit"), DRAWN, filled);
  const zip = await zipOf(pages.map((page) => [page.uploadName, page.html()]));
  download("feedback.zip", zip, "application/zip");
});
onDownload("#download-roster", ({ filled }) => {
  if (filled) download(`marked-${chosenRoster()!.name}`, filled.bytes, "text/csv");
  else find("#roster-notes", HTMLElement).focus();
});
