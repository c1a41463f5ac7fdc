/** What grading finds, as data that every kind of report is made from. */

import type { Layout } from "../formats/layout.ts";
import type { InvalidEntry } from "../formats/read.ts";
import { isRefusal, remediesOf, type Remedy } from "../formats/refusal.ts";
import type { Piece } from "../piece/piece.ts";
import type { Exclusion, Member } from "../sets/set.ts";
import type { Contents } from "../submission/contents.ts";
import { type FileLine, fileLineOf, type Submission } from "../submission/submission.ts";

export interface Missing extends Member {
  readonly kind: "missing";
}

export interface Incorrect extends FileLine {
  readonly kind: "incorrect";
  readonly reason: InvalidEntry["reason"] | Exclusion["reason"];
  readonly detail: string;
  readonly piece?: Piece;
}

export interface Duplicate extends FileLine {
  readonly kind: "duplicate";
  readonly piece: Piece;
  readonly repeats: FileLine;
}

export type Problem = Missing | Incorrect | Duplicate;

/** A likely cause of a submission's faults. */
export type Cause =
  | `${"mirrors" | "rotations"}${"Merged" | "Apart"}`
  | `${"holes" | "largeHoles" | "cornerHoles"}Kept`
  | ("holesRemoved" | "repeated" | "pooled" | "noSquares" | "cutShort");

/** Something that helps to understand an outcome. `report/advice.ts` has the words for each. */
export type Hint =
  | { code: Cause }
  | { code: "exact"; remedy: Remedy }
  | { code: "strays"; sizes: readonly number[]; remedy: Remedy }
  | { code: "barelyBegun"; sizes: readonly number[]; remedy: Remedy }
  | { code: "notExport"; layouts: readonly Layout[] }
  | { code: "example" }
  | { code: "severalStudents"; remedy: Remedy }
  | { code: "maybeNobodys"; remedy: Remedy }
  | { code: "rosterName"; place: string; remedy?: Remedy }
  | { code: "attempts"; attempts: number }
  | { code: "otherSizes"; own: readonly number[]; usual: readonly number[] };

export interface Counts {
  /** The pieces in the true set. */
  expected: number;
  /** The different right pieces that were found. */
  valid: number;
  missing: number;
  incorrect: number;
  duplicate: number;
}

/** How much of the true set of one size was found. */
export interface SizeTally extends Readonly<Pick<Counts, "expected" | "valid">> {
  readonly size: number;
}

/** What is known of a submission, whether or not it has a score. */
interface Account extends Omit<Submission, "files"> {
  readonly files: readonly FileSummary[];
  readonly hints: readonly Hint[];
}

export interface Verdict extends Account, Readonly<Counts> {
  /** The sizes that were graded. */
  readonly sizes: readonly number[];
  readonly bySize: readonly SizeTally[];
  /** Whether the sizes were asked for, or taken from the submission. */
  readonly sizesGiven: boolean;
  /**
   * The graded sizes that the submission does not try to list, though it may have a stray piece.
   */
  readonly absent: readonly number[];
  /** Whether it was graded as a chosen subset, in which nothing is missing. */
  readonly isPartial: boolean;
  readonly score: number;
  /**
   * Missing pieces, then incorrect entries, then duplicates. A very long list of any is cut short.
   */
  readonly problems: readonly Problem[];
  /** Sizes that the submission holds and that were not asked for. */
  readonly leftAside: readonly { readonly size: number; readonly entries: number }[];
}

export interface FileSummary
  extends Pick<Contents, "path" | "layout" | "entries" | "passedOver" | "titles" | "digest"> {
  /** The sizes of its entries. */
  readonly sizes: readonly number[];
}

/** A submission that has no score. If it has files, they were read and the score is withheld. */
export interface Unreadable extends Account {
  readonly error: string;
  readonly remedies: readonly Remedy[];
}

export type Outcome = Verdict | Unreadable;
export type Status = "correct" | "faulty" | "unreadable";

export function accountOf({ path, names, skipped, files }: Submission): Omit<Account, "hints"> {
  const summaries = files.map(({ path, layout, entries, passedOver, titles, digest, bySize }) => (
    { path, layout, entries, passedOver, titles, digest, sizes: [...bySize.keys()] }
  ));
  return { path, names, skipped, files: summaries };
}

export function unreadable(submission: Submission, error: unknown): Unreadable {
  const remedies = remediesOf(error);
  const needsExample = isRefusal(error, "no-pieces", "not-text", "unclear") &&
    remedies.length === 0;
  const hints: Hint[] = needsExample ? [{ code: "example" }] : [];
  return { ...accountOf(submission), error: (error as Error).message, remedies, hints };
}

/** The outcome for files that were read, but whose score is in doubt and so is not given. */
export function withheld(
  account: Omit<Account, "hints">,
  why: string,
  remedies: Remedy[],
): Unreadable {
  const { path, names, skipped, files } = account;
  return { path, names, skipped, files, error: why, remedies, hints: [] };
}

/** The problem of the entry at `tag`, which repeats the one at `first`. */
export function duplicateAt(
  submission: Submission,
  piece: Piece,
  tag: number,
  first: number,
): Duplicate {
  const repeats = fileLineOf(submission, first);
  return { kind: "duplicate", ...fileLineOf(submission, tag), piece, repeats };
}

/** The problem of an entry that the reader found to be no piece. */
export function incorrectAt(
  file: string,
  { reason, detail, line, piece }: InvalidEntry,
): Incorrect {
  return { kind: "incorrect", reason, detail, file, line, piece };
}

export function faultsOf({ missing, incorrect, duplicate }: Readonly<Counts>): number {
  return missing + incorrect + duplicate;
}

export function statusOf(outcome: Outcome): Status {
  return "error" in outcome ? "unreadable" : faultsOf(outcome) > 0 ? "faulty" : "correct";
}
