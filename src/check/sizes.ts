/** Which sizes a submission holds. */

import { hasAtMost } from "../enumerate/count.ts";
import { isNarrowed, type PieceSet } from "../sets/set.ts";
import { countOf } from "../sets/tally.ts";
import { NO_SIZE } from "../submission/contents.ts";
import { distinctPieces, type Submission } from "../submission/submission.ts";
import type { Task } from "../util/task.ts";

/** Above this size, a narrowed set is not counted just to tell whether some entries are strays. */
const LARGEST_COUNTED_UNASKED = 12;

/** How many entries claim each size, in ascending order of size. */
export function entriesBySize({ files }: Submission): Map<number, number> {
  const entries = new Map<number, number>();
  for (const [size, ofSize] of files.flatMap(({ bySize }) => [...bySize])) {
    if (size !== NO_SIZE) entries.set(size, (entries.get(size) ?? 0) + ofSize.entries);
  }
  return new Map([...entries].sort(([a], [b]) => a - b));
}

/** Every size of which a submission has a piece, in ascending order. */
export function sizesOfPieces({ files }: Pick<Submission, "files">): number[] {
  const sizes = files.flatMap(({ bySize }) => [...bySize]).filter(([, { entries, invalid }]) =>
    entries > invalid
  );
  return [...new Set(sizes.map(([size]) => size))].sort((a, b) => a - b);
}

/**
 * The sizes that a submission sets out to list: that of any grid line, the commonest in each file,
 * and any with at least half of its set present. Entries of other sizes are strays.
 */
export function* sizesHeld(submission: Submission, set: Omit<PieceSet, "sizes">): Task<number[]> {
  const evident = submission.files.flatMap(({ bySize }) => {
    const sized = [...bySize].filter(([size]) => size !== NO_SIZE);
    const commonest = Math.max(...sized.map(([, { entries }]) => entries));
    return sized.filter(([, ofSize]) => ofSize.hasGridLine || ofSize.entries === commonest)
      .map(([size]) => size);
  });
  const held: number[] = [];
  for (const [size, entries] of entriesBySize(submission)) {
    if (evident.includes(size)) held.push(size);
    else if (yield* isHalfOf(set, size, entries)) {
      const present = yield* distinctPieces(
        submission,
        set.rules.equivalence,
        (p) => p.size === size,
      );
      if (yield* isHalfOf(set, size, present.length)) held.push(size);
    }
  }
  return held;
}

/** Whether `pieces` is at least half the number of pieces that the set has of this size. */
function* isHalfOf(
  set: Omit<PieceSet, "sizes">,
  size: number,
  pieces: number,
): Task<boolean> {
  if (hasAtMost(size, set.rules, 2 * pieces)) return true;
  // A stray of a large size must not start a long count.
  if (!isNarrowed(set) || (!set.own && size > LARGEST_COUNTED_UNASKED)) return false;
  const total = yield* countOf({ ...set, sizes: [size] }, size);
  return total > 0 && total <= 2 * pieces;
}
