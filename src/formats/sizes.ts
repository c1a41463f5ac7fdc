/** Lists of sizes as text, such as `4,6-7`. */

import { MAX_SIZE } from "../piece/piece.ts";
import { formatRanges, parseRanges } from "../util/ranges.ts";

/** The largest size that is graded unasked. A larger piece is far more likely a stray. */
export const MAX_ASSUMED_SIZE = 20;

/** Reads `7`, `4-7` or `4,6-7` into ascending sizes, each once. */
export function parseSizes(text: string, largest: number = MAX_SIZE): number[] {
  return parseRanges("sizes", text, 1, largest);
}

/** Ascending sizes as `size 7` or `sizes 4,6-7`, the way that `--sizes` takes them. */
export function describeSizes(sizes: readonly number[]): string {
  return `${sizes.length === 1 ? "size" : "sizes"} ${formatRanges(sizes)}`;
}
