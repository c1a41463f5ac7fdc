import assert from "node:assert/strict";
import { describeHint } from "../../src/check/report/advice.ts";
import { hasOneCellHole, hasSealedHole } from "../../src/check/faulty_hole_tests.ts";
import { pieces } from "../../src/enumerate/pieces.ts";
import { writeSet } from "../../src/formats/write.ts";
import { seeded } from "../../src/games/random.ts";
import { decode } from "../../src/piece/notation.ts";
import { allRules, type Rules } from "../../src/piece/rules.ts";
import { scrambled } from "../formats/spellings.ts";
import { gridOf, verdictOf } from "./grading.ts";

const holed = (size: number) => [...pieces(size, { holes: "only" })];
const shuffled = (size: number) => scrambled(pieces(size), seeded("hints"));

const CASES: Record<string, [text: string, hints: RegExp[], rules?: Partial<Rules>]> = {
  "mirror images merged": [gridOf(pieces(4, { equivalence: "free" })), [
    /^Mirror images were merged/,
    /with --equivalence free\.$/,
  ]],
  "mirror images merged, and a piece lost": [gridOf(pieces(7, { equivalence: "free" }).drop(1)), [
    /^Mirror images were merged/,
  ]],
  "mirror images merged and holes kept": [
    gridOf(pieces(7, { equivalence: "free", holes: "include" })),
    [/^Mirror images were merged/, /^Holes were kept/, /--equivalence free --holes include/],
  ],
  "mirror images not merged": [gridOf(pieces(5)), [/^Mirror images were not/, /default rules/], {
    equivalence: "free",
  }],
  "rotations not merged": [gridOf(pieces(5, { equivalence: "fixed" })), [
    /^Rotations were not/,
    /--equivalence fixed/,
  ]],
  "rotations merged": [gridOf(shuffled(6)), [/^Rotations were merged/, /default rules/], {
    equivalence: "fixed",
  }],
  "a list written twice": [gridOf(pieces(5)).repeat(2), [/twice/]],
  "holes kept": [gridOf(pieces(8, { holes: "include" })), [/^Holes were kept/, /--holes include/]],
  "holes removed": [gridOf(pieces(8)), [/holes were removed/, /default rules/], {
    holes: "include",
  }],
  "only one-cell holes removed": [
    gridOf([...pieces(9), ...holed(9).filter((p) => !hasOneCellHole(p))]),
    [/^Only one-cell/],
  ],
  "corner-touching holes kept": [
    gridOf([...pieces(8), ...holed(8).filter((p) => !hasSealedHole(p))]),
    [/^Corner-touching/],
  ],
  "a stray line of a larger size": [gridOf([...shuffled(6), ...pieces(7).take(1)]), [
    /few entries are of size 7.*--sizes 6\.$/,
  ]],
  "only zeros": [gridOf(shuffled(5)).replaceAll("1", "0"), [/^No entry has a square/]],
  "cut in mid-line": [gridOf(shuffled(7)).slice(0, 8192), [/cut short/]],
  "cut between lines": [gridOf(pieces(7).take(110)), [/cut short/]],
  "cut in mid-drawing": [writeSet(shuffled(6).slice(20), "art", "fixed") + "\n###\n#", [
    /cut short/,
  ]],
  "cut in a line of JSON Lines": [writeSet(shuffled(6), "jsonl", "fixed").slice(0, -2000), [
    /cut short/,
  ]],
  "no cause: whole JSON with the first pieces": [
    writeSet([...pieces(6).take(30)], "json", "fixed"),
    [],
  ],
  "no cause: a whole last record with no cells": [
    `${writeSet(shuffled(5).slice(1), "jsonl", "fixed")}{"cells":null}\n`,
    [],
  ],
  "no cause: a small last piece in JSON": [
    writeSet([...shuffled(6).slice(9), decode("11-11")], "json", "fixed"),
    [],
  ],
  "no cause: a slip in the last line": [gridOf(shuffled(6)).replace(/.\n$/, "x\n"), []],
  "no cause: the last piece lost": [gridOf(pieces(5).take(17)), []],
  "no cause: the last pieces of the first size lost": [
    gridOf([...pieces(5).take(12), ...pieces(6)]),
    [],
  ],
  "no cause: two pieces lost": [gridOf(shuffled(6).slice(2)), []],
  "no cause: half of the pieces lost": [gridOf(shuffled(7).slice(88)), []],
  "no cause: a copy in place of the last piece": [
    gridOf([...pieces(6).take(59), ...pieces(6).take(1)]),
    [],
  ],
  "no cause: one duplicate": [gridOf([...pieces(6), ...shuffled(6).slice(0, 1)]), []],
  "no cause: one hole of many": [gridOf([...pieces(9), holed(9)[0]]), []],
};

for (const [name, [text, expected, rules]] of Object.entries(CASES)) {
  Deno.test(`hints for ${name}`, () => {
    const hints = verdictOf(text, rules).hints.map((hint) => describeHint(hint));
    assert.equal(hints.length, expected.length, hints.join("\n"));
    expected.forEach((pattern, index) => assert.match(hints[index], pattern));
  });
}

Deno.test("a set that is exact under other rules is given their flags", () => {
  for (const rules of allRules().slice(1)) {
    const flags = Object.entries(rules).filter(([, value]) =>
      !["one-sided", "exclude"].includes(value)
    )
      .map(([name, value]) => `--${name} ${value}`);
    assert.equal(
      describeHint(verdictOf(gridOf(pieces(8, rules))).hints.at(-1)!),
      `The set is exact with ${flags.join(" ")}.`,
    );
  }
});

Deno.test("each faulty test for holes misses what it is known to miss", () => {
  const seen = ["111-101-111", "111-101-110", "1111-1001-1111", "1111-1001-1110", "111-100-111"]
    .map(decode).map((piece) => [hasOneCellHole(piece), hasSealedHole(piece)]);
  assert.deepEqual(seen, [[true, true], [true, false], [false, true], [false, false], [
    false,
    false,
  ]]);
});
