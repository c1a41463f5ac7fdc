/** Making a listing's bytes, a chunk at a time. Every thread cuts the same chunks and makes its share. */

import { LineWriter } from "../../enumerate/lines.ts";
import { piecesIn } from "../../enumerate/pieces.ts";
import { linesBefore, linesIn } from "../../enumerate/position.ts";
import { type Stretch, Walker } from "../../enumerate/walk.ts";
import { LAYOUTS, type TextFormat } from "../../formats/write.ts";
import { MAX_SIZE } from "../../piece/piece.ts";
import type { Rules } from "../../piece/rules.ts";

/** What to list. It is plain data, so that it can be sent to a thread. */
export interface Listing {
  readonly stretches: readonly Stretch[];
  readonly rules: Rules;
  readonly format: TextFormat;
}

/** Of every `lanes` chunks, a thread makes the one at place `lane`. */
export interface Share {
  readonly lane: number;
  readonly lanes: number;
}

/** The most pieces in a chunk. Grid chunks of this length stay in the processor's cache. */
const GRID_PIECES = 4096;
const TEXT_PIECES = 512;

/** Room for any chunk: it allows a piece in a text format 4 KB, twice the longest entry. */
export const CHUNK_BYTES: number = GRID_PIECES * (MAX_SIZE * MAX_SIZE + 1);

/**
 * Makes a thread's chunks in the buffers, taken in rotation, and yields each one's length.
 * Every entry is preceded by its format's separator, the first too.
 */
export function makeChunks(
  listing: Listing,
  share: Share,
  buffers: readonly Uint8Array[],
): Generator<number, void> {
  const make = listing.format === "grid" ? makeGridChunks : makeTextChunks;
  return make(listing, share, buffers);
}

function* makeGridChunks(
  listing: Listing,
  share: Share,
  buffers: readonly Uint8Array[],
): Generator<number, void> {
  const walker = new Walker(listing.rules);
  const writers = buffers.map((buffer) =>
    new LineWriter(buffer, listing.rules.equivalence === "fixed")
  );
  let made = 0;
  for (const [chunk, isOurs] of cut(listing, share, walker, GRID_PIECES)) {
    if (!isOurs) continue;
    const writer = writers[made++ % writers.length];
    writer.restart(chunk.box);
    walker.walk(chunk, (batch) => writer.write(batch));
    yield writer.length;
  }
}

function* makeTextChunks(
  listing: Listing,
  share: Share,
  buffers: readonly Uint8Array[],
): Generator<number, void> {
  const walker = new Walker(listing.rules);
  const { entry, separator, numbered } = LAYOUTS[listing.format];
  const encoder = new TextEncoder();
  let [made, size, number] = [0, 0, 0];
  for (const [chunk, isOurs] of cut(listing, share, walker, TEXT_PIECES)) {
    if (numbered && chunk.box.size !== size) {
      size = chunk.box.size;
      number = linesBefore(chunk.box, chunk.from, walker);
    }
    if (!isOurs) {
      // Counting another thread's chunk costs a thousandth of making it, and needs no messages.
      if (numbered) number += linesIn(chunk, walker);
      continue;
    }
    let text = "";
    for (const piece of piecesIn(chunk, walker)) {
      text += separator + entry({ piece, number: ++number }, listing.rules.equivalence);
    }
    yield encoder.encodeInto(text, buffers[made++ % buffers.length]).written;
  }
}

function* cut(
  { stretches, rules }: Listing,
  { lane, lanes }: Share,
  walker: Walker,
  mostPieces: number,
): Generator<[chunk: Stretch, isOurs: boolean]> {
  const paths = rules.equivalence === "fixed" ? mostPieces / 4 : mostPieces;
  let index = 0;
  for (const stretch of stretches) {
    for (const chunk of walker.split(stretch, paths)) yield [chunk, index++ % lanes === lane];
  }
}
