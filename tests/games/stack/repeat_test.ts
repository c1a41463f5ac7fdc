import assert from "node:assert/strict";
import { Repeater } from "../../../src/games/stack/repeat.ts";

Deno.test("a held input repeats after a delay, steadily, until it is released", () => {
  const repeater = new Repeater();
  repeater.press("left");
  assert.deepEqual([169, 1, 34, 71].map((time) => repeater.advance(time).length), [0, 1, 0, 3]);
  repeater.release("left");
  assert.deepEqual(repeater.advance(1000), []);
});

Deno.test("the later of left and right wins, and a soft drop goes on beside it", () => {
  const repeater = new Repeater();
  for (const input of ["left", "right", "soft-drop"] as const) repeater.press(input);
  assert.deepEqual(new Set(repeater.advance(200)), new Set(["right", "soft-drop"]));
  repeater.release("right");
  assert.deepEqual(new Set(repeater.advance(200)), new Set(["left", "soft-drop"]));
});

Deno.test("turns, hold and the hard drop never repeat", () => {
  const repeater = new Repeater();
  for (const input of ["clockwise", "hold", "hard-drop"] as const) repeater.press(input);
  assert.deepEqual(repeater.advance(1000), []);
});
