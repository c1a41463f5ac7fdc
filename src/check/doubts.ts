/** Withholding a score that depends on a guess at which files count. */

import { isBare } from "../formats/refusal.ts";
import { describeSizes } from "../formats/sizes.ts";
import { canonical } from "../piece/orientation.ts";
import type { Piece } from "../piece/piece.ts";
import type { Rules } from "../piece/rules.ts";
import { exclusionTest } from "../sets/set.ts";
import { type Contents, inAnyLayout } from "../submission/contents.ts";
import { gather, type Gathered } from "../submission/gather.ts";
import { namesInFull } from "../submission/patterns.ts";
import { setFor, type Skipped, type Submission } from "../submission/submission.ts";
import { type Node, ownName } from "../submission/tree.ts";
import { sum } from "../util/collections.ts";
import { each, type Runner, type Task } from "../util/task.ts";
import { grade, type GradeSettings, onlyThese } from "./grade.ts";
import { sizesOfPieces } from "./sizes.ts";
import { type Outcome, type Verdict, withheld } from "./verdict.ts";

/** In these, tags and escapes may hide the rows of a piece from the reader. */
const MARKUP_ENDING = /\.(?:html?|xml|ipynb|tex)$/i;

/** Grades a submission, unless a size that it lacks may be in a file that does not count. */
export async function gradeIfWhole(
  gathered: Gathered,
  rules: Rules,
  settings: GradeSettings,
  run: Runner,
): Promise<Outcome> {
  const verdict = await run(grade(gathered, rules, settings));
  if ("error" in verdict || verdict.absent.length === 0) return verdict;
  const { absent, skipped, score } = verdict;
  for (const { path, names, files, skipped: unread } of [gathered, await openRest(gathered, run)]) {
    const holder = files.find((file) =>
      !verdict.files.some(({ path }) => path === file.path) && sizesHandedIn(file, absent)[0]
    );
    const suspect = holder ?? unread.find(mayHoldPieces);
    if (!suspect) continue;
    const name = names.get(suspect.path) ?? path;
    const { reason } = skipped.find(({ path }) => suspect.path.startsWith(path))!;
    const holds = holder
      ? `holds ${describeSizes(sizesHandedIn(holder, absent))}`
      : `may hold ${describeSizes(absent)}`;
    const why = `${name} ${holds}, but ${reason}. Without it the score is ${score.toFixed(1)}`;
    // --files cannot bring in some files, such as an earlier attempt's, so none is offered for those.
    const canCount = holder && !settings.strict &&
      !gathered.unopened.some(({ path, aside }) => aside && holder.path.startsWith(path));
    const counted = settings.files ?? verdict.files.map(({ path }) => gathered.names.get(path)!);
    // Full names are not offered, since they would also pool a classmate's files of the same names.
    const added = counted.some((pattern) => !/[*?]/.test(pattern)) ? `${name}*` : name;
    const patterns = [...new Set([...counted, added].map(ownName))];
    return withheld(verdict, why, canCount ? [{ files: patterns }] : []);
  }
  return verdict;
}

/** Reads the files of a submission that do not count, to learn what they hold. */
export function openRest({ path, unopened }: Gathered, run: Runner): Promise<Submission> {
  const nodes = unopened.map((file): Node => ({ ...file, aside: undefined }));
  return gather({ path, name: "", list: () => Promise.resolve(nodes) }, { files: ["*"] }, run);
}

/** Which of the `sizes` a file has a piece of. */
function sizesHandedIn(file: Contents, sizes: readonly number[]): number[] {
  return sizesOfPieces({ files: [inAnyLayout(file)] }).filter((size) => sizes.includes(size));
}

/** Whether a file was opened, and could not be read to its end and found to have no pieces. */
export function mayHoldPieces({ path, error }: Skipped): boolean {
  return error !== undefined && (!isBare(error) || MARKUP_ENDING.test(path));
}

/**
 * The verdict, if the files of a student are surely the parts of one answer. It is withheld if two
 * share a piece, if one brings only faults, or if an archive among them cannot be read.
 */
