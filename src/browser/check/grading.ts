/** Grading a state of the Check page. All that the page shows and saves comes from one result. */

import { gradeClass, type Marks } from "../../check/class/class.ts";
import { type FilledRoster, fillRoster } from "../../check/class/roster.ts";
import { enrolledIn } from "../../check/class/rows.ts";
import { gradeIfSure } from "../../check/doubts.ts";
import { type Outcome, unreadable } from "../../check/verdict.ts";
import type { GradeBook } from "../../formats/grade_book.ts";
import type { Rules } from "../../piece/rules.ts";
import type { PieceSet } from "../../sets/set.ts";
import { gather } from "../../submission/gather.ts";
import type { LateWork } from "../../submission/students.ts";
import { submissionOf } from "../../submission/submission.ts";
import { asFolder } from "../../submission/zip.ts";
import type { Runner } from "../../util/task.ts";
import { changedChoices, type ChoiceName, rulesOf, settingsOf } from "./choices.ts";
import { textAsFile, treeOf } from "./files.ts";
import { type Columns, openRoster } from "./roster.ts";
import { choicesOf, type LateUpload, type Roster, shownUpload, type State } from "./state.ts";

interface Graded {
  readonly outcome?: Outcome;
  readonly ofClass?: Marks;
  /** Whether a folder was graded as one submission or as a class. A single file is neither. */
  readonly isPooled?: boolean;
}

export interface Result extends Graded {
  readonly state: State;
  readonly rules: Rules;
  /** The choices that are not the default, and that bear on this work. */
  readonly changed: readonly ChoiceName[];
  readonly columns?: Columns;
  /** The roster with the marks in it, or why it cannot be filled in. */
  readonly filled?: FilledRoster | Error;
}

export async function resultOf(state: State, site: PieceSet, run: Runner): Promise<Result> {
  const [choices, roster] = [choicesOf(state), shownUpload(state)?.roster];
  const { columns, book } = roster ? await openRoster(roster) : {};
  const graded = await gradeWork(state, site, book instanceof Error ? undefined : book, run);
  const changed = changedChoices(choices, site).filter((name) =>
    name === "student" ? graded.isPooled === false : name !== "patterns" || !state.typed
  );
  const filled = roster && book && graded.ofClass && fill(book, graded.ofClass, roster);
  return { ...graded, state, rules: rulesOf(choices, site), changed, columns, filled };
}

async function gradeWork(
  state: State,
  site: PieceSet,
  book: GradeBook | undefined,
  run: Runner,
): Promise<Graded> {
  const [choices, upload, { typed }] = [choicesOf(state), shownUpload(state), state];
  const handed = typed
    ? textAsFile(typed.text, typed.isExample ? "Example" : undefined)
    : upload?.handed;
  if (!handed?.[0]) return {};
  const [root, rules] = [await treeOf(handed), rulesOf(choices, site)];
  let isPooled: boolean | undefined;
  try {
    const folder = await asFolder(root);
    isPooled = folder && upload?.isPooled === true;
    // A text has no file's name for a pattern to match.
    const asked = settingsOf(typed ? { ...choices, patterns: "" } : choices, site);
    const settings = { ...asked, ticks: upload?.ticks };
    if (folder && upload && !isPooled) {
      const ofClass = await gradeClass(folder, rules, {
        ...settings,
        late: await Promise.all(upload.late.map(lateWorkOf)),
        isEnrolled: book && enrolledIn(book, upload.roster?.match),
        haveOwnSizes: upload.isPooled === false,
      }, run);
      isPooled = ofClass.mayBeOneAnswer && upload.isPooled === undefined && !upload.late[0];
      if (!isPooled) return { ofClass, isPooled };
    }
    const gathered = await gather(root, settings, run);
    return { outcome: await gradeIfSure(gathered, rules, settings, run), isPooled };
  } catch (error) {
    return { outcome: unreadable(submissionOf(root.path), error), isPooled };
  }
}

/** Its paths lie in a folder of their own, so that no tick for other files is taken for theirs. */
async function lateWorkOf({ handed, isClass }: LateUpload, index: number): Promise<LateWork> {
  return { work: await treeOf(handed, `Late work ${index + 1}`), isClass };
}

function fill(book: GradeBook | Error, { marks }: Marks, roster: Roster): FilledRoster | Error {
  if (book instanceof Error) return book;
  if (!((roster.points ?? 1) > 0)) return new Error("the points must be above 0, such as 20");
  try {
    return fillRoster(book, marks, roster);
  } catch (error) {
    return error as Error;
  }
}
