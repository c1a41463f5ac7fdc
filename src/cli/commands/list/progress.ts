/** The line on the terminal that follows a long listing. */

import prettyBytes from "pretty-bytes";
import { piecesOfRange } from "../../../enumerate/pieces.ts";
import { Walker } from "../../../enumerate/walk.ts";
import { WRITERS } from "../../../formats/write.ts";
import { shapeConditionsOf } from "../../../sets/set.ts";
import { showProgress } from "../../io/terminal.ts";
import { Stopwatch, timeLeft } from "../../process/stopwatch.ts";
import { chunkCountOf, type Listing } from "./chunks.ts";

/** How far a listing has come. */
export interface Listed {
  bytes: number;
  chunks: number;
}

/** The total is worked out when progress is first shown, so a quick listing never pays for it. */
export function listingStopwatch(listing: Listing, listed: Readonly<Listed>): Stopwatch {
  // There is no telling how many pieces will meet a condition, but the chunks can be counted.
  const isFiltered = shapeConditionsOf(listing.set).length > 0;
  let total: number | undefined;
  let estimating = 0;
  return new Stopwatch((elapsed) => {
    const seconds = (elapsed - estimating) / 1000;
    if (total === undefined) {
      showProgress(`${formatBytes(listed.bytes)}, working out the total`);
      const started = performance.now();
      total = isFiltered ? chunkCountOf(listing) : expectedBytes(listing);
      estimating = performance.now() - started;
    }
    if (!isFiltered) return progressLine(listed.bytes, total, seconds);
    const share = listed.chunks / total;
    return `${Math.floor(100 * share)}%  ${formatBytes(listed.bytes)}, ${timeLeft(share, seconds)}`;
  });
}

export function progressLine(written: number, expected: number, seconds: number): string {
  const total = Math.max(expected, written, 1);
  const bytes = `${formatBytes(written)} of about ${formatBytes(total)}`;
  return `${Math.floor(100 * written / total)}%  ${bytes}, ${timeLeft(written / total, seconds)}`;
}

/** Estimates a listing's bytes from each box's number of paths and the length of its first entry. */
export function expectedBytes({ ranges, set: { rules }, format, settings }: Listing): number {
  const walker = new Walker(rules);
  const { entry, separator } = WRITERS[format];
  const linesPerPath = { fixed: 2, "one-sided": 1 / 2, free: 1 / 4 }[rules.equivalence];
  let bytes = 0;
  for (const { box, from, to } of ranges) {
    const paths = Math.min(to, walker.automata.start(box).paths) - from;
    const [piece] = piecesOfRange({ box, from: 0, to: 1 }, walker);
    if (piece === undefined) continue;
    const length = (separator + entry({ piece, number: paths }, settings)).length;
    bytes += paths * linesPerPath / (box.width === box.height ? 2 : 1) * length;
  }
  return bytes;
}

function formatBytes(bytes: number): string {
  return prettyBytes(bytes, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
