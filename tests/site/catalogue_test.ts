import assert from "node:assert/strict";
import { tiling } from "../../mod.ts";
import { EQUIVALENCES } from "../../src/piece/rules.ts";
import { buildCatalogue, tilingsOfAlike, withTilings } from "../../src/site/cataloguing.ts";
import { looserRuleFor } from "../../src/tiling/search.ts";

Deno.test("a catalogue's tilings are each piece's own, though orientations share a search", async () => {
  for (const equivalence of EQUIVALENCES) {
    const { entries } = await withTilings(
      buildCatalogue({ sizes: [7], rules: { equivalence, holes: "include" } }),
      (groups) => Promise.resolve(groups.map((alike) => tilingsOfAlike(alike, equivalence))),
    );
    const expected = entries.map(({ member: { piece } }) => {
      const answer = tiling(piece, { equivalence });
      return answer.tiles ? answer : { ...answer, looserRule: looserRuleFor(answer, equivalence) };
    });
    assert.deepEqual(entries.map(({ tiling }) => tiling), expected);
  }
});
