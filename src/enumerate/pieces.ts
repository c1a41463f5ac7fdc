/** The pieces of a size as objects, one at a time, in export order. */

import { boxesOf } from "../piece/fits.ts";
import { rotationsOf } from "../piece/orientation.ts";
import { checkSize, type Piece } from "../piece/piece.ts";
import { completeRules, type Rules } from "../piece/rules.ts";
import { type PathRange, Walker, wholeBox } from "./walk.ts";

/** Paths walked at a time: enough to be quick, and few enough to be lazy. */
export const PATHS_PER_WALK = 1024;

/** Every piece of a size, found only as it is asked for. `sets/set.ts` narrows and numbers them. */
export function pieces(size: number, rules?: Partial<Rules>): Generator<Piece, void> {
  checkSize(size);
  return walkAll(size, new Walker(completeRules(rules)));
}

function* walkAll(size: number, walker: Walker): Generator<Piece, void> {
  for (const box of boxesOf(size)) {
    for (const range of walker.split(wholeBox(box), PATHS_PER_WALK)) {
      yield* piecesOfRange(range, walker);
    }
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
