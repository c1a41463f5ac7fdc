/** Grading a class: a mark for each student, or the reason why there is none. */

import { hasAtMost } from "../../enumerate/count.ts";
import { holdsNoPieces, isRefusal } from "../../formats/refusal.ts";
import { describeSizes } from "../../formats/sizes.ts";
import type { Rules } from "../../piece/rules.ts";
import { isNarrowed } from "../../sets/set.ts";
import { gather } from "../../submission/gather.ts";
import { type Student, type StudentSettings, studentsOf } from "../../submission/students.ts";
import type { Skipped, Submission } from "../../submission/submission.ts";
import { type FolderNode, unusedNames } from "../../submission/tree.ts";
import type { Upload } from "../../submission/uploads.ts";
import { type Amount, CLASS_LIMIT, describeLimit } from "../../submission/zip.ts";
import { sum } from "../../util/collections.ts";
import { type Runner, runToEnd, type Task } from "../../util/task.ts";
import { listed } from "../../util/words.ts";
import { gradeIfWhole, openRest, unlessFilesClash } from "../doubts.ts";
import { type GradeSettings, scoreOf } from "../grade.ts";
import { entriesBySize } from "../sizes.ts";
import { type Hint, type Outcome, type Verdict, withheld } from "../verdict.ts";
import { isLooseFile, isUnnamed, patternFor, placedIn, shareSize, unlessSplit } from "./loose.ts";
import type { LooseFile } from "./loose.ts";
import { type SameBytes, withSameBytes } from "./same_bytes.ts";

export type Mark = Outcome & SameBytes & {
  /** The name in the download. */
  readonly name: string;
  /** The name, with what tells it from a namesake's. */
  readonly student: string;
  /** The course system's number or login for the student, or empty. */
  readonly id: string;
  readonly upload: Upload | undefined;
};

export interface Marks {
  readonly marks: readonly Mark[];
  /** The files of the download that are nobody's. */
  readonly leftOut: readonly Skipped[];
  /** Whether there are only loose files, each with sizes of its own, as one person would hand in. */
  readonly mayBeOneAnswer: boolean;
}

export interface ClassSettings extends GradeSettings, StudentSettings {}

/** One student's work, graded with no regard to the others'. */
interface Row {
  readonly student: Student;
  readonly work: Submission;
  readonly outcome: Outcome;
}

