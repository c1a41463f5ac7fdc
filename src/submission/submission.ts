/** A submission: one file, or the piece files of a folder taken together. */

import { canonical } from "../piece/orientation.ts";
import { PackedSet, type Tagged } from "../piece/packed.ts";
import type { Piece } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";
import { sum } from "../util/collections.ts";
import { each, type Task } from "../util/task.ts";
import type { Contents } from "./contents.ts";

export interface Submission {
  readonly path: string;
  readonly files: readonly Contents[];
  readonly skipped: readonly Skipped[];
  readonly names: Names;
}

/** Maps each path to its name within the submission. A submission that is one file has no entry. */
export type Names = ReadonlyMap<string, string>;

export interface Skipped {
  readonly path: string;
  readonly reason: string;
  /**
   * Set for a file that the user could choose to count:
   * - `file`: it was left out, or holds no pieces.
   * - `copy`: it has the same pieces as another file.
   * - `archive`: it is an archive that could not be opened.
   * - `unread`: it could not be read and may hold pieces, so there can be no score without it.
   */
  readonly kind?: "file" | "copy" | "archive" | "unread";
  /** What stopped it from being read. */
  readonly error?: Error;
}

/** A submission of one file. With no file given, it is empty. */
export function submissionOf(path: string, ...files: Contents[]): Submission {
  return { path, files, skipped: [], names: new Map() };
}

/** Where an entry is. */
export interface FileLine {
  readonly file: string;
  readonly line: number;
}

/** The valid entries of all the files, each tagged with its line as if the files were joined. */
export function* piecesOf({ files }: Submission): Generator<Tagged> {
  let before = 0;
  for (const { pieces, lastEntry } of files) {
    for (const { piece, tag } of pieces) yield { piece, tag: before + tag };
    before += lastEntry.line;
  }
}

/** The valid entries of all the files, with their labels. */
export function* labelledPiecesOf(
  { files }: Submission,
): Generator<{ piece: Piece; label?: string }> {
  for (const { pieces, labels } of files) {
    let place = 0;
    for (const { piece } of pieces) yield { piece, label: labels.get(place++) };
  }
}

/** The file and line that a tag of `piecesOf` stands for. */
export function fileLineOf({ files }: Submission, tag: number): FileLine {
  let [index, line] = [0, tag];
  while (line > files[index].lastEntry.line) line -= files[index++].lastEntry.line;
  return { file: files[index].path, line };
}

/** An empty set with room for every piece of a submission. */
export function setFor({ files }: Pick<Submission, "files">): PackedSet {
  return new PackedSet(sum(files, ({ pieces }) => pieces.length));
}

/** The different pieces among those that pass a test, each in its canonical orientation. */
export function* distinctPieces(
  submission: Submission,
  equivalence: Equivalence,
  test: (piece: Piece) => boolean = () => true,
): Task<PackedSet> {
  const set = setFor(submission);
  yield* each(piecesOf(submission), ({ piece, tag }) => {
    if (test(piece)) set.add(canonical(piece, equivalence), tag);
  });
  return set;
}
