import assert from "node:assert/strict";
import { Random, seeded } from "../../src/games/random.ts";

Deno.test("a saved state resumes the stream", () => {
  const random = seeded("resume");
  random.below(10);
  const resumed = new Random(random.state);
  assert.equal(resumed.below(2 ** 32), random.below(2 ** 32));
});

Deno.test("every order of a shuffle is about equally likely", () => {
  const random = seeded("shuffle");
  const orders = Map.groupBy(Array.from({ length: 6000 }), () => random.shuffled([1, 2, 3]).join());
  assert.equal(orders.size, 6);
  for (const { length } of orders.values()) assert.ok(Math.abs(length - 1000) < 100, `${length}`);
});
