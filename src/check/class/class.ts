/** Grading a class: a mark for each student, or the reason why there is none. */

import { holdsNoPieces, isRefusal, type Remedy } from "../../formats/refusal.ts";
import type { Rules } from "../../piece/rules.ts";
import { isNamedAsExport } from "../../submission/exports_folder.ts";
import { gather, type Gathered, UNTICKED_REASON } from "../../submission/gather.ts";
import { type Student, type StudentSettings, studentsOf } from "../../submission/students.ts";
import type { Skipped } from "../../submission/submission.ts";
import { holdsTick } from "../../submission/ticks.ts";
import { type FolderNode, unusedNames } from "../../submission/tree.ts";
import type { Upload } from "../../submission/uploads.ts";
import { type Amount, CLASS_LIMIT, describeLimit } from "../../submission/zip.ts";
import { groupBy, sum } from "../../util/collections.ts";
import { type Runner, runToEnd } from "../../util/task.ts";
import { listed } from "../../util/words.ts";
import { openRest, unlessInDoubt, withPathsSpelt } from "../doubts.ts";
import { grade, type GradeSettings } from "../grade.ts";
import type { Hint, Outcome } from "../verdict.ts";
import { comparedWithClass, type Regrade, type Row, sizesTried } from "./compare.ts";
import { type DownloadFile, foldersAroundName, isLooseFile, isUnnamed } from "./loose.ts";
import { downloadFilesOf, patternByFolders, patternFor } from "./loose.ts";
import { type SameBytes, withSameBytes } from "./same_bytes.ts";

interface Whose {
  /** The name in the download. */
  readonly name: string;
  /** The name, with an id or a number added if another student has the same one. */
  readonly student: string;
  /** The course system's number or login for the student, or empty. */
  readonly id: string;
  readonly upload: Upload | undefined;
  /** Whether the work is one file or folder, so that to untick its path leaves out the whole row. */
  readonly isInOnePlace: boolean;
}

export type Mark = Outcome & SameBytes & Whose;

export interface Marks {
  readonly marks: readonly Mark[];
  /** The files of the download that are nobody's. */
  readonly leftOut: readonly Skipped[];
  /** Whether there are only loose files, each with sizes of its own, as one person would hand in. */
  readonly mayBeOneAnswer: boolean;
}

export interface ClassSettings extends GradeSettings, StudentSettings {
  /** Whether files that share no size are separate students' answers, rather than parts of one. */
  readonly haveOwnSizes?: boolean;
}

