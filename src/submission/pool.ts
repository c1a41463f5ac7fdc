/** Pooling a submission's files into one answer, leaving out copies and notes. */

import { hasAtMost } from "../enumerate/count.ts";
import { describeLayout, isGridLines } from "../formats/layout.ts";
import { Refusal } from "../formats/refusal.ts";
import { canonical } from "../piece/orientation.ts";
import { NO_TAG, PackedSet } from "../piece/packed.ts";
import type { Rules } from "../piece/rules.ts";
import { each, type Task } from "../util/task.ts";
import { type Contents, inAnyLayout, NO_SIZE } from "./contents.ts";
import { withShapesOnce } from "./exports_folder.ts";
import type { Gathered } from "./gather.ts";
import type { Skipped, Submission } from "./submission.ts";

/** A file with more pieces than this is never taken for notes. */
const MOST_QUOTED = 10;

/** The submission without its copies and notes. */
export function* pool(all: Gathered, rules: Rules): Task<Submission> {
  const gathered = withShapesOnce(all);
  const { path, files, skipped, names } = gathered;
  const surplus = files.length > 1 ? yield* surplusFiles(gathered, rules) : [];
  const paths = new Set(surplus.map(({ path }) => path));
  const kept = files.filter(({ path }) => !paths.has(path));
  return { path, names, files: kept, skipped: [...skipped, ...surplus] };
}

/** Why a submission cannot be used: a file that may hold pieces was not read, or none holds any. */
export function failureOf({ files, skipped, names }: Submission): Error | undefined {
  const unread = skipped.find(({ kind }) => kind === "unread");
  if (!unread) return files[0] ? undefined : new Error("there is no piece file in it");
  const { path, error, reason } = unread;
  if (!names.has(path)) return error;
  const why = `${names.get(path)}: ${reason}`;
  if (!(error instanceof Refusal)) return new Error(why);
  return new Refusal(error.code, why, { remedies: error.details.remedies });
}

function* surplusFiles({ files, names, stated }: Gathered, rules: Rules): Task<Skipped[]> {
  const surplus: Skipped[] = [];
  const kept: { file: Contents; set: PackedSet }[] = [];
  // Of two copies, the first in this order is graded: the one with more entries, and so more
  // faults, or else the one with more pieces in the format that was asked for.
  const sorted = files.toSorted((a, b) =>
    inAnyLayout(b).entries - inAnyLayout(a).entries || b.pieces.length - a.pieces.length ||
    a.path.length - b.path.length
  );
  const isOtherLayout = (file: Contents): boolean =>
    file.unrestricted !== undefined && !isGridLines(file.layout);
  const hasExport = files.some((file) => !isOtherLayout(file) && file.pieces.length > 0);
  for (const file of sorted) {
    const skip = (kind: Skipped["kind"], reason: string): number =>
      surplus.push({ path: file.path, reason, kind });
    if (hasExport && isOtherLayout(file)) {
      const layout = describeLayout(file.layout);
      skip(undefined, `it seems to be ${layout}, and only the export format counts`);
      continue;
    }
    const { pieces } = inAnyLayout(file);
    const set = new PackedSet(pieces.length);
    yield* each(pieces, ({ piece }) => void set.add(canonical(piece, rules.equivalence), NO_TAG));
    const holds = (other: { set: PackedSet }): boolean => isSubset(set, other.set);
    const original = kept.find((other) =>
      other.set.length === set.length && holds(other) &&
      (countsAsCopy(set, rules) || (set.length > 0 && stemOf(other.file) === stemOf(file)))
    );
    const areRepeats = (): boolean => kept.some(holds);
    if (original) skip("copy", `it is a copy of the pieces in ${names.get(original.file.path)}`);
    else if (stated.has(file.path) || !isNotes(file, sorted[0], areRepeats, rules)) {
      kept.push({ file, set });
    } else skip("file", "it is text that only quotes a few pieces");
  }
  return surplus;
}

/** A path without its ending, which `pieces-5.txt` shares with `pieces-5.json`. */
function stemOf({ path }: Contents): string {
  return path.replace(/\.[a-z]+$/, "");
}

function isSubset(set: PackedSet, other: PackedSet): boolean {
  for (const { piece } of set) if (!other.has(piece)) return false;
  return true;
}

/**
 * Whether a second file with the same pieces is a harmless copy. Two files with the same single
 * piece are not, unless its size has no other piece: a student who gives each piece a file of its
 * own has listed that one twice.
 */
function countsAsCopy(set: PackedSet, rules: Rules): boolean {
  const [first] = set;
  return set.length > 1 || (set.length === 1 && hasAtMost(first.piece.size, rules, 1));
}

/**
 * Whether a file is notes that quote a few pieces, beside a file over twice as long. If another
 * file has all its pieces (`areRepeats`), any other text makes it notes. Otherwise it needs more
 * than three words, and must not hold a whole size.
 */
function isNotes(
  given: Contents,
  longest: Contents,
  areRepeats: () => boolean,
  rules: Rules,
): boolean {
  const file = inAnyLayout(given);
  if (file.entries > MOST_QUOTED || 2 * file.entries >= inAnyLayout(longest).entries) return false;
  const words = file.titles.flatMap(({ text }) => text.match(/\p{L}{2,}/gu) ?? []).length;
  const hasWholeSet = [...file.bySize].some(([size, { entries }]) =>
    size !== NO_SIZE && hasAtMost(size, rules, entries)
  );
  return areRepeats() ? file.firstOtherText !== undefined : words > 3 && !hasWholeSet;
}
