/** How many pieces a set holds, without listing them. */

import { checkSize } from "../piece/piece.ts";
import { completeRules, type Equivalence, type Rules } from "../piece/rules.ts";
import { Automata, type State } from "./automaton.ts";
import { type Box, boxesOf } from "./box.ts";
import {
  countFlipped,
  countHalfTurned,
  countMirrored,
  countQuarterTurned,
  countTransposed,
} from "./symmetric.ts";

/**
 * The exact number of pieces of a size, found far faster than they could be listed.
 *
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(count(4), 7);
 * assert.equal(count(4, { equivalence: "fixed" }), 19);
 * assert.equal(count(6, { holes: "only" }), 0);
 * ```
 *
 * @param size The number of squares, from 1 to 24.
 * @param rules By default rotations are one piece, mirror images are two, and none has a hole.
 * @throws {RangeError} If the size or a rule is not supported.
 */
export function count(size: number, rules?: Partial<Rules>): number {
  checkSize(size);
  const { equivalence, holes } = completeRules(rules);
  const automata = new Automata(holes);
  return boxesOf(size).reduce(
    (total, box) => total + countInBox(box, automata.start(box), equivalence),
    0,
  );
}

/**
 * The lines that one box puts in the export. By Burnside's lemma, the number of different pieces
 * is the mean, over the box's symmetries, of the paths that each leaves unchanged.
 */
export function countInBox(box: Box, start: State, equivalence: Equivalence): number {
  const isSquare = box.width === box.height;
  if (equivalence === "fixed" || start.paths === 0) return start.paths * (isSquare ? 1 : 2);
  const twice = (paths: number): number[] => [paths, paths];
  const unchanged = [start.paths, countHalfTurned(box, start)];
  if (isSquare) unchanged.push(...twice(countQuarterTurned(box, start)));
  if (equivalence === "free") {
    unchanged.push(countMirrored(box, start), countFlipped(box, start));
    if (isSquare) unchanged.push(...twice(countTransposed(box, start)));
  }
  return unchanged.reduce((sum, paths) => sum + paths) / unchanged.length;
}
