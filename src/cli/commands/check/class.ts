/** `piecework check --class`: from the download to the marks, the feedback and the grade book. */

import { join, normalize, resolve } from "node:path";
import { gradeClass, type Mark } from "../../../check/class/class.ts";
import { describeUndelivered, type Feedback, feedbackFor } from "../../../check/class/feedback.ts";
import { describeRoster, fillRoster, isComplete } from "../../../check/class/roster.ts";
import type { RosterSettings } from "../../../check/class/roster.ts";
import { enrolledIn } from "../../../check/class/rows.ts";
import type { GradeSettings } from "../../../check/grade.ts";
import { withRemedies } from "../../../check/report/advice.ts";
import { DRAWN } from "../../../check/report/html.ts";
import { joined } from "../../../formats/chunks.ts";
import { MAX_BOOK_BYTES, readGradeBook } from "../../../formats/grade_book.ts";
import type { Rules } from "../../../piece/rules.ts";
import { verdictKit } from "../../../site/verdicts.ts";
import { gather } from "../../../submission/gather.ts";
import { type ChosenPaths, ticksFor } from "../../../submission/ticks.ts";
import { isRefusal, remediesOf } from "../../../formats/refusal.ts";
import { asFolder, zipOf } from "../../../submission/zip.ts";
import { writeAtomically } from "../../io/atomic.ts";
import { chunksAt, nodeAt } from "../../io/disk.ts";
import { fileIdOf, makeFolder } from "../../io/files.ts";
import { inputsAt } from "../../io/input.ts";
import { descriptorOf, replacedBy, withOutput, writerTo } from "../../io/output.ts";
import { explain, note } from "../../io/terminal.ts";
import { groupBy } from "../../../util/collections.ts";
import type { Project } from "../../project/project.ts";
import { ownReportAt, renderReport, type ReportOptions } from "./report.ts";

export interface ClassOptions extends ReportOptions, RosterSettings, ChosenPaths {
  readonly student?: string;
  readonly roster?: string;
  readonly into?: string;
  readonly feedback?: string;
  readonly feedbackZip?: string;
}

const [STDOUT, STDERR] = [1, 2];

/** Grades a class, and writes each output. `isUnfinished` says that the roster lacks some mark. */
export async function checkClass(
  path: string,
  rules: Rules,
  settings: GradeSettings,
  options: ClassOptions,
  project?: Project,
): Promise<{ marks: readonly Mark[]; isUnfinished: boolean }> {
  const { student, roster, into, match, output, feedback, feedbackZip, all } = options;
  const withRoster = <Result>(step: () => Result): Result | undefined => {
    try {
      return roster === undefined ? undefined : step();
    } catch (error) {
      const why = withRemedies(explain(error), remediesOf(error));
      throw new Error(`cannot use the roster ${roster}: ${why}`, { cause: error });
    }
  };
  const book = withRoster(() => readGradeBook(joined(chunksAt(roster!), MAX_BOOK_BYTES), into!))!;
  const isEnrolled = withRoster(() => enrolledIn(book, match));
  const root = normalize(path);
  const { marks, leftOut } = await asFolder(nodeAt(root)).then(async (folder) => {
    if (!folder) throw new Error("--class needs a folder or a zip");
    const ticks = await ticksFor([folder], options);
    // The download may hold the roster, or a file that our output is redirected to. Skip those.
    for (const own of [roster, STDOUT, STDERR].flatMap((file) => inputsAt(file, [root]))) {
      ticks.set(own, false);
    }
    const sifted = project
      ? await (await import("./project.ts")).withoutProject(folder, project)
      : { folder, leftOut: [] };
    const graded = await gradeClass(sifted.folder, rules, {
      ...settings,
      student,
      isEnrolled,
      ticks,
    });
    return { ...graded, leftOut: [...sifted.leftOut, ...graded.leftOut] };
  }).catch((error) => {
    throw new Error(`cannot grade ${path}: ${explain(error)}`, { cause: error });
  });
  const filled = withRoster(() => fillRoster(book, marks, options));
  const result = filled?.bytes ?? await renderReport(marks, rules, options);
  const pages = feedbackFor(marks, rules, verdictKit(), all ? Infinity : DRAWN, filled);
  const byPath = new Map(
    feedback ? pages.map((page) => [join(feedback, page.fileName), page]) : [],
  );
  await refuseToReplace([...byPath.keys()], options);

  if (feedback) await saveFeedback(feedback, byPath);
  if (feedbackZip) {
    const zip = await zipOf(pages.map((page) => [page.uploadName, page.html()]));
    await withOutput(feedbackZip, (write) => write(zip));
  }
  await withOutput(output, (write) => write(result));
  for (const { path, reason } of leftOut) note(`Left out ${path}: ${reason}.`);
  if (filled) describeRoster(filled, marks).forEach(note);
  if (feedbackZip) describeUndelivered(marks).forEach(note);
  return { marks, isUnfinished: filled !== undefined && !isComplete(filled, marks) };
}

/** Throws if feedback would replace anything but an earlier report, or two outputs share a file. */
async function refuseToReplace(
  pages: readonly string[],
  { output = "-", feedbackZip, roster }: ClassOptions,
): Promise<void> {
  const idOf = (path: string): string => `${descriptorOf(path) ?? fileIdOf(path) ?? resolve(path)}`;
  const paths = [
    ...roster && roster !== "-" ? [roster] : [],
    ...pages,
    ...feedbackZip ? [feedbackZip] : [],
    output,
  ];
  const [shared] = [...groupBy(paths, idOf).values()].filter(({ length }) => length > 1);
  if (shared) throw new Error(`${shared[0]} is given for two purposes; write to another file`);

  const inTheWay = pages.find((path) => fileIdOf(path) && !ownReportAt(path));
  if (inTheWay) {
    throw new Error(`${inTheWay} is in the way, and is no report; choose another --feedback`);
  }
  if (!feedbackZip || !replacedBy(feedbackZip)) return;
  const { files, skipped } = await gather(nodeAt(feedbackZip), {});
  if (files[0] || !skipped.every(({ error }) => isRefusal(error, "own-report"))) {
    throw new Error(
      `${feedbackZip} is in the way, and is no feedback; choose another --feedback-zip`,
    );
  }
}

function saveFeedback(folder: string, pages: ReadonlyMap<string, Feedback>): Promise<void> {
  makeFolder(folder);
  return writeAtomically(
    [...pages.keys()],
    (file, path) => writerTo(file, path)(pages.get(path)!.html()),
  );
}
