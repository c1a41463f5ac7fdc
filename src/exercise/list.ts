/** The file that a pupil saves, hands in and opens again. */

import { chunksOf } from "../formats/chunks.ts";
import { isEntry, readFile } from "../formats/read.ts";
import { writeSet } from "../formats/write.ts";
import type { Piece } from "../piece/piece.ts";
import { exclusionTest, type PieceSet } from "../sets/set.ts";
import { plural } from "../util/words.ts";
import { type Collection, foundIn, withPieces } from "./collection.ts";

const UNNAMED = "My list";

/** The pupil's name, as far as every system allows it in a file's. `check --class` reads it there. */
export function fileNameFor(name: string): string {
  // A file that begins with a dot is hidden, and would not be marked.
  const allowed = name.replace(/[\\/:*?"<>|~\p{Cc}\p{Bidi_Control}\s]+/gu, " ")
    .replace(/^[. ]+| $/g, "");
  return `${allowed || UNNAMED}.txt`;
}

/** The shapes as drawings, each as the pupil drew it. */
export function listOf(found: readonly Piece[]): string {
  return writeSet(found, "art", "fixed");
}

/**
 * Adds a file's shapes to a collection, and says what became of them. A collection that has no name
 * takes the file's.
 *
 * @throws {Error} If the file is no list of pieces.
 */
export function withList(
  collection: Collection,
  { name, bytes }: { name: string; bytes: Uint8Array },
  set: PieceSet,
): { collection: Collection; news: string } {
  const entries = [...readFile(chunksOf(bytes)).findings].filter(isEntry);
  const whyOutside = exclusionTest(set);
  const pieces = entries.flatMap((entry) => entry.kind === "valid" ? [entry.piece] : [])
    .filter((piece) => set.sizes.includes(piece.size) && !whyOutside(piece));
  const joined = withPieces(collection, pieces, set.rules.equivalence);
  const added = foundIn(joined).length - foundIn(collection).length;
  const [repeats, outside] = [pieces.length - added, entries.length - pieces.length];
  return {
    collection: { ...joined, name: collection.name || (pieces[0] ? pupilOf(name) : "") },
    news: [
      `Added ${plural(added, "shape")} from “${name}”.`,
      ...repeats ? [`You had ${repeats} already.`] : [],
      ...outside ? [`Left out ${plural(outside, "shape")} that this task does not ask for.`] : [],
    ].join(" "),
  };
}

function pupilOf(fileName: string): string {
  // A browser calls a second download "Name (1).txt".
  const name = fileName.replace(/(?: ?\(\d+\))?\.\w+$/, "");
  return name === UNNAMED ? "" : name;
}
