import assert from "node:assert/strict";
import * as fc from "fast-check";
import { pieces } from "../../src/enumerate/pieces.ts";
import { describeSizes } from "../../src/formats/sizes.ts";
import { writeSet } from "../../src/formats/write.ts";
import { seeded } from "../../src/games/random.ts";
import { decode, encode, idOf } from "../../src/piece/notation.ts";
import { canonical, mirror, turn } from "../../src/piece/orientation.ts";
import { PackedList, PackedSet } from "../../src/piece/packed.ts";
import { cellsOf, fromRows } from "../../src/piece/piece.ts";
import { allRules } from "../../src/piece/rules.ts";
import { inExportOrder } from "../../src/sets/export_order.ts";
import { SAVINGS, scrambled, spell, SPELLINGS } from "../formats/spellings.ts";
import { anyPiece, forAll } from "../support/arbitrary.ts";
import { countsOf, gridOf, outcomeOf, SAMPLES, verdictOf } from "./grading.ts";

const sample = (name: string) => Deno.readFileSync(new URL(name, SAMPLES));
const artOf = (...sets: Iterable<ReturnType<typeof decode>>[]) =>
  writeSet(sets.flatMap((set) => [...set]), "art", "one-sided");

const VERDICTS = [
  ["anywhere-7.txt", "one-sided", 195, 0, 0, 0],
  ["windows-6.txt", "one-sided", 60, 0, 0, 0],
  ["mixed-4-7.txt", "one-sided", 280, 0, 0, 0],
  ["kept-hole-7.txt", "one-sided", 195, 0, 1, 0],
  ["merged-mirrors-6.txt", "one-sided", 35, 25, 0, 0],
  ["faulty-6.txt", "one-sided", 58, 2, 3, 1],
  ["blocks-5.txt", "one-sided", 18, 0, 0, 0],
  ["labelled-5.txt", "one-sided", 18, 0, 0, 0],
  ["ragged-6.txt", "free", 34, 1, 1, 0],
  ["cells.json", "free", 21, 0, 0, 0],
  ["matrices.json", "free", 21, 0, 0, 0],
] as const;

for (const [name, equivalence, ...counts] of VERDICTS) {
  Deno.test(`the sample ${name} gets its verdict`, () =>
    assert.deepEqual(countsOf(sample(name), { equivalence }), counts));
}

const HARD = new TextDecoder().decode(sample("hard/verdicts.tsv")).trim().split("\n").slice(1);
/** For those that may be refused, what the refusal must name. */
const CAUSES: Record<string, RegExp> = {
  "side-by-side-one-band.txt": /side by side/,
  "flat-3x3-with-width.json": /3×3 grid needs 3 squares/,
  "csv-id-turn-size-cells.csv": /digits do not fill a square grid/,
  "rows-between-braces.txt": /reads "1+}"/,
  "hex-masks.js": /hexadecimal/,
  "outlines.txt": /outlines/,
  "apology.txt": /other text/,
  "flat-with-columns.json": /no place|no pieces/,
  "square-a-line.csv": /one square to a line/,
  "drawings-in-html.md": /reads "<pre><code> #"/,
};

for (const [name, must, ...counts] of HARD.map((line) => line.split("\t"))) {
  Deno.test(`the hard sample ${name} is ${CAUSES[name] === undefined ? "read" : "refused with its cause"}`, () => {
    const file = sample(`hard/${name}`);
    assert.ok(CAUSES[name] ? must !== "read" : must !== "refuse");
    if (!CAUSES[name]) assert.deepEqual(countsOf(file), counts.slice(0, 4).map(Number));
    else assert.match((outcomeOf(file) as { error: string }).error, CAUSES[name]);
  });
}

Deno.test("grid lines and records of cells get any number of faults, and others need --from", () => {
  const set = [...pieces(6)];
  const faulty = set.map((piece, i) => i % 12 === 1 ? piece : fromRows([0b111, 0, 0b111]));
  const spelt = (name: string) => spell(name, faulty, seeded(name));
  const records = JSON.stringify(faulty.map((piece) => ({ cells: cellsOf(piece) })));
  for (
    const text of [
      ...["grid lines", "numbered with a colon", "JSON Lines of objects"].map(spelt),
      records,
    ]
  ) {
    assert.deepEqual(countsOf(text), [5, 55, 55, 0], text);
  }
  for (
    const [name, from] of [["blocks", "art"], ["blocks of dots", "art"], ["JSON of cells", "json"]]
  ) {
    assert.deepEqual((outcomeOf(spelt(name)) as { remedies: unknown }).remedies, [{ from }], name);
  }
  const cut = gridOf(set).replace(/0\n(?!$)/g, "\n");
  assert.deepEqual(countsOf(cut), [1, 59, 59, 0]);
});

