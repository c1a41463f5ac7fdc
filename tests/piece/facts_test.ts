import assert from "node:assert/strict";
import { pieces } from "../../src/enumerate/pieces.ts";
import { factsOf } from "../../src/piece/facts.ts";
import { decode } from "../../src/piece/notation.ts";
import { rotationsOf } from "../../src/piece/orientation.ts";
import { fromCells } from "../../src/piece/piece.ts";
import { turnAbout } from "../../src/piece/pivot.ts";
import { anyPiece, forAll } from "../support/arbitrary.ts";
import { holesIn } from "../support/oracle.ts";

Deno.test("rotations stay on the grid, and four turns about the pivot return to the start", async () => {
  await forAll(anyPiece, (piece) => {
    const { cells, pivot, rotations } = factsOf(piece);
    assert.deepEqual(rotations.map(fromCells), rotationsOf(piece));
    assert.deepEqual([1, 2, 3, 4].reduce((turned) => turnAbout(turned, pivot), cells), cells);
  });
});

Deno.test("holes and perimeter agree with flooding and with counting edges", async () => {
  const check = (piece: Parameters<typeof factsOf>[0]) => {
    const { cells, holes, perimeter } = factsOf(piece);
    assert.equal(holes, holesIn(cells.map((cell) => [...cell])));
    const neighbours = cells.flatMap(([x, y]) =>
      cells.filter(([a, b]) => Math.hypot(a - x, b - y) === 1)
    );
    assert.equal(perimeter, 4 * cells.length - neighbours.length);
  };
  await forAll(anyPiece, check);
  pieces(11, { equivalence: "free", holes: "only" }).forEach(check);
});

Deno.test("the octominoes fall into the eight symmetry classes as published", () => {
  const all = pieces(8, { equivalence: "free", holes: "include" });
  const classes = Map.groupBy(all, (piece) => factsOf(piece).symmetry);
  assert.deepEqual(Object.fromEntries([...classes].map(([name, { length }]) => [name, length])), {
    "none": 316,
    "mirror": 23,
    "diagonal": 5,
    "half-turn": 18,
    "two-mirrors": 4,
    "two-diagonals": 1,
    "quarter-turn": 1,
    "full": 1,
  });
});

Deno.test("names tell mirror images apart, except in a free set", () => {
  const names = (equivalence: "one-sided" | "free") =>
    [...pieces(5, { equivalence })].map((piece) => factsOf(piece, equivalence).name).sort().join(
      " ",
    );
  assert.equal(names("one-sided"), "F F' I L L' N N' P P' T U V W X Y Y' Z Z'");
  assert.equal(names("free"), "F I L N P T U V W X Y Z");
  assert.equal(factsOf(decode("01-01-11")).name, "J");
  assert.equal(factsOf(decode("110-011")).name, "Z");
  assert.equal(factsOf(decode("111111")).name, null);
});

Deno.test("a mirror id names a piece of the same set, whose mirror is the first again", () => {
  for (const equivalence of ["one-sided", "free", "fixed"] as const) {
    const set = [...pieces(6, { equivalence })].map((piece) => factsOf(piece, equivalence));
    const mirrors = new Map(set.map(({ id, mirror }) => [id, mirror]));
    for (const [id, mirror] of mirrors) assert.equal(mirrors.get(mirror), id);
  }
});
