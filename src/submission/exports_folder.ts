/** A build's exports hold one set two or three times over, and are read as one set. */

import { idOf } from "../piece/notation.ts";
import { canonical } from "../piece/orientation.ts";
import type { Contents } from "./contents.ts";
import type { Skipped, Submission } from "./submission.ts";

const [SET_JSON, SIZE_JSON, SIZE_TEXT] = ["set\\.json", "pieces-\\d+\\.json", "pieces-\\d+\\.txt"]
  .map((name) => new RegExp(`(?<=^|[/\\\\])${name}$`));

export function isNamedAsExport(path: string): boolean {
  return [SET_JSON, SIZE_JSON, SIZE_TEXT].some((name) => name.test(path));
}

/**
 * Skips `set.json` if the exports beside it have its shapes. A grader wants each shape once, and
 * `set.json` may have several items of one shape.
 */
export function withShapesOnce<Some extends Submission>(submission: Some): Some {
  return without(submission, SET_JSON, [SIZE_JSON, SIZE_TEXT]);
}

/** Keeps only the exports that say most about items: `set.json`, else the JSON, else the `.txt`. */
export function withItemsOnce<Some extends Submission>(submission: Some): Some {
  return without(without(submission, SIZE_TEXT, [SET_JSON, SIZE_JSON]), SIZE_JSON, [SET_JSON]);
}

/**
 * Skips each file that matches `name`, if files beside it that match `others` have all its shapes.
 */
function without<Some extends Submission>(submission: Some, name: RegExp, others: RegExp[]): Some {
  const { files, skipped } = submission;
  const repeats = files.filter((file) => {
    if (!name.test(file.path)) return false;
    const folder = file.path.replace(name, "");
    const beside = files.filter(({ path }) => others.some((n) => path.replace(n, "") === folder));
    const held = new Set(beside.flatMap(shapesIn));
    return held.size > 0 && file.entries === file.pieces.length &&
      shapesIn(file).every((id) => held.has(id));
  });
  const reason = "the exports beside it have the same pieces";
  return {
    ...submission,
    files: files.filter((file) => !repeats.includes(file)),
    skipped: [...skipped, ...repeats.map(({ path }): Skipped => ({ path, reason, kind: "copy" }))],
  };
}

function shapesIn({ pieces }: Contents): string[] {
  return Array.from(pieces, ({ piece }) => idOf(canonical(piece, "free")));
}
