/** Comparing two submissions as sets of pieces. */

import { decode, idOf } from "../piece/notation.ts";
import { canonical } from "../piece/orientation.ts";
import type { PackedSet } from "../piece/packed.ts";
import type { Piece } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";
import { invalidEntriesOf, MAX_LISTED } from "../submission/contents.ts";
import { fileLineOf, labelledPiecesOf, piecesOf, setFor } from "../submission/submission.ts";
import type { FileLine, Submission } from "../submission/submission.ts";
import { sum } from "../util/collections.ts";
import { type Duplicate, duplicateAt, type Incorrect, incorrectAt } from "./verdict.ts";

/** A submission as a set, and the entries that add nothing to it. */
export interface ComparedSet {
  readonly submission: Submission;
  readonly set: PackedSet;
  /** The first label of each piece that has one, by its canonical id. */
  readonly labels: ReadonlyMap<string, string>;
  readonly duplicate: number;
  readonly duplicates: readonly Duplicate[];
  readonly invalid: number;
  readonly invalids: readonly Incorrect[];
}

export function comparedSetOf(submission: Submission, equivalence: Equivalence): ComparedSet {
  const { files } = submission;
  const set = setFor(submission);
  const duplicates: Duplicate[] = [];
  for (const { piece, tag } of piecesOf(submission)) {
    const first = set.add(canonical(piece, equivalence), tag);
    if (first === undefined || duplicates.length === MAX_LISTED) continue;
    duplicates.push(duplicateAt(submission, piece, tag, first));
  }
  const labels = new Map<string, string>();
  for (
    const { piece, label } of files.some(({ labels }) => labels.size > 0)
      ? labelledPiecesOf(submission)
      : []
  ) {
    const id = idOf(canonical(piece, equivalence));
    if (label && !labels.has(id)) labels.set(id, label);
  }
  const wellFormed = sum(files, ({ pieces }) => pieces.length);
  return {
    submission,
    set,
    labels,
    duplicate: wellFormed - set.length,
    duplicates,
    invalid: sum(files, ({ entries }) => entries) - wellFormed,
    invalids: files.flatMap((file) =>
      invalidEntriesOf(file).map((invalid) => incorrectAt(file.path, invalid))
    ),
  };
}

/** The pieces of one side that the other lacks, in the order that they first came. */
export interface Unshared {
  readonly total: number;
  /** The first few of those pieces, up to the limit given to `compare`. */
  readonly pieces: readonly (FileLine & { readonly piece: Piece; readonly label?: string })[];
}

/** A piece that the two sides call by different labels. Either may have none. */
export interface Renaming {
  readonly piece: Piece;
  readonly a: string | undefined;
  readonly b: string | undefined;
}

/**
 * A field that differs between the two sides' records of a piece. `a` and `b` are JSON, or absent.
 */
export interface FieldChange extends Renaming {
  readonly field: string;
}

export interface Comparison {
  readonly a: ComparedSet;
  readonly b: ComparedSet;
  readonly shared: number;
  readonly onlyInA: Unshared;
  readonly onlyInB: Unshared;
  readonly renamed: readonly Renaming[];
  readonly changes: readonly FieldChange[];
}

/** Compares two sets, and lists at most `limit` of the pieces that only one has. */
export function compare(a: ComparedSet, b: ComparedSet, limit = MAX_LISTED): Comparison {
  const [onlyInA, onlyInB] = [onlyIn(a, b, limit), onlyIn(b, a, limit)];
  // A file with no labels at all, such as an ASCII export, has renamed nothing.
  const labels = a.labels.size > 0 && b.labels.size > 0 ? [...a.labels, ...b.labels] : [];
  return {
    a,
    b,
    shared: a.set.length - onlyInA.total,
    onlyInA,
    onlyInB,
    renamed: [...new Map(labels).keys()]
      .map((id) => ({ piece: decode(id), a: a.labels.get(id), b: b.labels.get(id) }))
      .filter((names) => names.a !== names.b && a.set.has(names.piece) && b.set.has(names.piece)),
    changes: changesBetween([a, b], new Set(labels.map(([, label]) => JSON.stringify(label)))),
  };
}

function onlyIn(side: ComparedSet, other: ComparedSet, limit: number): Unshared {
  const pieces: Unshared["pieces"][number][] = [];
  let total = 0;
  for (const { piece, tag } of side.set) {
    if (!other.set.has(piece) && total++ < limit) {
      pieces.push({
        piece,
        label: side.labels.get(idOf(piece)),
        ...fileLineOf(side.submission, tag),
      });
    }
  }
  return { total, pieces };
}

/**
 * The fields that differ between the two sides. Records are compared only if their piece is turned
 * the same way in both, since most fields change when a piece is turned.
 */
function changesBetween(sides: ComparedSet[], labels: ReadonlySet<string>): FieldChange[] {
  const [ofA, ofB] = sides.map(({ submission }) =>
    new Map(submission.files.flatMap(({ fields }) => [...fields]))
  );
  // A label is compared on its own, whichever field or line gave it.
  const isLabel = (field: string, values: (string | undefined)[]): boolean =>
    /^(?:label|name)$/i.test(field) && values.some((value) => labels.has(value!));
  return [...ofA].flatMap(([id, a]) => {
    const b = ofB.get(id);
    if (b === undefined) return [];
    return [...new Set([...a.keys(), ...b.keys()])].filter((field) => a.get(field) !== b.get(field))
      .map((field) => ({ piece: decode(id), field, a: a.get(field), b: b.get(field) }))
      .filter(({ field, a, b }) => !isLabel(field, [a, b]));
  });
}
