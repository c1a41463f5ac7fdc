/** The checks that take minutes: `deno task test:slow`. */

import assert from "node:assert/strict";
import { count, countWidths } from "../../src/enumerate/count.ts";
import { countClassesByWidth } from "../../src/enumerate/counting/classes.ts";
import { boxesOf } from "../../src/piece/fits.ts";
import { linesIn } from "../../src/enumerate/position.ts";
import { Walker, wholeBox } from "../../src/enumerate/walk.ts";
import { allRules } from "../../src/piece/rules.ts";
import { start } from "../support/cli.ts";
import { COUNTS, flagsFor, SYMMETRIES } from "../support/reference.ts";

for (const rules of allRules()) {
  Deno.test(`count 1-30 ${flagsFor(rules).join(" ")}`, () => {
    const totals = Array(31).fill(0n);
    // BigInt refuses a fraction, which a wrong count of symmetric shapes would leave in some box.
    for (const box of [...countWidths(30, rules)].flat()) totals[box.size] += BigInt(box.pieces);
    for (
      const known of COUNTS.filter((known) =>
        flagsFor(known.rules).join() === flagsFor(rules).join()
      )
    ) {
      assert.equal(totals[known.size], known.pieces, `size ${known.size}`);
    }
  });
}

Deno.test("symmetry classes are whole up to size 30, and match the published ones", () => {
  const rules = { equivalence: "free", holes: "include" } as const;
  const bySize = Array.from({ length: 31 }, () => ({} as Record<string, number>));
  for (const { size, symmetry, pieces } of [...countClassesByWidth(30, rules)].flat()) {
    assert.ok(Number.isSafeInteger(pieces) && pieces > 0);
    bySize[size][symmetry] = (bySize[size][symmetry] ?? 0) + pieces;
  }
  const hasRules = (known) => flagsFor(known.rules).join() === flagsFor(rules).join();
  for (const { size, classes } of SYMMETRIES.filter(hasRules)) {
    assert.deepEqual(bySize[size], classes, `size ${size}`);
  }
  for (const { size, pieces } of COUNTS.filter(hasRules)) {
    assert.equal(Object.values(bySize[size]).reduce((all, n) => all + BigInt(n), 0n), pieces);
  }
});

for (const rules of allRules()) {
  Deno.test(`list 15 ${flagsFor(rules).join(" ")} writes as many lines as count says`, async () => {
    const child = start(["list", "15", "--jobs", "2", ...flagsFor(rules)], { stderr: "inherit" });
    let bytes = 0;
    for await (const chunk of child.stdout) bytes += chunk.length;
    assert.ok((await child.status).success);
    assert.equal(bytes / (15 * 15 + 1), count(15, rules));
  });
}

// Only listings this long fill the cache of tails and make it start afresh.
Deno.test("walking size 19 finds as many pieces as count says", () => {
  const rules = { equivalence: "free", holes: "include" } as const;
  const walker = new Walker(rules);
  const walked = boxesOf(19).reduce((lines, box) => lines + linesIn(wholeBox(box), walker), 0);
  assert.equal(walked, count(19, rules));
});
