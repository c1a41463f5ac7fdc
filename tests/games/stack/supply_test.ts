import assert from "node:assert/strict";
import {
  evenly,
  inOrder,
  ramp,
  type StackSupply,
  stagesOf,
} from "../../../src/games/stack/supply.ts";
import { idOf } from "../../../src/piece/notation.ts";
import { pieces } from "../../../src/enumerate/pieces.ts";
import { SETS } from "./support.ts";

function deal(supply: StackSupply, count: number, level = 1) {
  return Array.from({ length: count }, () => {
    const [piece, rest] = supply(level);
    supply = rest;
    return piece;
  });
}

const sizesIn = (supply: StackSupply, level: number) =>
  [...new Set(deal(supply, 100, level).map(({ size }) => size))].sort();

Deno.test("chosen sizes are equally likely, and each deals whole bags", () => {
  const dealt = deal(evenly(SETS, "bags"), 4 * 2 * 195);
  for (const set of SETS) {
    const ofSize = dealt.filter(({ size }) => size === set[0].size);
    const [first, second] = [0, 1].map((bag) =>
      ofSize.slice(bag * set.length).slice(0, set.length)
    );
    assert.equal(ofSize.length, 2 * 195);
    assert.deepEqual([new Set(first), new Set(second)], [new Set(set), new Set(set)]);
    assert.notDeepEqual(first, second);
  }
});

Deno.test("Ramp starts with tetrominoes and adds a size at every even level", () => {
  assert.deepEqual(
    [1, 2, 3, 4, 6].map((level) => sizesIn(ramp(SETS, "ramp"), level)),
    [[4], [4, 5], [4, 5], [4, 5, 6], [4, 5, 6, 7]],
  );
});

Deno.test("Ramp makes do with the sizes that were built", () => {
  const first = (...sizes: number[]) => {
    const sets = sizes.map((n) => [...pieces(n)]);
    return sizesIn(ramp(stagesOf({ sets, isNarrowed: false }), "x"), 1);
  };
  assert.deepEqual([first(1, 2, 4, 5), first(6, 8), first(2, 3)], [[4], [6], [2]]);
});

Deno.test("Ramp opens a narrowed set with five pieces or more, and leaves none out", () => {
  const stages = (...counts: number[]) => {
    const sets = counts.map((count, index) => [...pieces(index + 3)].slice(0, count));
    return stagesOf({ sets, isNarrowed: true }).map((stage) => stage.map((p) => p.size).join(""));
  };
  assert.deepEqual(stages(1, 1, 3, 1, 2), ["34555", "6", "77"]);
  assert.deepEqual([stages(1, 2), stages(2), stages()], [["344"], ["33"], []]);
});

Deno.test("a seed always gives the same pieces, so that a shared address keeps working", () => {
  const ids = (seed: string) => deal(evenly(SETS, seed), 4).map(idOf);
  assert.deepEqual(ids("a"), ["01-11-10", "010-011-110-010-010", "010-011-110-010", "111-010-010"]);
  assert.notDeepEqual(ids("b"), ids("a"));
});

Deno.test("a file's pieces come in its order, round and round", () => {
  const [a, b, c] = SETS[1];
  assert.deepEqual(deal(inOrder([c, a, a, b]), 6), [c, a, a, b, c, a]);
});
