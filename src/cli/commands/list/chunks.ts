/** Making a listing's bytes, a chunk at a time. Every thread cuts the same chunks and makes its share. */

import { roomFor } from "../../../enumerate/batch.ts";
import { piecesOfRange } from "../../../enumerate/pieces.ts";
import { linesBefore, linesIn } from "../../../enumerate/position.ts";
import { type PathRange, Walker } from "../../../enumerate/walk.ts";
import { type TextFormat, WRITERS, type WriteSettings } from "../../../formats/write.ts";
import { fitsIn, type Frame } from "../../../piece/fits.ts";
import type { Rules } from "../../../piece/rules.ts";
import { type Around, RecordWriter } from "./records.ts";

/** What to list. It is plain data, so that it can be sent to a thread. */
export interface Listing {
  readonly ranges: readonly PathRange[];
  readonly rules: Rules;
  readonly format: TextFormat;
  readonly settings: WriteSettings;
  /** The frame that the ranges' boxes were chosen by. */
  readonly fits?: Frame;
}

/**
 * Whether chunks hold packed pieces and not text. Their writers cannot pick among a fixed piece's
 * rotations.
 */
export function isPacked({ format, rules, fits }: Listing): boolean {
  return rules.equivalence === "fixed"
    ? format === "grid" && !fits
    : format === "grid" || format === "art";
}

/** Which chunks a thread makes: those whose index, modulo `lanes`, is `lane`. */
export interface Share {
  readonly lane: number;
  readonly lanes: number;
}

/** What stands before and after a record, in the formats that `RecordWriter` has a fast way for. */
const AROUND_RECORD: Partial<Record<TextFormat, Around>> = { json: [",\n", ""], jsonl: ["", "\n"] };

/** The paths in a chunk: enough that passing it between threads costs little beside making it. */
const PACKED_PATHS = 32_768;
const TEXT_PATHS = 256;

/**
 * Room for a chunk of packed pieces. The longest chunk of text, JSON with flips, takes two thirds
 * of it.
 */
export const CHUNK_ROOM: number = roomFor(PACKED_PATHS) * Int32Array.BYTES_PER_ELEMENT;

/**
 * Makes a thread's chunks in the buffers, taken in rotation, and yields how many bytes of each to read.
 * They hold packed pieces, or else text with a separator before every entry.
 */
export function makeChunks(
  listing: Listing,
  share: Share,
  buffers: readonly Uint8Array[],
): Generator<number, void> {
  const make = isPacked(listing) ? makePackedChunks : makeTextChunks;
  return make(listing, share, buffers);
}

function* makePackedChunks(
  listing: Listing,
  share: Share,
  buffers: readonly Uint8Array[],
): Generator<number, void> {
  const walker = new Walker(listing.rules);
  let made = 0;
  for (const [chunk, isOurs] of chunkRanges(listing, share, walker, PACKED_PATHS)) {
    if (!isOurs) continue;
    walker.walk(chunk, asNumbers(buffers[made++ % buffers.length]));
    yield CHUNK_ROOM;
  }
}

export function asNumbers({ buffer, byteOffset, length }: Uint8Array): Int32Array {
  return new Int32Array(buffer, byteOffset, length / Int32Array.BYTES_PER_ELEMENT);
}

function* makeTextChunks(
  listing: Listing,
  share: Share,
  buffers: readonly Uint8Array[],
): Generator<number, void> {
  const walker = new Walker(listing.rules);
  const { entry, separator, numbered } = WRITERS[listing.format];
  const around = listing.settings.flips ? undefined : AROUND_RECORD[listing.format];
  let [made, size, width, number] = [0, 0, 0, 0];
  for (const [chunk, isOurs] of chunkRanges(listing, share, walker, TEXT_PATHS)) {
    // A frame leaves out the tallest boxes of each width.
    if (numbered && (chunk.box.size !== size || (listing.fits && chunk.box.width !== width))) {
      ({ size, width } = chunk.box);
      number = linesBefore(chunk.box, chunk.from, walker);
    }
    if (!isOurs) {
      // Counting another thread's chunk costs a thousandth of making it, and needs no messages.
      if (numbered) number += linesIn(chunk, walker);
      continue;
    }
    const writer = new RecordWriter(buffers[made++ % buffers.length], listing.settings);
    for (const piece of piecesOfRange(chunk, walker)) {
      number++;
      if (!fitsIn(listing.fits, piece, listing.rules.equivalence)) continue;
      if (around) writer.record(piece, number, around);
      else writer.text(separator + entry({ piece, number }, listing.settings));
    }
    yield writer.length;
  }
}

function* chunkRanges(
  { ranges }: Listing,
  { lane, lanes }: Share,
  walker: Walker,
  paths: number,
): Generator<[chunk: PathRange, isOurs: boolean]> {
  let index = 0;
  for (const range of ranges) {
    for (const chunk of walker.split(range, paths)) yield [chunk, index++ % lanes === lane];
  }
}
