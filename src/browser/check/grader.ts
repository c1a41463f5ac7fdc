/** Grading the page's files. What the page shows, and offers to save, is always the latest grading. */

import { gradeClass, type Mark, type Marks } from "../../check/class/class.ts";
import { enrolledIn } from "../../check/class/rows.ts";
import { gradeIfSure } from "../../check/doubts.ts";
import { describeBatch } from "../../check/report/view.ts";
import { type Outcome, statusOf, unreadable } from "../../check/verdict.ts";
import type { GradeBook } from "../../formats/grade_book.ts";
import { describeRules, type Rules } from "../../piece/rules.ts";
import { gather } from "../../submission/gather.ts";
import { submissionOf } from "../../submission/submission.ts";
import { asFolder } from "../../submission/zip.ts";
import type { Runner } from "../../util/task.ts";
import { find, setVisible } from "../dom.ts";
import { chosenRules, chosenSettings, isPooled } from "./choices.ts";
import { offerDownloads, withdrawDownloads } from "./downloads.ts";
import { type Handed, treeOf } from "./files.ts";
import { chosenGradeBook, chosenMatch } from "./roster.ts";
import { inSlices } from "./slices.ts";
import { classTable } from "./table.ts";
import { leftOutElement, verdictWithControls } from "./remedies.ts";

const progress = find("#progress", HTMLElement);
const verdicts = find("#verdicts", HTMLElement);

let running: AbortController | undefined;
let shown: Result = {};

interface Result {
  readonly outcome?: Outcome;
  readonly ofClass?: Marks;
  /** Whether the files can be graded either as a class or as one submission. */
  readonly canPool?: boolean;
}

export function shownMarks(): readonly Mark[] | undefined {
  return shown.ofClass?.marks;
}

/** Grades some files under the present choices, and abandons any grading that is under way. */
export async function regrade(handed: readonly Handed[], isTyped: boolean): Promise<void> {
  running?.abort();
  const { signal } = running = new AbortController();
  verdicts.ariaBusy = "true";
  // A shorter line would move the buttons below it from under a click.
  progress.style.minHeight = `${progress.offsetHeight}px`;
  progress.textContent = "Checking…";
  withdrawDownloads();
  const [rules, book] = [chosenRules(), await chosenGradeBook()];
  const usable = book instanceof Error ? undefined : book;
  const result = handed[0] ? await resultOf(handed, isTyped, rules, usable, inSlices(signal)) : {};
  if (signal.aborted) return;
  showResult(shown = result, rules);
  offerDownloads(shownMarks(), rules, book);
}

async function resultOf(
  handed: readonly Handed[],
  isTyped: boolean,
  rules: Rules,
  book: GradeBook | undefined,
  run: Runner,
): Promise<Result> {
  const root = await treeOf(handed);
  try {
    // Typed text has no file's name for a pattern to match.
    const settings = { ...chosenSettings(), ...isTyped && { files: undefined } };
    const folder = await asFolder(root);
    if (folder && !isPooled()) {
      const isEnrolled = book && enrolledIn(book, chosenMatch());
      const ofClass = await gradeClass(folder, rules, { ...settings, isEnrolled }, run);
      if (!ofClass.mayBeOneAnswer) return { ofClass, canPool: true };
    }
    const outcome = await gradeIfSure(await gather(root, settings, run), rules, settings, run);
    return { outcome, canPool: folder && isPooled() };
  } catch (error) {
    return { outcome: unreadable(submissionOf(root.path), error) };
  }
}

function showResult({ outcome, ofClass, canPool = false }: Result, rules: Rules): void {
  const { equivalence } = rules;
  const focused = (document.activeElement as HTMLElement).dataset.path;
  verdicts.replaceChildren(
    ...ofClass
      ? [
        classTable(ofClass.marks, equivalence),
        ...ofClass.leftOut.map((file) => leftOutElement(file, ofClass.marks)),
      ]
      : [],
    ...outcome ? [verdictWithControls(outcome, equivalence)] : [],
  );
  if (focused) verdicts.querySelector<HTMLElement>(`[data-path="${CSS.escape(focused)}"]`)?.focus();
  verdicts.ariaBusy = "false";
  const statuses = (ofClass?.marks ?? (outcome ? [outcome] : [])).map(statusOf);
  const under = ofClass ? ` ${describeRules(rules)}` : "";
  progress.textContent = statuses[0] ? describeBatch(statuses) + under : "";
  progress.style.minHeight = "";
  setVisible("#pooling", canPool);
}

/** On a phone the controls fill the screen, and the result would appear unseen below them. */
export function bringIntoView(isTyped: boolean): void {
  if (isTyped) verdicts.querySelector("header")?.scrollIntoView({ block: "nearest" });
  else if (verdicts.getBoundingClientRect().top > innerHeight * 2 / 3) progress.scrollIntoView();
}
