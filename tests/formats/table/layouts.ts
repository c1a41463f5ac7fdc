/** Ways in which authors write a table of named pieces, and in which one entry goes astray. */

import type { Random } from "../../../src/games/random.ts";
import { digitRows } from "../../../src/piece/notation.ts";
import { type Cell, fromCells, neighboursOf } from "../../../src/piece/piece.ts";

export interface Named {
  name: string;
  /** In `0` and `1`. */
  rows: string[];
  /** Rewrites the text of its shape, for the one entry that is restyled or damaged. */
  slip?: (text: string) => string;
}

const NAMES = ("Tack Hook Step Slab Cup Plus Dot Rod Anvil Crown Comb Spiral Boot Sock Rail " +
  "Zigzag Bridge Élan Key").split(" ");

export function tableOf(random: Random): Named[] {
  const largest = random.pick([5, 8, 24]);
  return random.shuffled(NAMES).slice(0, 5 + random.below(8)).map((name) => {
    const cells: Cell[] = [[0, 0]];
    for (const size = 1 + random.below(largest); cells.length < size;) {
      const next = random.pick(neighboursOf(random.pick(cells)));
      if (!cells.some((cell) => `${cell}` === `${next}`)) cells.push(next);
    }
    return { name, rows: digitRows(fromCells(cells)) };
  });
}

const art = (rows: string[], square = "#", empty = ".") =>
  rows.map((row) => row.replaceAll("1", square).replaceAll("0", empty));
const matrix = (rows: string[]) => JSON.stringify(rows.map((row) => [...row].map(Number)));
const cells = (rows: string[]) =>
  JSON.stringify(rows.flatMap((row, y) => [...row].flatMap((d, x) => +d ? [[x, y]] : [])));
const id = (rows: string[]) => rows.join("-");
const strings = (rows: string[]) => JSON.stringify(art(rows));
const drawn = (rows: string[]) => art(rows).join("\n");

const layout = (
  shape: (rows: string[]) => string,
  entry: (name: string, shape: string, index: number) => string,
  [head, between, tail] = ["", "\n", "\n"],
) =>
(table: Named[]) =>
  head +
  table.map(({ name, rows, slip = String }, i) => entry(name, slip(shape(rows)), i)).join(between) +
  tail;

const LIST: [string, string, string] = ["[\n", ",\n", "\n]\n"];
const OBJECT: [string, string, string] = ["{\n", ",\n", "\n}\n"];
const APART: [string, string, string] = ["", "\n\n", "\n"];

export const LAYOUTS: Record<string, (table: Named[]) => string> = {
  "records of matrices": layout(matrix, (n, s) => `{"name": "${n}", "matrix": ${s}}`, LIST),
  "records of cells": layout(
    cells,
    (n, s, i) => `{"id": "${n}", "cost": ${i}, "cells": ${s}}`,
    LIST,
  ),
  "records of strings": layout(strings, (n, s) => `{"Shape": ${s}, "Label": "${n}"}`, LIST),
  "records with another key": layout(strings, (n, s) => `{"name": "${n}", "form": ${s}}`, LIST),
  "JSON Lines": layout(id, (n, s) => `{"name": "${n}", "shape": "${s}"}`),
  "keyed matrices": layout(matrix, (n, s) => `"${n}": ${s}`, OBJECT),
  "keyed ids": layout(id, (n, s) => `"${n}": "${s}"`, OBJECT),
  "keyed records": layout(strings, (n, s) => `"${n}": {"color": "red", "data": ${s}}`, OBJECT),
  "a program's object": layout(strings, (n, s) => `  "${n}": ${s}`, [
    "// The pieces\nexport const SHAPES = {\n",
    ",\n",
    ",\n};\n",
  ]),
  "named ids": layout(id, (n, s) => `${n}: ${s}`),
  "named ids under a title": layout(id, (n, s) => `${n} = ${s}`, ["Our pieces\n\n", "\n", "\n"]),
  "CSV of ids": layout(id, (n, s, i) => `${i},${s},teal,${n}`, [
    "Cost,Shape,Colour,Name\n",
    "\n",
    "\n",
  ]),
  "CSV of matrices": layout(matrix, (n, s) => `${n};"${s}"`, ["name;matrix\r\n", "\r\n", "\r\n"]),
  "drawings": layout(drawn, (n, s) => `${n}\n${s}`, APART),
  "drawings with no gaps": layout(drawn, (n, s) => `${n}:\n${s}`),
  "drawings under settings": layout(drawn, (n, s, i) => `${n}\ncost: ${i}\n${s}`, APART),
  "Markdown": layout(drawn, (n, s) => `## ${n}\n\n\`\`\`\n${s}\n\`\`\``, APART),
  "a spreadsheet's cells": layout(
    (rows) => art(rows, "x", "_").map((row) => [...row].join().replaceAll("_", "")).join("\n"),
    (n, s) => `${n},,\n${s}`,
    ["", "\n,,\n", "\n"],
  ),
};

const SQUARE = /[1#x]/g;

/** Each keeps the shape or spoils it, and none makes another piece of it. */
export const SLIPS: Record<string, (text: string, other: string) => string> = {
  "another letter": (text) => text.replace(SQUARE, "B"),
  "another sign": (text) => text.replace(SQUARE, "%"),
  "a star": (text) => text.replace(SQUARE, "*"),
  "two letters": (text) => text.replace(SQUARE, "r").replace(/[0.]/g, "e"),
  "a question mark": (text) => text.replace(/[1#x](?!.*[1#x])/s, "?"),
  "a call": (_, other) => `mirror(${other})`,
  "no shape": () => "null",
};
