/** A piece as people type it: `11-10-10`, an export line, `5:F` or `7:150`. */

import { namedPieces } from "../piece/names.ts";
import { decode } from "../piece/notation.ts";
import { checkSize, type Piece } from "../piece/piece.ts";
import { completeRules, type Rules } from "../piece/rules.ts";
import { plural } from "../util/words.ts";
import { hasAtMost, pieceCount } from "./count.ts";
import { MAX_NUMBERED_SIZE, pieceAt } from "./position.ts";

/**
 * Reads an id, an export line, `SIZE:NAME` or `SIZE:NUMBER`. The piece may lie anywhere on its
 * grid, and keeps its orientation. The rules say which set a number counts in.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { decode, idOf } from "piecework";
 *
 * assert.deepEqual(["4:T", "4:2", "000011001"].map((text) => idOf(decode(text))), [
 *   "111-010",
 *   "11-11",
 *   "11-01",
 * ]);
 * ```
 *
 * @throws {RangeError} If the text is none of these, or its squares do not form one piece.
 */
export function pieceFrom(text: string, rules?: Partial<Rules>): Piece {
  const [, digits, key] = /^(\d+):(.+)$/.exec(text) ?? [];
  if (key === undefined) return decode(text);
  const size = Number(digits);
  checkSize(size);
  return /^\d+$/.test(key) ? byNumber(size, Number(key), completeRules(rules)) : byName(size, key);
}

function byNumber(size: number, number: number, rules: Rules): Piece {
  if (size > MAX_NUMBERED_SIZE) {
    throw new RangeError(`numbers are not worked out above size ${MAX_NUMBERED_SIZE}`);
  }
  if (number < 1) throw new RangeError("numbers start at 1");
  if (hasAtMost(size, rules, number - 1)) {
    throw new RangeError(
      `size ${size} has ${plural(pieceCount(size, rules), "piece")} under these rules`,
    );
  }
  return pieceAt(size, number, rules);
}

function byName(size: number, name: string): Piece {
  const named = namedPieces(size);
  // A word processor curls the apostrophe of F'.
  const wanted = name.replace(/[’′]/, "'").toLowerCase();
  const [, piece] = [...named].find(([own]) => own.toLowerCase() === wanted) ?? [];
  if (piece) return piece;
  throw new RangeError(
    named.size > 0
      ? `the names of size ${size} are ${[...named.keys()].join(" ")}`
      : `pieces of size ${size} have no names; give a number, as in ${size}:1`,
  );
}
