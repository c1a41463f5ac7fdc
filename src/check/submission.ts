/** A submission: one file, or the piece files of a folder taken together. */

import { NoPiecesError } from "../formats/reader/entry.ts";
import type { TextFormat } from "../formats/write.ts";
import { canonical } from "../piece/orientation.ts";
import type { Piece } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";
import { type Contents, gather, sum } from "./contents.ts";
import { PieceSet, type Tagged } from "./packed.ts";
import { each, type Task } from "./task.ts";

/** A file that has not been opened yet. */
export interface Source {
  readonly path: string;
  readonly chunks: Iterable<Uint8Array>;
}

export interface Skipped {
  readonly path: string;
  readonly reason: string;
}

export interface Submission {
  readonly path: string;
  readonly files: readonly Contents[];
  readonly skipped: readonly Skipped[];
}

/** Where an entry is. */
export interface Place {
  readonly file: string;
  readonly line: number;
}

/** Programs and documents often quote a few pieces, which are not part of the answer. */
const NOT_DATA =
  /(?:^|[\\/])(?:readme[^\\/]*|makefile|licen[cs]e[^\\/]*)$|\.(?:bat|c|cc|cmake|cpp|cs|css|go|gradle|h|hpp|html?|ipynb|java|[cm]?[jt]sx?|kt|m|md|py|rb|rs|sh|swift|tex|toml|xml|ya?ml)(?:,v)?$/i;

export function* readAlone({ path, chunks }: Source, format?: TextFormat): Task<Submission> {
  return { path, files: [yield* gather(path, chunks, format)], skipped: [] };
}

/** Pools files. One that is not about pieces is skipped; one that is, but cannot be read, throws. */
export function* readTogether(
  path: string,
  sources: readonly Source[],
  format?: TextFormat,
): Task<Submission> {
  const files: Contents[] = [];
  const skipped: Skipped[] = [];
  for (const source of sources) {
    try {
      if (NOT_DATA.test(source.path)) {
        throw new NoPiecesError("the file is a program or a document");
      }
      const contents = yield* gather(source.path, source.chunks, format);
      if (isMostlyText(contents)) {
        throw new NoPiecesError("the file is mostly other text");
      }
      files.push(contents);
    } catch (error) {
      const { message } = error as Error;
      if (!(error instanceof NoPiecesError)) throw new Error(`${source.path}: ${message}`);
      skipped.push({ path: source.path, reason: message });
    }
  }
  if (files.length > 0) return { path, files, skipped };
  const reasons = skipped.slice(0, 3).map(({ path, reason }) => `. ${path}: ${reason}`);
  throw new NoPiecesError(`there is no piece file in it${reasons.join("")}`);
}

/** In notes or a table of timings, the odd `1` reads as a piece of one square. */
function isMostlyText({ passedOver, entries, tallies }: Contents): boolean {
  const hasPieces = tallies.keys().some((size) => size > 1);
  return hasPieces ? passedOver > 10 + 5 * entries : passedOver > entries;
}

/** The sound entries of all the files. A tag counts lines as if the files were joined. */
export function* piecesOf({ files }: Submission): Generator<Tagged> {
  let before = 0;
  for (const { pieces, lastEntry } of files) {
    for (const { piece, tag } of pieces) yield { piece, tag: before + tag };
    before += lastEntry.line;
  }
}

/** The place that a tag of `piecesOf` stands for. */
export function placeOf({ files }: Submission, tag: number): Place {
  let [index, line] = [0, tag];
  while (line > files[index].lastEntry.line) line -= files[index++].lastEntry.line;
  return { file: files[index].path, line };
}

/** An empty set with room for every piece of a submission. */
export function setFor({ files }: Submission): PieceSet {
  return new PieceSet(sum(files, ({ pieces }) => pieces.length));
}

/** The different pieces among those that pass a test, each in its canonical orientation. */
export function* distinctPieces(
  submission: Submission,
  equivalence: Equivalence,
  test: (piece: Piece) => boolean = () => true,
): Task<PieceSet> {
  const set = setFor(submission);
  yield* each(piecesOf(submission), ({ piece, tag }) => {
    if (test(piece)) set.add(canonical(piece, equivalence), tag);
  });
  return set;
}
