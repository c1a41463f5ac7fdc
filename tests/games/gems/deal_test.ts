import assert from "node:assert/strict";
import { cellAt, CELLS, type GemBoard, rowOf } from "../../../src/games/gems/board.ts";
import { deal, fall, reshuffle } from "../../../src/games/gems/deal.ts";
import { findRuns, validSwaps } from "../../../src/games/gems/runs.ts";
import { Random, seeded } from "../../../src/games/random.ts";
import { board, cells } from "./boards.ts";

const STUCK = board(`
  R- O Y  G B  P R O
  Y  G B  P R  O Y G
  B  P R| O Y  G B P
  R  O Y  G B* P R O
  Y  G B  P R  O Y G
  B  P R  O Y  G B P
  R  O Y  G B  P R O
  Y  G B  P R  O Y G`);

function assertPlayable(gems: GemBoard) {
  assert.deepEqual(findRuns(gems), []);
  assert.notDeepEqual(validSwaps(gems), []);
}

Deno.test("a new board has six colours, no special gem, no run and a move", () => {
  for (let seed = 0; seed < 100; seed++) {
    const gems = deal(seeded(`${seed}`));
    assertPlayable(gems);
    assert.equal(new Set(gems.map((gem) => JSON.stringify(gem))).size, 6);
  }
});

Deno.test("special gems fall like any other, and new gems come from just above the board", () => {
  const start = board("R- \n G \n B* \n Y");
  const { after, origins } = fall(start.with(8, undefined!).with(24, undefined!), seeded(""));
  const column = cells("0,0 1,0 2,0 3,0 4,0");
  assert.deepEqual(column.map((cell) => rowOf(origins[cell])), [-2, -1, 0, 2, 4]);
  assert.deepEqual([after[cellAt(2, 0)], after[cellAt(3, 0)]], [start[0], start[cellAt(2, 0)]]);
});

Deno.test("reshuffle with special gems: they shuffle with the rest and keep their type", () => {
  assert.deepEqual(validSwaps(STUCK), []);
  const { after, origins } = reshuffle(STUCK, seeded("shuffle"));
  assertPlayable(after);
  assert.deepEqual(origins.toSorted((a, b) => a - b), CELLS);
  assert.deepEqual(after, origins.map((origin) => STUCK[origin]));
  assert.notEqual(after[0], STUCK[0]);
});

Deno.test("after 100 failed shuffles, new colours are dealt and the special gems kept", () => {
  let shuffles = 0;
  class Unlucky extends Random {
    override shuffled<Item>(items: readonly Item[]) {
      shuffles++;
      return [...items];
    }
  }
  const { after } = reshuffle(STUCK, new Unlucky(1));
  assert.equal(shuffles, 100);
  assertPlayable(after);
  assert.deepEqual(after.map((gem) => gem.special), STUCK.map((gem) => gem.special));
});
