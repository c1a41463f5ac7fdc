/** Which rows of a roster are a student's: those on which the id and the name agree. */

import { columnHeaded, columnNames, type GradeBook, headingsOf } from "../../formats/grade_book.ts";
import { Refusal } from "../../formats/refusal.ts";
import type { CourseSystem, IsEnrolled } from "../../submission/uploads.ts";
import { groupBy, most } from "../../util/collections.ts";
import { excerpt } from "../../util/text.ts";
import { listed } from "../../util/words.ts";
import type { Mark } from "./class.ts";

/** The rows for a mark, or why there are none. A `shared` row is one that several marks claim. */
export type RosterMatch =
  | { readonly rows: readonly number[] }
  | { readonly why: string; readonly shared?: number };

/** The course system that a roster was downloaded from, and the column of its ids. */
export interface Origin {
  readonly system: CourseSystem;
  readonly idColumn: number;
}

/** A column, or two neighbouring ones, taken to hold names. */
interface RowNames {
  readonly columns: readonly number[];
  readonly texts: readonly string[];
  /** The rows whose name agrees with this one. */
  find(name: string): number[];
}

/** Moodle's `Participant 123`, in the site's language. */
const PARTICIPANT = /^(\p{L}\D*)(\d+)$/u;
/** What a browser adds to the name of a file that is saved again, as in `Ann (1).txt`. */
const DOWNLOADED_AGAIN = / ?\(\d\d?\)$/;
const WORKSHEET_COLUMNS = 7;
/** Matches a cell that is empty, a mark or a row's number. A student's number is longer. */
const SMALL_NUMBER = /^-?\d{0,3}(?:[.,]\d+)?$/;

