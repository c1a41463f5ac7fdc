import assert from "node:assert/strict";
import { decode, encode, idOf } from "../../src/piece/notation.ts";
import { cellsOf, fromCells } from "../../src/piece/piece.ts";
import { anyPiece, forAll } from "../support/arbitrary.ts";

Deno.test("ids, lines and cells all read back", async () => {
  await forAll(anyPiece, (piece) => {
    assert.deepEqual(decode(idOf(piece)), piece);
    assert.deepEqual(decode(encode(piece)), piece);
    assert.deepEqual(fromCells(cellsOf(piece).map(([x, y]) => [x - 7, y + 40])), piece);
  });
});

Deno.test("a line may have its piece anywhere on the grid", async () => {
  await forAll(anyPiece, (piece) => {
    const { size, width, height } = piece;
    const shift = (size - height) * size + size - width;
    assert.deepEqual(decode(("0".repeat(shift) + encode(piece)).slice(0, size * size)), piece);
  });
});

Deno.test("decode says why a text is no piece", () => {
  assert.throws(() => decode(""), /expected an id/);
  assert.throws(() => decode("12-10"), /expected an id/);
  assert.throws(() => decode("11-1"), /same length/);
  assert.throws(() => decode("11000"), /N×N digits, got 5/);
  assert.throws(() => decode("110000000"), /3 of its digits must be 1, not 2/);
  assert.throws(() => decode("00-00"), /at least one square/);
  assert.throws(() => decode("1001"), /not all joined/);
  assert.throws(() => decode("1".repeat(25)), /at most 24/);
});

Deno.test("fromCells refuses what cannot be a piece", () => {
  assert.throws(() => fromCells([]), /at least one square/);
  assert.throws(() => fromCells([[0, 0], [0.5, 0]]), /whole numbers/);
  assert.throws(() => fromCells([[0, 0], [24, 0]]), /at most 24/);
});
