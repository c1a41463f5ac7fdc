/**
 * Finds weights for Stack's bot by the cross-entropy method, starting from the present ones.
 * `deno run tests/bench/tune_bot.ts [GENERATIONS]` prints the mean of each generation.
 */

import { pieces } from "../../src/enumerate/pieces.ts";
import { seeded } from "../../src/games/random.ts";
import { WEIGHTS, type Weights } from "../../src/games/stack/bot/cost.ts";
import { choosePlace } from "../../src/games/stack/bot/search.ts";
import { act, newStackGame } from "../../src/games/stack/game.ts";
import { topRow } from "../../src/games/stack/heap.ts";
import { evenly } from "../../src/games/stack/supply.ts";
import { WELL_HEIGHT } from "../../src/games/well.ts";

const CANDIDATES = 40;
const ELITE = 10;
const PIECES = 1200;
const BEAM_WIDTH = 2;
const TALLEST_HEAP = 12;

const sets = [4, 5, 6, 7].map((size) => [...pieces(size)]);
const random = seeded("tuning");
const names = Object.keys(WEIGHTS) as (keyof Weights)[];

/**
 * How many rows must be taken from under the heap to keep it low. This says much more for the
 * time spent than the length of a game does, which ends only once.
 */
function overflow(weights: Weights, seed: string) {
  let game = newStackGame(evenly(sets, seed));
  let removed = 0;
  for (let played = 0; played < PIECES; played++) {
    const thinking = choosePlace(game, BEAM_WIDTH, weights);
    let step = thinking.next();
    while (!step.done) step = thinking.next();
    const { end } = step.value;
    if (end.playable.id !== game.falling.playable.id) game = act(game, "hold");
    game = act({ ...game, falling: end }, "hard-drop");
    let { rows } = game.heap;
    for (; WELL_HEIGHT - topRow(rows) > TALLEST_HEAP; removed++) rows = [0, ...rows.slice(0, -1)];
    game = { ...game, heap: { rows, remnants: [] } };
  }
  return removed;
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const uniform = () => (random.below(2 ** 30) + 1) / 2 ** 30;
const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
const each = (value: (name: keyof Weights) => number) =>
  Object.fromEntries(names.map((name) => [name, value(name)])) as Weights;

let centre: Weights = WEIGHTS;
let spread = each((name) => name === "peak" ? 0.1 : 2 + Math.abs(WEIGHTS[name]) / 2);
for (let generation = 1; generation <= Number(Deno.args[0] ?? 25); generation++) {
  const ranked = Array.from({ length: CANDIDATES }, () => {
    const weights = each((name) => centre[name] + spread[name] * normal());
    return { weights, rows: overflow(weights, `tuning ${generation}`) };
  }).sort((a, b) => a.rows - b.rows);
  const elite = ranked.slice(0, ELITE).map(({ weights }) => weights);
  // Measured from the old centre and smoothed, so that the search does not narrow too soon.
  spread = each((name) =>
    0.7 * spread[name] + 0.3 * Math.sqrt(mean(elite.map((w) => (w[name] - centre[name]) ** 2)))
  );
  centre = each((name) => Number(mean(elite.map((weights) => weights[name])).toFixed(2)));
  console.log(generation, mean(ranked.map(({ rows }) => rows)), JSON.stringify(centre));
}