export function originOf(book: GradeBook, marks: readonly Mark[]): Origin | undefined {
  const { header, rows } = book;
  const has = (heading: string): boolean => columnHeaded(header, heading) >= 0;
  const isCanvas = pointsRowOf(book) || has("SIS User ID") || has("SIS Login ID") ||
    (has("Student") && header.some((heading) => /\(\d+\)$/.test(heading)));
  if (isCanvas) return { system: "Canvas", idColumn: columnHeaded(header, "ID") };
  if (header.some((heading) => /\[Total Pts:|\|\d+$/.test(heading))) {
    return { system: "Blackboard", idColumn: columnHeaded(header, "Username") };
  }
  const filled = rows.filter((row) => row.some(Boolean));
  const ids = new Set(marks.map(({ upload }) => upload?.system === "Moodle" && upload.id));
  const idColumn = header.findIndex((heading, x) => {
    const cells = filled.map((row) => PARTICIPANT.exec(row[x] ?? "") ?? []);
    const word = cells.find(([cell]) => cell)?.[1];
    if (!word || !most(cells, ([, own]) => own === word)) return false;
    if (new Set(filled.map((row) => row[x])).size < filled.length) return false;
    // If the heading is translated, the column is known by its ids, or by standing first in a worksheet.
    return /^identifier$/i.test(heading) ||
      (x === 0 && (header.length >= WORKSHEET_COLUMNS || cells.some(([, , id]) => ids.has(id))));
  });
  return idColumn >= 0 ? { system: "Moodle", idColumn } : undefined;
}

/** Canvas's "Points Possible" row, which has the maximum for each assignment. */
export function pointsRowOf({ rows }: GradeBook): readonly string[] | undefined {
  return rows.find((row) => row.includes("Points Possible"));
}

function wordsIn(name: string): string[] {
  return name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/**
 * The keys by which names are compared. Two names agree if they share one, so case and the order of
 * words do not matter. Canvas writes `Ann Lee` as `leeann`, so the words are also run together,
 * starting from each in turn.
 */
function keysOf(name: string): string[] {
  const words = wordsIn(name);
  const joined = words.map((_, i) => [...words.slice(i), ...words.slice(0, i)].join(""));
  return words[0] ? [...new Set([words.toSorted().join(" "), ...joined])] : [];
}

/** Every column and pair of columns that could hold names, or those around the `match` column. */
function namesIn(book: GradeBook, match?: string): RowNames[] {
  const { header, rows, column } = book;
  const only = match === undefined ? undefined : columnHeaded(header, match);
  if (only === -1) throw new Error(describeAbsentColumn(book, match!));
  const width = rows.slice(0, 10).reduce((widest, row) => Math.max(widest, row.length), 0);
  const singles = Array.from({ length: width }, (_, x) => x).filter((x) =>
    x === only || (x !== column && !rows.every((row) => SMALL_NUMBER.test(row[x] ?? "")))
  );
  const pairs = singles.slice(1).map((x, i) => [singles[i], x]);
  return [...pairs, ...singles.map((x) => [x])]
    .filter((columns) => only === undefined || columns.includes(only))
    .map((columns) => {
      const texts = rows.map((row) => columns.map((x) => row[x] ?? "").join(" ").trim());
      const keys = texts.flatMap((text, y) => keysOf(text).map((key) => ({ key, y })));
      const index = groupBy(keys, ({ key }) => key);
      const find = (name: string): number[] => {
        const isAgain = DOWNLOADED_AGAIN.test(name) && !texts.includes(name);
        const keys = keysOf(isAgain ? name.replace(DOWNLOADED_AGAIN, "") : name);
        const found = new Set(keys.flatMap((key) => index.get(key) ?? []).map(({ y }) => y));
        // `Kim Lee` and `Lee Kim` may both be in the class.
        const exact = [...found].filter((y) => texts[y] === name);
        return exact.length > 0 ? exact : [...found];
      };
      return { columns, texts, find };
    });
}

export function describeAbsentColumn(book: GradeBook, heading: string): string {
  const columns = headingsOf(book).map((cell) => `"${excerpt(cell, 200)}"`).join(", ");
  return `it has no column "${heading}"; its columns are ${columns}`;
}

/** Gives a test of whether exactly one row has a name. A shared value, such as a section, fails. */
export function enrolledIn(book: GradeBook, match?: string): IsEnrolled {
  const candidates = namesIn(book, match).filter(({ texts }) => {
    const filled = texts.filter(Boolean);
    return 2 * new Set(filled).size > filled.length;
  });
  return (name) => candidates.some(({ find }) => find(name).length === 1);
}

/**
 * Whether a table is evidently the roster of some students. One name alone is not enough, since a
 * student's own file may have that.
 */
export function listsClass(book: GradeBook, students: readonly string[]): boolean {
  const named = students.filter(enrolledIn(book)).length;
  return named > 1 || (named === students.length && book.header.length > 0) ||
    originOf(book, []) !== undefined;
}

/** Matches each mark. A row that two of them would share goes to neither. */
export function matchRows(
  book: GradeBook,
  marks: readonly Mark[],
  origin: Origin | undefined,
  match?: string,
): Map<Mark, RosterMatch> {
  const candidates = namesIn(book, match);
  const matches = new Map<Mark, RosterMatch>();
  for (const [system, alike] of groupBy(marks, ({ upload, id }) => id && upload!.system)) {
    const column = system ? idColumnFor(system, alike, book, origin) : -1;
    if (column < 0) continue;
    const ids = book.rows.map(({ [column]: id = "" }) =>
      system === "Moodle" ? id.replace(/^\D+/, "") : id.toLowerCase()
    );
    const groups = system === "Moodle" ? groupsIn(book, alike, column) : undefined;
    for (const mark of alike) {
      const members = groups?.find(mark.name) ?? [];
      const byId = (): RosterMatch => matchId(mark, ids, column, book, candidates);
      matches.set(mark, members.length > 0 ? { rows: members } : byId());
    }
  }
  const byName = marks.filter((mark) => !matches.has(mark));
  const names = namesFor(byName, candidates, book, match);
  for (const mark of byName) {
    const rows = names?.find(mark.name) ?? [];
    const why = rows.length > 1 ? "several have that name" : "none has that name";
    matches.set(mark, rows.length === 1 ? { rows } : { why });
  }

  const claims = [...matches].flatMap(([mark, one]) =>
    "rows" in one ? one.rows.map((y) => ({ mark, y })) : []
  );
  for (const [shared, rivals] of groupBy(claims, ({ y }) => y)) {
    if (rivals.length === 1) continue;
    const why = `${
      listed(rivals.map(({ mark }) => mark.student))
    } would share one, so keep just one of them`;
    for (const { mark } of rivals) matches.set(mark, { why, shared });
  }
  return matches;
}

/** The column that has a course system's ids, or -1 if its work must be matched by name. */
function idColumnFor(
  system: CourseSystem,
  marks: readonly Mark[],
  { header, rows }: GradeBook,
  origin: Origin | undefined,
): number {
  if (origin?.system === system) {
    if (system !== "Canvas" || origin.idColumn >= 0) return origin.idColumn;
    throw new Error('it is from Canvas but has no column "ID"; export the grade book again');
  }
  // A teacher's own list may have been cut from the grade book, or may number its rows itself.
  const column = system === "Moodle"
    ? -1
    : columnHeaded(header, system === "Canvas" ? "ID" : "Username");
  return rows.some((row) => marks.some(({ id }) => id === row[column])) ? column : -1;
}

function matchId(
  { id, name, upload }: Mark,
  ids: readonly string[],
  idColumn: number,
  book: GradeBook,
  candidates: readonly RowNames[],
): RosterMatch {
  const rows = [...ids.keys()].filter((y) => ids[y] === id.toLowerCase());
  if (rows.length !== 1) {
    return { why: `${rows.length ? "several have" : "none has"} the id ${id}` };
  }
  const row = book.rows[rows[0]];
  const others = row.filter((cell, x) =>
    x !== idColumn && x !== book.column && /\p{L}/u.test(cell)
  );
  // Blackboard gives only a login, and anonymous marking only `anon` or `Participant` and the id.
  const isNameless = upload!.system === "Blackboard" || name === `anon_${id}` ||
    [row[idColumn], row[idColumn].slice(0, -id.length).trim()].includes(name);
  // Moodle may put a group's name and a hyphen before that of a member.
  const readings = name.split("-").map((_, i, parts) => parts.slice(i).join("-"));
  const agrees = candidates.some(({ find }) => readings.some((one) => find(one).includes(rows[0])));
  if (agrees || isNameless || others.length === 0) return { rows };
  const why = `the id ${id} is on the row of ${others[0]}, which is another name`;
  return { why: `${why}, as happens with a group's work; enter this mark by hand` };
}

/** The column of a Moodle worksheet that names the groups, if the work is by groups. */
function groupsIn(book: GradeBook, marks: readonly Mark[], idColumn: number): RowNames | undefined {
  const stated = columnHeaded(book.header, "Group");
  // Under a translated heading, it is the column in which some work's name fills several rows.
  return namesIn(book).find(({ columns: [x, second], find }) =>
    second === undefined &&
    (stated >= 0
      ? x === stated
      : x !== idColumn + 1 && marks.some(({ name }) => find(name).length > 1))
  );
}

/**
 * The column, or pair of columns, in which most of the marks' names are found.
 *
 * @throws {Error} If another column could as well be the one with the names.
 */
function namesFor(
  marks: readonly Mark[],
  candidates: readonly RowNames[],
  { header, rows }: GradeBook,
  match?: string,
): RowNames | undefined {
  const found = (names: RowNames): number =>
    marks.filter(({ name }) => names.find(name).length === 1).length;
  // A pair whose second column is empty for these students says no more than its first alone.
  const isTruePair = ({ columns, find }: RowNames): boolean =>
    marks.some(({ name }) => find(name).some((y) => columns.every((x) => rows[y][x])));
  const [best] = candidates.filter((names) => found(names) > 0 && isTruePair(names))
    .sort((a, b) => found(b) - found(a));
  if (best === undefined || match !== undefined) return best;
  // Look for a rival column with many of the same names on other rows, as a column of partners has.
  const handed = marks.map(({ name }) => name);
  const listedNames = best.texts.filter((text) => /\p{L}/u.test(text));
  const rival = candidates.find(({ columns, texts, find }) => {
    if (columns.some((x) => best.columns.includes(x))) return false;
    const isElsewhere = (name: string, [y, another]: number[]): boolean =>
      y !== undefined && another === undefined && !best.find(name).includes(y);
    const byWord = groupBy(
      texts.flatMap((text, y) => wordsIn(text).map((word) => ({ word, y }))),
      ({ word }) => word,
    );
    const mentioning = (name: string): number[] =>
      byWord.get(name.toLowerCase())?.map(({ y }) => y) ?? find(name);
    return handed.some((name) => isElsewhere(name, find(name))) ||
      3 * listedNames.filter((name) => isElsewhere(name, mentioning(name))).length >
        listedNames.length;
  });
  if (rival === undefined) return best;
  const headings = [best, rival].map(({ columns: [x] }) => x).sort((a, b) => a - b).map((x) =>
    columnNames(header)[x]
  );
  if (!headings.every(Boolean)) {
    throw new Error("two columns could hold the names; add a line of headings");
  }
  throw new Refusal("unclear", `the names could be those under "${headings.join('" or "')}"`, {
    remedies: headings.map((match) => ({ match })),
  });
}
