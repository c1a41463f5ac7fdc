/** Reading the teacher's grade book, and telling it from a student's work. */

import { listsClass } from "../../check/class/rows.ts";
import { type GradeBook, headingsOf, MAX_BOOK_BYTES } from "../../formats/grade_book.ts";
import { columnHeaded, readFirstHeaded, readGradeBook } from "../../formats/grade_book.ts";
import { gather } from "../../submission/gather.ts";
import { pickedFiles, treeOf } from "./files.ts";
import type { Roster } from "./state.ts";

/** The column that is chosen at first, and that a table without it can gain. */
export const USUAL_HEADING = "Grade";

/** What the columns of a roster can be chosen from. */
export interface Columns {
  /** A list with one name to a line has none. */
  readonly headings: readonly string[];
  readonly canGainUsual: boolean;
  /** The heading for the marks, or empty if the teacher has yet to choose it. */
  readonly into: string;
}

export interface OpenedRoster {
  /** There are none if the file is no table. */
  readonly columns?: Columns;
  /** The table, or why it cannot be used. */
  readonly book: GradeBook | Error;
}

export async function openRoster({ file, into: chosen }: Roster): Promise<OpenedRoster> {
  let columns: Columns | undefined;
  try {
    const bytes = await bytesOf(file);
    const table = readFirstHeaded(bytes, USUAL_HEADING);
    const names = headingsOf(table);
    const headings = names.length > 1 ? names : [];
    const usual = headings[0] ? headings[columnHeaded(headings, USUAL_HEADING)] : USUAL_HEADING;
    columns = { headings, canGainUsual: table.isColumnNew, into: chosen ?? usual ?? "" };
    if (columns.into === "") throw new Error("choose its column for the marks");
    return { columns, book: readGradeBook(bytes, columns.into) };
  } catch (error) {
    return { columns, book: error as Error };
  }
}

/** Whether a file is surely the roster of some students. One that holds any piece is not. */
export async function isRosterOf(students: readonly string[], file: File): Promise<boolean> {
  const book = await bytesOf(file).then((bytes) => readFirstHeaded(bytes, USUAL_HEADING))
    .catch(() => undefined);
  if (!book || !listsClass(book, students)) return false;
  const { files } = await gather(await treeOf(pickedFiles([file])), {});
  return files.every(({ pieces }) => pieces.length === 0);
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MAX_BOOK_BYTES) throw new RangeError("it is larger than the limit of 16 MiB");
  return new Uint8Array(await file.arrayBuffer());
}
