/**
 * Work that nothing names. Such a file may be the rest of somebody's answer, and such a folder may
 * hold several students. Only the teacher's pattern settles either, so one is worked out to offer.
 */

import type { Remedy } from "../../formats/refusal.ts";
import { describeSizes } from "../../formats/sizes.ts";
import { inAnyLayout } from "../../submission/contents.ts";
import { studentMatcher } from "../../submission/patterns.ts";
import { type Student, withoutEnding } from "../../submission/students.ts";
import type { Submission } from "../../submission/submission.ts";
import { mayHoldPieces } from "../doubts.ts";
import { sizesOfPieces } from "../sizes.ts";
import { type Outcome, type Verdict, withheld } from "../verdict.ts";

/** A file of the download. */
export interface Placed {
  readonly owner: Student;
  /** Its path as a pattern sees it. */
  readonly place: string;
  /** The sizes of its pieces. A file that could not be read may hold any. */
  readonly sizes: readonly number[] | undefined;
}

const SEPARATORS = [" - ", "_", "-", " "];

/** Those files of a student that hold pieces, or may. */
export function placedIn(owner: Student, { files, skipped, names }: Submission): Placed[] {
  const placed = (path: string, sizes?: number[]): Placed => {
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

/** Whether the work is one top-level file, which the download does not say to be all of it. */
export function isLooseFile({ namedBy, work, place }: Student): boolean {
  return (namedBy === "entry" || namedBy === "roster") && "read" in work && !place.includes("/");
}

/** The verdict, unless a file that is not the student's may hold the sizes that the work lacks. */
export function unlessSplit(
  verdict: Verdict,
  student: Student,
  sizes: readonly number[],
  download: readonly Placed[],
): Outcome {
  const held = verdict.sizes.filter((size) => !verdict.absent.includes(size));
  const absent = verdict.sizesGiven ? verdict.absent : sizes.filter((size) => !held.includes(size));
  if (absent.length === 0) return verdict;
  const mayBelong = ({ owner, place }: Placed): boolean =>
    isLooseFile(student) && isLooseFile(owner)
      ? isUnnamed(student) || isUnnamed(owner)
      : isUnnamed(owner) && place.toLowerCase().includes(student.name.toLowerCase());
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

  const own = download.find(({ owner }) => owner === student)!;
  const partnerUnder = (nameOf: NameOf): Placed | undefined =>
    others.find((other) => nameOf(own) !== undefined && nameOf(other) === nameOf(own));
  const joining = SEPARATORS.flatMap((mark) => [`{name}${mark}*`, `*${mark}{name}.*`]);
  const best = bestPattern([...joining, "{name}[0-9]*"], download, partnerUnder);
  const other = (best && partnerUnder(best.nameOf)) ?? others[0];
  const why = `it lacks ${describeSizes(absent)}, and ${other.place} may be the rest of it. ` +
    `Alone its score is ${verdict.score.toFixed(1)}`;
  return best
    ? withheld(verdict, why, [{ student: best.pattern }])
    : withheld(verdict, `${why}; to settle it, give each student a folder`, []);
}

/** The pattern that makes several students of a folder in which two files hold the same size. */
export function splitting(student: Student, download: readonly Placed[]): Remedy[] {
  const own = download.filter(({ owner, sizes }) => owner === student && sizes);
  if (!isUnnamed(student) || !shareSize(own)) return [];
  const ending = /\.\w+$/.exec(own[0].place)?.[0] ?? "";
  const isSettled = (nameOf: NameOf): boolean =>
    own.every(nameOf) && ![...Map.groupBy(own, nameOf).values()].some(shareSize);
  const patterns = ["*/{name}", `**/{name}${ending}`, "*/*/{name}", `${student.place}/{name}`];
  const best = bestPattern(patterns, download, isSettled);
  return best ? [{ student: best.pattern }] : [];
}

/** Whether two of some files hold pieces of the same size. */
export function shareSize(files: readonly Placed[]): boolean {
  const sizes = files.flatMap(({ sizes = [] }) => sizes);
  return new Set(sizes).size < sizes.length;
}

type NameOf = (file: Placed) => string | undefined;

/**
 * Of the patterns that pass a test, the one that matches most files. One is passed over if it would
 * make one student of two who both hold some size.
 */
function bestPattern(
  patterns: readonly string[],
  download: readonly Placed[],
  test: (nameOf: NameOf) => unknown,
): { pattern: string; nameOf: NameOf } | undefined {
  const mergesRows = (files: Placed[]): boolean =>
    files.some(({ owner }) => owner !== files[0].owner) && shareSize(files);
  const passing = patterns.flatMap((pattern) => {
    const names = namesUnder(pattern, download);
    const nameOf: NameOf = (file) => names.get(file);
    const groups = Map.groupBy(names.keys(), nameOf);
    const isSound = test(nameOf) && ![...groups.values()].some(mergesRows);
    return isSound ? { pattern, nameOf, matched: names.size } : [];
  });
  return passing.sort((a, b) => b.matched - a.matched)[0];
}

/** The student of each file that a pattern matches, itself or by a folder around it. */
function namesUnder(pattern: string, download: readonly Placed[]): Map<Placed, string> {
  const [match, names] = [studentMatcher(pattern), new Map<Placed, string>()];
  for (const file of download) {
    const parts = file.place.split("/");
    const [name] = parts.flatMap((_, i) => match(parts.slice(0, i + 1).join("/")));
    if (name) names.set(file, withoutEnding(name));
  }
  return names;
}
