/** Grading: comparing a submission with the true set. */

import { isGridLines } from "../formats/layout.ts";
import { describeInvalid } from "../formats/read.ts";
import { isRefusal, Refusal } from "../formats/refusal.ts";
import { describeSizes, MAX_ASSUMED_SIZE } from "../formats/sizes.ts";
import type { Rules } from "../piece/rules.ts";
import { isNarrowed, membersOf, refuseLongWalk } from "../sets/set.ts";
import type { Narrowing, PieceSet } from "../sets/set.ts";
import { countOf } from "../sets/tally.ts";
import { inAnyLayout, invalidEntriesOf, isLoneMark, MAX_LISTED } from "../submission/contents.ts";
import type { Gathered, GatherSettings } from "../submission/gather.ts";
import { failureOf, pool } from "../submission/pool.ts";
import { piecesOf, type Submission, submissionOf } from "../submission/submission.ts";
import { each, type Task } from "../util/task.ts";
import { barelyBegun, hintsFor } from "./hints.ts";
import { Scoresheet, type SizeCounts } from "./scoresheet.ts";
import { entriesBySize, sizesHeld, sizesOfPieces } from "./sizes.ts";
import { accountOf, faultsOf, unreadable } from "./verdict.ts";
import type { Hint, Missing, Outcome, Verdict } from "./verdict.ts";

/** How many missing pieces are listed when there are too many to list them all. */
const FIRST_FEW = 12;

export interface GradeSettings extends GatherSettings, Narrowing {
  /** The sizes to grade. By default they are those that the submission holds. */
  readonly sizes?: readonly number[];
  /** Whether the pieces are a chosen subset, so that none is missing. */
  readonly partial?: boolean;
  /** Whether a piece of a size not in `sizes` is incorrect, rather than left aside. */
  readonly rejectsOtherSizes?: boolean;
}

/** Pools and grades the files of a submission. A failure becomes an `Unreadable` outcome. */
export function* grade(gathered: Gathered, rules: Rules, settings: GradeSettings): Task<Outcome> {
  const submission = yield* pool(gathered, rules);
  const failure = failureOf(submission);
  try {
    // Some sets have no pieces, and an empty file is then the right answer.
    if (isRefusal(failure, "empty") && settings.sizes) {
      const verdict = yield* verdictOn(submissionOf(submission.path), rules, settings);
      if (verdict.expected === 0) return verdict;
    }
    return failure
      ? unreadable(submission, failure)
      : yield* verdictOn(submission, rules, settings);
  } catch (error) {
    return unreadable(submission, failure ?? error);
  }
}

/** Finds the sizes that a submission holds, and judges each of its entries. */
function* judge(
  submission: Submission,
  rules: Rules,
  settings: GradeSettings,
): Task<{ sheet: Scoresheet; held: number[] }> {
  const { sizes: given, partial = false, strict, fits, where, own } = settings;
  const found = { ...submission, files: submission.files.map(inAnyLayout) };
  const held = partial && !given
    ? sizesOfPieces(found)
    : yield* sizesHeld(found, { rules, fits, where, own });
  if (held.length === 0 && submission.files.length > 0 && !(strict && given)) {
    const [invalid] = invalidEntriesOf(submission.files[0]);
    throw new Refusal("unclear", `no entry in it can be read; ${describeInvalid(invalid)}`);
  }
  if (!given && found.files.length === 1 && isLoneMark(found.files[0])) {
    const why = "it holds only one bare mark, which may not be meant as a piece";
    throw new Refusal("unclear", why, { remedies: [{ sizes: held }] });
  }
  const sizes = given ?? (partial || fits || own ? held : assumedSizes(held));
  const aside = given && !settings.rejectsOtherSizes
    ? held.filter((size) => !given.includes(size))
    : [];
  const set = { sizes, rules, fits, where, own };
  const sheet = new Scoresheet(submission, set, aside, partial ? undefined : yield* totalsOf(set));
  yield* each(piecesOf(submission), ({ piece, tag }) => sheet.add(piece, tag));
  sheet.addInvalid();
  const counts = sheet.counts();
  if (partial && counts.valid + faultsOf(counts) === 0) {
    throw new Error(`it holds no piece of ${describeSizes(sizes)}`);
  }
  return { sheet, held };
}

