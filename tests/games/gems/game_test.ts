import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  CELLS,
  centreOf,
  type GemBoard,
  type Swap,
  swapped,
  SWAPS,
} from "../../../src/games/gems/board.ts";
import {
  fromSavedGems,
  type GemsGame,
  toSavedGems,
  trySwap,
} from "../../../src/games/gems/game.ts";
import {
  placePopups,
  POPUP_HEIGHT,
  POPUP_WIDTH,
  schedule,
} from "../../../src/games/gems/playback.ts";
import { validSwaps } from "../../../src/games/gems/runs.ts";
import { seeded } from "../../../src/games/random.ts";
import { gaps, picture, playGame } from "./boards.ts";

const specialsOn = ({ board }: GemsGame) => board.filter((gem) => gem.special).length;

/** Seeded games. Half hoard special gems, so that long chains come up. */
const GAMES = Array.from(
  await fc.sample(fc.tuple(fc.string(), fc.boolean(), fc.boolean()), { seed: 1, numRuns: 40 }),
  ([seed, colourBombs, hoards]) => {
    const random = seeded(seed);
    const choose = (swaps: Swap[], game: GemsGame) =>
      hoards && swaps.find((swap) => specialsOn(trySwap(game, swap).game) > specialsOn(game)) ||
      random.pick(swaps);
    return playGame(seed, { colourBombs, choose });
  },
);
// A board seldom runs out of moves, so one such game is added.
// deno-fmt-ignore
const TO_A_SHUFFLE: Swap[] = [[8, 9], [9, 10], [2, 3], [5, 6], [6, 7], [14, 15], [22, 30], [12, 13], [48, 49]];
const TURNS = [
  ...GAMES,
  playGame("s120", { choose: (swaps, { moves }) => TO_A_SHUFFLE[moves.length] ?? swaps[0] }),
].flat();

/** Shares no code with the rules: three alike, next to each other or a row apart. */
function hasRun(board: GemBoard) {
  return /([A-Z])(\1\1|.{8}\1.{8}\1)/.test(picture(board));
}

Deno.test("the sample of games reaches every kind of step and special gem", () => {
  const kinds = TURNS.flatMap(({ steps }) => steps)
    .map((step) => step.kind === "blast" ? step.blast.gem.special : step.kind);
  assert.deepEqual(
    new Set(kinds),
    new Set(["swap", "match", "fall", "shuffle", "rowLine", "columnLine", "bomb", "colourBomb"]),
  );
});

Deno.test("the settled board is full, has no run and has a move", () => {
  for (const { game: { board } } of TURNS) {
    assert.deepEqual([board.length, gaps(board), hasRun(board)], [64, [], false]);
    assert.ok(picture(board).includes("@") || SWAPS.some((swap) => hasRun(swapped(board, swap))));
  }
});

Deno.test("the valid swaps are exactly those that make a run", () => {
  for (const { before: { board } } of GAMES.map(([first]) => first)) {
    assert.deepEqual(validSwaps(board), SWAPS.filter((swap) => hasRun(swapped(board, swap))));
  }
});

Deno.test("the score is the sum of its steps, doubled after the first fall", () => {
  for (const { before, steps, game } of TURNS) {
    let [sum, multiplier] = [0, 1];
    for (const step of steps) {
      if (step.kind === "fall") multiplier = 2;
      if (step.kind === "blast") sum += 10 * step.blast.extra.length * multiplier;
      for (const { cells } of step.kind === "match" ? step.matches : []) {
        sum += ({ 3: 30, 4: 60 }[cells.length] ?? 100) * multiplier;
      }
    }
    assert.equal(game.score - before.score, sum);
  }
});

Deno.test("each step starts where the last ended, and slides carry their gems", () => {
  for (const { before, steps, game } of TURNS) {
    assert.deepEqual(
      [before.board, ...steps.map((step) => step.after)].map((gems) => JSON.stringify(gems)),
      [...steps.map((step) => step.before), game.board].map((gems) => JSON.stringify(gems)),
    );
    for (const step of steps.filter((step) => "origins" in step)) {
      const carried = CELLS.filter((cell) => step.origins[cell] >= 0);
      assert.ok(carried.every((cell) => step.after[cell] === step.before[step.origins[cell]]));
      assert.equal(carried.length, 64 - gaps(step.before).length);
    }
  }
});

Deno.test("popups add up to the score, sit at the centre of their runs, and never overlap", () => {
  for (const { before, steps, game } of TURNS) {
    const timedSteps = schedule(steps);
    const popups = placePopups(timedSteps);
    assert.equal(popups.reduce((sum, { points }) => sum + points, 0), game.score - before.score);
    for (const { step, start } of timedSteps) {
      for (const { runs, cells } of step.kind === "match" ? step.matches : []) {
        const { x, y } = centreOf(cells[0], cells.at(-1)!);
        const centred = popups.some((at) => at.start === start && at.x === x && at.y === y);
        assert.ok(centred || runs.length > 1);
      }
    }
    for (const [index, a] of popups.entries()) {
      for (const b of popups.slice(index + 1).filter(({ start }) => start < a.end)) {
        assert.ok(Math.abs(a.x - b.x) >= POPUP_WIDTH || Math.abs(a.y - b.y) >= POPUP_HEIGHT);
      }
    }
  }
});

Deno.test("all 20 moves are played, even past the target, and no more", () => {
  assert.ok(GAMES.some((turns) => turns[15].game.score >= 1500));
  for (const turns of GAMES) {
    const { game } = turns.at(-1)!;
    assert.equal(turns.length, 20);
    assert.equal(trySwap(game, validSwaps(game.board)[0]).game, game);
  }
});

Deno.test("a saved game comes back exactly, after any number of moves", () => {
  GAMES.forEach((turns, index) => {
    const { game } = turns[index % 20];
    assert.deepEqual(fromSavedGems(JSON.parse(JSON.stringify(toSavedGems(game)))), game);
  });
});

Deno.test("a save that no one could have played is refused", async () => {
  const { game } = GAMES[0].at(-1)!;
  const saved = toSavedGems(game);
  const noMove = SWAPS.find((swap) => !validSwaps(GAMES[0][0].before.board).includes(swap));
  const faults = {
    seed: [undefined, 7],
    colourBombs: [undefined, "yes"],
    hintsLeft: [undefined, -1, 4, 1.5, "3"],
    moves: [undefined, {}, [null], [[0, 2]], [[7, 8]], [[63, 64]], [["0", "1"]], [noMove]],
  };
  for (const [field, values] of Object.entries(faults)) {
    for (const value of values) {
      assert.equal(fromSavedGems({ ...saved, [field]: value }), undefined);
    }
  }
  const tooMany = [...saved.moves, validSwaps(game.board)[0]];
  assert.equal(fromSavedGems({ ...saved, moves: tooMany }), undefined);
  assert.equal(fromSavedGems({ ...saved, score: 99_999 })?.score, game.score);
  await fc.assert(fc.property(fc.jsonValue(), (value) => fromSavedGems(value) === undefined), {
    seed: 1,
  });
});
