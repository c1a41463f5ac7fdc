import assert from "node:assert/strict";
import { tiling } from "../../mod.ts";
import { EQUIVALENCES } from "../../src/piece/rules.ts";
import { buildCatalogue, tilingsOfAlike, withTilings } from "../../src/site/catalogue.ts";
import { looserRuleFor } from "../../src/tiling/search.ts";

Deno.test("a catalogue's tilings are each piece's own, though orientations share a search", async () => {
  for (const equivalence of EQUIVALENCES) {
    const { sets, tilings } = await withTilings(
      buildCatalogue({ sizes: [7], rules: { equivalence, holes: "include" } }),
      (groups) => Promise.resolve(groups.map((alike) => tilingsOfAlike(alike, equivalence))),
    );
    const expected = sets[0].pieces.map((piece) => {
      const answer = tiling(piece, { equivalence });
      return answer.tiles ? answer : { ...answer, looserRule: looserRuleFor(answer, equivalence) };
    });
    assert.deepEqual(tilings, [expected]);
  }
});
