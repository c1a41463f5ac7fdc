import assert from "node:assert/strict";
import { pieces } from "../../src/enumerate/pieces.ts";
import { nameOf } from "../../src/piece/names.ts";
import { largerPieces, smallerPieces } from "../../src/piece/neighbours.ts";
import { decode, encode, idOf } from "../../src/piece/notation.ts";
import { allRules, DEFAULT_RULES } from "../../src/piece/rules.ts";
import { classKey, grow, holesIn, squaresOfLine } from "../support/oracle.ts";

Deno.test("taking a square away never splits a piece", () => {
  const names = (id: string) => smallerPieces(decode(id), DEFAULT_RULES).map((p) => nameOf(p));
  assert.deepEqual(names("011-110-010"), ["J", "T", "S"]);
  assert.deepEqual(names("11111"), ["I"]);
  assert.deepEqual(names("1"), []);
});

Deno.test("the larger pieces are those that the oracle grows, each once", () => {
  for (const rules of allRules()) {
    for (const piece of pieces(6, { equivalence: "free" })) {
      const expected = grow([squaresOfLine(encode(piece))])
        .filter((squares) => rules.holes !== (holesIn(squares) > 0 ? "exclude" : "only"))
        .map((squares) => classKey(squares, rules.equivalence));
      const found = largerPieces(piece, rules)
        .map((larger) => classKey(squaresOfLine(encode(larger)), rules.equivalence));
      assert.deepEqual(found.sort(), [...new Set(expected)].sort());
    }
  }
});

Deno.test("a piece is among the larger pieces of exactly its smaller ones", () => {
  const pentominoes = [...pieces(5)];
  for (const piece of pieces(6)) {
    const parents = pentominoes.filter((parent) =>
      largerPieces(parent, DEFAULT_RULES).map(idOf).includes(idOf(piece))
    );
    assert.deepEqual(smallerPieces(piece, DEFAULT_RULES).map(idOf), parents.map(idOf));
  }
});