Deno.test("one bare mark is graded only if its size is asked for", () => {
  for (const text of ["x\n", "X", "xx", "*", '["x"]', '{"version": "1"}']) {
    assert.match((outcomeOf(text) as { error: string }).error, /one bare mark/, text);
  }
  assert.deepEqual(countsOf("x\n", {}, [1]), [1, 0, 0, 0]);
  for (const text of ["1\n", "#\n", "Size 1\nx\n", '[{"cells": [[0,0]]}]']) {
    assert.deepEqual(countsOf(text), [1, 0, 0, 0], text);
  }
});

Deno.test("the score loses a tenth for each fault, and stops at 0", () => {
  const scores = ["windows-6.txt", "kept-hole-7.txt", "faulty-6.txt", "merged-mirrors-6.txt"]
    .map((name) => verdictOf(sample(name)).score);
  assert.deepEqual(scores, [1, 0.9, 0.4, 0]);
});

Deno.test("a turned, shifted, shuffled and re-encoded set is clean under its rules", () => {
  const random = seeded("clean");
  for (const rules of allRules()) {
    for (let trial = 0; trial < 5; trial++) {
      const size = rules.holes === "only" ? 8 : 4 + random.below(4);
      const set = [...pieces(size, rules)];
      const moved = rules.equivalence === "fixed"
        ? random.shuffled(set)
        : scrambled(set, random).map((p) =>
          rules.equivalence === "free" && random.below(2) ? mirror(p) : p
        );
      const name = random.pick(Object.keys(SPELLINGS));
      const bytes = random.pick(Object.values(SAVINGS))(spell(name, moved, random));
      assert.deepEqual(countsOf(bytes, rules), [set.length, 0, 0, 0], name);
    }
  }
});

Deno.test("planted faults are found, each at its line, and nothing else is", () => {
  const random = seeded("planted");
  const wrong = {
    "hole": decode("111-101-110"),
    "disconnected": fromRows([0b1111, 0, 0b111]),
    "wrong-size": decode("111-111"),
  };
  const names = ["grid lines", "digits and commas", "JSON Lines of cells", "JSON Lines of objects"];
  for (let trial = 0; trial < 40; trial++) {
    const set = scrambled(pieces(7), random);
    const expected = set.splice(0, random.below(4)).map((piece) =>
      `missing ${idOf(canonical(piece))}`
    );
    const name = random.pick(names);
    const lineOf = (piece: typeof set[0]) => spell(name, [{ ...piece, size: 7 }], random).trim();
    const lines = set.map(lineOf);
    for (let left = random.below(7); left > 0; left--) {
      const fault = random.pick(
        ["duplicate", "malformed", "hole", "disconnected", "wrong-size"] as const,
      );
      const source = random.below(set.length);
      if (fault === "duplicate") lines.push(lineOf(turn(set[source])));
      else lines.push(fault === "malformed" ? lines[source].slice(0, -3) : lineOf(wrong[fault]));
      expected.push(`${lines.length} ${fault === "duplicate" ? `repeats ${source + 1}` : fault}`);
    }
    const { problems, score } = verdictOf(lines.join("\n"));
    const found = problems.map((problem) =>
      problem.kind === "missing"
        ? `missing ${idOf(problem.piece)}`
        : `${problem.line} ${
          problem.kind === "duplicate" ? `repeats ${problem.repeats.line}` : problem.reason
        }`
    );
    assert.deepEqual(found.sort(), expected.sort(), name);
    assert.equal(score, (10 - expected.length) / 10);
  }
});

Deno.test("a missing piece has its number in the export", () => {
  const [problem] = verdictOf(gridOf([...pieces(6)].toSpliced(40, 1))).problems;
  assert.deepEqual(problem, { kind: "missing", piece: [...pieces(6)][40], number: 41 });
});

Deno.test("under --holes only, a piece without one is incorrect", () => {
  const text = gridOf([...pieces(7, { holes: "only" }), ...pieces(7).take(1)]);
  const { problems } = verdictOf(text, { holes: "only" });
  assert.deepEqual(problems.map((problem) => "reason" in problem && problem.reason), ["no-hole"]);
});

Deno.test("given sizes are graded, absent ones as missing, and the rest left aside", () => {
  const verdict = verdictOf(sample("mixed-4-7.txt"), {}, [7, 8]);
  assert.deepEqual([verdict.valid, verdict.missing, verdict.incorrect], [195, 693, 0]);
  assert.deepEqual(verdict.leftAside.map(({ size, entries }) => [size, entries]), [
    [4, 7],
    [5, 18],
    [6, 60],
  ]);
  assert.deepEqual(countsOf(sample("ragged-6.txt"), { equivalence: "free" }, [6]), [34, 1, 1, 0]);
});

