/** `set.json`: an author's items, as a game loads them. */

import { type Cell, fromCells } from "../piece/piece.ts";
import { type Equivalence, EQUIVALENCES } from "../piece/rules.ts";
import { type Field, type Item, shapeIdOf, turnsOf } from "../sets/item.ts";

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

interface ItemRecord {
  readonly label: string | null;
  readonly color: string | null;
  readonly copies: number;
  readonly fields: object;
  readonly cells: Cell[];
  readonly pivot: Cell;
  readonly rotations: Cell[][];
}

/** The items of a `set.json`, or undefined if the text is no such list. */
export function readItems(text: string): Item[] | undefined {
  try {
    return (JSON.parse(text) as ItemRecord[]).map((record) => {
      const { label, color, copies, cells, pivot, rotations } = record;
      const fields = Object.entries(record.fields)
        .map(([name, value]): Field => [name, JSON.stringify(value)]);
      // This throws for what is no list of squares.
      fromCells(cells);
      const [name, colour] = [label, color].map((text) => text === null ? undefined : String(text));
      const states = areOnlyTurns(rotations, cells, pivot) ? undefined : rotations;
      return { label: name, colour, copies, fields, cells, pivot, states };
    });
  } catch {
    return undefined;
  }
}

/** Whether a record's `rotations` are what `set.json` gives an item with no states. */
export function areOnlyTurns(
  rotations: readonly (readonly Cell[])[],
  cells: readonly Cell[],
  pivot: Cell,
): boolean {
  return [[cells], turnsOf(cells, pivot)].some((turns) => String(turns) === String(rotations));
}

/** Whether a text is laid out as a build writes `set.json`, with the ids and turns that it gives. */
export function isWrittenByBuild(text: string): boolean {
  const items = readItems(text);
  // A field's number may be spelt in many ways, so only its value is compared.
  const plain = (text: string): string[] => [
    JSON.stringify(JSON.parse(text)),
    text.replace(/,"fields":\{.*\},"id":/g, ""),
  ];
  return items !== undefined && items.length > 0 &&
    EQUIVALENCES.some((rule) => String(plain(writeItems(items, rule))) === String(plain(text)));
}
