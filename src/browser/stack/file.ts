/** The pieces of the player's own file. */

import { plural } from "../../util/words.ts";
import { describeInvalid, type InvalidEntry, isEntry, readFile } from "../../formats/read.ts";
import { isBare, isRefusal } from "../../formats/refusal.ts";
import type { Piece } from "../../piece/piece.ts";
import { chunksOf } from "../../formats/chunks.ts";

/** Enough pieces for hours of play. Reading no further lets a file of gigabytes open at once. */
const MOST_ENTRIES = 20_000;
/** Room for that many entries in the wordiest format. */
const MOST_BYTES_READ = 64 * 2 ** 20;

/**
 * A file's pieces in its order, and a note on what was left out.
 *
 * @throws {Error} With the reader's message, if there is nothing to play.
 */
export async function openPieces(file: Blob): Promise<{ pieces: Piece[]; note: string }> {
  const buffer = await file.slice(0, MOST_BYTES_READ).arrayBuffer();
  const pieces: Piece[] = [];
  const invalids: InvalidEntry[] = [];
  let hasMore = file.size > MOST_BYTES_READ;
  for (const finding of readFile(chunksOf(new Uint8Array(buffer))).findings) {
    if (!isEntry(finding)) continue;
    if (pieces.length + invalids.length === MOST_ENTRIES) {
      hasMore = true;
      break;
    }
    if (finding.kind === "valid") pieces.push(finding.piece);
    else invalids.push(finding);
  }
  if (pieces.length === 0) throw new Error(describeInvalid(invalids[0]));

  const found = `${hasMore ? "The first " : ""}${plural(pieces.length, "piece")}, in order.`;
  const leftOut = invalids.length > 0
    ? ` ${invalids.length} left out; ${describeInvalid(invalids[0])}`
    : "";
  return { pieces, note: found + leftOut };
}

/** Why a file cannot be played. The reader's own words help only with a file that is about pieces. */
export function describeFileError(error: unknown): string {
  if (error instanceof DOMException) return "This file could not be opened. Choose it again.";
  return isBare(error) || isRefusal(error, "not-text", "archive")
    ? "No pieces were found. Choose a text file that draws them in # signs, with empty lines between."
    : `This file cannot be played: ${(error as Error).message}.`;
}