export function* unlessFilesClash(
  verdict: Verdict,
  gathered: Submission,
  rules: Rules,
  settings: GradeSettings,
): Task<Outcome> {
  const nameOf = ({ path }: { path: string }): string => gathered.names.get(path)!;
  const score = verdict.score.toFixed(1);
  const archive = verdict.skipped.find(({ kind }) => kind === "archive");
  if (archive) {
    const why = `${nameOf(archive)}: ${archive.reason}. Without it the score is ${score}`;
    return withheld(verdict, why, onlyThese(verdict.files, verdict));
  }
  if (verdict.score === 1 || gathered.files.length < 2) return verdict;

  const { kept, clashes } = yield* sortedOut(verdict, gathered, rules, settings);
  const isStated = (file: Contents): boolean => isNamedInFull(file, gathered, settings);
  const clash = clashes.find(({ file, other = file }) => !isStated(file) || !isStated(other));
  if (!clash) return verdict;
  const { file, other, cause } = clash;
  const why = other ? `${nameOf(file)} and ${nameOf(other)} ${cause}` : `${nameOf(file)} ${cause}`;
  return withheld(verdict, `${why}. As it stands the score is ${score}`, onlyThese(kept, gathered));
}

interface Clash {
  readonly file: Contents;
  readonly other?: Contents;
  readonly cause: string;
}

/** Takes the files in turn, the fullest first, and keeps each that adds only new pieces. */
function* sortedOut(
  verdict: Verdict,
  gathered: Submission,
  rules: Rules,
  settings: GradeSettings,
): Task<{ kept: Contents[]; clashes: Clash[] }> {
  const whyOutside = exclusionTest({ ...settings, rules });
  const isRight = (piece: Piece): boolean =>
    verdict.sizes.includes(piece.size) && !whyOutside(piece);
  const kinds = new Map(verdict.skipped.map(({ path, kind }) => [path, kind]));
  const candidates = [];
  for (const file of gathered.files.filter(({ path }) => !kinds.has(path) || kinds.get(path))) {
    const right = setFor({ files: [file] });
    yield* each(file.pieces, ({ piece }) => {
      if (isRight(piece)) right.add(canonical(piece, rules.equivalence), 0);
    });
    const aside = sum(verdict.leftAside, ({ size }) => file.bySize.get(size)?.entries ?? 0);
    const isNotes = kinds.get(file.path) === "file";
    candidates.push({ file, right, isNotes, faults: file.entries - aside - right.length });
  }
  candidates.sort((a, b) =>
    Number(a.isNotes) - Number(b.isNotes) || b.right.length - a.right.length || a.faults - b.faults
  );

  const holders = setFor(gathered);
  const [kept, clashes] = [[] as typeof candidates, [] as Clash[]];
  for (const one of candidates) {
    const { file, right, isNotes, faults } = one;
    const shared: number[] = [];
    yield* each(right, ({ piece }) => void shared.push(holders.tagOf(piece) ?? -1));
    const other = kept[shared.find((holder) => holder >= 0) ?? -1];
    const isTwin = other?.right.length === right.length && other.faults === faults &&
      new Set(shared).size === 1 && [file, other.file].some(({ path }) =>
        kinds.get(path) === "copy"
      );
    if (isTwin || (isNotes && (other || right.length === 0))) continue;
    if (other) clashes.push({ file, other: other.file, cause: "hold some of the same pieces" });
    else if (right.length === 0 && faults > 0 && kept[0]?.right.length) {
      clashes.push({ file, cause: "brings only faults" });
    } else {
      if (isNotes) {
        clashes.push({
          file,
          cause: "seems to be notes, but has pieces that are missing",
        });
      }
      yield* each(right, ({ piece }) => void holders.add(piece, kept.length));
      kept.push(one);
    }
  }
  return { kept: kept.map(({ file }) => file), clashes };
}

/** Whether the teacher ticked a file, or gave its whole name, which no other file has. */
function isNamedInFull(
  { path }: Contents,
  { files, names }: Submission,
  { files: patterns = [], ticks }: GradeSettings,
): boolean {
  const name = ownName(names.get(path)!);
  const namesakes = files.filter(({ path }) => namesInFull(name, ownName(names.get(path)!)));
  return ticks?.get(path) ??
    (namesakes.length === 1 && patterns.some((pattern) => namesInFull(pattern, name)));
}
