/** Grading a class: a mark for each student, or the reason why there is none. */

import { hasAtMost } from "../../enumerate/count.ts";
import { holdsNoPieces, isRefusal } from "../../formats/refusal.ts";
import type { Rules } from "../../piece/rules.ts";
import { gather, type Gathered } from "../../submission/gather.ts";
import { isPaperwork } from "../../submission/students/people.ts";
import type { IsEnrolled } from "../../submission/students/survey.ts";
import { type Student, studentsOf } from "../../submission/students/students.ts";
import type { Skipped } from "../../submission/submission.ts";
import { type FolderNode, unusedNames } from "../../submission/tree.ts";
import type { Upload } from "../../submission/students/uploads.ts";
import { CLASS_LIMIT, describeLimit } from "../../submission/zip.ts";
import { sum } from "../../util/collections.ts";
import { type Runner, runToEnd, type Task } from "../../util/task.ts";
import { listed } from "../../util/words.ts";
import { grade, type GradeSettings, scoreOf } from "../grade.ts";
import { entriesBySize } from "../sizes.ts";
import { type Hint, type Outcome, withheld } from "../verdict.ts";
import { unlessDoubtful } from "./doubts.ts";
import { type SameBytes, withSameBytes } from "./same_bytes.ts";

export type Mark = Outcome & SameBytes & {
  /** No two students have the same. */
  readonly student: string;
  /** The course system's number or login for the student, or empty. */
  readonly id: string;
  /** The names under which a roster may list the student. */
  readonly aliases: readonly string[];
  readonly upload: Upload | undefined;
};

export interface Marks {
  readonly marks: readonly Mark[];
  /** The files of the download that are nobody's. */
  readonly leftOut: readonly Skipped[];
}

export interface ClassSettings extends GradeSettings {
  readonly isEnrolled?: IsEnrolled;
}

const MOST_QUOTED = 20;

interface Handed extends Student {
  readonly gathered: Gathered;
}

export async function gradeClass(
  folder: FolderNode,
  rules: Rules,
  settings: ClassSettings,
  run: Runner = runToEnd,
): Promise<Marks> {
  const { students, leftOut } = await studentsOf(folder, settings.isEnrolled ?? (() => false));
  const all: Handed[] = [];
  const total = { entries: 0, bytes: 0 };
  for (const student of students) {
    const gathered = await gather(student.work, { ...settings, withDigest: true }, run);
    all.push({ ...student, gathered });
    for (const kind of ["entries", "bytes"] as const) {
      if ((total[kind] += gathered.unpacked[kind]) <= CLASS_LIMIT[kind]) continue;
      const largest = all.sort((a, b) => b.gathered.unpacked[kind] - a.gathered.unpacked[kind]);
      const names = listed(largest.slice(0, 3).map(({ name }) => name));
      throw new RangeError(
        `the class passes ${describeLimit(CLASS_LIMIT, kind)}; ${names} have most`,
      );
    }
  }
  const isClutter = clutterTest(all);
  const handed = all.filter((one) => !isClutter(one));
  if (handed.length === 0) throw new Error("there is no submission in it");
  return {
    marks: await run(marksOf(handed, rules, settings)),
    leftOut: [...leftOut, ...all.filter(isClutter).flatMap(({ gathered }) => filesOf(gathered))],
  };
}

function filesOf({ files, skipped }: Gathered): Skipped[] {
  return [...files.map(({ path }) => ({ path, reason: "it is no student's work" })), ...skipped];
}

/** Gives a test for what only lies in the download, such as a README or last week's marks. */
function clutterTest(all: readonly Handed[]): (one: Handed) => boolean {
  const answers = all.filter(({ gathered }) => gathered.files[0]);
  const foldersOfAnswers = new Set(answers.map(({ guess }) => guess?.folder));
  return ({ name, guess, work, gathered: { files, skipped } }) => {
    if (!guess) return false;
    // A README may quote a few pieces.
    if (files[0]) {
      return isPaperwork(name) && answers.length > 1 && sum(files, (f) => f.entries) <= MOST_QUOTED;
    }
    if (skipped[0] && skipped.every(({ error }) => isRefusal(error, "own-report"))) return true;
    const mayHoldPieces = skipped.some(({ error }) =>
      error && !holdsNoPieces(error) && !(isPaperwork(name) && isRefusal(error, "unclear"))
    );
    // Among students' files, a named one with no pieces is a student's too.
    const isStudents = guess.person && ("list" in work || foldersOfAnswers.has(guess.folder));
    return answers.length > 0 && !mayHoldPieces && !isStudents;
  };
}

