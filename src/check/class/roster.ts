/** Putting marks into the teacher's own grade book, without losing anything that is there. */

import { columnHeaded, type GradeBook } from "../../formats/grade_book.ts";
import { Refusal } from "../../formats/refusal.ts";
import { plural } from "../../util/words.ts";
import { asFlags, describeHint, type Naming, withRemedies } from "../report/advice.ts";
import type { Mark } from "./class.ts";
import { describeAbsentColumn, matchRows, type Origin, originOf, pointsRowOf } from "./rows.ts";

export interface RosterSettings {
  /** What a score of 1 is worth. By default it is the roster's own maximum. */
  readonly points?: number;
  /** The heading of the column that has the names. */
  readonly match?: string;
  /** Whether a mark may replace another, or one of Blackboard's notes that a mark is pending. */
  readonly overwrite?: boolean;
}

export interface FilledRoster {
  readonly bytes: Uint8Array;
  /** The heading of the column, if it had to be added. */
  readonly added: string | undefined;
  readonly points: number;
  /** How many rows have their mark. */
  readonly filled: number;
  /** The cells that were not overwritten, though they differ from the student's new mark. */
  readonly kept: readonly KeptCell[];
  readonly unmatched: readonly { readonly mark: Mark; readonly why: string }[];
  /** The rows that no work matches. */
  readonly absent: readonly string[];
}

interface KeptCell {
  readonly mark: Mark;
  readonly row: string;
  readonly cell: string;
  readonly points: number;
  /** Whether Moodle would ignore any mark in the row. */
  readonly isLocked: boolean;
}

const NUMBER = /^-?\d*[.,]?\d+$/;
/** What Blackboard writes in the empty cell of a student who has handed something in. */
const UNMARKED = "Needs Grading";
/** What Blackboard writes for an attempt that is still open, or newer than the mark in brackets. */
const PENDING = /^(?:Needs Grading|In Progress) ?(?:\([\d.,]+\))?$/;
/** Moodle's answer to "Grade can be changed" for a locked row, in its commoner languages. */
const NO = /^(?:no|nein|non|nee|não|nej|nei|nie|ne|ei|нет)$/i;

function canOverwrite(cell: string): boolean {
  return NUMBER.test(cell) || PENDING.test(cell);
}

function numberIn(cell: string): number {
  return NUMBER.test(cell) ? Number(cell.replace(",", ".")) : NaN;
}

/** What a score is worth. The rounding hides the error of binary fractions. */
export function pointsFor(score: number, points: number): number {
  return Number((score * points).toFixed(4));
}

export function fillRoster(
  book: GradeBook,
  marks: readonly Mark[],
  { points: given, match, overwrite }: RosterSettings,
): FilledRoster {
  const { rows, column, heading, isColumnNew } = book;
  const origin = originOf(book, marks);
  // A course system would ignore a new column, or make a new assignment of it.
  if (origin && origin.idColumn >= 0 && isColumnNew) {
    throw new Error(describeAbsentColumn(book, heading));
  }
  refuseIgnoredColumn(book, origin);
  const matches = matchRows(book, marks, origin, match);
  const maximum = maximumIn(book);
  const points = possiblePoints(given, numberIn(maximum), origin);
  // A course system writes all numbers alike, so a `20,00` in any column means a decimal comma.
  const hasDecimalComma = [maximum, ...rows.map((row) => row[column] ?? "")]
    .some((cell) => NUMBER.test(cell) && cell.includes(",")) ||
    (origin && rows.flat().some((cell) => /^\d+,00$/.test(cell)));
  const labelOf = (row: readonly string[]): string =>
    row.filter((cell, x) => cell && x !== column).slice(0, 2).join(" ");

  const [cells, kept, taken] = [new Map<number, string>(), [] as KeptCell[], new Set<number>()];
  let filled = 0;
  for (const [mark, found] of matches) {
    if ("why" in found && found.shared !== undefined) taken.add(found.shared);
    for (const y of "rows" in found ? found.rows : []) {
      taken.add(y);
      if ("error" in mark) continue;
      const [cell, number] = [rows[y][column] ?? "", pointsFor(mark.score, points)];
      const isLocked = origin?.system === "Moodle" && isLockedRow(book, rows[y]);
      if (!isLocked && (cell === "" || cell === UNMARKED || (overwrite && canOverwrite(cell)))) {
        cells.set(y, hasDecimalComma ? String(number).replace(".", ",") : String(number));
      }
      if (cells.has(y) || numberIn(cell) === number) filled++;
      else kept.push({ mark, row: labelOf(rows[y]), cell, points: number, isLocked });
    }
  }
  const isStudent = (row: readonly string[]): boolean =>
    row[origin?.idColumn ?? -1] !== "" && row !== pointsRowOf(book) &&
    !/^(?:total|average)?$/i.test(row.find(Boolean) ?? "");
  return {
    bytes: book.filled(cells),
    added: isColumnNew && book.header[0] !== undefined ? heading : undefined,
    points,
    filled,
    kept,
    unmatched: [...matches].flatMap(([mark, one]) => "why" in one ? { mark, why: one.why } : []),
    absent: rows.filter((row, y) => !taken.has(y) && isStudent(row)).map(labelOf).filter(Boolean),
  };
}

