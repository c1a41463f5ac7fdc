import assert from "node:assert/strict";
import { tiling } from "../../mod.ts";
import { EQUIVALENCES } from "../../src/piece/rules.ts";
import { buildCatalogue } from "../../src/site/catalogue.ts";
import { looserRuleFor } from "../../src/tiling/search.ts";

Deno.test("a catalogue's tilings are each piece's own, though orientations share a search", () => {
  for (const equivalence of EQUIVALENCES) {
    const { sets, tilings } = buildCatalogue({
      sizes: [7],
      rules: { equivalence, holes: "include" },
    });
    const expected = sets[0].pieces.map((piece) => {
      const answer = tiling(piece, { equivalence });
      return answer.tiles ? answer : { ...answer, looserRule: looserRuleFor(answer, equivalence) };
    });
    assert.deepEqual(tilings(), [expected]);
  }
});

Deno.test("tilings are found only when asked for, once, and report their progress", () => {
  const shares: number[] = [];
  const rules = { equivalence: "fixed", holes: "exclude" } as const;
  const { tilings } = buildCatalogue(
    { sizes: [2, 3], rules: rules },
    (share) => shares.push(share),
  );
  assert.equal(shares.length, 0);
  assert.equal(tilings(), tilings());
  assert.deepEqual(shares, [1, 2, 3, 4, 5, 6, 7, 8].map((done) => done / 8));
});