function* marksOf(handed: readonly Handed[], rules: Rules, settings: ClassSettings): Task<Mark[]> {
  const first = new Map<Handed, Outcome>();
  for (const one of handed) {
    first.set(one, yield* grade(one.gathered, rules, settings));
    yield 0;
  }
  const classSizes = settings.sizes || settings.partial
    ? undefined
    : sizesOfClass(first, rules, settings);
  const split = yield* splitWork(handed, rules, {
    ...settings,
    sizes: settings.sizes ?? classSizes,
  });
  const nameOf = namer(handed);
  const rows = [];
  for (const [one, own] of first) {
    const { name, upload, guess, gathered, attempts } = one;
    const outcome = "error" in own
      ? own
      : split.has(one)
      ? withheld(own, `the score is ${own.score.toFixed(1)} alone, ${split.get(one)}`, [])
      : yield* unlessDoubtful(own, gathered, classSizes, rules, settings);
    const hints: Hint[] = attempts > 1 ? [{ code: "attempts", attempts }] : [];
    if (classSizes && "sizes" in outcome && `${outcome.sizes}` !== `${classSizes}`) {
      hints.push({ code: "otherSizes", own: outcome.sizes, usual: classSizes });
    }
    const who = {
      student: nameOf(one),
      id: upload?.id ?? "",
      upload,
      aliases: [name, guess?.person ?? name],
    };
    rows.push({ ...outcome, ...who, hints: [...hints, ...outcome.hints] });
  }
  rows.sort((a, b) => a.student.localeCompare(b.student, "en", { numeric: true }));
  return withSameBytes(rows, rules);
}

/** Gives each student's name, with what tells it from a namesake's. */
function namer(students: readonly Student[]): (student: Student) => string {
  const [namesakes, unused] = [Map.groupBy(students, ({ name }) => name), unusedNames()];
  return ({ name, upload, guess }) => {
    const detail = upload?.id || guess?.folder.name;
    return unused(namesakes.get(name)!.length > 1 && detail ? `${name} (${detail})` : name);
  };
}

/** The sizes of which a third of the students or more handed in at least half of the set. */
function sizesOfClass(
  outcomes: ReadonlyMap<Handed, Outcome>,
  rules: Rules,
  { fits }: GradeSettings,
): number[] | undefined {
  const held = [...outcomes].flatMap(([{ gathered }, outcome]) => {
    const entries = entriesBySize(gathered);
    const isTried = (size: number): boolean =>
      !!fits || hasAtMost(size, rules, 2 * (entries.get(size) ?? 0));
    return "sizes" in outcome ? [outcome.sizes.filter(isTried)] : [];
  });
  const sizes = [...Map.groupBy(held.flat(), (size) => size)]
    .filter(([, holders]) => 3 * holders.length >= held.length).map(([size]) => size);
  return sizes[0] ? sizes.sort((a, b) => a - b) : undefined;
}

/**
 * The rows that may be parts of one person's work, each with the score that this would have. They are
 * all those of a folder, or those named alike but for numbers, if no two hold the same size.
 */
function* splitWork(
  handed: readonly Handed[],
  rules: Rules,
  settings: ClassSettings,
): Task<Map<Handed, string>> {
  const split = new Map<Handed, string>();
  const guesses = handed.filter(({ guess, gathered, name }) =>
    guess && gathered.files[0] && !settings.isEnrolled?.(name)
  );
  const stemOf = ({ name }: Handed): string => name.toLowerCase().replace(/\P{L}/gu, "") || name;
  for (const inFolder of Map.groupBy(guesses, ({ guess }) => guess!.folder).values()) {
    for (const parts of [inFolder, ...Map.groupBy(inFolder, stemOf).values()]) {
      const sizes = parts.map(({ gathered }) => [...entriesBySize(gathered).keys()]);
      if (parts.length < 2 || new Set(sizes.flat()).size < sum(sizes, ({ length }) => length)) {
        continue;
      }
      const files = parts.flatMap(({ gathered }) => gathered.files);
      const score = yield* scoreOf({ ...parts[0].gathered, files }, rules, settings);
      for (const part of parts) {
        if (score <= (yield* scoreOf(part.gathered, rules, settings))) continue;
        const names = listed(parts.map(({ name }) => name));
        split.set(
          part,
          `and ${score.toFixed(1)} if ${names} are one person's; if so, put them in a folder`,
        );
      }
    }
  }
  return split;
}
