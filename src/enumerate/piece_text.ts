/** A piece as people type it: `11-10-10`, an export line, `5:F` or `7:150`, and `x3` for copies. */

import { namedPieces } from "../piece/names.ts";
import { decode } from "../piece/notation.ts";
import { checkSize, type Piece } from "../piece/piece.ts";
import { completeRules, type Rules } from "../piece/rules.ts";
import { isConnected } from "../piece/topology.ts";
import { numeral, plural } from "../util/words.ts";
import { hasAtMost, pieceCount } from "./count.ts";
import { MAX_NUMBERED_SIZE, pieceAt } from "./position.ts";

export const MAX_COPIES = 1_000_000;

/** The text of a piece and its copies, from `4:Tx3` or plain `4:T`. In `5:X3`, X is a name. */
export function splitCopies(text: string): [piece: string, copies: number] {
  const [piece, copies = "1"] = text.split(/(?<!:)[x×](?=\d+$)/i);
  return [piece, Number(copies)];
}

/** A piece, which `read` makes from its text, and its copies. */
export function copiesFrom(
  text: string,
  read: (text: string) => Piece,
): { piece: Piece; copies: number } {
  const [piece, copies] = splitCopies(text);
  if (copies >= 1 && copies <= MAX_COPIES) return { piece: read(piece), copies };
  throw new RangeError(`a piece has from 1 to ${numeral(MAX_COPIES)} copies, got ${text}`);
}

/**
 * A piece as a caller of the library gave it: itself, or its text.
 *
 * @throws {RangeError} If it is neither.
 */
export function asPiece(given: Piece | string, rules?: Partial<Rules>): Piece {
  if (typeof given === "string") return pieceFrom(given, rules);
  if (given?.rows) return given;
  throw new RangeError(`a piece must be a Piece or text, got ${JSON.stringify(given)}`);
}

/** Like `asPiece`, for work that has no meaning unless the squares are joined. */
export function asJoinedPiece(given: Piece | string, rules: Rules): Piece {
  const piece = asPiece(given, rules);
  if (isConnected(piece)) return piece;
  throw new RangeError("a piece's squares must all be joined");
}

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
