/** Comparing the files of one submission by their right pieces, to see which make up one answer. */

import { canonical } from "../piece/orientation.ts";
import { NO_TAG, PackedSet } from "../piece/packed.ts";
import type { Rules } from "../piece/rules.ts";
import { exclusionTest, type Narrowing } from "../sets/set.ts";
import { type Contents, inAnyLayout } from "../submission/contents.ts";
import { sum } from "../util/collections.ts";
import { each, type Task } from "../util/task.ts";
import type { Verdict } from "./verdict.ts";

/** A file with its different right pieces. */
export interface Candidate {
  readonly file: Contents;
  readonly right: PackedSet;
  /** The entries of the graded sizes that are incorrect or repeated. */
  readonly faults: number;
}

/**
 * A file that shares pieces with the `others`. If there are no others, the file has only faults.
 */
export interface Clash {
  readonly one: Candidate;
  readonly others: readonly Candidate[];
}

export interface FileChoice {
  /** The files that make the best answer together. */
  readonly kept: readonly Candidate[];
  /** The copies of a kept file, with the same pieces and as many faults. They add nothing. */
  readonly twins: readonly Candidate[];
  readonly clashes: readonly Clash[];
}

/** Finds the right pieces of each file, among the sizes that `verdict` graded. */
export function* candidatesOf(
  files: readonly Contents[],
  verdict: Verdict,
  set: Narrowing & { rules: Rules },
): Task<Candidate[]> {
  const whyOutside = exclusionTest(set);
  const candidates: Candidate[] = [];
  for (const file of files) {
    const { pieces, entries, bySize } = inAnyLayout(file);
    const right = new PackedSet(pieces.length);
    yield* each(pieces, ({ piece }) => {
      if (!verdict.sizes.includes(piece.size) || whyOutside(piece)) return;
      right.add(canonical(piece, set.rules.equivalence), NO_TAG);
    });
    const aside = sum(verdict.leftAside, ({ size }) => bySize.get(size)?.entries ?? 0);
    candidates.push({ file, right, faults: entries - aside - right.length });
  }
  return candidates;
}

/** An empty set with room for the right pieces of some files. */
export function roomFor(candidates: readonly Candidate[]): PackedSet {
  return new PackedSet(sum(candidates, ({ right }) => right.length));
}

/**
 * Chooses the files that make up one answer. Those that the teacher named come first, then the
 * fullest. A file that shares pieces with an earlier one is kept only if the teacher named it, or
 * if its new pieces outnumber its repeats and faults.
 */
export function* chooseFiles(
  candidates: readonly Candidate[],
  isStated: (one: Candidate) => boolean,
  isCopy: (one: Candidate) => boolean,
): Task<FileChoice> {
  const inTurn = candidates.toSorted((a, b) =>
    Number(isStated(b)) - Number(isStated(a)) || b.right.length - a.right.length ||
    a.faults - b.faults
  );
  // Each piece is tagged with the place of its file among the kept ones.
  const taken = roomFor(candidates);
  const [kept, twins, clashes] = [[] as Candidate[], [] as Candidate[], [] as Clash[]];
  for (const one of inTurn) {
    const { right, faults } = one;
    const holders: Candidate[] = [];
    yield* each(right, ({ piece }) => {
      const tag = taken.tagOf(piece);
      if (tag !== undefined) holders.push(kept[tag]);
    });
    const others = [...new Set(holders)];
    const added = right.length - holders.length;
    const isTwin = added === 0 && others.length === 1 && others[0].faults === faults &&
      others[0].right.length === right.length && [one, others[0]].some(isCopy);
    if (isTwin) {
      twins.push(one);
      continue;
    }
    const isOnlyFaults = right.length === 0 && faults > 0 && taken.length > 0;
    if (others[0] || isOnlyFaults) {
      clashes.push({ one, others });
      if (!isStated(one) && added <= holders.length + faults) continue;
    }
    yield* each(right, ({ piece }) => void taken.add(piece, kept.length));
    kept.push(one);
  }
  return { kept, twins, clashes };
}
