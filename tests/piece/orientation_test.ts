import assert from "node:assert/strict";
import { decode, encode, idOf } from "../../src/piece/notation.ts";
import {
  canonical,
  countRotations,
  halfTurn,
  mirror,
  rotationsOf,
  turn,
} from "../../src/piece/orientation.ts";
import { anyPiece, forAll } from "../support/arbitrary.ts";
import { classKey, squaresOfLine } from "../support/oracle.ts";

Deno.test("a turn is clockwise", () => {
  assert.equal(idOf(turn(decode("10-10-11"))), "111-100");
});

Deno.test("four turns or two mirrorings restore a piece, and two turns are a half-turn", async () => {
  await forAll(anyPiece, (piece) => {
    assert.deepEqual(turn(turn(turn(turn(piece)))), piece);
    assert.deepEqual(mirror(mirror(piece)), piece);
    assert.deepEqual(turn(turn(piece)), halfTurn(piece));
    assert.equal(countRotations(piece), rotationsOf(piece).length);
  });
});

Deno.test("the canonical form is the same piece, upright, with the greatest line", async () => {
  await forAll(anyPiece, (piece) => {
    for (const equivalence of ["one-sided", "free"] as const) {
      const images = [piece, ...equivalence === "free" ? [mirror(piece)] : []].flatMap(rotationsOf);
      const greatest = images.filter(({ width, height }) => width <= height).map(encode).sort().at(
        -1,
      )!;
      for (const image of images) assert.equal(encode(canonical(image, equivalence)), greatest);
      assert.equal(
        classKey(squaresOfLine(greatest), equivalence),
        classKey(squaresOfLine(encode(piece)), equivalence),
      );
    }
    assert.deepEqual(canonical(piece, "fixed"), piece);
  });
});
