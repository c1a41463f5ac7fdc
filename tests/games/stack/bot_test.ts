import assert from "node:assert/strict";
import { Bot, TICK } from "../../../src/games/stack/bot/bot.ts";
import { heapCost, WEIGHTS, type Weights } from "../../../src/games/stack/bot/cost.ts";
import { act, advanceStack, newStackGame, type StackGame } from "../../../src/games/stack/game.ts";
import { evenly } from "../../../src/games/stack/supply.ts";
import { gameOf, rowsOf, SETS } from "./support.ts";

function playUntil(game: StackGame, done: (game: StackGame) => unknown) {
  const bot = new Bot();
  for (let ticks = 0; ticks < 20_000 && !game.over && !done(game); ticks++) {
    game = bot.play(game, TICK);
  }
  return game;
}

Deno.test("each feature of a heap is counted", () => {
  const rows = rowsOf(
    "##..............",
    "#...#.#.........",
    "#.###.##########",
  );
  const names = Object.keys(WEIGHTS);
  const only = (name: string) => Object.fromEntries(names.map((n) => [n, Number(n === name)]));
  assert.deepEqual(
    Object.fromEntries(names.map((name) => [name, heapCost(rows, only(name) as Weights)])),
    {
      landing: 0,
      rowChanges: 21 * 2 + 2 + 6 + 4,
      columnChanges: 16 + 2,
      gaps: 2,
      openGaps: 1,
      rowsWithGaps: 2,
      squaresOverGaps: 1,
      rowsOverGaps: 1,
      shafts: 2,
      deepShafts: 1,
      roughness: 2 + 1 + 2 + 2 + 1,
      steps: 2,
      ledges: 5,
      peak: 9,
    },
  );
});

Deno.test("the bot slides a piece under an overhang to clear a line", () => {
  const start = gameOf(["11"], "##..............", "....############");
  const game = playUntil(start, ({ lines, heap }) => lines || heap.remnants.length > 2);
  assert.deepEqual(game.landing?.cleared, [23]);
});

Deno.test("the bot takes the piece that Hold offers when only that one will do", () => {
  const game = gameOf(["010-111-010", "1111"], ...Array(4).fill("###############."));
  assert.equal(playUntil(game, ({ lines, heap }) => lines || heap.remnants.length > 1).lines, 4);
});

Deno.test("the bot survives all four sizes at top speed", () => {
  const game = { ...newStackGame(evenly(SETS, "test")), lines: 500 };
  assert.ok(playUntil(game, ({ lines }) => lines >= 560).lines >= 560);
});

Deno.test("the bot plays pieces of 24 squares until it loses", () => {
  const game = gameOf(["1".repeat(24), "1".repeat(12) + "-" + "1".repeat(12), "1".repeat(17)]);
  assert.ok(playUntil(game, () => false).over);
});

Deno.test("the bot's game is only its inputs, and the same at any frame rate", () => {
  const start = newStackGame(evenly(SETS, "inputs"));
  let replayed = start;
  const bot = new Bot((input) => replayed = act(replayed, input));
  let game = start;
  for (let tick = 0; tick < 1500; tick++) {
    game = bot.play(game, TICK);
    replayed = advanceStack(replayed, TICK);
  }
  const inOneFrame = new Bot().play(start, 1500 * TICK);
  assert.ok(game.lines > 0);
  for (const other of [replayed, inOneFrame]) {
    assert.deepEqual([other.heap.rows, other.score], [game.heap.rows, game.score]);
  }
});
