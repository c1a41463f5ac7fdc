/** Writing pieces that are at hand as objects, as opposed to a listing that is streamed as bytes. */

import { type Format, writePieces, type WriteSettings } from "../../formats/write.ts";
import type { Member } from "../../sets/set.ts";
import { withOutput } from "./output.ts";

const BATCH_CHARACTERS = 1 << 20;

export function writePieceFile(
  output: string | undefined,
  entries: Iterable<Member>,
  format: Format,
  settings: WriteSettings,
): Promise<void> {
  return withOutput(output, (write) => {
    let batch = "";
    for (const part of writePieces(entries, format, settings)) {
      batch += part;
      if (batch.length < BATCH_CHARACTERS) continue;
      write(batch);
      batch = "";
    }
    write(batch);
  });
}