export async function gradeClass(
  folder: FolderNode,
  rules: Rules,
  settings: ClassSettings,
  run: Runner = runToEnd,
): Promise<Marks> {
  const { students, hidden: leftOut } = await studentsOf(folder, settings);
  const rowOf = async (student: Student, work: Gathered, chosen = settings): Promise<Row> => {
    const asked = { ...chosen, isInClass: true };
    const graded = await run(grade(work, rules, asked));
    return {
      student,
      outcome: await unlessInDoubt(graded, work, rules, asked, run),
      tried: "sizes" in graded ? sizesTried(graded, work, rules, settings) : undefined,
      mayBeHandout: student.namedBy === "entry" && work.names.size === 0 && holdsNothing(work),
    };
  };

  const [found, download] = [[] as Row[], [] as DownloadFile[]];
  const unpacked = new Map<Student, Amount>();
  const hasTickedFile = holdsTick(settings.ticks);
  for (const student of students) {
    const { path } = student.work;
    if (student.place && settings.ticks?.get(path) === false && !hasTickedFile(path)) {
      leftOut.push({ path, reason: UNTICKED_REASON, kind: "file" });
      continue;
    }
    const work = await gather(student.work, { ...settings, withDigest: true }, run);
    checkLimits(unpacked.set(student, work.unpacked));
    const row = isNobodys(student, work, settings) ? undefined : await rowOf(student, work);
    if (row) found.push(row);
    else {
      const unmatched = "the pattern for students does not match it";
      for (const { path } of work.files) leftOut.push({ path, reason: unmatched });
      for (const file of work.skipped) leftOut.push(file);
    }
    // What is left out may be the rest of somebody's answer, so all of it is looked into.
    const parts = row && !row.mayBeHandout ? [work] : [work, await openRest(work, settings, run)];
    for (const part of parts) {
      for (const file of downloadFilesOf(student, part)) download.push(file);
    }
  }
  const rows = withoutClutter(found, settings);
  leftOut.push(...found.flatMap((row) => rows.includes(row) ? [] : row.outcome.skipped));
  if (rows.length === 0) {
    throw new Error(
      settings.student && download[0]
        ? `the pattern ${settings.student} matches none of its paths, such as ${download[0].place}`
        : "there is no submission in it",
    );
  }

  const regrade: Regrade = async (student, remedy) => {
    const { sizes = settings.sizes, include = [], exclude = [] } = remedy;
    const ticks = new Map(settings.ticks);
    for (const path of [...include, ...exclude]) ticks.set(path, include.includes(path));
    const chosen = { ...settings, sizes, ticks };
    return (await rowOf(student, await gather(student.work, chosen, run), chosen)).outcome;
  };
  const standAlone = settings.haveOwnSizes && shareNoSize(rows, download);
  const settled = standAlone ? rows : await comparedWithClass(rows, download, settings, regrade);
  const marks = marksOf(settled, download, settings);
  const paths = [...leftOut, ...download].map(({ path }) => path);
  return {
    marks: withSameBytes(withPathsSpelt(marks, folder.path, paths), rules),
    leftOut,
    mayBeOneAnswer: mayBeOneAnswer(rows, download),
  };
}

function checkLimits(unpacked: ReadonlyMap<Student, Amount>): void {
  for (const kind of ["entries", "bytes"] as const) {
    if (sum(unpacked.values(), (amount) => amount[kind]) <= CLASS_LIMIT[kind]) continue;
    const largest = [...unpacked].sort(([, a], [, b]) => b[kind] - a[kind]).slice(0, 3);
    const names = listed(largest.map(([{ name }]) => name));
    throw new RangeError(
      `the class passes ${describeLimit(CLASS_LIMIT, kind)}; ${names} have most`,
    );
  }
}

/** Whether no file of some work holds pieces, and none was refused as a faulty piece file. */
function holdsNothing({ files, skipped }: Gathered): boolean {
  return files.length === 0 && skipped.every(({ error }) => !error || holdsNoPieces(error));
}

/** Whether an entry of the download is no student's work, such as a README or old feedback. */
function isNobodys(student: Student, work: Gathered, settings: ClassSettings): boolean {
  const { namedBy, work: { path, whyIgnored } } = student;
  if (isUnnamed(student) && settings.student !== undefined) return true;
  if (!holdsNothing(work)) return false;
  if (settings.ticks?.get(path) === false || whyIgnored || namedBy === "rest") return true;
  return (namedBy === "entry" || namedBy === "pattern") && work.skipped.length > 0 &&
    work.skipped.every(({ error }) => isRefusal(error, "own-report"));
}

/**
 * Drops the rows that are only handouts. A top-level file without pieces keeps its row only if it
 * could be a student's answer: there is no roster, nobody else has its name (as with `Ann.pdf`
 * beside `Ann.txt`), and any other students include one who handed in a loose file.
 */
function withoutClutter(rows: readonly Row[], { isEnrolled }: ClassSettings): Row[] {
  const students = rows.filter(({ mayBeHandout }) => !mayBeHandout).map(({ student }) => student);
  const areLoose = !isEnrolled && (students.length === 0 || students.some(isLooseFile));
  const names = new Set(students.map(({ name }) => name.toLowerCase()));
  return rows.filter(({ student: { name, place }, mayBeHandout }) => {
    if (!mayBeHandout) return true;
    const stems = [name, place.replace(/\.[^.]*$/, "")].map((stem) => stem.toLowerCase());
    const isStudent = areLoose && !stems.some((stem) => names.has(stem));
    names.add(stems[0]);
    return isStudent;
  });
}