export async function gradeClass(
  folder: FolderNode,
  rules: Rules,
  settings: ClassSettings,
  run: Runner = runToEnd,
): Promise<Marks> {
  const { students, hidden: leftOut } = await studentsOf(folder, settings);
  const [rows, download] = [[] as Row[], [] as LooseFile[]];
  const unpacked = new Map<Student, Amount>();
  for (const student of students) {
    const gathered = await gather(student.work, { ...settings, withDigest: true }, run);
    checkLimits(unpacked.set(student, gathered.unpacked));
    // The unopened files are let go, since each keeps its student's whole zip in memory.
    const { path, files, skipped, names } = gathered;
    const work = { path, files, skipped, names };
    const isUnmatched = isUnnamed(student) && settings.student !== undefined;
    const parts: Submission[] = [work];
    if (isUnmatched || isClutter(student, work)) {
      const unmatched = "the pattern for students does not match it";
      for (const { path } of files) leftOut.push({ path, reason: unmatched });
      for (const file of skipped) leftOut.push(file);
      parts.push(await openRest(gathered, run));
    } else {
      const outcome = await gradeIfWhole(gathered, rules, settings, run);
      rows.push({ student, work, outcome });
    }
    for (const file of parts.flatMap((part) => placedIn(student, part))) download.push(file);
  }
  if (rows.length === 0) {
    throw new Error(
      settings.student && download[0]
        ? `the pattern ${settings.student} matches none of its paths, such as ${download[0].place}`
        : "there is no submission in it",
    );
  }
  const owners = new Set(rows.map(({ student }) => student));
  return {
    marks: await run(marksOf(rows, download, rules, settings)),
    leftOut,
    mayBeOneAnswer: rows.length > 1 &&
      [...owners].every((one) => isLooseFile(one) && isUnnamed(one)) &&
      rows.every(({ work }) => work.files[0]) &&
      !shareSize(download.filter(({ owner }) => owners.has(owner))),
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

/** Whether something only lies in the download, such as a handout or last week's feedback. */
function isClutter(student: Student, { files, skipped, names }: Submission): boolean {
  if (!isUnnamed(student) || files[0]) return false;
  if (skipped[0] && skipped.every(({ error }) => isRefusal(error, "own-report"))) return true;
  const isFolder = "list" in student.work || names.size > 0;
  if (isFolder && student.namedBy === "entry") return false;
  return skipped.every(({ error }) => !error || holdsNoPieces(error));
}

function* marksOf(
  rows: readonly Row[],
  download: readonly LooseFile[],
  rules: Rules,
  settings: GradeSettings,
): Task<Mark[]> {
  const usual = settings.sizes || settings.partial
    ? undefined
    : sizesOfClass(rows, rules, settings);
  const sizes = usual ??
    (settings.partial
      ? []
      : [...new Set(download.flatMap(({ sizes = [] }) => sizes))].sort((a, b) => a - b));
  const nameOf = namer(rows.map(({ student }) => student));
  const outcomes = new Map<Student, Outcome>();
  for (let { student, work, outcome } of rows) {
    if ("score" in outcome) outcome = unlessSplit(outcome, student, sizes, download);
    if ("score" in outcome) outcome = yield* unlessFilesClash(outcome, work, rules, settings);
    if ("score" in outcome && usual) {
      outcome = yield* unlessSizesDiffer(outcome, work, usual, rules, settings);
    }
    outcomes.set(student, outcome);
    yield 0;
  }
  const doubted = [...outcomes].filter(([student, outcome]) =>
    (isUnnamed(student) || isLooseFile(student)) &&
    ("error" in outcome || outcome.skipped.some(({ kind }) => kind === "copy"))
  );
  const work = download.filter(({ owner }) => outcomes.has(owner));
  const offer = patternFor(work, new Set(doubted.map(([student]) => student)));
  const marks = Array.from(outcomes, ([student, outcome]) => {
    const { name, upload, attempts } = student;
    const hints: Hint[] = attempts > 1 ? [{ code: "attempts", attempts }] : [];
    const remedies = offer?.settled.has(student) ? [{ student: offer.pattern }] : [];
    if ("error" in outcome) outcome = { ...outcome, remedies: [...remedies, ...outcome.remedies] };
    else if (remedies[0]) hints.push({ code: "severalStudents", remedy: remedies[0] });
    const who = { name, student: nameOf(student), id: upload?.id ?? "", upload };
    return { ...outcome, ...who, hints: [...hints, ...outcome.hints] };
  });
  marks.sort((a, b) => a.student.localeCompare(b.student, "en", { numeric: true }));
  return withSameBytes(marks, rules);
}

/** Gives each student's name, with what tells it from a namesake's. */
function namer(students: readonly Student[]): (student: Student) => string {
  const [namesakes, unused] = [Map.groupBy(students, ({ name }) => name), unusedNames()];
  return ({ name, upload }) =>
    unused(namesakes.get(name)!.length > 1 && upload?.id ? `${name} (${upload.id})` : name);
}

/** The sizes of which a third of the students or more handed in at least half of the set. */
function sizesOfClass(
  rows: readonly Row[],
  rules: Rules,
  settings: GradeSettings,
): number[] | undefined {
  const held = rows.flatMap(({ work, outcome }) => {
    const entries = entriesBySize(work);
    const isTried = (size: number): boolean =>
      isNarrowed(settings) || hasAtMost(size, rules, 2 * (entries.get(size) ?? 0));
    return "sizes" in outcome ? [outcome.sizes.filter(isTried)] : [];
  });
  const sizes = [...Map.groupBy(held.flat(), (size) => size)]
    .filter(([, holders]) => 3 * holders.length >= held.length).map(([size]) => size);
  return sizes[0] ? sizes.sort((a, b) => a - b) : undefined;
}

/** The verdict on a student's own sizes, unless the `usual` ones of the class give another score. */
function* unlessSizesDiffer(
  verdict: Verdict,
  work: Submission,
  usual: readonly number[],
  rules: Rules,
  settings: GradeSettings,
): Task<Outcome> {
  const { sizes: own, score, hints } = verdict;
  if (`${own}` === `${usual}`) return verdict;
  const files = work.files.filter((file) => verdict.files.some(({ path }) => path === file.path));
  const other = yield* scoreOf({ ...work, files }, rules, { ...settings, sizes: usual });
  if (other === score) return { ...verdict, hints: [{ code: "otherSizes", own, usual }, ...hints] };
  const extra = own.filter((size) => !usual.includes(size));
  const holders = files.filter(({ bySize }) => extra.some((size) => bySize.has(size)))
    .map(({ path }) => work.names.get(path) ?? "the file");
  const why = `the score is ${score.toFixed(1)} on ${describeSizes(own)}, which it holds, and ` +
    `${other.toFixed(1)} on the class's ${describeSizes(usual)}` +
    (holders[0] ? `, without ${describeSizes(extra)} in ${listed(holders)}` : "");
  return withheld(verdict, why, [{ sizes: usual }]);
}
