/** How well, and how quickly, Stack's bot plays: whole games under gravity, input by input. */

import { pieces } from "../../src/enumerate/pieces.ts";
import { Bot, TICK } from "../../src/games/stack/bot/bot.ts";
import { newStackGame } from "../../src/games/stack/game.ts";
import { evenly } from "../../src/games/stack/supply.ts";
import type { Row } from "./timing.ts";

/** None of these was used for tuning. */
const SEEDS = Array.from({ length: 20 }, (_, index) => `bench-${index + 1}`);

function playAll(sizes: number[], enough: number) {
  const sets = sizes.map((size) => [...pieces(size)]);
  const ticks: number[] = [];
  let moves = 0;
  const lines = SEEDS.map((seed) => {
    const bot = new Bot();
    let game = newStackGame(evenly(sets, seed));
    while (!game.over && game.lines < enough) {
      const { landing } = game;
      const start = performance.now();
      game = bot.play(game, TICK);
      ticks.push(performance.now() - start);
      if (game.landing !== landing) moves++;
    }
    return Math.min(game.lines, enough);
  }).sort((a, b) => a - b);

  const sorted = Float64Array.from(ticks).sort();
  const ms = (time: number) => `${time.toFixed(2)} ms`;
  return {
    median: (lines[SEEDS.length / 2 - 1] + lines[SEEDS.length / 2]) / 2,
    fewest: lines[0],
    stopped: `${lines.filter((count) => count === enough).length} of ${SEEDS.length} games ` +
      `reached ${enough} lines and were stopped`,
    time: `${ms(sorted.reduce((sum, time) => sum + time) / moves)} a move; 99.9% of frames ` +
      `within ${ms(sorted[Math.floor(sorted.length * 0.999)])}, the longest ${ms(sorted.at(-1)!)}`,
  };
}

/** `enough` is where a game of sizes 4–7 is stopped. */
export function measure(enough = 1000): Promise<Row[]> {
  const small = playAll([4], 2000);
  const mixed = playAll([4, 5, 6, 7], enough);
  const inTime = "no frame over 16 ms";
  return Promise.resolve([
    { work: "Stack's bot, tetrominoes", result: small.stopped, target: "2000 lines, no loss" },
    { work: "Stack's bot, tetrominoes: time", result: small.time, target: inTime },
    {
      work: "Stack's bot, sizes 4–7",
      result: `median ${mixed.median} lines, fewest ${mixed.fewest}; ${mixed.stopped}`,
      target: "median 200 lines",
    },
    { work: "Stack's bot, sizes 4–7: time", result: mixed.time, target: inTime },
  ]);
}

if (import.meta.main) console.table(await measure(...Deno.args.map(Number)));
