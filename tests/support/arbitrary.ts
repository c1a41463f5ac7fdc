/** Seeded property tests over random pieces. */

import * as fc from "fast-check";
import { type Cell, fromCells } from "../../src/piece/piece.ts";

/** A connected piece of 1 to 24 squares in any orientation, grown one neighbour at a time. */
export const anyPiece = fc.array(fc.nat(), { maxLength: 23, size: "max" }).map((choices) => {
  const cells: Cell[] = [[0, 0]];
  for (const choice of choices) {
    const free = cells
      .flatMap(([x, y]): Cell[] => [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]])
      .filter(([x, y]) => !cells.some((cell) => cell[0] === x && cell[1] === y));
    cells.push(free[choice % free.length]);
  }
  return fromCells(cells);
});

export function forAll<Value>(arbitrary: fc.Arbitrary<Value>, check: (value: Value) => void) {
  return fc.assert(fc.property(arbitrary, check), { seed: 20091, numRuns: 300 });
}
