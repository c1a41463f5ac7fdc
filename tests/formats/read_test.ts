import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { pieces } from "../../src/enumerate/pieces.ts";
import { READ_FORMATS } from "../../src/formats/layout.ts";
import { checkFileLength, describeInvalid, readFile } from "../../src/formats/read.ts";
import { Refusal, remediesOf } from "../../src/formats/refusal.ts";
import { artRows, type TextFormat, writeSet } from "../../src/formats/write.ts";
import { seeded } from "../../src/games/random.ts";
import { digitRows, idOf } from "../../src/piece/notation.ts";
import { rotationsOf } from "../../src/piece/orientation.ts";
import { cellsOf, type Piece } from "../../src/piece/piece.ts";
import { allRules } from "../../src/piece/rules.ts";
import { anyPiece, forAll } from "../support/arbitrary.ts";
import { SAVINGS, scrambled, spell, SPELLINGS } from "./spellings.ts";

const bytesOf = (text: string) => new TextEncoder().encode(text);
const readPieces = (bytes: Uint8Array) =>
  [...readFile([bytes]).findings].flatMap((finding) => {
    if (finding.kind === "invalid") throw new Error(describeInvalid(finding));
    return finding.kind === "valid" ? [finding.piece] : [];
  });
const idsIn = (text: string) => readPieces(bytesOf(text)).map(idOf);

