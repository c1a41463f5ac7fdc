import assert from "node:assert/strict";
import * as fc from "fast-check";
import { seeded } from "../../../src/games/random.ts";
import { Bot } from "../../../src/games/stack/bot/bot.ts";
import {
  act,
  advanceStack,
  levelAt,
  newStackGame,
  rowTimeAt,
  type StackGame,
  type StackInput,
} from "../../../src/games/stack/game.ts";
import { evenly } from "../../../src/games/stack/supply.ts";
import { idOf } from "../../../src/piece/notation.ts";
import { gameOf, hasRoom, play, rowsOf, SETS, squaresOf, times } from "./support.ts";

const INPUTS: StackInput[] = ["left", "right", "clockwise", "anticlockwise", "soft-drop", "hold"];
const FULL_BUT_FIRST = ".###############";

const onFloor = () => play(gameOf(["11-11", "111"]), times(22, "soft-drop"));
const summary = (
  { heap, falling, score, lines, waited, rested, over }: StackGame,
) => [heap.rows, squaresOf(falling), score, lines, waited, rested, over];

Deno.test("gravity starts at a row every half second and quickens by level", () => {
  const game = gameOf(["11-11"]);
  assert.deepEqual([499, 500, 5000].map((time) => advanceStack(game, time).falling.y), [0, 1, 10]);
  assert.equal(advanceStack({ ...game, lines: 5 }, 4500).falling.y, 10);
  assert.deepEqual([0, 4, 5, 500].map(levelAt).map(rowTimeAt), [500, 500, 450, 50]);
});

Deno.test("a soft drop scores 1 a row, and a hard drop 2 and locks at once", () => {
  const game = play(gameOf(["11-11", "111"]), times(2, "soft-drop"), "hard-drop");
  assert.equal(game.score, 2 + 20 * 2);
  assert.deepEqual(game.heap.rows, rowsOf(".......##.......", ".......##......."));
  assert.equal(idOf(game.falling.piece), "111");
});

Deno.test("a piece locks half a second after touching down", () => {
  assert.equal(advanceStack(onFloor(), 499).landing, undefined);
  assert.ok(advanceStack(onFloor(), 500).landing);
});

Deno.test("steering restarts the lock delay fifteen times and no more", () => {
  let game = onFloor();
  for (let moves = 0; moves < 16; moves++) {
    game = act(advanceStack(game, 400), moves % 2 ? "left" : "right");
  }
  assert.equal(advanceStack(game, 99).landing, undefined);
  assert.ok(advanceStack(game, 100).landing);
});

Deno.test("no piece can be kept from locking by turning it", () => {
  for (const piece of SETS.flat()) {
    let game = play(gameOf([idOf(piece)]), times(24, "soft-drop"));
    for (let turns = 0; turns < 200 && !game.landing; turns++) {
      game = advanceStack(act(game, "clockwise"), 100);
    }
    assert.ok(game.landing, idOf(piece));
  }
});

Deno.test("lines that are not neighbours clear together, and what is left of a piece closes up", () => {
  const before = gameOf(
    ["1-1-1-1"],
    FULL_BUT_FIRST,
    ".#.#............",
    FULL_BUT_FIRST,
    ".##.............",
  );
  const game = play(before, "clockwise", times(9, "left"), "hard-drop");
  assert.deepEqual(game.heap.rows, rowsOf("##.#............", "###............."));
  assert.deepEqual(game.landing?.cleared, [20, 22]);
  assert.deepEqual(game.heap.remnants.map(squaresOf), [[[0, 22], [0, 23]]]);
  assert.deepEqual([game.lines, game.landing?.points], [2, 300]);
});

Deno.test("seven lines clear at once, scored at the level before them", () => {
  const before = { ...gameOf(["1111111"], ...Array(7).fill(FULL_BUT_FIRST)), lines: 5 };
  const game = play(before, "clockwise", times(9, "left"), "hard-drop");
  assert.deepEqual(game.heap, { rows: rowsOf(), remnants: [] });
  assert.deepEqual([game.lines, game.landing?.points], [12, 2 * 2800]);
});

Deno.test("hold swaps once for each piece, and the held piece enters afresh", () => {
  const held = play(gameOf(["1111", "11-11", "111"]), "clockwise", "left", "hold");
  assert.equal(idOf(held.falling.piece), "11-11");
  assert.equal(act(held, "hold"), held);
  const swapped = play(held, "hard-drop", "hold");
  assert.deepEqual(squaresOf(swapped.falling), [[6, 0], [7, 0], [8, 0], [9, 0]]);
  assert.equal(idOf(swapped.held!.poses[0].piece), "111");
});

Deno.test("hold is refused if the other piece has no room", () => {
  const game = gameOf(["1111", "11-11"], ...Array(23).fill(FULL_BUT_FIRST));
  assert.equal(act(game, "hold"), game);
});

Deno.test("the game is over when a piece cannot enter, and then nothing changes it", () => {
  const nearly = play(gameOf(["11-11"]), times(11, "hard-drop"));
  assert.equal(nearly.over, false);
  const over = act(nearly, "hard-drop");
  assert.equal(over.over, true);
  assert.equal(advanceStack(play(over, INPUTS, "hard-drop"), 5000), over);
});

Deno.test("squares are conserved, and the remnants are exactly the squares that stand", () => {
  const random = seeded("blunders");
  let cleared = 0;
  for (const seed of "abcd") {
    const bot = new Bot();
    let game = newStackGame(evenly(SETS, seed));
    for (let placed = 0; !game.over && game.lines < 25;) {
      const { landing } = game;
      game = random.below(60) === 0 ? act(game, random.pick(INPUTS)) : bot.play(game, 16);
      assert.ok(game.over || hasRoom(game.heap.rows, game.falling));
      if (game.landing === landing) continue;
      placed += game.landing!.placed.piece.size;
      const standing = game.heap.remnants.flatMap(squaresOf);
      assert.equal(placed, standing.length + 16 * game.lines);
      const rows = rowsOf();
      for (const [x, y] of standing) rows[y] += 2 ** (15 - x);
      assert.deepEqual(game.heap.rows, rows);
    }
    cleared += game.lines;
  }
  assert.ok(cleared >= 50);
});

Deno.test("a game replays from its seed and inputs, however time is cut into frames", async () => {
  const step = fc.tuple(fc.constantFrom(...INPUTS, "hard-drop"), fc.nat(3000), fc.nat(3000));
  await fc.assert(
    fc.property(fc.string(), fc.array(step, { minLength: 40 }), (seed, steps) => {
      let whole = newStackGame(evenly(SETS, seed));
      let cut = newStackGame(evenly(SETS, seed));
      for (const [input, first, second] of steps) {
        whole = advanceStack(act(whole, input), first + second);
        cut = advanceStack(advanceStack(act(cut, input), first), second);
      }
      assert.deepEqual(summary(cut), summary(whole));
    }),
    { seed: 7, numRuns: 40 },
  );
});
