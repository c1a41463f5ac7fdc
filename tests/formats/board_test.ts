import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { boardText, readBoard } from "../../src/formats/board.ts";
import { cellsIn } from "../support/packings.ts";

function read(text: string, encoding: "utf8" | "utf16le" = "utf8") {
  const { cells, frame } = readBoard(boardText([Buffer.from(text, encoding)]));
  return { cells, frame };
}

Deno.test("a board reads the same however it was drawn or saved", () => {
  const expected = { cells: cellsIn(".##\n#.#\n...\n###"), frame: { width: 3, height: 4 } };
  for (
    const text of [
      ".##\n#.#\n...\n###\n",
      " ##\n# #\n\n###",
      "\ufeff011\r\n101\r\n000\r\n111\r\n\r\n",
      "My first board\n\n```\n-xX\nX-x\n---\nxxx\n```\n# by Form 7\n",
      "My board\n--------\n ##\n# #\n\n###\n________\nBy Form 7",
      "\t.OO\n\tO.O\n\t...\n\tOOO  \n",
      "o##\n#o#\nooo\n###",
      ". # #\n# . #\n. . .\n# # #",
      ',x,x\nx,,"x"\n,,\nx,x,x\n,,\n',
      "0.0,1.0,1.0\n\n1.0,0.0,1.0\n0.0,0.0,0.0\n1.0,1.0,1.0",
      "FALSE,TRUE,TRUE\nTRUE,FALSE,TRUE\n,,\nTRUE,TRUE,TRUE",
      "0; 1; 1\n1; 0; 1\n0; 0; 0\n1; 1; 1",
      "\tx\tx\nx\t\tx\n\t\t\nx\tx\tx",
      "⬜\ufe0f⬛⬛\n⬛⬜⬛\n⬜⬜⬜\n⬛⬛⬛",
      "⬛🟥🟦\n🟥⬛🟦\n⬛⬛⬛\n🟩🟩🟩",
    ]
  ) assert.deepEqual(read(text), expected, text);
  assert.deepEqual(
    read("\ufeff.##\n#.#\n...\n###", "utf16le"),
    expected,
  );
});

Deno.test("a board that could be misread is refused, with the cause", () => {
  const cases: [string, RegExp][] = [
    ["", /holds no drawing/],
    ["...\n...", /marks no cell/],
    ["# # #\n# # #", /spaces may be empty cells/],
    ["###\n#X#", /line 2 has "X"/],
    ["XXAX\nXXXX", /line 1 has "A"/],
    [",0,1\n0,1,1\n1,1,0", /line 1 has an empty field/],
    ["6x10\n###", /line 1 has "6"/],
    ["##\t##\n#####", /line 1 has "##"/],
    ["\t##\n###", /line 1 has a tab/],
    ["Level one\n##\nLevel two\n##", /line 3 has text in the middle/],
    ["#\n".repeat(1_000_001), /at most 2,000,000 characters/],
  ];
  for (const [text, message] of cases) assert.throws(() => read(text), message);
});
