import assert from "node:assert/strict";
import { handedColourOf } from "../../src/draw/colour.ts";
import { pieces } from "../../src/enumerate/pieces.ts";
import { turn } from "../../src/piece/orientation.ts";

Deno.test("each tetromino and pentomino has its own colour in play, however it is turned", () => {
  for (const set of [[...pieces(4)], [...pieces(5)]]) {
    const fills = set.map((piece) => handedColourOf(piece).fill);
    assert.equal(new Set(fills).size, set.length);
    assert.deepEqual(set.map((piece) => handedColourOf(turn(piece)).fill), fills);
    for (const fill of fills) assert.match(fill, /^#[\da-f]{6}$/);
  }
});
