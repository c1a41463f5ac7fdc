/** The teacher's grade book on the page, and the choices for filling it in. */

import type { Mark } from "../../check/class/class.ts";
import type { RosterSettings } from "../../check/class/roster.ts";
import { enrolledIn } from "../../check/class/rows.ts";
import { withRemedies } from "../../check/report/advice.ts";
import { columnHeaded, type GradeBook, headingsOf } from "../../formats/grade_book.ts";
import { MAX_BOOK_BYTES, readGradeBook } from "../../formats/grade_book.ts";
import { remediesOf } from "../../formats/refusal.ts";
import { gather } from "../../submission/gather.ts";
import { find, setText, setVisible } from "../dom.ts";
import { asControls } from "./choices.ts";
import { pickedFiles, treeOf } from "./files.ts";

/** The column that is chosen at first, and that a table without it can gain. */
const USUAL_HEADING = "Grade";

const into = find("#into", HTMLSelectElement);
const match = find("#match", HTMLSelectElement);
const points = find("#points", HTMLInputElement);
const overwrite = find("#overwrite", HTMLInputElement);

let roster: File | undefined;

export function chosenRoster(): File | undefined {
  return roster;
}

/** Takes a file as the roster, or takes none, and offers its columns. */
export async function takeRoster(file: File | undefined): Promise<void> {
  [roster, points.value, overwrite.checked] = [file, "", false];
  setText("#roster-name", file?.name ?? "");
  const columns = file ? await bookIn(file, USUAL_HEADING).then(headingsOf).catch(() => []) : [];
  const headings = columns.length > 1 ? columns : [];
  const options = (): HTMLOptionElement[] => headings.map((heading) => new Option(heading));
  const usual = headings[columnHeaded(headings, USUAL_HEADING)];
  into.replaceChildren(new Option("Choose a column", ""), ...options());
  if (!usual) into.add(new Option("A new column", USUAL_HEADING));
  into.value = usual ?? (headings[0] ? "" : USUAL_HEADING);
  match.replaceChildren(new Option("Find it", ""), ...options());
  setVisible("#roster-choices", columns.length > 0);
}

/** Whether a file that is handed in while a class is shown is that class's roster. */
export async function isRosterOf(marks: readonly Mark[], file: File): Promise<boolean> {
  const isEnrolled = await bookIn(file, USUAL_HEADING).then(enrolledIn).catch(() => undefined);
  if (marks.some(({ name }) => isEnrolled?.(name))) return true;
  if (!/\.(?:[ct]sv|xlsx?|ods)$/i.test(file.name)) return false;
  return (await gather(await treeOf(pickedFiles([file])), {})).files.length === 0;
}

/** The roster, if there is one, or why it cannot be used. */
export async function chosenGradeBook(): Promise<GradeBook | Error | undefined> {
  if (roster === undefined) return undefined;
  const book = await bookIn(roster, into.value || USUAL_HEADING).catch((error: Error) => error);
  return into.value || book instanceof Error ? book : new Error("choose its column for the marks");
}

export function chosenMatch(): string | undefined {
  return match.value || undefined;
}

export function chosenRosterSettings(): RosterSettings {
  const given = points.value === "" && !points.validity.badInput ? undefined : points.valueAsNumber;
  if (given !== undefined && !(given > 0)) {
    throw new Error("the points must be above 0, such as 20");
  }
  return { points: given, match: chosenMatch(), overwrite: overwrite.checked };
}

export function describeRosterFailure(error: Error): string {
  const why = withRemedies(error.message, remediesOf(error), asControls);
  return `The roster cannot be filled in: ${why}.`;
}

async function bookIn(file: File, heading: string): Promise<GradeBook> {
  if (file.size > MAX_BOOK_BYTES) throw new RangeError("it is larger than the limit of 16 MiB");
  return readGradeBook(new Uint8Array(await file.arrayBuffer()), heading);
}