function refusalOf(text: string) {
  try {
    outline(text);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  assert.fail(`this was read: ${text}`);
}

const remediesFor = (text: string) => remediesOf(refusalOf(text));

/** Each finding as its line, then its id, its flaw or "title". */
function outline(text: string, format?: TextFormat) {
  return [...readFile([bytesOf(text)], format).findings].filter(({ kind }) => kind !== "remark")
    .map(
      (finding) => {
        const what = finding.kind === "valid"
          ? idOf(finding.piece)
          : finding.kind === "invalid"
          ? finding.reason
          : "title";
        return `${finding.line} ${what}`;
      },
    );
}

Deno.test("every spelling, however it is saved, gives its pieces in order and as they stand", () => {
  const random = seeded("spellings");
  for (const name of Object.keys(SPELLINGS)) {
    for (const [saving, save] of random.shuffled(Object.entries(SAVINGS)).slice(0, 3)) {
      const set = random.pick([[4], [5], [6], [4, 5]]).flatMap((size) =>
        scrambled(pieces(size), random)
      );
      const read = readPieces(save(spell(name, set, random)));
      assert.deepEqual(read.map(idOf), set.map(idOf), `${name}, saved with ${saving}`);
    }
  }
});

Deno.test("our own output reads back exactly, in every format and under all rules", () => {
  for (const rules of allRules()) {
    for (const sizes of [[1], [2], [3], [1, 2], [2, 3], [1, 2, 3, 4], [7]]) {
      const set = sizes.flatMap((size) => [...pieces(size, rules)]).slice(0, 80);
      for (const format of set.length > 0 ? READ_FORMATS : []) {
        assert.deepEqual(
          idsIn(writeSet(set, format, rules.equivalence)),
          set.map(idOf),
          `${sizes} as ${format}`,
        );
      }
    }
  }
});

Deno.test("any one piece reads back, alone in a file", async () => {
  const readsBack = (piece: Piece) => {
    for (const format of READ_FORMATS) {
      assert.deepEqual(idsIn(writeSet([piece], format, "fixed")), [idOf(piece)], format);
    }
  };
  await forAll(anyPiece, readsBack);
  for (const size of [1, 2, 3, 4, 9, 16, 24]) {
    pieces(size).take(7).flatMap(rotationsOf).forEach(readsBack);
  }
});

Deno.test("the findings do not depend on where the chunks of a file end", () => {
  const random = seeded("chunks");
  for (
    const name of [
      "grid lines",
      "art in emoji",
      "art in a terminal's colours",
      "a C table",
      "JSON Lines of cells",
    ]
  ) {
    for (const save of Object.values(SAVINGS)) {
      const bytes = save(spell(name, [...pieces(4)], random));
      const single = Array.from(bytes, (byte) => Uint8Array.of(byte));
      assert.deepEqual([...readFile(single).findings], [...readFile([bytes]).findings]);
    }
  }
});

Deno.test("a file longer than the sample streams, in each layout", () => {
  const set = [...pieces(9)];
  for (
    const name of [
      "grid lines",
      "blocks with nothing between",
      "JSON by size, in a wrapper",
      "JSON of matrices",
    ]
  ) {
    const bytes = bytesOf(spell(name, set, seeded(name)));
    assert.deepEqual(readPieces(bytes).map(idOf), set.map(idOf), name);
  }
  for (const [head, entry] of [["", "1100110000000000\n"], ["[", "[[0,0],[0,1],[0,2]],"]]) {
    const endless = function* () {
      yield bytesOf(head);
      for (;;) yield bytesOf(entry.repeat(100));
    };
    assert.equal([...Iterator.from(readFile(endless()).findings).take(5000)].length, 5000);
  }
});

Deno.test("a data line with one character damaged is a malformed entry, never a title", () => {
  const random = seeded("damage");
  const names = [
    "grid lines",
    "digits and commas",
    "numbered with a colon",
    "ids",
    "blocks",
    "blocks of dots",
    "blocks under labels",
    "blocks with nothing between",
    "JSON of grid lines",
    "JSON Lines of cells",
  ];
  for (const name of names) {
    const text = spell(name, [...pieces(5)], random);
    const marks = [...text.matchAll(/(?<!^Piece.*)[01#](?!\d*:)/gm)].map(({ index }) => index);
    for (let trial = 0; trial < 25; trial++) {
      const at = random.pick(marks);
      const damaged = text.slice(0, at) + random.pick([..."?xl"]) + text.slice(at + 1);
      const entries = outline(damaged).filter((finding) => !finding.endsWith("title"));
      assert.equal(entries.length, 18, damaged);
      assert.equal(entries.filter((finding) => finding.endsWith("malformed")).length, 1, damaged);
    }
  }
});

const CASES: Record<string, [text: string, findings: string[]]> = {
  "a count of 10 is a header": ["10\n8808\n" + "1000000000".repeat(10), [
    "1 title",
    "2 title",
    `3 ${"1-".repeat(9)}1`,
  ]],
  "a stump that fills a smaller grid": ["1100110000000000\n1", ["1 11-11", "2 malformed"]],
  "records with a second shape": [
    JSON.stringify([2, 3, 4].map((x) => ({ cells: [[x, 0], [x, 1]], mirror: [[x, 0], [x, 1]] }))),
    ["1 1-1", "1 1-1", "1 1-1"],
  ],
  "a player beside named pieces": [
    "O = [[1,1],[1,1]]\nT = [[1,1,1],[0,1,0]]\nme = {matrix: null}\n",
    ["1 11-11", "2 111-010", "3 title"],
  ],
  "sizes as headings, from 1": ["1\n1\n\n2\n1\n1\n\n3\n11\n10\n", [
    "1 title",
    "2 1",
    "4 title",
    "5 1-1",
    "8 title",
    "9 11-10",
  ]],
  "a heading between hashes": ["### 4 ###\n##\n##\n", ["1 title", "2 11-11"]],
  "a comment box": ["#\n# Mine\n#\n\n##\n##\n", ["1 title", "2 title", "3 title", "5 11-11"]],
  "a long straight piece under the usual label": [
    "No 1\n##\n##\n\nNo 2\n########\n\nNo 3\n###\n#..\n",
    ["1 title", "2 11-11", "5 title", "6 11111111", "8 title", "9 111-100"],
  ],
  "a stump that is a smaller piece": ["1100011000100000000000000\n110100000", [
    "1 11-11-10",
    "2 malformed",
  ]],
  "a commented-out piece in Lua": ["p = {\n{{1,1},{1,1}},\n-- {{1,1,1}},\n{{1,1,1},{1,0,0}}}", [
    "2 11-11",
    "4 111-100",
  ]],
  "a stray zero byte in a title": ["All\0 of them\n##\n##\n", ["1 title", "2 11-11"]],
  "a range in a title": ["Sizes 10-11\n1100110000000000\n", ["1 title", "2 11-11"]],
  "a space in place of a digit": ["1100110000000000 10000000\n1100110000000000\n", [
    "1 malformed",
    "2 11-11",
  ]],
  "a commented-out line": ["# 1000100010001000\n1100110000000000\n", ["1 title", "2 11-11"]],
  "a hash in place of a digit": ["#000100010001000\n1100110000000000\n", [
    "1 malformed",
    "2 11-11",
  ]],
  "a line with no squares": ["0000000000000000\n1100110000000000\n", ["1 wrong-size", "2 11-11"]],
  "three squares on a grid of four": ["1110000000000000\n", ["1 wrong-size"]],
  "two lines run together": ["1100110000000000".repeat(2) + "\n1100110000000000", [
    "1 malformed",
    "2 11-11",
  ]],
  "a drawing among grid lines": ["1100110000000000\n".repeat(2) + "##.\n", [
    "1 11-11",
    "2 11-11",
    "3 malformed",
  ]],
  "4×4 blocks are not lines of size 2": ["1100\n1100\n0000\n0000\n", ["1 11-11"]],
  "a prompt that runs into a row": ["Enter n: #...\n###.\n\n####\n", [
    "1 title",
    "1 100-111",
    "4 1111",
  ]],
  "a few rows that are in twos by chance": ["##\n##\n\n####\n", ["1 11-11", "4 1111"]],
  "colours beside a table": ['{"T":["###",".#."],"ink":"#000000","all":["#101010"]}', [
    "1 111-010",
    "1 title",
    "1 title",
  ]],
  "pairs follow the file's matrices": ["[[[1,1],[0,1]],[[1,1,1]]]", ["1 11-01", "1 111"]],
  "pairs follow the file's cells": ["[[[1,1],[0,1]],[[2,2]]]", ["1 11", "1 1"]],
  "pairs follow their key": ['[{"cells":[[1,1],[0,1]]},{"matrix":[[1,1],[0,1]]}]', [
    "1 11",
    "1 11-01",
  ]],
  "a long bar among named pieces": [`{"Cup": "101-111", "Long": "${"1".repeat(19)}"}`, [
    "1 101-111",
    `1 ${"1".repeat(19)}`,
  ]],
  "a bar whose name is that of a field": ['{"Cup": "101-111", "Line": "111111"}', [
    "1 101-111",
    "1 111111",
  ]],
  "short bars in an assortment": ['{"Cup": [[1,0,1],[1,1,1]], "Dot": [1], "Bar": [1,1,1]}', [
    "1 101-111",
    "1 1",
    "1 111",
  ]],
  "a version and a stray bar beside pieces of one size": [
    '{"version": "1", "O": "11-11", "T": "111-010", "I": "1111111"}',
    ["1 title", "1 11-11", "1 111-010", "1 1111111"],
  ],
  "a short bar among named ids": ["Cup 101-111\nBar 111\n", ["1 101-111", "2 111"]],
  "a long bar among named drawings": ["Cup\n#.#\n###\n\nLong\n########\n", [
    "1 title",
    "2 101-111",
    "5 title",
    "6 11111111",
  ]],
  "an underlined word above named drawings": ["Output\n######\n\nCup\n#.#\n###\n", [
    "1 title",
    "2 title",
    "4 title",
    "5 101-111",
  ]],
  "names as comments above pieces that grow": ["# Elbow\n##\n#\n\n# Crate\n##\n##\n", [
    "1 title",
    "2 11-10",
    "5 title",
    "6 11-11",
  ]],
  "grid lines between tags": ["<pre>1100110000000000\n1110010000000000</pre>\n", [
    "1 11-11",
    "2 111-010",
  ]],
  "brackets in a title": ["Options: {size=4}\n" + "1100110000000000\n".repeat(2), [
    "1 title",
    "2 11-11",
    "3 11-11",
  ]],
};

for (const [name, [text, findings]] of Object.entries(CASES)) {
  Deno.test(`reads rightly: ${name}`, () => assert.deepEqual(outline(text), findings));
}

/** A third or more of the entries of these are no piece. */
const FAULTY: Record<string, [text: string, findings: string[]]> = {
  "a slip in the first row of ragged art under labels": [
    "Piece 1\n#?\n###\n\nPiece 2\n?\n###\n\nPiece 3\n####\n",
    [
      "1 title",
      "2 malformed",
      "5 title",
      "6 malformed",
      "9 title",
      "10 1111",
    ],
  ],
  "a drawing of 25 squares": ["#####\n".repeat(5) + "\n##\n", ["1 wrong-size", "7 11"]],
  "a square listed twice": ["[[[0,2],[0,2]],[[0,2],[0,3]]]", ["1 malformed", "1 1-1"]],
  "squares far apart": ["[[[0,0],[9000,0]],[[0,2],[0,3]]]", ["1 disconnected", "1 1-1"]],
  "a fraction": ["[[[0,0],[0.5,2]],[[0,2],[0,3]]]", ["1 malformed", "1 1-1"]],
  "null and an empty list among pieces": ['["11-11",\nnull,\n"111",\n[],\n"1-1"]', [
    "1 11-11",
    "2 malformed",
    "3 111",
    "4 malformed",
    "5 1-1",
  ]],
  "cells that contradict their id": ['[{"id":"11-11","cells":[[0,0],[0,1]]},{"id":"11"}]', [
    "1 malformed",
    "1 11",
  ]],
  "a cut line of JSON Lines": ["[[0,2],[0,3]]\n[[0,2],[0\n[[5,5]]\n", [
    "1 1-1",
    "2 malformed",
    "3 1",
  ]],
};

for (const [name, [text, findings]] of Object.entries(FAULTY)) {
  Deno.test(`refuses, and reads rightly under --from: ${name}`, () => {
    const format = !text.startsWith("[") ? "art" : text.endsWith("\n") ? "jsonl" : "json";
    assert.equal(refusalOf(text).code, "unclear");
    assert.deepEqual(outline(text, format), findings);
  });
}

Deno.test("a format settles an ambiguous file", () => {
  assert.deepEqual(remediesFor("1100\n1100\n"), [{ from: "grid" }, { from: "art" }]);
  assert.deepEqual(outline("1100\n1100\n", "grid"), ["1 11", "2 11"]);
  assert.deepEqual(outline("1100\n1100\n", "art"), ["1 11-11"]);
});

Deno.test("a file that cannot be read is refused with its cause, and a line that is in it", () => {
  const refusals: [string, RegExp][] = [
    ["", /is empty/],
    ["\ufeff \r\n\r\n", /is empty/],
    ["[\n]\n", /is empty/],
    ["Dear marker,\nsorry", /line 1 reads "Dear marker,".*holds no pieces/],
    ["Sorry.\nxxx\n", /other text with a few squares/],
    [
      "# Notes\n\nThe program prints each piece on a line of its own, so that the square is\n\n    1100110000000000\n",
      /other text/,
    ],
    [
      "def area(p):\n    return move(p[1], 1, 1)\n\nscale = (1, 1)\nprint(area([1, 1]))\n",
      /other text|holds no pieces/,
    ],
    ["\x7fELF\x02\x01\x01".padEnd(64, "\0"), /not plain text but ELF/i],
    ["\x01\x02\x03\x04", /not plain text but binary/],
    ["PK\x03\x04", /not plain text but zip/],
    ["{\\rtf1\\ansi\n1100110000000000\\\n}", /not plain text but rtf/],
    ['<svg xmlns="">', /SVG/],
    ["1100110000000000\n1.11E+15\n", /line 2 reads "1.11E\+15": a spreadsheet.*as text/],
    ["7;1,00011E+48\n", /spreadsheet/],
    ["11001100000\n1100010001000000\n11101000000\n", /spreadsheet.*leading zeros/],
    [`${"1000011".padEnd(36, "0")}\n`.repeat(10), /spreadsheet.*15 digits/],
    ["1100\n110\n0\n0\n\n".repeat(5), /spreadsheet.*leading zeros/],
    ["T\nTTT\n.T.\n\nO\nOO\nOO\n\nS\n SS\nSS\n", /different symbols/],
    ["1 1 1 1\n\n2 2 2 0\n0 2 0 0\n\n3 3 0 0\n0 3 3 0\n", /different symbols/],
    ["0000\n\n00\n00\n\n000\n 0\n\n 00\n00\n", /0 is an empty cell/],
    ["1100  1000\n1100  1110\n0000  0000\n0000  0000\n", /side by side/],
    ["####\n\n##\n##\n\n###\n #\n\n ##   ##\n##     ##\n", /side by side/],
    [
      "1100110000000000\n##\n##\n".repeat(4),
      /line 3 reads "##".*no place in a file of grid lines.*one layout/,
    ],
    ["###.  Tee\n.#..\n\n##..  Box\n##..\n", /label on a line of its own/],
    ["1100110000000000\n".repeat(70) + "1\0".repeat(16), /turns into UTF-16/],
    ["\ufffd\ufffd\n\ufffd\ufffd\n", /line 1 .* is not UTF-8/],
    ["size,count\n1,1\n2,1\n3,2\n4,7\n5,18\n6,60\n", /table of numbers/],
    ["110011000000000\n", /15 digits do not fill a square grid/],
    ["[[1,1],[0,1]]", /line 1 .* ambiguous.*"cells"/],
    ["[\n[[0,2],\n", /line 2.*cut short/],
    ["[\n [\n  [1,1],\n  [1,1]\n ],\n [\n  [1,1,1],\n  [0,1,0]\n", /cut short/],
    ["[\n[[0,2}]\n]", /line 2.*"}" for "]"/],
    ["##\n\n#.\n.#\n", /line 3 .*too many entries are no piece.*joined/],
    ["1".repeat(625), /size 25.*limit is size 24/],
    ["1".repeat(70_000), /line 1 is longer than the limit/],
    [`["${"1".repeat(70_000)}"]`, /longer than the limit of 65536/],
    [`{"note": "${"a ".repeat(900_000)}", "pieces": ["11-11"]}`, /longer than the limit of 65536/],
    ["[".repeat(100_000), /deeper than the limit of 64/],
  ];
  for (const [text, message] of refusals) {
    assert.throws(() => idsIn(text), (error: Error) => {
      assert.match(error.message, message, `${text.slice(0, 80)}: ${error.message}`);
      const [, line, quoted] = /^line (\d+) reads "(.*?)…?": /.exec(error.message) ?? [];
      return !quoted || text.split("\n")[Number(line) - 1].trim().startsWith(quoted);
    });
  }
  assert.throws(() => checkFileLength(2 ** 33 + 1), /limit of 8 GiB/);
});

Deno.test("a refusal that offers --from is read under it", () => {
  const text =
    "This is the piece that my program was not able to find, however long it ran:\n###\n.#.\n";
  assert.deepEqual(remediesFor(text), [{ from: "art" }]);
  assert.deepEqual(outline(text, "art"), ["1 title", "2 111-010"]);
});

Deno.test("pieces read after any amount of log output, and other data after the sample refuses", () => {
  const log = Array.from(
    { length: 3000 },
    (_, i) => `[10:01:11] level ${i}, ${i * 1011} candidates visited\n`,
  ).join("");
  const set = [...pieces(4)];
  for (const format of READ_FORMATS) {
    assert.deepEqual(idsIn(log + writeSet(set, format, "one-sided")), set.map(idOf), format);
  }
  const long = writeSet([...pieces(9)], "grid", "one-sided");
  assert.throws(() => idsIn(`${long}##\n##\n`), /line 2434 reads "##".*one layout/);
});

Deno.test("UTF-16 reads without a byte order mark, in either order", () => {
  for (const text of ["1100110000000000\r\n", "██\n██\n", "Пример\n##\n##\n"]) {
    const bytes = Buffer.from(text, "utf16le");
    for (const saved of [bytes, Buffer.from(bytes).swap16()]) {
      assert.deepEqual(readPieces(saved).map(idOf), ["11-11"], text);
    }
  }
});

Deno.test("shaded drawings are read rightly or refused", () => {
  const set = [...pieces(5)];
  for (const shades of ["███▓", "█▓▒", "XXXO", "XO", "███░", "###+", "1112"]) {
    const drawings = set.map((piece) => {
      let squares = 0;
      const empty = shades[0] === "1" ? "0" : ".";
      return artRows(piece).map((row) =>
        row.replace(/./g, (c) => c === "#" ? shades[squares++ % shades.length] : empty)
      );
    });
    const art = drawings.map((rows) => rows.join("\n")).join("\n\n");
    const cells = drawings.map((rows) =>
      rows.map((row) => [...row].map((c) => /\d/.test(c) ? +c : c))
    );
    for (
      const text of [art, art.replaceAll(".", " "), JSON.stringify(drawings), JSON.stringify(cells)]
    ) {
      let findings;
      try {
        findings = outline(text);
      } catch {
        assert.ok(!/[▓▒]/.test(shades), text);
        continue;
      }
      assert.deepEqual(findings.map((finding) => finding.split(" ")[1]), set.map(idOf), text);
    }
  }
});

Deno.test("a forced format is read whatever the file looks like", () => {
  const html = "<html><pre>\n1100110000000000\n</pre>\n";
  assert.deepEqual(outline(html, "grid"), ["1 title", "2 11-11", "3 title"]);
  assert.deepEqual(outline("1100110000000000\n1.11E+15\n", "grid")[0], "1 11-11");
});

Deno.test("a row that shares its line with other text is read or refused, and never dropped", () => {
  const wrappings = [
    ["<pre><code>", "\n</code></pre>"],
    ["<pre>\n", "</pre>"],
    ['pieces = """', '\n"""'],
    ["```", "\n```"],
    ["[code]", "\n[/code]"],
    ["Here they are ", ""],
    ["", " <- last"],
  ];
  const all = [...pieces(5)];
  for (const [square, empty] of ["# ", "#.", "10", "X."]) {
    const draw = (piece: Piece) =>
      artRows(piece).map((row) => row.replace(/./g, (c) => c === "#" ? square : empty).trimEnd())
        .join("\n");
    for (const [before, after] of wrappings) {
      for (const first of [0, 1, 4, 17]) {
        const set = [...all.slice(first), ...all.slice(0, first)];
        const drawings = set.map(draw);
        assertReadOrRefused(`The set:\n\n${before}${drawings.join("\n\n")}${after}\n`, set);
        if (before.startsWith("<")) {
          assertReadOrRefused(
            `Mine\n\n${drawings.map((d) => before + d + after).join("\n\n")}`,
            set,
          );
        }
      }
    }
  }
});

/** A refusal must be of the kind that a folder does not skip. */
function assertReadOrRefused(text: string, set: Piece[]) {
  let ids;
  try {
    ids = idsIn(text);
  } catch {
    return assert.equal(refusalOf(text).code, "unclear", text);
  }
  assert.deepEqual(ids, set.map(idOf), text);
}

Deno.test("tables that would be misread are refused, with no --from to suggest", () => {
  const matrixOf = (piece: Piece) => digitRows(piece).map((row) => [...row].map(Number));
  const matrices = [...pieces(5)].map(matrixOf);
  const sprites = matrices.map((rows, i) => i % 2 ? rows.with(0, rows[0].map((n) => 2 * n)) : rows);
  const doubled = (rows: number[][]) => `{{${rows.map((row) => `{{${row}}}`)}}},\n`;
  const wide = [...pieces(8)].filter((p) => digitRows(p).every((row) => /^0*11+0*$/.test(row)));
  const texts = [
    JSON.stringify(sprites),
    JSON.stringify(sprites.map((shape, id) => ({ id, shape }))),
    `Table t = {{\n${matrices.map(doubled).join("")}}};`,
    `Table t = {{\n${wide.map(matrixOf).map(doubled).join("")}}};`,
    [...pieces(4)].flatMap((p, i) => cellsOf(p).map((cell) => `P${i},${cell}\n`)).join(""),
    [...pieces(5)].flatMap((p, i) => cellsOf(p).map(([x, y]) => `${y},${x},${i + 1}\n`)).join(""),
  ];
  for (const text of texts) {
    assert.equal(refusalOf(text).code, "unclear", text);
    assert.deepEqual(remediesFor(text), [], text);
  }
  const program =
    "def turn(piece):\n  assert piece is not None and piece is small\n  step = [(0, 1), (1, 1), (1, 2)]\n";
  assert.deepEqual(remediesFor(program), []);
});

Deno.test("a file that was not read is told from a text that holds no pieces", () => {
  const vast = JSON.stringify({ log: Array(600).fill("a b ".repeat(2000)), pieces: ["11-11"] });
  for (const text of ["%PDF-1.4\n", "\x01\x02\x03", "<svg>", "<?xml ?>", "<p>##<br>##</p>", vast]) {
    assert.equal(refusalOf(text).code, "not-text", text.slice(0, 20));
  }
  for (
    const text of ["Dear marker,\nsorry", "See\n[the page](https://example.org)\n", '{"a": 2}']
  ) {
    assert.equal(refusalOf(text).code, "no-pieces", text);
    assert.doesNotMatch(refusalOf(text).message, /broken|cut short/);
  }
});