Deno.test("a grid line gives its size; a drawing's counts only with half of its set", () => {
  assert.deepEqual(verdictOf(gridOf([...pieces(6), ...pieces(5).take(1)])).sizes, [5, 6]);
  assert.deepEqual(verdictOf(artOf(pieces(6), pieces(5).take(9))).sizes, [5, 6]);
  assert.deepEqual(countsOf(artOf(pieces(6), pieces(5).take(8))), [60, 0, 8, 0]);
  assert.deepEqual(countsOf(artOf(pieces(6), pieces(5).take(5), pieces(5).take(5))), [
    60,
    0,
    10,
    0,
  ]);
  assert.deepEqual(verdictOf(artOf(pieces(7).take(3))).sizes, [7]);
});

Deno.test("a stray line of a large size has its missing counted, and only a few listed", () => {
  const verdict = verdictOf(gridOf([...pieces(4), ...pieces(16).take(1)]));
  assert.equal(verdict.missing, 22_455_185);
  assert.equal(verdict.problems.length, 12);
});

Deno.test("a size too large to count promptly is graded only when asked for", () => {
  const [huge] = pieces(24);
  assert.deepEqual(countsOf(gridOf([...pieces(4), huge])), [7, 0, 1, 0]);
  assert.deepEqual(verdictOf(gridOf([...pieces(4), huge])).hints[0], {
    code: "strays",
    sizes: [24],
    remedy: { sizes: [4, 24] },
  });
  assert.deepEqual(countsOf(artOf(pieces(4), [huge])), [7, 0, 1, 0]);
  assert.deepEqual(outcomeOf(gridOf([huge])).remedies, [{ sizes: [24] }]);
});

Deno.test("every duplicate is counted, though a huge list of them is cut", () => {
  const verdict = verdictOf(gridOf(pieces(3)).repeat(5100));
  assert.deepEqual([verdict.duplicate, verdict.problems.length], [10_198, 10_000]);
});

Deno.test("an empty file is right for an empty set, and otherwise cannot be graded", () => {
  assert.equal(verdictOf("", { holes: "only" }, [4, 5]).score, 1);
  assert.ok("error" in outcomeOf("", {}, [4]));
  assert.match(JSON.stringify(outcomeOf("110011000000000\n")), /line 1.*15 digits/);
});

Deno.test("any damage to any file gives a verdict or a clear error", () => {
  const random = seeded("fuzz");
  const inserts = [
    ..."01#., \t\n\r[]{}()\"':=-\\/*xO\0\x1b█",
    "\n\n",
    "1.1E+15",
    "/*",
    "null",
    "99999999999",
  ];
  const files = Object.keys(SPELLINGS).map((name) => spell(name, [...pieces(4)], random));
  const outcomes = { verdict: 0, error: 0 };
  for (let trial = 0; trial < 1500; trial++) {
    let text = random.pick(files);
    for (let edits = 1 + random.below(5); edits > 0; edits--) {
      const at = random.below(text.length + 1);
      const added = random.pick([
        "",
        random.pick(inserts),
        random.pick(inserts).repeat(30),
        random.pick(files).slice(at),
      ]);
      text = text.slice(0, at) + added + text.slice(at + random.pick([0, 1, 1, 9, 1e4]));
    }
    const bytes = random.pick(Object.values(SAVINGS))(text);
    if (random.below(8) === 0) bytes[random.below(bytes.length)] = random.below(256);
    const outcome = outcomeOf(bytes, {}, [4]);
    if ("error" in outcome) {
      assert.match(outcome.error, /^(?:the file|no entry|line \d+) /, `${outcome.error}: ${text}`);
    } else assert.equal(outcome.valid + outcome.missing, 7);
    outcomes["error" in outcome ? "error" : "verdict"]++;
  }
  assert.ok(outcomes.verdict > 500 && outcomes.error > 50, JSON.stringify(outcomes));
});

Deno.test("the packed list and set keep any pieces exactly", async () => {
  await forAll(fc.array(anyPiece, { maxLength: 8 }), (some) => {
    const all = [...some, ...some.map(turn), ...some];
    const [list, set] = [new PackedList(), new PackedSet(all.length)];
    all.forEach((piece, index) => {
      const first = all.map(encode).indexOf(encode(piece));
      list.push(piece, index);
      assert.equal(set.add(piece, index), first < index ? first : undefined);
    });
    assert.deepEqual([...list], all.map((piece, tag) => ({ piece, tag })));
  });
});

Deno.test("a whole set, or a small part of one, is put in the export's order", () => {
  for (const equivalence of ["one-sided", "free", "fixed"] as const) {
    const of = (size: number) => [...pieces(size, { equivalence, holes: "include" })];
    const ordered = [...of(4), ...of(6).filter((_, i) => i % 9 < 2), ...of(7).slice(5)];
    const set = new PackedSet(ordered.length);
    for (const piece of seeded("order").shuffled(ordered)) set.add(piece, 0);
    assert.deepEqual([...inExportOrder(set, equivalence)].map(idOf), ordered.map(idOf));
  }
});

Deno.test("sizes are written as --sizes takes them", () => {
  assert.equal(describeSizes([7]), "size 7");
  assert.equal(describeSizes([1, 2, 3, 5, 7, 8]), "sizes 1-3,5,7-8");
});
