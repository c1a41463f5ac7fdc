import assert from "node:assert/strict";
import { type CellIndex, SWAPS } from "../../../src/games/gems/board.ts";
import { newGemsGame } from "../../../src/games/gems/game.ts";
import {
  advancePlay,
  currentStep,
  type GemsInput,
  isFinished,
  isWaiting,
  type Play,
  respond,
  shownScore,
  startPlay,
} from "../../../src/games/gems/play.ts";
import { validSwaps } from "../../../src/games/gems/runs.ts";
import { board, playGame, swap } from "./boards.ts";

const choose = (cell: CellIndex): GemsInput => ({ kind: "choose", cell });
const hint = (seed = ""): GemsInput => ({ kind: "hint", seed });
const after = (play: Play, ...inputs: GemsInput[]) => inputs.reduce(respond, play);
const playing = (picture: string) =>
  startPlay({ ...newGemsGame("", false), board: board(picture) });

const SMALL = playing(`
  G B Y
  R G G
  B Y R`);
const DEALT = startPlay(newGemsGame("play", false));
const MOVE = validSwaps(DEALT.game.board)[0].map(choose);

Deno.test("clicks, a drag and keys all make the same move", () => {
  const { game } = after(SMALL, choose(0), choose(8));
  assert.deepEqual(game.moves, [swap("0,0 1,0")]);
  assert.deepEqual(after(SMALL, choose(8), choose(0)).game, game);
  assert.deepEqual(after(SMALL, { kind: "drag", cell: 8, direction: "up" }).game, game);
  assert.deepEqual(after(SMALL, choose(0), { kind: "arrow", direction: "down" }).game, game);
});

Deno.test("choosing a gem again or cancelling puts it down; a distant gem is picked up", () => {
  assert.deepEqual(after(SMALL, choose(0), choose(0)), SMALL);
  assert.deepEqual(after(SMALL, choose(0), { kind: "cancel" }), SMALL);
  assert.deepEqual(after(SMALL, choose(7), choose(8)), { ...SMALL, cursor: 8, selected: true });
});

Deno.test("neither the cursor nor a drag leaves the board", () => {
  assert.equal(after(SMALL, { kind: "arrow", direction: "left" }), SMALL);
  assert.equal(after(SMALL, { kind: "drag", cell: 7, direction: "right" }).playback, undefined);
});

Deno.test("a swap that makes no run costs nothing, not even the hint", () => {
  const hinted = after(SMALL, hint());
  const refused = after(hinted, choose(0), choose(1));
  assert.deepEqual([refused.game, refused.hint], [hinted.game, hinted.hint]);
  assert.deepEqual([isWaiting(refused), isWaiting(advancePlay(refused, 320))], [false, true]);
});

Deno.test("every fall takes 0.3 s, whatever the distance", () => {
  const oneRow = after(playing("R R . R"), choose(2), choose(3));
  const threeRows = after(playing("R \n R \n . \n R"), choose(16), choose(24));
  for (const { playback } of [oneRow, threeRows]) {
    const { start, end } = playback!.timedSteps.find(({ step }) => step.kind === "fall")!;
    assert.equal(end - start, 300);
  }
});

Deno.test("a chain plays one gem after another, and the score follows it", () => {
  const play = after(playing("R R- . R . G|"), choose(2), choose(3));
  const moments = play.playback!.timedSteps.slice(0, 5).map(({ start }) =>
    advancePlay(play, start)
  );
  assert.deepEqual(
    moments.map((moment) => `${currentStep(moment)?.step.kind} ${shownScore(moment)}`),
    ["swap 0", "match 30", "blast 80", "blast 150", "fall 150"],
  );
});

Deno.test("during an animation every input is ignored, H and R included", () => {
  const inputs: GemsInput[] = [
    choose(9),
    hint(),
    { kind: "drag", cell: 9, direction: "up" },
    { kind: "arrow", direction: "down" },
    { kind: "restart", game: newGemsGame("other", false) },
  ];
  const moving = after(DEALT, ...MOVE);
  for (const input of inputs) {
    for (const { end } of moving.playback!.timedSteps) {
      const play = advancePlay(moving, end - 1);
      assert.equal(respond(play, input), play);
    }
    const settled = advancePlay(moving, moving.playback!.timedSteps.at(-1)!.end);
    assert.notEqual(respond(settled, input), settled);
  }
});

Deno.test("the game is finished only once its last move has been shown", () => {
  const { before, move } = playGame("play").at(-1)!;
  const last = after(startPlay(before), ...move.map(choose));
  assert.deepEqual([isFinished(last), isFinished(advancePlay(last, 60_000))], [false, true]);
});

Deno.test("worked example: the only swap of the 3×3 board is hinted for 2 s, and hints go 3 → 2", () => {
  assert.deepEqual(validSwaps(SMALL.game.board), [swap("0,0 1,0")]);
  const hinted = after(SMALL, hint());
  assert.deepEqual(hinted.hint?.swap, swap("0,0 1,0"));
  assert.deepEqual(hinted.game, { ...SMALL.game, hintsLeft: 2 });
  assert.ok(advancePlay(hinted, 1999).hint);
  assert.equal(advancePlay(hinted, 2000).hint, undefined);
});

Deno.test("H does nothing with a hint showing, or with none left", () => {
  let play = DEALT;
  for (const left of [2, 1, 0]) {
    play = after(play, hint());
    assert.equal(after(play, hint()), play);
    assert.equal(play.game.hintsLeft, left);
    play = advancePlay(play, 2000);
  }
  assert.equal(after(play, hint()), play);
});

Deno.test("a move removes the hint, and a hint does not change what falls", () => {
  const moved = after(DEALT, hint(), ...MOVE);
  assert.equal(moved.hint, undefined);
  assert.deepEqual(moved.game, { ...after(DEALT, ...MOVE).game, hintsLeft: 2 });
});

Deno.test("hints are uniformly random among the valid swaps", () => {
  const play = playing("R R . R . G G . \n . . . . . . . G \n B B . B");
  const hinted = Array.from(
    { length: 600 },
    (_, i) => after(play, hint(`${i}`)).hint!.swap,
  );
  const counts = SWAPS.map((swap) => hinted.filter((one) => one === swap).length).filter(Boolean);
  assert.equal(counts.length, 3);
  assert.ok(counts.every((count) => Math.abs(count - 200) < 35), `${counts}`);
});
