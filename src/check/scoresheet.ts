/** Judging the entries of a submission one by one: right, incorrect or duplicate. */

import { describeSizes } from "../formats/sizes.ts";
import { canonical } from "../piece/orientation.ts";
import type { PackedSet } from "../piece/packed.ts";
import type { Piece } from "../piece/piece.ts";
import { isHoled } from "../piece/topology.ts";
import { type Exclusion, exclusionTest, type PieceSet } from "../sets/set.ts";
import { MAX_LISTED } from "../submission/contents.ts";
import { type FileLine, fileLineOf, setFor, type Submission } from "../submission/submission.ts";
import { sum } from "../util/collections.ts";
import { plural } from "../util/words.ts";
import { duplicateAt, faultsOf, incorrectAt } from "./verdict.ts";
import type { Counts, Duplicate, Incorrect } from "./verdict.ts";

/** What was found of one size. */
export interface SizeCounts {
  readonly size: number;
  /**
   * The pieces in the true set. For a chosen subset, in which none is missing, it equals `valid`.
   */
  expected: number;
  /** The entries that are pieces of this size, right or not. */
  wellFormed: number;
  /** How many of the well-formed entries have a hole. */
  holed: number;
  valid: number;
  duplicate: number;
}

export class Scoresheet {
  /** The right pieces so far, each tagged with where it first came. */
  readonly found: PackedSet;
  readonly bySize: ReadonlyMap<number, SizeCounts>;
  readonly duplicates: Duplicate[] = [];
  readonly #incorrect: Incorrect[] = [];
  #incorrectCount = 0;
  readonly #whyOutside: (piece: Piece) => Exclusion | undefined;

  /**
   * Entries of the set's sizes are graded, those of the sizes in `aside` are ignored, and others
   * are incorrect. `totals` counts the set's pieces of each size, and is absent for a chosen
   * subset.
   */
  constructor(
    private readonly submission: Submission,
    readonly set: PieceSet,
    readonly aside: readonly number[],
    private readonly totals?: readonly number[],
  ) {
    this.found = setFor(submission);
    this.#whyOutside = exclusionTest(set);
    this.bySize = new Map(set.sizes.map((size, i) => [
      size,
      { size, expected: totals?.[i] ?? 0, wellFormed: 0, holed: 0, valid: 0, duplicate: 0 },
    ]));
  }

  add(piece: Piece, tag: number): void {
    const sizeCounts = this.bySize.get(piece.size);
    if (sizeCounts === undefined) {
      if (this.aside.includes(piece.size)) return;
      const among = `among pieces of ${describeSizes(this.set.sizes)}`;
      const detail = `it has ${plural(piece.size, "square")}, ${among}`;
      return this.#reject(piece, tag, { reason: "wrong-size", detail });
    }
    sizeCounts.wellFormed++;
    const exclusion = this.#whyOutside(piece);
    // If holes are excluded, a piece that is in the set has none, and need not be tested again.
    if ((exclusion || this.set.rules.holes !== "exclude") && isHoled(piece)) sizeCounts.holed++;
    if (exclusion) return this.#reject(piece, tag, exclusion);

    const first = this.found.add(canonical(piece, this.set.rules.equivalence), tag);
    if (first === undefined && !this.totals) sizeCounts.expected++;
    if (first === undefined) return void sizeCounts.valid++;
    sizeCounts.duplicate++;
    if (this.duplicates.length < MAX_LISTED) {
      this.duplicates.push(duplicateAt(this.submission, piece, tag, first));
    }
  }

  #reject(piece: Piece, tag: number, why: Pick<Incorrect, "reason" | "detail">): void {
    if (this.#incorrectCount++ >= MAX_LISTED) return;
    this.#incorrect.push({ kind: "incorrect", ...why, ...fileLineOf(this.submission, tag), piece });
  }

  /** Adds the entries that the reader found to be no piece at all. */
  addInvalid(): void {
    for (const { path, bySize } of this.submission.files) {
      for (const [size, { invalid, invalids }] of bySize) {
        if (this.aside.includes(size)) continue;
        this.#incorrectCount += invalid;
        this.#incorrect.push(...invalids.map((invalid) => incorrectAt(path, invalid)));
      }
    }
  }

  /** The first incorrect entries, in the order of the files and their lines. */
  listIncorrect(): Incorrect[] {
    const order = new Map(this.submission.files.map(({ path }, index) => [path, index]));
    const byLine = (a: FileLine, b: FileLine): number =>
      order.get(a.file)! - order.get(b.file)! || a.line - b.line;
    return this.#incorrect.toSorted(byLine).slice(0, MAX_LISTED);
  }

  score(): number {
    return Math.max(0, 10 - faultsOf(this.counts())) / 10;
  }

  counts(): Counts {
    const total = (key: "expected" | "valid" | "duplicate"): number =>
      sum(this.bySize.values(), (sizeCounts) => sizeCounts[key]);
    return {
      expected: total("expected"),
      valid: total("valid"),
      missing: total("expected") - total("valid"),
      incorrect: this.#incorrectCount,
      duplicate: total("duplicate"),
    };
  }
}
