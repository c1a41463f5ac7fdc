/** Who handed in the same bytes as somebody else, or as Piecework writes. */

import { hasAtMost } from "../../enumerate/count.ts";
import { pieces } from "../../enumerate/pieces.ts";
import { writeSet } from "../../formats/write.ts";
import type { Rules } from "../../piece/rules.ts";
import { NO_SIZE } from "../../submission/contents.ts";
import { digestOf } from "../../submission/digest.ts";
import type { FileSummary, Outcome } from "../verdict.ts";
import { groupBy } from "../../util/collections.ts";

export interface SameBytes {
  /** The other students whose piece files are byte for byte the same. */
  readonly sameAs: readonly string[];
  /** Whether each piece file is byte for byte one that Piecework writes. */
  readonly sameAsExport: boolean;
}

/**
 * A file is compared with a fresh export only if each of its sizes has at most this many pieces.
 */
const LARGEST_EXPORT = 50_000;

export function withSameBytes<Row extends Outcome & { student: string }>(
  rows: readonly Row[],
  rules: Rules,
): (Row & SameBytes)[] {
  const keyOf = ({ files }: Row): string => files.map(({ digest }) => digest).sort().join();
  const byFiles = groupBy(rows, keyOf);
  const isExport = exportTest(rules);
  return rows.map((row) => {
    const same = row.files[0] ? byFiles.get(keyOf(row))! : [];
    const sameAs = same.filter((other) => other !== row).map(({ student }) => student);
    return { ...row, sameAs, sameAsExport: row.files.length > 0 && row.files.every(isExport) };
  });
}

/** Gives a test for whether a file is the grid or JSON export of its sizes. */
function exportTest(rules: Rules): (file: FileSummary) => boolean {
  const digests = new Map<string, string[]>();
  const digestsOf = (sizes: readonly number[]): string[] => {
    if (!sizes.every((size) => size !== NO_SIZE && hasAtMost(size, rules, LARGEST_EXPORT))) {
      return [];
    }
    const sets = sizes.map((size) => [...pieces(size, rules)]);
    const textIn = (format: "grid" | "json"): string =>
      sets.map((set) => writeSet(set, format, rules.equivalence)).join("");
    return [digestOf(textIn("grid")), digestOf(textIn("json"))];
  };
  return ({ sizes, digest }) => {
    if (!digests.has(sizes.join())) digests.set(sizes.join(), digestsOf(sizes));
    return digests.get(sizes.join())!.includes(digest!);
  };
}
