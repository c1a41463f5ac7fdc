/** Pooling a folder of tables, in which two files with the same shapes need not be copies. */

import type { Rules } from "../../piece/rules.ts";
import { type Item, shapeIdOf } from "../../sets/item.ts";
import { factsText } from "../../sets/own.ts";
import type { Gathered } from "../../submission/gather.ts";
import { pool } from "../../submission/pool.ts";
import type { Submission } from "../../submission/submission.ts";
import { runToEnd } from "../../util/task.ts";

/** Whether an author has said anything of an item but its shape. */
export function isDescribed({ label, colour, fields }: Item): boolean {
  return Boolean(label || colour || fields[0]);
}

/** Like `pool`, but it keeps a file with items of its own, such as `blue.json` beside `red.json`. */
export function poolTables(
  gathered: Gathered,
  itemsIn: (path: string) => readonly Item[],
  rules: Rules,
): Submission {
  const pooled = runToEnd(pool(gathered, rules));
  if (pooled.files.length === gathered.files.length) return pooled;
  const keysOf = ({ path }: { path: string }): string[] =>
    itemsIn(path).filter(isDescribed)
      .map((item) => shapeIdOf(item.cells, rules.equivalence) + factsText(item));
  const known = new Set(pooled.files.flatMap(keysOf));
  const files = gathered.files.filter((file) => {
    if (pooled.files.includes(file)) return true;
    const before = known.size;
    // If only bare shapes were kept, a table of those shapes is their copy.
    if (before > 0) { for (const key of keysOf(file)) known.add(key); }
    return known.size > before;
  });
  const skipped = pooled.skipped.filter(({ path }) => !files.some((file) => file.path === path));
  return { ...pooled, files, skipped };
}
