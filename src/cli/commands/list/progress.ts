/** The line on the terminal that follows a long listing. */

import prettyBytes from "pretty-bytes";
import { piecesOfRange } from "../../../enumerate/pieces.ts";
import { Walker } from "../../../enumerate/walk.ts";
import { WRITERS } from "../../../formats/write.ts";
import { showProgress } from "../../io/terminal.ts";
import { Stopwatch } from "../../process/stopwatch.ts";
import type { Listing } from "./chunks.ts";

/** The total is worked out when progress is first shown, so a quick listing never pays for it. */
export function listingStopwatch(listing: Listing, written: () => number): Stopwatch {
  let expected: number | undefined;
  let estimating = 0;
  return new Stopwatch((elapsed) => {
    const seconds = (elapsed - estimating) / 1000;
    if (expected === undefined) {
      showProgress(`${formatBytes(written())}, working out the total`);
      const started = performance.now();
      expected = expectedBytes(listing);
      estimating = performance.now() - started;
    }
    return progressLine(written(), expected, seconds);
  });
}

export function progressLine(written: number, expected: number, seconds: number): string {
  const total = Math.max(expected, written, 1);
  const left = seconds * (total - written) / Math.max(written, 1);
  const bytes = `${formatBytes(written)} of about ${formatBytes(total)}`;
  return `${Math.floor(100 * written / total)}%  ${bytes}, ${formatDuration(left)} left`;
}

/** Estimates a listing's bytes from each box's number of paths and the length of its first entry. */
export function expectedBytes({ ranges, rules, format, settings }: Listing): number {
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

/** In the largest unit of which there are at least two. */
function formatDuration(seconds: number): string {
  const units = [["day", 86_400], ["hour", 3600], ["minute", 60]] as const;
  const [unit, length] = units.find(([, length]) => seconds >= 2 * length) ?? ["second", 1];
  return Math.ceil(seconds / length).toLocaleString("en-US", { style: "unit", unit });
}
