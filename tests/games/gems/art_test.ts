import assert from "node:assert/strict";
import { gemName, layersOf } from "../../../src/games/gems/art.ts";
import { COLOURS, type Gem } from "../../../src/games/gems/board.ts";

Deno.test("every kind of gem differs from the rest in shape alone, and in name", () => {
  const gems: Gem[] = COLOURS.flatMap((colour) =>
    ([undefined, "rowLine", "columnLine", "bomb"] as const).map((special) => ({ colour, special }))
  );
  gems.push({ special: "colourBomb" });
  assert.equal(new Set(gems.map((gem) => layersOf(gem).map(({ path }) => path).join())).size, 25);
  assert.equal(new Set(gems.map(gemName)).size, 25);
});
