/**
 * Naming the likely cause of a submission's faults. Each hint looks first at counts that are
 * already known, and goes through the pieces again only if those fit.
 */

import { pieces } from "../enumerate/pieces.ts";
import { isGridLines, isJson } from "../formats/layout.ts";
import type { Piece } from "../piece/piece.ts";
import { admits, type Equivalence, nearestRules, type Rules } from "../piece/rules.ts";
import { isHoled } from "../piece/topology.ts";
import { type Contents, invalidEntriesOf } from "../submission/contents.ts";
import { most, sum } from "../util/collections.ts";
import { hasOneCellHole, hasSealedHole } from "./faulty_hole_tests.ts";
import type { SizeCounts } from "./scoresheet.ts";
import { hasAtMost, pieceCount } from "../enumerate/count.ts";
import { distinctPieces, type Submission } from "../submission/submission.ts";
import { each, type Task } from "../util/task.ts";
import type { Cause, Counts, Duplicate, Hint } from "./verdict.ts";

interface GradedSize extends Readonly<SizeCounts> {
  /** The number, in the export, of the first piece that is missing. */
  readonly firstMissing: number | null | undefined;
}

interface SizeInSubmission extends GradedSize {
  readonly submission: Submission;
  readonly rules: Rules;
}

export function* hintsFor(
  submission: Submission,
  rules: Rules,
  sizeCounts: readonly GradedSize[],
  counts: Counts,
  duplicates: readonly Duplicate[],
): Task<Hint[]> {
  const cases = sizeCounts.map((found): SizeInSubmission => ({ ...found, submission, rules }));
  const hints = new Set<Cause>();
  const isPooled = duplicates.length > 1 && most(duplicates, (d) => d.file !== d.repeats.file);
  if (isPooled) hints.add("pooled");
  for (const sized of cases) {
    const fitting = [
      yield* overMerged(sized),
      ...isPooled ? [] : yield* underMerged(sized),
      yield* holeHint(sized),
    ];
    for (const hint of fitting) if (hint) hints.add(hint);
  }
  if (isCutShort(submission, cases, counts) && !hints.has("mirrorsMerged")) hints.add("cutShort");
  if (hasNoSquares(submission)) hints.add("noSquares");
  // A malformed entry, or one of a size that is not graded, is wrong under any rules.
  const areAllPieces = sum(cases, ({ wellFormed }) => wellFormed) ===
    counts.valid + counts.duplicate + counts.incorrect;
  const remedy = areAllPieces ? yield* exactRules(cases, rules) : undefined;
  const causes = [...hints].map((code): Hint => ({ code }));
  return remedy ? [...causes, { code: "exact", remedy }] : causes;
}

/** The hint for when a stray line or two made a whole size count, in a list of other sizes. */
export function barelyBegun(sizeCounts: readonly Readonly<SizeCounts>[]): Hint[] {
  const sparse = sizeCounts.filter(({ valid, expected }) => 5 * valid < expected && valid < 10);
  const others = sizeCounts.filter((counts) => !sparse.includes(counts));
  const [strays, rest] = [sparse, others].map((some) => sum(some, ({ valid }) => valid));
  if (sparse.length === 0 || rest <= 5 * strays) return [];
  const [sizes, otherSizes] = [sparse, others].map((some) => some.map(({ size }) => size));
  return [{ code: "barelyBegun", sizes, remedy: { sizes: otherSizes } }];
}

function hasNoSquares({ files }: Submission): boolean {
  return files.length > 0 &&
    files.every((file) =>
      isGridLines(file.layout) && !file.unrestricted?.pieces.length &&
      file.pieces.length === 0 && invalidEntriesOf(file).every(({ piece }) => !piece)
    );
}

/** How many different pieces of one size the submission has, among those that pass a test. */
function* countDistinct(
  { submission, size, rules }: SizeInSubmission,
  equivalence: Equivalence,
  test = (piece: Piece): boolean => admits(rules.holes, isHoled(piece)),
): Task<number> {
  return (yield* distinctPieces(submission, equivalence, (p) => p.size === size && test(p))).length;
}

/** Whether two counts are within a tenth, which leaves room for a few unrelated faults. */
function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) <= b / 10;
}

/**
 * Detects merged rotations or mirror images: the pieces are about the set of a coarser equivalence.
 */
function* overMerged(sized: SizeInSubmission): Task<Cause | undefined> {
  const { size, rules, valid, expected } = sized;
  if (valid === expected) return;
  for (const equivalence of ["one-sided", "free"] as const) {
    const coarser = { ...rules, equivalence };
    if (!hasAtMost(size, coarser, Math.min(2 * valid, expected - 1))) continue;
    if (!isNear(valid, pieceCount(size, coarser))) continue;
    if (!isNear(yield* countDistinct(sized, equivalence), valid)) continue;
    return equivalence === "free" && rules.equivalence === "one-sided"
      ? "mirrorsMerged"
      : "rotationsMerged";
  }
}

