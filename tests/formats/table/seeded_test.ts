import assert from "node:assert/strict";
import { readTable } from "../../../src/formats/table/table.ts";
import { seeded } from "../../../src/games/random.ts";
import { digitRows } from "../../../src/piece/notation.ts";
import { fromCells } from "../../../src/piece/piece.ts";
import { LAYOUTS, SLIPS, tableOf } from "./layouts.ts";

const ROUNDS = 12;

/** A table's items, or undefined if a build would stop. */
function itemsIn(text: string) {
  try {
    const findings = [...readTable([new TextEncoder().encode(text)]).findings];
    if (findings.some((one) => one.kind === "invalid" || one.kind !== "valid" && one.isData)) {
      return;
    }
    return findings.flatMap((one) => one.kind === "valid" && one.item || [])
      .map(({ label, cells }) => ({ name: label, rows: digitRows(fromCells(cells)) }));
  } catch (error) {
    if (error instanceof TypeError) throw error;
  }
}

for (const [name, write] of Object.entries(LAYOUTS)) {
  Deno.test(`a table of ${name} has every item as drawn, under its label`, () => {
    const random = seeded(name);
    let stops = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const table = tableOf(random);
      const items = itemsIn(write(table));
      if (items) assert.deepEqual(items, table, write(table));
      else stops++;
    }
    assert.ok(stops <= ROUNDS / 6, `${stops} of ${ROUNDS} clean tables stopped`);
  });

  Deno.test(`a table of ${name} with one odd entry is read whole, or stops`, () => {
    const random = seeded(`odd ${name}`);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [kind, slip] of Object.entries(SLIPS)) {
        // With a symbol for each 1, pairs are a matrix, and so truly another piece.
        if (name === "records of cells" && slip("1,1", "").split(",")[0].length === 1) continue;
        const table = tableOf(random);
        const [odd, other] = random.shuffled(table);
        const text = write(
          table.map((entry) =>
            entry === odd ? { ...entry, slip: (text: string) => slip(text, other.name) } : entry
          ),
        );
        assert.deepEqual(itemsIn(text) ?? table, table, `${kind} in ${odd.name}:\n${text}`);
      }
    }
  });
}
