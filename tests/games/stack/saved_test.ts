import assert from "node:assert/strict";
import { Bot } from "../../../src/games/stack/bot/bot.ts";
import { newStackGame, type StackGame } from "../../../src/games/stack/game.ts";
import { fromSavedStack, toSavedStack } from "../../../src/games/stack/saved.ts";
import { ramp } from "../../../src/games/stack/supply.ts";
import { play, SETS, times } from "./support.ts";

const SUPPLY = ramp(SETS, "saved");

const restored = (game: StackGame) =>
  fromSavedStack(JSON.parse(JSON.stringify(toSavedStack(game))), SUPPLY)!;

function shown({ heap, falling, next, held, mayHold, score, lines, over }: StackGame) {
  return { heap, falling, next, held, mayHold, score, lines, over };
}

Deno.test("a saved game comes back whole at any moment, and deals on as it would have", () => {
  const bot = new Bot();
  let game = newStackGame(SUPPLY);
  while (game.lines < 12) {
    game = bot.play(game, 7000);
    const back = restored(game);
    assert.deepEqual(shown(back), shown(game));
    const [ended, expected] = [back, game].map((from) => play(from, times(40, "hard-drop")));
    assert.deepEqual(shown(ended), shown(expected));
    assert.deepEqual(shown(restored(expected)), shown(expected));
  }
  assert.ok(game.history.includes("hold"));
});

Deno.test("a value that no game could have saved is no game", () => {
  const saved = toSavedStack(play(newStackGame(SUPPLY), "hard-drop", "hold"));
  const ended = toSavedStack(play(newStackGame(SUPPLY), times(40, "hard-drop")));
  const [landed] = saved.history;
  const changes = [
    ...[-1, 0.5, "7", null].map((score) => ({ score })),
    ...[null, [], [9, 0, 0], ["length", 0, 0], [0, 0.5, 0], [0, 16, 0], [0, 0, -1]]
      .flatMap((position) => [{ falling: position }, { history: [position] }]),
    ...["hold", ["hold", "hold"], [landed, landed], [...ended.history, [0, 0, 0]]]
      .map((history) => ({ history })),
  ];
  for (const change of changes) {
    assert.equal(
      fromSavedStack({ ...saved, ...change }, SUPPLY),
      undefined,
      JSON.stringify(change),
    );
  }
  for (const value of [null, 7, "", []]) assert.equal(fromSavedStack(value, SUPPLY), undefined);
});
