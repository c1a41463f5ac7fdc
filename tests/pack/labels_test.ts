import assert from "node:assert/strict";
import { readLabelTable } from "../../src/formats/label_table.ts";
import { boardOf, namesOf, rectangle, withLabels } from "../../src/pack/board.ts";
import { piecesDrawn } from "../../src/pack/placed.ts";
import { cellsIn } from "../support/packings.ts";

function boardInTable(text: string) {
  const { cells, labels } = readLabelTable(text);
  return withLabels(boardOf(cells), labels);
}

Deno.test("a table of labels reads the same however it was typed or saved", () => {
  const labels = ["Mär", "May", "1", "2", "30"];
  for (
    const text of [
      "Mär May\n1 2\n. . 30",
      "\n# Spring\n```\n  Ma\u0308r May\n    1   2\n    .   .  30\n```\n",
      'Mär,"May",\n1, 2,\n,,30\n,,\n',
      "Mär;May\n1;2\n.;;30",
      "Mär\tMay\n1\t2\n\t\t30\n",
    ]
  ) {
    assert.deepEqual(boardInTable(text), {
      width: 3,
      height: 3,
      cells: cellsIn("11-11-001"),
      labels,
    });
  }
});

Deno.test("a table that could be misread is refused, with the cause", () => {
  const cases: [string, RegExp][] = [
    ["My calendar\n\nJan Feb", /empty line/],
    ["Jan Feb Mar\n        Sun", /gap before "Sun"/],
    ["Jan Feb Mar\nSat     Sun", /gap before "Sun"/],
    ["Jan Feb\nJan 2", /two cells have the label "Jan"/],
    ["My calendar,\nJan,Feb", /one word .* got "My calendar"/],
    ["a b\u202e", /one word/],
  ];
  for (const [text, message] of cases) assert.throws(() => boardInTable(text), message);
});

Deno.test("cells with no labels are named as in a spreadsheet", () => {
  const names = namesOf(rectangle({ width: 53, height: 2 }));
  assert.deepEqual([0, 25, 26, 52, 54].map((i) => names[i]), ["A1", "Z1", "AA1", "BA1", "B2"]);
});

Deno.test("placed pieces are read past titles and separators, and a mismatch is refused", () => {
  const read = (text: string) =>
    piecesDrawn(boardInTable("Jan Feb Mar\n. 1 2"), text.split("\n")).map(({ cells }) => cells);
  for (const text of ["A.b\n Ab", "Card 12\n\nA , . , b\n. , A , b\n", "A Feb b\nA b"]) {
    assert.deepEqual(read(text), [[[0, 0]], [[1, 1]], [[2, 0], [2, 1]]], text);
  }
  assert.throws(() => read("AAA"), /has 1 row, and the board 2/);
  assert.throws(() => read("AA\nAA"), /row 1 has 2 cells, and the board's 3/);
  assert.throws(() => read("AA#\nAA"), /"#" at row 1, column 3/);
});
