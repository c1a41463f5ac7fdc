import assert from "node:assert/strict";
import * as fc from "fast-check";
import { advancePrototype, startAt } from "../../src/games/prototype.ts";
import { decode } from "../../src/piece/notation.ts";

const ids = ["1-1-1-1", "11-11", "111-010-010"];
const pieces = ids.map(decode);
const after = (elapsed: number) => advancePrototype(ids, startAt(ids, 0), elapsed);

Deno.test("a piece enters centred and falls a row every half second", () => {
  assert.deepEqual(after(499).falling, { piece: pieces[0], x: 7, y: 0 });
  assert.equal(after(500).falling.y, 1);
  assert.equal(after(10_499).falling.y, 20);
});

Deno.test("a piece on the floor gives way to the previewed one, and the last to the first", () => {
  assert.deepEqual(after(10_499).next, pieces[1]);
  assert.deepEqual(after(10_500), startAt(ids, 1));
  assert.deepEqual(startAt(ids, 2).next, pieces[0]);
  assert.deepEqual(after((21 + 23 + 22) * 500), startAt(ids, 0));
});

Deno.test("how time is cut into frames makes no difference", async () => {
  const frames = fc.array(fc.nat(900), { minLength: 100, maxLength: 300 });
  await fc.assert(
    fc.property(frames, (lengths) => {
      const framed = lengths.reduce(
        (state, length) => advancePrototype(ids, state, length),
        after(0),
      );
      assert.deepEqual(framed, after(lengths.reduce((sum, length) => sum + length)));
    }),
    { seed: 1 },
  );
});
