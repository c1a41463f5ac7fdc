/** What a graded class can be saved as: the marks, the feedback and the teacher's own grade book. */

import type { Mark } from "../../check/class/class.ts";
import { feedbackFor } from "../../check/class/feedback.ts";
import { classCsvReport } from "../../check/report/csv.ts";
import { DRAWN } from "../../check/report/html.ts";
import { zipOf } from "../../submission/zip.ts";
import { download, embeddedData, find, onClick } from "../dom.ts";
import type { Result } from "./grading.ts";

/** Leaving a field for a button starts a grading, so a click waits for the `latest` result. */
export function onDownloads(latest: () => Promise<Result>): void {
  const onDownload = (
    button: string,
    save: (marks: readonly Mark[], result: Result) => void,
  ): void =>
    onClick(button, async () => {
      const result = await latest();
      if (result.ofClass) save(result.ofClass.marks, result);
    });

  onDownload("#download", (marks, { rules }) => {
    download("marks.csv", classCsvReport(marks, rules), "text/csv");
  });
  onDownload("#download-feedback", async (marks, { rules, filled }) => {
    const roster = filled instanceof Error ? undefined : filled;
    const pages = feedbackFor(marks, rules, embeddedData("feedback-kit"), DRAWN, roster);
    const zip = await zipOf(pages.map((page) => [page.uploadName, page.html()]));
    download("feedback.zip", zip, "application/zip");
  });
  onDownload("#download-roster", (_, { state, filled }) => {
    if (!filled || filled instanceof Error) find("#roster-summary", HTMLElement).focus();
    else download(`marked-${state.upload!.roster!.file.name}`, filled.bytes, "text/csv");
  });
}
