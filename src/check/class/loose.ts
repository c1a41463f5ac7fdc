/**
 * Work that nothing names. Such a file may be the rest of somebody's answer, and such a folder may
 * hold several students. Only the teacher's pattern settles either, so one is worked out to offer.
 */

import { describeSizes } from "../../formats/sizes.ts";
import { inAnyLayout } from "../../submission/contents.ts";
import { studentMatcher } from "../../submission/patterns.ts";
import { type Student, withoutEnding } from "../../submission/students.ts";
import type { Submission } from "../../submission/submission.ts";
import { mayHoldPieces } from "../doubts.ts";
import { sizesOfPieces } from "../sizes.ts";
import { type Outcome, type Verdict, withheld } from "../verdict.ts";

/** A file of the download. */
export interface LooseFile {
  readonly owner: Student;
  /** Its path as a pattern sees it. */
  readonly place: string;
  /** The sizes of its pieces. A file that could not be read may hold any. */
  readonly sizes: readonly number[] | undefined;
}

/** The patterns that may be offered: first those that join files, then those that split folders. */
const PATTERNS = [
  ...[" - ", "_", "-", " "].flatMap((mark) => [`{name}${mark}*`, `*${mark}{name}.*`]),
  ...["{name}[0-9]*", "*/{name}", "**/{name}.txt", "**/{name}.*", "*/*/{name}"],
];

/** Those files of a student that hold pieces, or may. */
export function placedIn(owner: Student, { files, skipped, names }: Submission): LooseFile[] {
  const placed = (path: string, sizes?: number[]): LooseFile => {
    const name = names.get(path);
    const isOwnName = name === undefined || path === owner.work.path;
    return {
      owner,
      place: isOwnName ? owner.place : `${owner.place}/${name}`.replace(/^\//, ""),
      sizes,
    };
  };
  return [
    ...files.map((file) => placed(file.path, sizesOfPieces({ files: [inAnyLayout(file)] }))),
    ...skipped.filter(mayHoldPieces).map(({ path }) => placed(path)),
  ];
}

export function isUnnamed({ namedBy }: Student): boolean {
  return namedBy === "entry" || namedBy === "rest";
}

/** Whether the work is one top-level file, so that another loose file may be the rest of it. */
export function isLooseFile({ namedBy, work, place }: Student): boolean {
  return (namedBy === "entry" || namedBy === "roster") && "read" in work && !place.includes("/");
}

/** The verdict, unless a file that is not the student's may hold the sizes that the work lacks. */
export function unlessSplit(
  verdict: Verdict,
  student: Student,
  sizes: readonly number[],
  download: readonly LooseFile[],
): Outcome {
  const held = verdict.sizes.filter((size) => !verdict.absent.includes(size));
  const absent = verdict.sizesGiven ? verdict.absent : sizes.filter((size) => !held.includes(size));
  if (absent.length === 0) return verdict;
  const mayBelong = ({ owner, place }: LooseFile): boolean => {
    if (isLooseFile(student) && isLooseFile(owner)) return isUnnamed(student) || isUnnamed(owner);
    const liesBeside = student.namedBy === "roster" && student.place.startsWith(`${owner.place}/`);
    return isUnnamed(owner) &&
      (liesBeside || place.toLowerCase().includes(student.name.toLowerCase()));
  };
  // An entry that has one of this student's sizes too is another answer, and no part of this one.
  const rivals = new Set(
    download.filter(({ sizes }) => sizes?.some((size) => held.includes(size)))
      .map((file) => file.owner.namedBy === "rest" ? file : file.owner),
  );
  const others = download.filter((file) =>
    file.owner !== student && !rivals.has(file) && !rivals.has(file.owner) && mayBelong(file) &&
    (file.sizes ?? absent).some((size) => absent.includes(size))
  );
  if (others.length === 0) return verdict;

  // Of many such files, the one whose name is most like this one's is the best to name.
  const likeness = ({ place }: LooseFile): number =>
    [...place].findIndex((c, i) => c !== student.place[i]);
  const [other] = others.sort((a, b) => likeness(b) - likeness(a));
  const why = `it lacks ${describeSizes(absent)}, and ${other.place} may be the rest of it. ` +
    `Alone its score is ${verdict.score.toFixed(1)}`;
  return withheld(verdict, why, []);
}

/** Whether two of some files hold pieces of the same size. */
export function shareSize(files: readonly LooseFile[]): boolean {
  const sizes = files.flatMap(({ sizes = [] }) => sizes);
  return new Set(sizes).size < sizes.length;
}

/**
 * The pattern that regroups the files of most of the students who are in doubt, and those students.
 * It must match every student's work, and make one student of no two who hold the same size.
 */
export function patternFor(
  download: readonly LooseFile[],
  doubted: ReadonlySet<Student>,
): { pattern: string; settled: Set<Student> } | undefined {
  const work = download.filter(({ sizes }) => sizes);
  const byOwner = Map.groupBy(work, ({ owner }) => owner);
  const depthOf = ({ place }: LooseFile): number => place.split("/").length;
  const depths = new Set(work.filter(({ owner }) => doubted.has(owner)).map(depthOf));
  const offers = (depths.size > 0 ? PATTERNS : []).flatMap((pattern) => {
    const nameOf = namesUnder(pattern, work);
    const byName = Map.groupBy(work, nameOf);
    // The pattern may rename a student only if that work is laid out like the doubtful work.
    const isHarmed = (file: LooseFile): boolean =>
      nameOf(file) !== file.owner.name && !(isUnnamed(file.owner) && depths.has(depthOf(file)));
    const areMerged = (files: LooseFile[]): boolean =>
      shareSize(files) && files.some(({ owner }) => owner !== files[0].owner);
    if (byName.has(undefined) || work.some(isHarmed) || [...byName.values()].some(areMerged)) {
      return [];
    }
    const settled = [...doubted].filter((student) => {
      const own = byOwner.get(student) ?? [];
      const groups = own.map((file) => byName.get(nameOf(file))!);
      return !groups.some(shareSize) &&
        (shareSize(own) || groups.some(({ length }) => length > own.length));
    });
    return settled[0] ? { pattern, settled: new Set(settled) } : [];
  });
  return offers.sort((a, b) => b.settled.size - a.settled.size)[0];
}

/** Gives the student of each file under a pattern, which may match it or a folder around it. */
function namesUnder(
  pattern: string,
  files: readonly LooseFile[],
): (file: LooseFile) => string | undefined {
  const match = studentMatcher(pattern);
  const names = new Map(files.map((file) => {
    const parts = file.place.split("/");
    const [name] = parts.flatMap((_, i) => match(parts.slice(0, i + 1).join("/")));
    return [file, name && withoutEnding(name)];
  }));
  return (file) => names.get(file);
}
