/** Withholding a score that the rest of the class puts in doubt: by its files, or by its sizes. */

import { hasAtMost } from "../../enumerate/count.ts";
import type { Remedy } from "../../formats/refusal.ts";
import { describeSizes } from "../../formats/sizes.ts";
import type { Rules } from "../../piece/rules.ts";
import { isNarrowed } from "../../sets/set.ts";
import type { Student } from "../../submission/students.ts";
import type { Submission } from "../../submission/submission.ts";
import { groupBy } from "../../util/collections.ts";
import { listed } from "../../util/words.ts";
import type { GradeSettings } from "../grade.ts";
import { entriesBySize } from "../sizes.ts";
import { type Outcome, type Verdict, withheld } from "../verdict.ts";
import { type DownloadFile, withheldIfSplit } from "./loose.ts";

/** One student's work, graded with no regard to the others'. */
export interface Row {
  readonly student: Student;
  readonly outcome: Outcome;
  /** The sizes of which the work has at least half of the set, if it could be graded. */
  readonly tried?: readonly number[];
  /** Whether the work is one top-level file without pieces: a handout, or else a failed answer. */
  readonly mayBeHandout: boolean;
}

/** Grades one student's work again, with the sizes and the ticks of a remedy. */
export type Regrade = (student: Student, remedy: Remedy) => Promise<Outcome>;

/** Each student's outcome, with no score where the others' files or sizes put it in doubt. */
export async function comparedWithClass(
  rows: readonly Row[],
  download: readonly DownloadFile[],
  settings: GradeSettings,
  regrade: Regrade,
): Promise<Row[]> {
  const usual = settings.sizes || settings.partial ? undefined : sizesOfClass(rows);
  const sizes = usual ??
    (settings.partial
      ? []
      : [...new Set(download.flatMap(({ sizes = [] }) => sizes))].sort((a, b) => a - b));
  const students = new Set(rows.map(({ student }) => student));
  async function compare(student: Student, outcome: Outcome, chosen: Remedy): Promise<Outcome> {
    if ("error" in outcome) return outcome;
    const split = withheldIfSplit(outcome, student, sizes, download, students);
    if (split || !usual || `${outcome.sizes}` === `${usual}`) return split ?? outcome;
    return unlessSizesMatter(outcome, await regrade(student, { ...chosen, sizes: usual }), usual);
  }

  const results: Row[] = [];
  for (const { student, outcome: own, ...row } of rows) {
    let outcome = await compare(student, own, {});
    const choice = "error" in own && own.remedies.find((one) => one.include || one.exclude);
    if (choice) {
      // The advice must also settle the doubts that would come up once it is taken.
      const next = await compare(student, await regrade(student, choice), choice);
      const [more = {}] = "error" in next ? next.remedies : [];
      const remedies = own.remedies.map((one) => one === choice ? together(choice, more) : one);
      outcome = { ...own, remedies };
    }
    results.push({ ...row, student, outcome });
  }
  return results;
}

function together(a: Remedy, b: Remedy): Remedy {
  const both = (key: "include" | "exclude"): Remedy =>
    a[key] && b[key] ? { [key]: [...a[key], ...b[key]] } : {};
  return { ...a, ...b, ...both("include"), ...both("exclude") };
}

export function sizesTried(
  { sizes }: Verdict,
  work: Submission,
  rules: Rules,
  settings: GradeSettings,
): number[] {
  const entries = entriesBySize(work);
  return sizes.filter((size) =>
    isNarrowed(settings) || hasAtMost(size, rules, 2 * (entries.get(size) ?? 0))
  );
}

/** The sizes that a third of the students or more have tried. */
function sizesOfClass(rows: readonly Row[]): number[] | undefined {
  const held = rows.flatMap(({ tried }) => tried ? [tried] : []);
  const sizes = [...groupBy(held.flat(), (size) => size)]
    .filter(([, holders]) => 3 * holders.length >= held.length).map(([size]) => size);
  return sizes[0] ? sizes.sort((a, b) => a - b) : undefined;
}

/**
 * Keeps the verdict on a student's own sizes only if grading on the class's `usual` sizes, which
 * gave `other`, has the same score. Otherwise the score is withheld.
 */
function unlessSizesMatter(verdict: Verdict, other: Outcome, usual: readonly number[]): Outcome {
  const { sizes: own, score, hints, files, names } = verdict;
  if ("error" in other) {
    const why = `on the class's ${describeSizes(usual)}, ${other.error}`;
    return withheld(verdict, why, [{ sizes: usual, ...other.remedies.at(-1) }]);
  }
  if (other.score === score) {
    return { ...verdict, hints: [{ code: "otherSizes", own, usual }, ...hints] };
  }
  const extra = own.filter((size) => !usual.includes(size));
  const holders = files.filter(({ sizes }) => extra.some((size) => sizes.includes(size)))
    .map(({ path }) => names.get(path) ?? "the file");
  const why = `the score is ${score.toFixed(1)} on ${describeSizes(own)}, which it holds, and ` +
    `${other.score.toFixed(1)} on the class's ${describeSizes(usual)}` +
    (holders[0] ? `, without ${describeSizes(extra)} in ${listed(holders)}` : "");
  return withheld(verdict, why, [{ sizes: usual }]);
}
