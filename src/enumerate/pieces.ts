/** The pieces of a size as objects, one at a time, in export order. */

import { type Box, boxesOf } from "../piece/fits.ts";
import { rotationsOf } from "../piece/orientation.ts";
import { checkSize, type Piece } from "../piece/piece.ts";
import { completeRules, type Rules } from "../piece/rules.ts";
import { type PathRange, Walker, wholeBox } from "./walk.ts";

/** Paths walked at a time: enough to be quick, and few enough to be lazy. */
const PATHS_PER_WALK = 1024;

/**
 * Every piece of a size, in export order. Pieces are found as they are asked for, so taking the
 * first few of a huge set is quick.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal([...pieces(4)].length, 7);
 * assert.equal([...pieces(4, { equivalence: "free" })].length, 5);
 *
 * const [straight] = pieces(24);
 * assert.equal(straight.height, 24);
 * ```
 *
 * @param size The number of squares, from 1 to 24.
 * @param rules By default rotations are one piece, mirror images are two, and none has a hole.
 * @throws {RangeError} If the size or a rule is not supported.
 */
export function pieces(size: number, rules?: Partial<Rules>): Generator<Piece, void> {
  checkSize(size);
  return walkAll(size, new Walker(completeRules(rules)));
}

function* walkAll(size: number, walker: Walker): Generator<Piece, void> {
  for (const box of boxesOf(size)) yield* piecesOfBox(box, walker);
}

export function* piecesOfBox(box: Box, walker: Walker): Generator<Piece, void> {
  for (const range of walker.split(wholeBox(box), PATHS_PER_WALK)) {
    yield* piecesOfRange(range, walker);
  }
}

/** The pieces that a short range puts in the export. */
export function piecesOfRange(range: PathRange, walker: Walker): Piece[] {
  const found: Piece[] = [];
  for (const batch = walker.walk(range); batch.length > 0; batch.next()) {
    for (let i = 0; i < batch.length; i++) found.push(batch.piece(i));
  }
  return walker.rules.equivalence === "fixed" ? found.flatMap(rotationsOf) : found;
}