function* totalsOf(set: PieceSet): Task<number[]> {
  refuseLongWalk(set);
  const totals: number[] = [];
  for (const size of set.sizes) totals.push(yield* countOf(set, size));
  return totals;
}

function* verdictOn(submission: Submission, rules: Rules, settings: GradeSettings): Task<Verdict> {
  const { sizes: given, partial = false, strict } = settings;
  const { sheet, held } = yield* judge(submission, rules, settings);
  const { set: { sizes }, aside } = sheet;
  const missing: Missing[] = [];
  for (const ofSize of sheet.bySize.values()) {
    missing.push(...yield* firstMissing(ofSize, sheet));
  }
  const counts = sheet.counts();
  const faults = faultsOf(counts);
  const entries = entriesBySize(submission);
  const sizeCounts = [...sheet.bySize.values()].map((ofSize) => (
    { ...ofSize, firstMissing: missing.find(({ piece }) => piece.size === ofSize.size)?.number }
  ));
  const hints = strict ? formatHints(submission) : [];
  const strays = given ? [] : held.filter((size) => !sizes.includes(size));
  if (strays.length > 0) hints.push({ code: "strays", sizes: strays, remedy: { sizes: held } });
  if (!given) hints.push(...barelyBegun(sizeCounts));
  // The causes are found by comparing counts with those of whole sets.
  if (faults > 0 && !isNarrowed(settings)) {
    hints.push(...yield* hintsFor(submission, rules, sizeCounts, counts, sheet.duplicates));
  }
  return {
    ...accountOf(submission),
    sizes,
    bySize: sizeCounts,
    sizesGiven: given !== undefined,
    absent: sizeCounts.filter(({ size, valid, expected }) =>
      valid < expected && !held.includes(size)
    )
      .map(({ size }) => size),
    ...counts,
    score: sheet.score(),
    problems: [...missing, ...sheet.listIncorrect(), ...sheet.duplicates],
    hints,
    isPartial: partial,
    leftAside: aside.map((size) => ({ size, entries: entries.get(size) ?? 0 })),
  };
}

/** Says what the files that break the strict format seem to be in. */
function formatHints({ files }: Submission): Hint[] {
  const others = files.filter(({ layout, unrestricted, pieces }) =>
    !isGridLines(layout) || unrestricted?.firstOtherText ||
    (unrestricted && unrestricted.pieces.length > pieces.length)
  );
  const layouts = others.flatMap(({ layout }) => layout ?? []);
  return others.length > 0 ? [{ code: "notExport", layouts }] : [];
}

function assumedSizes(held: readonly number[]): number[] {
  if (held[0] > MAX_ASSUMED_SIZE) {
    const why = `it holds pieces of ${describeSizes(held)}, and a set above size ` +
      `${MAX_ASSUMED_SIZE} is too vast to assume`;
    throw new Refusal("unclear", why, { remedies: [{ sizes: [held[0]] }] });
  }
  return held.filter((size) => size <= MAX_ASSUMED_SIZE);
}

/** Walks the true set only as far as the last missing piece that will be listed. */
function* firstMissing(
  sizeCounts: SizeCounts,
  { found, set }: Scoresheet,
): Task<Missing[]> {
  const absent = sizeCounts.expected - sizeCounts.valid;
  const wanted = absent > MAX_LISTED ? FIRST_FEW : absent;
  const missing: Missing[] = [];
  if (wanted === 0) return missing;
  yield* each(membersOf({ ...set, sizes: [sizeCounts.size] }), (member) => {
    if (!found.has(member.piece)) missing.push({ kind: "missing", ...member });
    return missing.length < wanted;
  });
  return missing;
}
