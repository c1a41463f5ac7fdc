import assert from "node:assert/strict";
import { boxesOf } from "../../src/enumerate/box.ts";
import { count } from "../../src/enumerate/count.ts";
import { linesIn } from "../../src/enumerate/position.ts";
import { Walker, wholeBox } from "../../src/enumerate/walk.ts";
import { allRules } from "../../src/piece/rules.ts";
import { COUNTS, DIGESTS } from "../support/reference.ts";

Deno.test("counts match the published ones up to size 17", () => {
  for (const { size, rules, pieces } of [...DIGESTS, ...COUNTS.filter(({ size }) => size <= 17)]) {
    assert.equal(count(size, rules), pieces, JSON.stringify({ size, rules }));
  }
});

Deno.test("counting and walking agree up to size 14, where unsound pruning shows", () => {
  for (const rules of allRules()) {
    const walker = new Walker(rules);
    for (let size = 1; size <= 14; size++) {
      const walked = boxesOf(size).reduce(
        (lines, box) => lines + linesIn(wholeBox(box), walker),
        0,
      );
      assert.equal(walked, count(size, rules), JSON.stringify({ size, rules }));
    }
  }
});