/** The kinds of duplicate (unturned, turned or mirrored) that are too many to be an accident. */
function* underMerged(sized: SizeInSubmission): Task<Cause[]> {
  const { rules, valid, duplicate } = sized;
  const many = Math.max(2, valid / 5);
  if (duplicate < many) return [];
  const unturned = yield* countDistinct(sized, "fixed");
  const unmirrored = rules.equivalence === "free"
    ? yield* countDistinct(sized, "one-sided")
    : valid;
  const copies: [Cause, number][] = [
    ["repeated", valid + duplicate - unturned],
    ["rotationsApart", unturned - unmirrored],
    ["mirrorsApart", unmirrored - valid],
  ];
  return copies.filter(([, count]) => count >= many).map(([hint]) => hint);
}

function* holeHint(sized: SizeInSubmission): Task<Cause | undefined> {
  const { size, rules, holed, valid, expected, wellFormed } = sized;
  const holedSet: Rules = { ...rules, holes: "only" };
  if (rules.holes === "include" && holed === 0 && valid < expected) {
    const holeless: Rules = { ...rules, holes: "exclude" };
    const fits = hasAtMost(size, holeless, Math.min(2 * valid, expected - 1)) &&
      expected - valid <= 1.5 * pieceCount(size, holedSet);
    return fits ? "holesRemoved" : undefined;
  }
  if (rules.holes !== "exclude" || holed === 0 || !hasAtMost(size, holedSet, 2 * wellFormed)) {
    return;
  }

  // Counting free pieces makes this independent of whether the file merged rotations or mirrors.
  const freeHoled: Rules = { equivalence: "free", holes: "only" };
  const kept = yield* countDistinct(sized, "free", isHoled);
  if (kept === pieceCount(size, freeHoled)) return "holesKept";
  const tests = [["largeHolesKept", hasOneCellHole], ["cornerHolesKept", hasSealedHole]] as const;
  for (const [hint, catches] of tests) {
    if ((yield* countDistinct(sized, "free", (piece) => isHoled(piece) && catches(piece))) > 0) {
      continue;
    }
    let uncaught = 0;
    yield* each(pieces(size, freeHoled), (piece) => void (catches(piece) || uncaught++));
    if (2 * kept > uncaught) return hint;
  }
  return 2 * kept > pieceCount(size, freeHoled) ? "holesKept" : undefined;
}

/** Whether pieces are missing, and a file stops in mid-entry or part of the way through the export. */
function isCutShort(
  { files }: Submission,
  cases: readonly SizeInSubmission[],
  { missing, incorrect }: Counts,
): boolean {
  const short = cases.filter(({ valid, expected }) => valid < expected);
  // A JSON document that could be read has closed all its brackets, and so is whole.
  const open = files.filter(({ layout }) => layout?.format !== "json");
  const endsBadly = open.some(({ layout, lastEntry: last }) =>
    last.kind === "invalid" &&
    (isJson(layout) ? last.isUnclosed : last.reason === "malformed" && !last.gridSize)
  );
  // A drawing that is cut off reads as a smaller piece. That suggests a cut only if more than two
  // pieces are missing too.
  const endsSmall = ({ layout, lastEntry: { piece, gridSize } }: Contents): boolean =>
    piece !== undefined && !gridSize && !isJson(layout) &&
    cases.every(({ size }) => piece.size < size);
  if (incorrect === 1 && missing > 2 && open.some(endsSmall)) return true;
  const invalid = sum(files, ({ entries, pieces }) => entries - pieces.length);
  // A list that lacks only its last piece or two, or that goes on to another size, was written whole.
  const isStartOfExport = (
    { size, valid, expected, duplicate, firstMissing }: SizeInSubmission,
  ): boolean =>
    valid > 2 && expected - valid > 2 && duplicate === 0 && firstMissing === valid + 1 &&
    open.some(({ lastEntry }) => lastEntry.piece?.size === size);
  return short.length > 0 &&
    (endsBadly ? invalid === 1 : invalid === 0 && short.some(isStartOfExport));
}

/** The rules nearest to the given ones under which the pieces are the whole set, if any. */
function* exactRules(cases: readonly SizeInSubmission[], given: Rules): Task<Rules | undefined> {
  for (const rules of nearestRules(given).slice(1)) {
    let fits = cases.some(({ wellFormed }) => wellFormed > 0) &&
      cases.every(({ size, wellFormed, holed }) =>
        (holed === 0 || admits(rules.holes, true)) &&
        (holed === wellFormed || admits(rules.holes, false)) &&
        hasAtMost(size, rules, wellFormed) && pieceCount(size, rules) === wellFormed
      );
    for (const sized of cases) {
      fits &&= (yield* countDistinct({ ...sized, rules }, rules.equivalence)) === sized.wellFormed;
    }
    if (fits) return rules;
  }
}
