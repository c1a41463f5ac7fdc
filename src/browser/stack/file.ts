/** The pieces of the player's own file. */

import { plural } from "../../formats/words.ts";
import { describeFlaw, readFile } from "../../formats/read.ts";
import type { FlawedEntry } from "../../formats/reader/entry.ts";
import type { Piece } from "../../piece/piece.ts";
import { chunksOf } from "../chunks.ts";

/** Hours of play. Reading no further is what lets a file of gigabytes open at once. */
const MOST_ENTRIES = 20_000;
/** Room for that many entries in the wordiest format. */
const MOST_BYTES = 64 * 2 ** 20;

/**
 * A file's pieces in its order, and a note on what was left out.
 *
 * @throws {Error} With the reader's message, if there is nothing to play.
 */
export async function openPieces(file: Blob): Promise<{ pieces: Piece[]; note: string }> {
  const buffer = await file.slice(0, MOST_BYTES).arrayBuffer();
  const pieces: Piece[] = [];
  const flaws: FlawedEntry[] = [];
  let hasMore = file.size > MOST_BYTES;
  for (const item of readFile(chunksOf(buffer)).items) {
    if (item.kind === "title") continue;
    if (pieces.length + flaws.length === MOST_ENTRIES) {
      hasMore = true;
      break;
    }
    if (item.kind === "sound") pieces.push(item.piece);
    else flaws.push(item);
  }
  if (pieces.length === 0) throw new Error(describeFlaw(flaws[0]));

  const found = `${hasMore ? "The first " : ""}${plural(pieces.length, "piece")}, in order.`;
  const leftOut = flaws.length > 0 ? ` ${flaws.length} left out; ${describeFlaw(flaws[0])}` : "";
  return { pieces, note: found + leftOut };
}