/** Throws if the course system would take no number from the column. */
function refuseIgnoredColumn(book: GradeBook, origin: Origin | undefined): void {
  const { header, rows, column } = book;
  if (origin?.system === "Canvas") {
    if (![header, pointsRowOf(book)].some((row) => row?.[column]?.includes("(read only)"))) return;
    throw new Error(
      `Canvas ignores "${header[column]}", which is read only; choose an assignment's column`,
    );
  }
  // For a scale, the column after the marks has its words, one to a line, in place of a maximum.
  const [words, another] = new Set(rows.map((row) => row[column + 1]).filter(Boolean));
  const hasScale = columnHeaded(header, "Scale") >= 0 || (words?.includes("\n") && !another);
  if (origin?.system === "Moodle" && hasScale) {
    throw new Error(
      "the assignment is graded on a scale, so Moodle ignores numbers; " +
        "set its grade type to points, and download the worksheet again",
    );
  }
}

/**
 * Whether Moodle's "Grade can be changed" says no for a row. If the heading is translated, that
 * column is the second after the marks, or the third if there is a workflow state.
 */
function isLockedRow({ header, column }: GradeBook, row: readonly string[]): boolean {
  const stated = columnHeaded(header, "Grade can be changed");
  return (stated >= 0 ? [stated] : [column + 2, column + 3]).some((x) => NO.test(row[x] ?? ""));
}

/** The roster's maximum for the column, as it is written there, or "" if there is none. */
function maximumIn(book: GradeBook): string {
  const { header, rows, column } = book;
  const inBlackboard = /\[Total Pts: (?:up to )?(\d+(?:[.,]\d\d?)?) Score\]/.exec(
    header[column] ?? "",
  )?.[1];
  const inMoodle = rows.map((row) => row[columnHeaded(header, "Maximum Grade")]).find(Boolean);
  return pointsRowOf(book)?.[column] ?? inBlackboard ?? inMoodle ?? "";
}

function possiblePoints(given: number | undefined, maximum: number, origin?: Origin): number {
  if (maximum > 0 && given! > maximum) {
    const why = `its marks are out of ${maximum}, so a full score cannot be worth ${given}`;
    throw new Refusal("unclear", why, { remedies: [{ points: maximum }] });
  }
  if (given !== undefined || maximum > 0 || !origin) return given ?? (maximum || 1);
  const why = `it is from ${origin.system}, and states no maximum for the marks that can be read`;
  throw new Refusal("unclear", why, { remedies: [{ points: "N" }] });
}

/** Whether every student has a mark, and every mark is in the roster. */
export function isComplete({ kept, unmatched }: FilledRoster, marks: readonly Mark[]): boolean {
  return kept.length + unmatched.length === 0 && marks.every((mark) => "score" in mark);
}

/** What was filled in, and a line for each row or piece of work that was not. */
export function describeRoster(
  { added, points, filled, kept, unmatched, absent }: FilledRoster,
  marks: readonly Mark[],
  name: Naming = asFlags,
): string[] {
  const where = added === undefined ? "" : `, in a new column "${added}"`;
  return [
    `Filled in ${plural(filled, "mark")}${where}; a full score is ${points}.`,
    ...marks.flatMap((mark) =>
      "error" in mark
        ? `No mark for ${mark.student}: ${withRemedies(mark.error, mark.remedies, name)}.`
        : []
    ),
    ...kept.map(({ row, cell, points, isLocked }) => {
      if (isLocked) {
        return `Kept the row of ${row}, whose work scores ${points}: Moodle has locked it.`;
      }
      const cause = `Kept ${cell} for ${row}, whose work scores ${points}`;
      return `${withRemedies(cause, canOverwrite(cell) ? [{ overwrite: true }] : [], name)}.`;
    }),
    ...unmatched.map(({ mark, why }) => {
      const hints = mark.hints.filter(({ code }) => code === "rosterName");
      const advice = hints.map((hint) => ` ${describeHint(hint, name)}`).join("");
      return `The work of ${mark.student} matches no row: ${why}.${advice}`;
    }),
    ...absent.map((row) => `No work was found for ${row}.`),
  ];
}
