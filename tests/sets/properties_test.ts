import assert from "node:assert/strict";
import { cellsOf, count, idOf, pieces, propertiesOf, randomPieces } from "../../mod.ts";
import { faceLettersOf } from "../../src/piece/nets.ts";
import { allRules } from "../../src/piece/rules.ts";
import { formatCondition, parseCondition } from "../../src/sets/conditions.ts";
import { PROPERTIES, propertyFieldsOf } from "../../src/sets/properties.ts";
import { membersOf } from "../../src/sets/set.ts";
import { countedRows, needsListing, planTally, rangeTallier } from "../../src/sets/tally.ts";
import { anyPiece, forAll } from "../support/arbitrary.ts";
import { naiveProperties, normalsOf } from "./naive.ts";

const quickFieldsOf = (piece) => propertyFieldsOf(piece, "fixed", (_, { isSlow }) => !isSlow);

Deno.test("each property is what its definition says, up to size 24", async () => {
  const check = (piece) => assert.deepEqual(quickFieldsOf(piece), naiveProperties(cellsOf(piece)));
  await forAll(anyPiece, check);
  // Pieces that grow by chance are seldom snakes, nets or symmetric, and seldom have holes.
  for (let size = 1; size <= 8; size++) pieces(size, { holes: "include" }).forEach(check);
  randomPieces(16, 100, "holed", { holes: "only" }, { width: 5, height: 5 }).forEach(check);
});

Deno.test("squares of a net have one letter if they face opposite ways", () => {
  for (const piece of [5, 6].flatMap((size) => [...pieces(size, { where: "net" })])) {
    const [letters, normals] = [faceLettersOf(piece)!, normalsOf(cellsOf(piece))];
    const axes = normals.map((normal) => normal.findIndex(Boolean));
    assert.deepEqual(letters.map((l) => letters.indexOf(l)), axes.map((a) => axes.indexOf(a)));
  }
  assert.equal(faceLettersOf([...pieces(6)][0]), undefined);
});

function tallyOf(set, by: string[]) {
  const rows = needsListing(set, by)
    ? [...planTally(set, by).ranges].flatMap(rangeTallier(set, by))
    : [...countedRows(set, by)].flat();
  const tally: Record<string, number> = {};
  for (const { values, pieces } of rows) {
    tally[values.join()] = (tally[values.join()] ?? 0) + pieces;
  }
  return tally;
}

Deno.test("the tallies by each property are those of the reference", () => {
  const text = Deno.readTextFileSync(
    new URL("../fixtures/reference/properties.tsv", import.meta.url),
  );
  const lines = text.trim().split("\n").slice(1).map((line) => line.split("\t"));
  assert.equal(lines.length, 330);
  for (const [size, equivalence, holes, property, counts] of lines) {
    const expected = counts.split(" ").map((pair) => pair.split(":")).map(([v, n]) => [v, +n]);
    const set = { sizes: [+size], rules: { equivalence, holes } };
    assert.deepEqual(tallyOf(set, [property]), Object.fromEntries(expected), `${size} ${property}`);
  }
});

const WHERES = [
  ["convex"],
  ["width=2,4", "height=3-5"],
  ["height=3,5", "snake=no"],
  ["chiral=no", "width=3"],
  ["perimeter=14-16", "imbalance=0", "symmetry=none,half-turn"],
];

Deno.test("listing, numbering, counting and sampling agree with a filter of the whole set", () => {
  const asText = (value) => value === true ? "yes" : value === false ? "no" : value;
  for (const rules of allRules()) {
    const all = [...pieces(8, rules)]
      .map((piece, i) => ({ piece, number: i + 1, fields: quickFieldsOf(piece) }));
    for (const [i, texts] of WHERES.entries()) {
      const [where, fits] = [
        texts.map(parseCondition),
        i % 2 ? undefined : { width: 5, height: 3 },
      ];
      const fitting = new Set(pieces(8, { ...rules, fits }).map((piece) => idOf(piece)));
      const expected = all.filter(({ piece, fields }) =>
        fitting.has(idOf(piece)) &&
        where.every(({ property, values }) => values.includes(asText(fields[property])))
      );
      const set = { sizes: [8], rules, where, fits };
      assert.deepEqual(
        [...membersOf(set)],
        expected.map(({ piece, number }) => ({ piece, number })),
      );
      for (const by of [["width", "symmetry"], ["tree", "height"], ["holes", "chiral"]]) {
        const groups = Object.groupBy(
          expected,
          ({ fields }) => by.map((name) => asText(fields[name])).join(),
        );
        const counts = Object.entries(groups).map(([key, group]) => [key, group!.length]);
        assert.deepEqual(tallyOf(set, by), Object.fromEntries(counts));
      }
      if (expected.length === 0) continue;
      const options = { ...rules, where: texts, fits };
      assert.equal(count(8, options), expected.length);
      assert.deepEqual(
        randomPieces(8, expected.length, "all", options).map((piece) => idOf(piece)).sort(),
        expected.map(({ piece }) => idOf(piece)).sort(),
      );
      assert.throws(() => randomPieces(8, expected.length + 1, "", options), /too few/);
    }
  }
});

Deno.test("a sample that is drawn from a large set has each kind of match in its true share", () => {
  const options = { where: "tree" };
  const share = count(13, { where: ["tree", "width=1-4"] }) / count(13, options);
  const sample = randomPieces(13, 4000, "shares", options);
  assert.equal(new Set(sample.map((piece) => idOf(piece))).size, 4000);
  assert.ok(sample.every((piece) => quickFieldsOf(piece).tree));
  // Four standard deviations.
  assert.ok(Math.abs(sample.filter(({ width }) => width <= 4).length / 4000 - share) < 0.032);
  assert.throws(() => randomPieces(18, 3, "", { where: "perimeter=18" }), /too rare/);
});

Deno.test("the library gives every property, of the piece as the export writes it", () => {
  const lying = propertiesOf("111-101");
  assert.deepEqual(Object.keys(lying), Object.keys(PROPERTIES));
  assert.deepEqual([lying.width, lying.convex, lying.net, lying.tiles], [2, false, "no", "turn"]);
  const fixed = propertiesOf("111-101", { equivalence: "fixed" });
  assert.deepEqual([fixed.width, fixed.tiles], [3, "no"]);
  assert.equal(count(7, { where: "tiles=no" }), 6);
  assert.throws(() => count(7, { where: "holes=1" }), /holes=1 .*"holes":"include"/);
});

Deno.test("a condition is read as people type it, or refused with the nearest right word", () => {
  const read = {
    " Perimeter = 16,10-12": "perimeter=10-12,16",
    net: "net=cube,box",
    tiles: "tiles=slide,turn",
    "convex=NO": "convex=no",
  };
  for (const [text, plain] of Object.entries(read)) {
    assert.equal(formatCondition(parseCondition(text)), plain);
  }
  const refused = {
    perimiter: /did you mean perimeter\?.*choices are width, /,
    "symmetry=halfturn": /did you mean half-turn\?/,
    "constructor=1": /is no property/,
    "width": /as in width=2-4,6/,
    "width>3": /needs = and its values/,
    "width=4-2": /must ascend/,
    "net=": /as in net=cube,box/,
  };
  for (const [text, cause] of Object.entries(refused)) {
    assert.throws(() => parseCondition(text), cause);
  }
});
