/**
 * Work whose owner no pattern, course system or roster gives. Such a file may be the rest of
 * somebody's answer, and such a folder may hold several students. Only a `--student` pattern
 * settles either doubt, so this module works out one to suggest.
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

/** A file of the download that holds pieces, or may. */
export interface DownloadFile {
  readonly owner: Student;
  readonly path: string;
  /** The path that a pattern is matched against. */
  readonly place: string;
  /** The sizes of its pieces, or undefined if it could not be read and so may hold any. */
  readonly sizes: readonly number[] | undefined;
}

/** The patterns that may be offered: first those that join files, then those that split folders. */
const PATTERNS = [
  ...[" - ", "_", "-", " "].flatMap((mark) => [`{name}${mark}*`, `*${mark}{name}.*`]),
  ...["{name}[0-9]*", "*/{name}", "**/{name}.txt", "**/{name}.*", "*/*/{name}"],
];

/** Those files of a student that hold pieces, or may. */
export function downloadFilesOf(
  owner: Student,
  { files, mayHide, names }: Gathered,
): DownloadFile[] {
  const placed = (path: string, sizes?: number[]): DownloadFile => {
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

/** Whether no pattern, course system or roster says whose the work is. */
export function isUnnamed({ namedBy }: Student): boolean {
  return namedBy === "entry" || namedBy === "rest";
}

/** Whether the work is one top-level file, so that another loose file may be the rest of it. */
export function isLooseFile({ namedBy, work, place }: Student): boolean {
  return (namedBy === "entry" || namedBy === "roster") && "read" in work && !place.includes("/");
}

/**
 * Withholds the score if the work lacks sizes that another file of the download may hold, as when
 * one answer is split over two files. The remedy is to exclude that file. If the file is the work
 * of one of the `students`, the remedy is a pattern that confirms that they are separate.
 */
export function withheldIfSplit(
  verdict: Verdict,
  student: Student,
  sizes: readonly number[],
  download: readonly DownloadFile[],
  students: ReadonlySet<Student>,
): Unreadable | undefined {
  const held = verdict.sizes.filter((size) => !verdict.absent.includes(size));
  const absent = verdict.sizesGiven ? verdict.absent : sizes.filter((size) => !held.includes(size));
  const thin = verdict.bySize.filter(isLargelyMissing).map(({ size }) => size);
  const lacking = [...absent, ...thin];
  if (lacking.length === 0) return undefined;
  const bearsName = ({ place }: DownloadFile): boolean =>
    place.toLowerCase().includes(student.name.toLowerCase());
  const isWork = ({ owner }: DownloadFile): boolean => students.has(owner);
  const names = new Set([...students].map(({ name }) => name));
  const mayBelong = (file: DownloadFile): boolean => {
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
  const mayHold = (file: DownloadFile, wanted: readonly number[]): boolean =>
    (file.sizes ?? wanted).some((size) => wanted.includes(size));
  const others = download.filter((file) => {
    // A left-out `Ann.pdf` can only be Ann's, and may hold a size that `Ann.txt` barely has.
    if (!isWork(file) && names.has(file.owner.name)) {
      return file.owner.name === student.name && mayHold(file, lacking);
    }
    return file.owner !== student && !rivals.has(file) && !rivals.has(file.owner) &&
      mayBelong(file) && mayHold(file, !file.sizes && bearsName(file) ? lacking : absent);
  });
  if (others.length === 0) return undefined;

  // Of many such files, the one whose name is most like this one's is the best to name.
  const likeness = ({ place }: DownloadFile): number =>
    `${place}\0`.split("").findIndex((c, i) => c !== student.place[i]);
  const [other] = others.sort((a, b) => likeness(b) - likeness(a));
  const why = `it lacks ${absent[0] ? describeSizes(absent) : `much of ${describeSizes(thin)}`}, ` +
    `and ${other.place} may be the rest of it. Alone its score is ${verdict.score.toFixed(1)}`;
  const exclude = others.filter((file) => !isWork(file)).map(({ path }) => path);
  const pattern = others.some(isWork) ? patternByFolders(download.filter(isWork)) : {};
  return withheld(verdict, why, pattern ? [{ ...pattern, ...exclude[0] && { exclude } }] : []);
}

/** Whether two of some files hold pieces of the same size. */
function shareSize(files: readonly DownloadFile[]): boolean {
  const sizes = files.flatMap(({ sizes = [] }) => sizes);
  return new Set(sizes).size < sizes.length;
}

/**
 * Finds the pattern that settles the most `doubted` students by regrouping their files, and who
 * they are. It must match all the work, and never merge two students who hold the same size.
 */
export function patternFor(
  download: readonly DownloadFile[],
  doubted: ReadonlySet<Student>,
): { pattern: string; settled: Set<Student> } | undefined {
  const work = download.filter(({ sizes }) => sizes);
  const byOwner = groupBy(work, ({ owner }) => owner);
  const depthOf = ({ place }: DownloadFile): number => place.split("/").length;
  const depths = new Set(work.filter(({ owner }) => doubted.has(owner)).map(depthOf));
  const offers = (depths.size > 0 ? PATTERNS : []).flatMap((pattern) => {
    const nameOf = namesUnder(pattern, download);
    const byName = groupBy(work, nameOf);
    // The pattern may rename a student only if that work is laid out like the doubtful work.
    const isHarmed = (file: DownloadFile): boolean =>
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
  { place }: DownloadFile,
  isEnrolled: IsEnrolled,
): string[] | undefined {
  const parts = place.split("/");
  const depth = parts.findIndex((part) => isEnrolled(withoutEnding(part)));
  return depth < 0 ? undefined : parts.slice(0, depth);
}

/**
 * Suggests the pattern `{name}`, which makes each top-level entry a student, unless that would
 * rename somebody. A `claim` says that one student's folder has names from the roster inside. The
 * pattern then looks in there too, as `{,late/}{name}` does, and in the folders where the roster
 * already found students.
 */
export function patternByFolders(
  work: readonly DownloadFile[],
  claim?: { student: Student; isEnrolled: IsEnrolled },
): Remedy | undefined {
  const isClaimed = ({ owner }: DownloadFile): boolean => owner === claim?.student;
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
function areMerged(files: readonly DownloadFile[]): boolean {
  return shareSize(files) && files.some(({ owner }) => owner !== files[0].owner);
}

/** Gives the student of each file under a pattern, which may match it or a folder around it. */
function namesUnder(
  pattern: string,
  files: readonly DownloadFile[],
): (file: DownloadFile) => string | undefined {
  const match = studentMatcher(pattern);
  const names = new Map(files.map((file) => {
    const parts = file.place.split("/");
    const [name] = parts.flatMap((_, i) => match(parts.slice(0, i + 1).join("/")));
    return [file, name && withoutEnding(name)];
  }));
  return (file) => names.get(file);
}
