/** Writing `set.json`: an author's items, as a game loads them. */

import type { Cell } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";
import { type Item, shapeIdOf, turnsOf } from "../sets/item.ts";

/** An array with one item to a line, so that it diffs well. */
export function writeItems(items: readonly Item[], equivalence: Equivalence): string {
  return `[${items.map((item) => `\n${recordOf(item, equivalence)}`).join(",")}\n]\n`;
}

function recordOf(item: Item, equivalence: Equivalence): string {
  const { label = null, colour: color = null, copies, cells, pivot, states } = item;
  const mirrored = cells.map(([x, y]): Cell => [2 * pivot[0] - x, y]);
  const shape = {
    id: shapeIdOf(cells, equivalence),
    size: cells.length,
    cells,
    pivot,
    rotations: states ?? (equivalence === "fixed" ? [cells] : turnsOf(cells, pivot)),
    flips: equivalence === "free" ? turnsOf(mirrored, pivot) : undefined,
  };
  // The fields' values are JSON text already.
  const fields = item.fields.map(([name, json]) => `${JSON.stringify(name)}:${json}`);
  const [before, after] = [{ label, color, copies }, shape].map((part) => JSON.stringify(part));
  return `${before.slice(0, -1)},"fields":{${fields}},${after.slice(1)}`;
}
