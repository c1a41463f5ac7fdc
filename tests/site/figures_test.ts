// docs/internals/algorithm.md shows each figure as text, for those who read it in the repository.
// After changing a figure: deno test -A tests/site/figures_test.ts -- --update

import assert from "node:assert/strict";
import { hasSquare } from "../../src/piece/piece.ts";
import { DEFAULT_RULES } from "../../src/piece/rules.ts";
import { buildCatalogue, tilingsOfAlike, withTilings } from "../../src/site/cataloguing.ts";
import type { Figure, FigureTable, Panel } from "../../src/site/how/figure.ts";
import { FIGURES } from "../../src/site/pages/how.ts";
import { patchArt } from "../../src/tiling/show/art.ts";

const DOC = new URL("../../docs/internals/algorithm.md", import.meta.url);

function sideBySide(
  columns: string[][],
  gap: string,
  pad: (text: string, width: number, column: number) => string,
) {
  const height = Math.max(...columns.map(({ length }) => length));
  const widths = columns.map((lines) => Math.max(...lines.map(({ length }) => length)));
  return Array.from(
    { length: height },
    (_, y) => columns.map((lines, i) => pad(lines[y] ?? "", widths[i], i)).join(gap).trimEnd(),
  );
}

function panelText(
  { shape, labels = [], unreadFrom = shape.height, title, note = "" }: Panel,
  height: number,
) {
  const cell = (x: number, y: number) =>
    labels.find((label) => label.x === x && label.y === y)?.text ??
      (y >= unreadFrom ? "?" : hasSquare(shape, x, y) ? "#" : ".");
  const row = (y: number) =>
    y < shape.height ? Array.from({ length: shape.width }, (_, x) => cell(x, y)).join(" ") : "";
  const noteLines = note.match(/\S.{0,15}(?= |$)|\S+/g) ?? [];
  return [...Array.from({ length: height }, (_, y) => row(y)), title, ...noteLines];
}

function tableText({ head, rows, currentRow }: FigureTable) {
  const columns = head.map((name, i) => [name, ...rows.map((row) => row[i])]);
  if (currentRow !== undefined) columns.push([...Array(currentRow + 1).fill(""), "<"]);
  return sideBySide(
    columns,
    "  ",
    (text, width, i) => i === 0 ? text.padEnd(width) : text.padStart(width),
  );
}

function figureText({ lead, panels = [], table, tiling, caption, notes = [] }: Figure) {
  const height = Math.max(...panels.map(({ shape }) => shape.height));
  const body = table ? tableText(table) : tiling ? patchArt(tiling) : sideBySide(
    panels.map((panel) => panelText(panel, height)),
    "    ",
    (text, width) => text.padEnd(width),
  );
  return [...lead ? [...lead.match(/\S.{0,88}(?= |$)/g)!, ""] : [], ...body, "", caption, ...notes]
    .join(
      "\n",
    );
}

Deno.test("the algorithm's text figures are what the code draws", async () => {
  const catalogue = await withTilings(
    buildCatalogue({ sizes: [4, 5, 6, 7], rules: DEFAULT_RULES }),
    (groups) => Promise.resolve(groups.map((alike) => tilingsOfAlike(alike, "one-sided"))),
  );
  const shown: string[] = [];
  const fresh = Deno.readTextFileSync(DOC).replace(/```text figure=(\w+)\n.*?```/gs, (_, name) => {
    shown.push(name);
    return `\`\`\`text figure=${name}\n${figureText(FIGURES[name](catalogue))}\n\`\`\``;
  });
  if (Deno.args.includes("--update")) Deno.writeTextFileSync(DOC, fresh);
  assert.equal(Deno.readTextFileSync(DOC), fresh);
  assert.deepEqual(shown, Object.keys(FIGURES));
});
