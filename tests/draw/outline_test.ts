import assert from "node:assert/strict";
import { colourOf } from "../../src/draw/colour.ts";
import { cellLinesPath, outlinePath } from "../../src/draw/outline.ts";
import { pieces } from "../../src/enumerate/pieces.ts";
import { decode } from "../../src/piece/notation.ts";
import { mirror, turn } from "../../src/piece/orientation.ts";
import type { Piece } from "../../src/piece/piece.ts";
import { perimeterOf } from "../../src/piece/topology.ts";
import { anyPiece, forAll } from "../support/arbitrary.ts";

/** The signed area inside a path, and its length. */
function measure(path: string) {
  let [x, y, startX, startY, area, length] = [0, 0, 0, 0, 0, 0];
  const lineTo = (toX: number, toY: number) => {
    assert.ok(toX === x || toY === y, "a slanted edge");
    area += x * (toY - y);
    length += Math.abs(toX - x) + Math.abs(toY - y);
    [x, y] = [toX, toY];
  };
  for (const [, command, first, second] of path.matchAll(/([MHVz])(\d*) ?(\d*)/g)) {
    if (command === "M") [x, y] = [startX, startY] = [Number(first), Number(second)];
    else if (command === "H") lineTo(Number(first), y);
    else if (command === "V") lineTo(x, Number(first));
    else lineTo(startX, startY);
  }
  return { area, length };
}

Deno.test("an outline encloses the squares and follows every outer edge once", async () => {
  const check = (piece: Piece) => {
    assert.deepEqual(measure(outlinePath(piece)), { area: piece.size, length: perimeterOf(piece) });
    assert.equal(
      cellLinesPath(piece).split("M").length - 1,
      (4 * piece.size - perimeterOf(piece)) / 2,
    );
  };
  await forAll(anyPiece, check);
  pieces(10, { equivalence: "fixed", holes: "only" }).forEach(check);
  assert.equal(outlinePath(decode("11-10")), "M0 0H2V1H1V2H0z");
});

Deno.test("colour survives turning and mirroring, and tells the small shapes apart", async () => {
  await forAll(anyPiece, (piece) => assert.equal(colourOf(turn(mirror(piece))), colourOf(piece)));
  assert.equal(new Set(pieces(4, { equivalence: "free" }).map((piece) => colourOf(piece))).size, 5);
  assert.equal(
    new Set(pieces(5, { equivalence: "free" }).map((piece) => colourOf(piece))).size,
    12,
  );
});
