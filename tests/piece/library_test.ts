import assert from "node:assert/strict";
import {
  canonical,
  cellsOf,
  count,
  countPackings,
  decode,
  encode,
  factsOf,
  idOf,
  mirror,
  pieces,
  pieceSvg,
  tiling,
  tilingSvg,
  turn,
} from "../../mod.ts";

/** A value that the types would not let through. */
const untyped = (value: unknown) => value as never;
const piece = decode("111-100");

Deno.test("the library refuses arguments that an untyped caller got wrong", () => {
  const calls: [() => unknown, RegExp][] = [
    [() => count(5, untyped("free")), /rules must be an object.*got "free"/],
    [
      () => pieces(5, untyped({ equivalance: "free" })),
      /equivalence, holes, .*; got "equivalance"/,
    ],
    [() => count(5, untyped({ holes: true })), /exclude, include, only; got true/],
    [() => canonical(piece, untyped("Free")), /one-sided, free, fixed; got "Free"/],
    [() => count(5, untyped(2)), /rules must be an object.*got 2/],
    [() => canonical(piece, untyped(0)), /rules must be an object.*got 0/],
    [() => factsOf(piece, untyped({ flip: true })), /equivalence, holes; got "flip"/],
    [() => tiling(piece, untyped("free")), /rules must be an object/],
    [() => tiling(piece, untyped({ holes: "none" })), /exclude, include, only; got "none"/],
    [() => idOf(untyped([[0, 0]])), /a Piece or text, got \[\[0,0\]\]/],
    [() => turn("5:Q"), /the names of size 5/],
    [() => tilingSvg({ id: "11", tiles: null }), /only a decided answer/],
    [() => pieceSvg(piece, untyped("2em")), /cell size.*got "2em"/],
    [() => pieceSvg(piece, NaN), /cell size/],
  ];
  for (const [call, message] of calls) assert.throws(call, { name: "RangeError", message });
});

Deno.test("every function that takes a piece takes its text too", () => {
  for (const use of [canonical, cellsOf, encode, factsOf, idOf, mirror, pieceSvg, tiling, turn]) {
    for (const text of ["5:F", "7:150", "111-100"]) assert.deepEqual(use(text), use(decode(text)));
  }
  assert.deepEqual(cellsOf("01-11"), [[1, 0], [0, 1], [1, 1]]);
});

Deno.test("one object of rules serves every function, and says what a number counts in", async () => {
  const rules = { equivalence: "free", holes: "only" } as const;
  const [ring] = pieces(7, rules);
  assert.deepEqual(canonical("7:1", rules), ring);
  assert.deepEqual(factsOf("7:1", rules), factsOf(ring, "free"));
  assert.deepEqual(tiling("7:1", rules), { id: idOf(ring), tiles: false, distance: 1 });
  assert.equal(await countPackings({ width: 3, height: 3 }, ["7:1"], rules), 4n);
  assert.deepEqual(canonical(piece, { equivalence: "free" }), canonical(piece, "free"));
});

Deno.test("a piece is its own mirror image in any orientation, if the rules make them one", () => {
  for (const equivalence of ["one-sided", "free", "fixed"] as const) {
    for (const piece of pieces(8, { equivalence: "fixed", holes: "include" })) {
      const [own, image] = [piece, mirror(piece)].map((one) => idOf(canonical(one, equivalence)));
      assert.equal(factsOf(piece, equivalence).mirror, own === image ? idOf(piece) : image);
    }
  }
});

Deno.test("a tiling is drawn as a patch, and a failure as the cells around the piece", () => {
  const [patch, rings] = [tiling("5:U"), tiling("5:U", { equivalence: "fixed" })].map(tilingSvg);
  assert.match(patch, /^<svg .*<\/svg>\n$/s);
  // The 15 cells that touch the U, and the U's outline, fill and lines.
  assert.equal(rings.match(/<path/g)?.length, 15 + 3);
});
