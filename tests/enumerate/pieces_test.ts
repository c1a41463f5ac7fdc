import assert from "node:assert/strict";
import { numberOf } from "../../src/enumerate/position.ts";
import { pieces } from "../../src/enumerate/pieces.ts";
import { decode, encode } from "../../src/piece/notation.ts";
import { allRules, DEFAULT_RULES } from "../../src/piece/rules.ts";
import { classKey, grow, holesIn, squaresOfLine } from "../support/oracle.ts";

Deno.test("every set up to size 9 is the naive oracle's, with no piece twice", () => {
  for (let size = 1, shapes = [[[0, 0]]]; size <= 9; size++) {
    if (size > 1) shapes = grow(shapes);
    const holed = shapes.filter((shape) => holesIn(shape) > 0);
    const byHoles = {
      include: shapes,
      only: holed,
      exclude: shapes.filter((shape) => !holed.includes(shape)),
    };
    for (const rules of allRules()) {
      const expected = new Set(
        byHoles[rules.holes].map((shape) => classKey(shape, rules.equivalence)),
      );
      const found = [...pieces(size, rules)].map((piece) =>
        classKey(squaresOfLine(encode(piece)), rules.equivalence)
      );
      assert.deepEqual(found.sort(), [...expected].sort(), JSON.stringify({ size, rules }));
    }
  }
});

Deno.test("a bad size or rule is refused at the call, not at the first piece", () => {
  for (const size of [0, 25, 4.5, NaN]) assert.throws(() => pieces(size), /from 1 to 24/);
  assert.throws(() => pieces(4, { holes: "none" as never }), /holes must be one of/);
});

Deno.test("numberOf gives a piece's line, and none to a piece that the rules leave out", () => {
  for (const rules of allRules()) {
    [...pieces(8, rules)].forEach((piece, index, set) => {
      if (set.length < 50 || index % 37 === 0) assert.equal(numberOf(piece, rules), index + 1);
    });
  }
  assert.equal(numberOf(decode("111-101-110"), DEFAULT_RULES), undefined);
});
