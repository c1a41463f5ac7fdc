/**
 * Work that nothing names. Such a file may be the rest of somebody's answer, and such a folder may
 * hold several students. Only the teacher's pattern settles either, so one is worked out to offer.
 */

import type { Remedy } from "../../formats/refusal.ts";
import { describeSizes } from "../../formats/sizes.ts";
import { inAnyLayout } from "../../submission/contents.ts";
import type { Gathered } from "../../submission/gather.ts";
import { studentMatcher } from "../../submission/patterns.ts";
import { type Student, withoutEnding } from "../../submission/students.ts";
import type { IsEnrolled } from "../../submission/uploads.ts";
import { groupBy } from "../../util/collections.ts";
import { isLargelyMissing } from "../doubts.ts";
import { sizesOfPieces } from "../sizes.ts";
import { type Unreadable, type Verdict, withheld } from "../verdict.ts";

/** A file of the download. */
export interface LooseFile {
  readonly owner: Student;
  readonly path: string;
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
export function placedIn(owner: Student, { files, mayHide, names }: Gathered): LooseFile[] {
  const placed = (path: string, sizes?: number[]): LooseFile => {
    const name = names.get(path);
    const isOwnName = name === undefined || path === owner.work.path;
    return {
      owner,
      path,
      place: isOwnName ? owner.place : `${owner.place}/${name}`.replace(/^\//, ""),
      sizes,
    };
  };
  return [
    ...files.map((file) => placed(file.path, sizesOfPieces({ files: [inAnyLayout(file)] }))),
    ...mayHide.map((path) => placed(path)),
  ];
}

export function isUnnamed({ namedBy }: Student): boolean {
  return namedBy === "entry" || namedBy === "rest";
}

/** Whether the work is one top-level file, so that another loose file may be the rest of it. */
export function isLooseFile({ namedBy, work, place }: Student): boolean {
  return (namedBy === "entry" || namedBy === "roster") && "read" in work && !place.includes("/");
}

/**
 * No score, if a file that is not the student's may hold the sizes that the work lacks. To exclude
 * that file settles it, or if it is the work of one of the `students`, a pattern that says so.
 */
export function ifSplit(
  verdict: Verdict,
  student: Student,
  sizes: readonly number[],
  download: readonly LooseFile[],
  students: ReadonlySet<Student>,
): Unreadable | undefined {
  const held = verdict.sizes.filter((size) => !verdict.absent.includes(size));
  const absent = verdict.sizesGiven ? verdict.absent : sizes.filter((size) => !held.includes(size));
  const thin = verdict.bySize.filter(isLargelyMissing).map(({ size }) => size);
  const lacking = [...absent, ...thin];
  if (lacking.length === 0) return undefined;
  const bearsName = ({ place }: LooseFile): boolean =>
    place.toLowerCase().includes(student.name.toLowerCase());
  const isWork = ({ owner }: LooseFile): boolean => students.has(owner);
  const names = new Set([...students].map(({ name }) => name));
  const mayBelong = (file: LooseFile): boolean => {
    const { owner } = file;
    if (isLooseFile(student) && isLooseFile(owner)) return isUnnamed(student) || isUnnamed(owner);
    const liesBeside = student.namedBy === "roster" && student.place.startsWith(`${owner.place}/`);
    return isUnnamed(owner) && (liesBeside || bearsName(file));
  };
  // An entry that has one of this student's sizes too is another answer, and no part of this one.
  const rivals = new Set(
    download.filter(({ sizes }) => sizes?.some((size) => held.includes(size)))
      .map((file) => file.owner.namedBy === "rest" ? file : file.owner),
  );
  const mayHold = (file: LooseFile, wanted: readonly number[]): boolean =>
    (file.sizes ?? wanted).some((size) => wanted.includes(size));
  const others = download.filter((file) => {
    // A left-out `Ann.pdf` beside `Ann.txt` is Ann's, and a few pieces in `Ann.txt` do not clear it.
    if (!isWork(file) && names.has(file.owner.name)) {
      return file.owner.name === student.name && mayHold(file, lacking);
    }
    return file.owner !== student && !rivals.has(file) && !rivals.has(file.owner) &&
      mayBelong(file) && mayHold(file, !file.sizes && bearsName(file) ? lacking : absent);
  });
  if (others.length === 0) return undefined;

  // Of many such files, the one whose name is most like this one's is the best to name.
  const likeness = ({ place }: LooseFile): number =>
    [...place].findIndex((c, i) => c !== student.place[i]);
  const [other] = others.sort((a, b) => likeness(b) - likeness(a));
  const why = `it lacks ${absent[0] ? describeSizes(absent) : `much of ${describeSizes(thin)}`}, ` +
    `and ${other.place} may be the rest of it. Alone its score is ${verdict.score.toFixed(1)}`;
  const exclude = others.filter((file) => !isWork(file)).map(({ path }) => path);
  const pattern = others.some(isWork) ? patternByFolders(download.filter(isWork)) : {};
  return withheld(verdict, why, pattern ? [{ ...pattern, ...exclude[0] && { exclude } }] : []);
}

/** Whether two of some files hold pieces of the same size. */
function shareSize(files: readonly LooseFile[]): boolean {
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
  const byOwner = groupBy(work, ({ owner }) => owner);
  const depthOf = ({ place }: LooseFile): number => place.split("/").length;
  const depths = new Set(work.filter(({ owner }) => doubted.has(owner)).map(depthOf));
  const offers = (depths.size > 0 ? PATTERNS : []).flatMap((pattern) => {
    const nameOf = namesUnder(pattern, download);
    const byName = groupBy(work, nameOf);
    // The pattern may rename a student only if that work is laid out like the doubtful work.
    const isHarmed = (file: LooseFile): boolean =>
      nameOf(file) !== file.owner.name && !(isUnnamed(file.owner) && depths.has(depthOf(file)));
    if (byName.has(undefined) || work.some(isHarmed) || [...byName.values()].some(areMerged)) {
      return [];
    }
    const settled = [...doubted].filter((student) => {
      const own = byOwner.get(student) ?? [];
      const groups = own.map((file) => byName.get(nameOf(file))!);
      return !groups.some(shareSize) &&
        (shareSize(own) || groups.some(({ length }) => length > own.length));
    });
    // A student whose only file cannot be read should keep a row too.
    const lost = download.filter((file) => nameOf(file) === undefined).length;
    return settled[0] ? { pattern, settled: new Set(settled), lost } : [];
  });
  return offers.sort((a, b) => b.settled.size - a.settled.size || a.lost - b.lost)[0];
}

/** The folders around the first name in a file's path that is on the roster, if there is one. */
export function foldersAroundName(
  { place }: LooseFile,
  isEnrolled: IsEnrolled,
): string[] | undefined {
  const parts = place.split("/");
  const depth = parts.findIndex((part) => isEnrolled(withoutEnding(part)));
  return depth < 0 ? undefined : parts.slice(0, depth);
}

/**
 * The pattern under which each top-level entry is a student, which is `{name}`, unless it would
 * rename somebody. With a `claim` it looks through that student's folder for names on the roster,
 * as `{,late/}{name}` does, and through the folders in which the roster already finds some.
 */
export function patternByFolders(
  work: readonly LooseFile[],
  claim?: { student: Student; isEnrolled: IsEnrolled },
): Remedy | undefined {
  const isClaimed = ({ owner }: LooseFile): boolean => owner === claim?.student;
  const folders = new Set(
    work.filter((file) => isClaimed(file) || file.owner.namedBy === "roster")
      .map((file) => claim && foldersAroundName(file, claim.isEnrolled)?.join("/")),
  );
  const inner = [...folders].filter(Boolean).map((folder) => `,${folder}/`).join("");
  const pattern = inner ? `{${inner}}{name}` : "{name}";
  const nameOf = namesUnder(pattern, work);
  const isSound = work.every((file) => {
    const name = nameOf(file);
    return name === file.owner.name || (name && isClaimed(file) && claim!.isEnrolled(name));
  });
  return isSound &&
      ![...groupBy(work, (file) => nameOf(file)?.toLowerCase()).values()].some(areMerged)
    ? { student: pattern }
    : undefined;
}

/** Whether some files are different students' answers for the same size. */
function areMerged(files: readonly LooseFile[]): boolean {
  return shareSize(files) && files.some(({ owner }) => owner !== files[0].owner);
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
