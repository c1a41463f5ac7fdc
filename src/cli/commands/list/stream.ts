/** Writing a listing's entries, whichever threads make them. */

import { Batch } from "../../../enumerate/batch.ts";
import { LineWriter } from "../../../enumerate/lines.ts";
import { shapeConditionsOf } from "../../../sets/set.ts";
import { asNumbers, CHUNK_ROOM, isPacked, type Listing, makeChunks } from "./chunks.ts";
import { chunksFromWorkers } from "./threads.ts";

/** A pipe holds this much, so its reader can work on one write while the next is being made. */
const PIPE_WRITE_BYTES = 48 * 1024;
const FILE_WRITE_BYTES = 1024 * 1024;
const [EMPTY, SQUARE, NEWLINE] = new TextEncoder().encode(".#\n");

/** Passes `write` the entries in order, each after its format's separator. It reuses the bytes. */
export async function writeEntries(
  listing: Listing,
  { jobs, isPipe }: { jobs: number; isPipe: boolean },
  write: (bytes: Uint8Array) => void,
  onChunk?: () => void,
): Promise<void> {
  const packed = isPacked(listing);
  // A short listing would spend longer blanking a large buffer than filling it.
  const isShort = listing.ranges.every(({ box }) => box.size <= 12);
  const capacity = isPipe || isShort ? PIPE_WRITE_BYTES : FILE_WRITE_BYTES;
  const writePacked = packedWriter(listing, capacity, write);
  // Turning packed pieces into text makes this thread one of the jobs, unless most are filtered out.
  const isBusy = packed && shapeConditionsOf(listing.set).length === 0;
  const chunks = jobs === 1
    ? ownChunks(listing)
    : chunksFromWorkers(listing, isBusy ? jobs - 1 : jobs);

  for await (const chunk of chunks) {
    if (packed) writePacked(new Batch(asNumbers(chunk)));
    else if (chunk.length > 0) write(chunk);
    onChunk?.();
  }
}

function packedWriter(
  { format, set: { rules } }: Listing,
  capacity: number,
  write: (bytes: Uint8Array) => void,
): (batch: Batch) => void {
  if (format === "art") {
    const bytes = new Uint8Array(capacity);
    return (batch) => writeArt(batch, bytes, write);
  }
  const lines = new LineWriter(capacity, rules.equivalence === "fixed", write);
  return (batch) => lines.write(batch);
}

function ownChunks(listing: Listing): Iterable<Uint8Array> {
  const buffer = new Uint8Array(CHUNK_ROOM);
  return makeChunks(listing, { lane: 0, lanes: 1 }, [buffer]).map((length) =>
    buffer.subarray(0, length)
  );
}

/** Draws packed pieces, each after a blank line. `send` must not keep the bytes. */
function writeArt(batch: Batch, bytes: Uint8Array, send: (bytes: Uint8Array) => void): void {
  const { width, height } = batch.box;
  let at = 0;
  for (; batch.length > 0; batch.next()) {
    for (let i = 0; i < batch.length; i++) {
      if (at + 1 + (width + 1) * height > bytes.length) {
        send(bytes.subarray(0, at));
        at = 0;
      }
      bytes[at++] = NEWLINE;

      for (let y = 0; y < height; y++) {
        const row = batch.row(i, y);
        for (let x = width - 1; x >= 0; x--) {
          bytes[at++] = EMPTY + (SQUARE - EMPTY) * (row >> x & 1);
        }
        bytes[at++] = NEWLINE;
      }
    }
  }
  if (at > 0) send(bytes.subarray(0, at));
}
