/** Making a listing's bytes, a chunk at a time. Every thread cuts the same chunks and makes its share. */

import { Automata } from "../../../enumerate/automaton.ts";
import { roomFor } from "../../../enumerate/batch.ts";
import { LineCounter, linesIn } from "../../../enumerate/position.ts";
import { type PathRange, Walker } from "../../../enumerate/walk.ts";
import { type TextFormat, WRITERS, type WriteSettings } from "../../../formats/write.ts";
import { failureTest } from "../../../sets/conditions.ts";
import { hasSlowCondition, memberFinder, type PieceSet } from "../../../sets/set.ts";
import { shapeConditionsOf } from "../../../sets/set.ts";
import { sum } from "../../../util/collections.ts";
import { type Around, RecordWriter } from "./records.ts";

/** What to list. It is plain data, so that it can be sent to a thread. */
export interface Listing {
  readonly set: PieceSet;
  /** The paths of the set's boxes, or a shard's part of them. */
  readonly ranges: readonly PathRange[];
  readonly format: TextFormat;
  readonly settings: WriteSettings;
}

/**
 * Whether chunks hold packed pieces and not text. Their writers cannot pick among a fixed piece's
 * rotations, and they are too long for a slow condition.
 */
export function isPacked({ format, set }: Listing): boolean {
  if (hasSlowCondition(set)) return false;
  if (set.rules.equivalence !== "fixed") return format === "grid" || format === "art";
  return format === "grid" && !set.fits &&
    shapeConditionsOf(set).length === (set.where?.length ?? 0);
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
  const walker = new Walker(listing.set.rules);
  const conditions = shapeConditionsOf(listing.set);
  const fails = failureTest(conditions, listing.set.rules.equivalence);
  let made = 0;
  for (const [chunk, isOurs] of chunkRanges(listing, share, walker, PACKED_PATHS)) {
    if (!isOurs) continue;
    const numbers = asNumbers(buffers[made++ % buffers.length]);
    if (conditions.length === 0) walker.walk(chunk, numbers);
    else walker.walk(chunk).filter((piece) => !fails(piece), numbers);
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
  const { set, format, settings } = listing;
  const walker = new Walker(set.rules);
  const { entry, separator, numbered } = WRITERS[format];
  const around = settings.flips || settings.properties ? undefined : AROUND_RECORD[format];
  const counter = numbered ? new LineCounter(walker) : undefined;
  const membersIn = memberFinder(set, walker, counter);
  let made = 0;
  for (const [chunk, isOurs] of chunkRanges(listing, share, walker, TEXT_PATHS)) {
    if (!isOurs) {
      // Counting another thread's chunk costs a thousandth of making it, and needs no messages.
      counter?.reach(counter.enter(chunk) + linesIn(chunk, walker));
      continue;
    }
    const writer = new RecordWriter(buffers[made++ % buffers.length], settings);
    for (const member of membersIn(chunk)) {
      if (around) writer.record(member.piece, member.number!, around);
      else writer.text(separator + entry(member, settings));
    }
    yield writer.length;
  }
}

export function chunkCountOf(listing: Listing): number {
  const automata = new Automata(listing.set.rules.holes, "on first use");
  const paths = isPacked(listing) ? PACKED_PATHS : TEXT_PATHS;
  return sum(
    listing.ranges,
    ({ box, from, to }) => Math.ceil((Math.min(to, automata.start(box).paths) - from) / paths),
  );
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
