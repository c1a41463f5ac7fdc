/** Judging the entries of a submission one by one: right, incorrect or duplicate. */

import { describeSizes } from "../formats/sizes.ts";
import { fitsIn, type Frame } from "../piece/fits.ts";
import { canonical } from "../piece/orientation.ts";
import type { Piece } from "../piece/piece.ts";
import { admits, type Rules, whyExcluded } from "../piece/rules.ts";
import { isHoled } from "../piece/topology.ts";
import { MAX_LISTED } from "../submission/contents.ts";
import { sum } from "../util/collections.ts";
import type { PieceSet } from "../submission/packed.ts";
import { pieceCount } from "../enumerate/count.ts";
import { type FileLine, fileLineOf, setFor, type Submission } from "../submission/submission.ts";
import {
  type Counts,
  type Duplicate,
  duplicateAt,
  faultsOf,
  type Incorrect,
  incorrectAt,
} from "./verdict.ts";
import { plural } from "../util/words.ts";

/** What was found of one size. */
export interface SizeCounts {
  readonly size: number;
  /** In a chosen subset it grows with `valid`. */
  expected: number;
  /** The entries that are pieces of this size, right or not. */
  wellFormed: number;
  /** Those of them with a hole. */
  holed: number;
  valid: number;
  duplicate: number;
}

export class Scoresheet {
  /** The right pieces so far, each tagged with where it first came. */
  readonly found: PieceSet;
  readonly bySize: ReadonlyMap<number, SizeCounts>;
  readonly duplicates: Duplicate[] = [];
  readonly #incorrect: Incorrect[] = [];
  #incorrectCount = 0;

  /** Entries of the `sizes` are graded, those of the sizes `aside` are ignored, and others are incorrect. */
  constructor(
    private readonly submission: Submission,
    private readonly rules: Rules,
    readonly sizes: readonly number[],
    readonly aside: readonly number[],
    private readonly isPartial: boolean,
    private readonly fits: Frame | undefined,
  ) {
    this.found = setFor(submission);
    this.bySize = new Map(sizes.map((size) => [
      size,
      {
        size,
        expected: isPartial ? 0 : pieceCount(size, rules, fits),
        wellFormed: 0,
        holed: 0,
        valid: 0,
        duplicate: 0,
      },
    ]));
  }

  add(piece: Piece, tag: number): void {
    const sizeCounts = this.bySize.get(piece.size);
    if (sizeCounts === undefined) {
      if (!this.aside.includes(piece.size)) this.#reject(piece, tag, "wrong-size");
      return;
    }
    const holed = isHoled(piece);
    sizeCounts.wellFormed++;
    if (holed) sizeCounts.holed++;
    if (!admits(this.rules.holes, holed)) {
      return this.#reject(piece, tag, holed ? "hole" : "no-hole");
    }

    if (!fitsIn(this.fits, piece, this.rules.equivalence)) {
      return this.#reject(piece, tag, "too-large");
    }

    const first = this.found.add(canonical(piece, this.rules.equivalence), tag);
    if (first === undefined && this.isPartial) sizeCounts.expected++;
    if (first === undefined) return void sizeCounts.valid++;
    sizeCounts.duplicate++;
    if (this.duplicates.length < MAX_LISTED) {
      this.duplicates.push(duplicateAt(this.submission, piece, tag, first));
    }
  }

  #reject(
    piece: Piece,
    tag: number,
    reason: "wrong-size" | "too-large" | "hole" | "no-hole",
  ): void {
    if (this.#incorrectCount++ >= MAX_LISTED) return;
    const detail = reason === "wrong-size"
      ? `it has ${plural(piece.size, "square")}, among pieces of ${describeSizes(this.sizes)}`
      : reason === "too-large"
      ? `it does not fit ${this.fits!.width}×${this.fits!.height}`
      : whyExcluded(this.rules.holes, isHoled(piece))!;
    const where = fileLineOf(this.submission, tag);
    this.#incorrect.push({ kind: "incorrect", reason, detail, ...where, piece });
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