function mayBeOneAnswer(rows: readonly Row[], download: readonly DownloadFile[]): boolean {
  const answers = rows.filter(({ mayBeHandout }) => !mayBeHandout);
  return rows.length > 1 && answers.length > 0 &&
    answers.every(({ student, outcome }) =>
      isLooseFile(student) && isUnnamed(student) && outcome.files[0]
    ) && (shareNoSize(answers, download) ||
      answers.every(({ student }) => isNamedAsExport(student.work.path)));
}

function shareNoSize(rows: readonly Row[], download: readonly DownloadFile[]): boolean {
  const owners = new Set(
    rows.filter(({ mayBeHandout }) => !mayBeHandout).map(({ student }) => student),
  );
  const files = download.filter(({ owner }) => owners.has(owner));
  // Files of one name, such as `five.txt` and `five.json`, are one list in two layouts.
  const sizes = [...groupBy(files, ({ owner }) => owner.name).values()]
    .flatMap((alike) => [...new Set(alike.flatMap(({ sizes = [] }) => sizes))]);
  return new Set(sizes).size === sizes.length;
}

/** Names each outcome, and adds the advice that depends on the whole class. */
function marksOf(
  rows: readonly Row[],
  download: readonly DownloadFile[],
  { isEnrolled }: ClassSettings,
): (Outcome & Whose)[] {
  const students = new Set(rows.map(({ student }) => student));
  const work = download.filter(({ owner }) => students.has(owner));
  const doubted = rows.filter(({ student, outcome }) =>
    (isUnnamed(student) || isLooseFile(student)) &&
    ("error" in outcome || outcome.skipped.some(({ kind }) => kind === "copy"))
  );
  const offer = patternFor(work, new Set(doubted.map(({ student }) => student)));
  // To force a layout suits a class only if every file that was read is in that layout.
  const formats = new Set(
    rows.flatMap(({ outcome }) => outcome.files.map((f) => f.layout?.format)),
  );
  const suitsAll = ({ from }: Remedy): boolean =>
    !from || [...formats].every((one) => one === from);

  const nameOf = namer([...students]);
  return rows.map(({ student, outcome, mayBeHandout }) => {
    const { name, upload, attempts } = student;
    const hints: Hint[] = attempts > 1 ? [{ code: "attempts", attempts }] : [];
    const regroup = offer?.settled.has(student) && { student: offer.pattern };
    if ("error" in outcome) {
      // A class is graded with one pattern, so every remedy must suggest the same one.
      const own = outcome.remedies.filter(suitsAll).map((remedy) =>
        remedy.student && offer ? { ...remedy, student: offer.pattern } : remedy
      );
      outcome = { ...outcome, remedies: regroup ? [regroup] : own };
    } else if (regroup) hints.push({ code: "severalStudents", remedy: regroup });
    if (mayBeHandout) {
      hints.push({ code: "maybeNobodys", remedy: { exclude: [student.work.path] } });
    }
    const named = isEnrolled && isUnnamed(student) &&
      work.find((file) => file.owner === student && foldersAroundName(file, isEnrolled));
    if (named) {
      const remedy = patternByFolders(work, { student, isEnrolled });
      hints.push({ code: "rosterName", place: named.place, remedy });
    }
    const who = { name, student: nameOf(student), id: upload?.id ?? "", upload };
    const isInOnePlace = student.place !== "";
    return { ...outcome, ...who, isInOnePlace, hints: [...hints, ...outcome.hints] };
  }).sort((a, b) => a.student.localeCompare(b.student, "en", { numeric: true }));
}

/** Gives a function that names each student uniquely, telling namesakes apart by an id or a number. */
function namer(students: readonly Student[]): (student: Student) => string {
  const [namesakes, unused] = [groupBy(students, ({ name }) => name), unusedNames()];
  return ({ name, upload, isLate }) => {
    const tag = namesakes.get(name)!.length > 1 && (upload?.id || (isLate && "late"));
    return unused(tag ? `${name} (${tag})` : name);
  };
}
