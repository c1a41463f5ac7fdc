import assert from "node:assert/strict";
import { decode, idOf } from "../../src/piece/notation.ts";
import { cellsOf } from "../../src/piece/piece.ts";
import { completeRules, type Equivalence } from "../../src/piece/rules.ts";
import { Directory } from "../../src/sets/directory.ts";
import { matchesForDrawing, matchesForText } from "../../src/sets/search.ts";
import type { Matches, Numbered } from "../../src/sets/search.ts";
import { membersOf } from "../../src/sets/set.ts";

function directoryOf(sizes: number[], equivalence: Equivalence = "one-sided") {
  const set = { sizes, rules: completeRules({ equivalence }) };
  const cards = Array.from(
    membersOf(set),
    ({ piece, number }): Numbered => ({ id: idOf(piece), size: piece.size, number }),
  );
  return new Directory(set, cards);
}

const told = ({ cards, why }: Matches<Numbered>) =>
  why ?? cards.map(({ label, size, number }) => label ?? `${size}:${number}`).join(", ");

type Case = [text: string, sizeInView: number | "all", answer: string];

function assertFinds(directory: Directory<Numbered>, cases: Case[]) {
  assert.deepEqual(
    cases.map(([text, size]) => [text, size, told(matchesForText(directory, text, size))]),
    cases,
  );
}

Deno.test("Find takes a name or a number in any usual spelling, and prefers the size in view", () => {
  const spellings = ["F", "f", "5F", "5 F", " 5:F ", "F pentomino", "the F-pentomino", "16 F"];
  assertFinds(directoryOf([2, 4, 5, 6]), [
    ...spellings.map((text): Case => [text, 4, "5:16"]),
    ["F’", 4, "5:13"],
    ["L", 4, "4:4"],
    ["L", 5, "5:6"],
    ["L", "all", "4:4, 5:6"],
    ["5T", 4, "5:12"],
    ["5 T", 4, "4:5"],
    ["12", 6, "6:12"],
    ["12", 4, "5:12, 6:12"],
    ["No. 12", 5, "5:12"],
    ["hexomino #12", 5, "6:12"],
    ["11", 5, "5:11"],
    ["11", "all", "2:1, 5:11, 6:11"],
    ["domino", 5, "2:1"],
    ["1111", 5, "4:1"],
    ["001-111", 5, "4:4"],
    ["101", 5, "Not found: no piece here has that name or number."],
    ["#", 5, "Not found: no piece here has that name or number."],
    ["6:61", 5, "Not found: size 6 has 60 pieces under these rules."],
  ]);
  assertFinds(directoryOf([4], "free"), [["J", 4, "4:3"], ["L", 4, "4:3"]]);
  assert.equal(matchesForText(directoryOf([4], "fixed"), "T", 4).cards.length, 4);
});

Deno.test("Find takes a label, without its accents or in part, and lists a shape's items", () => {
  const { set, cards } = directoryOf([4, 5]);
  const labels = [[1, "Bar"], [2, "Barrel"], [5, "Épée"], [5, "Søm"], [6, "T"], [9, "Crow bar"]];
  const own = labels.map(([place, label]) => ({ ...cards[+place - 1], label: `${label}` }));
  assertFinds(new Directory(set, own), [
    ["bar", "all", "Bar"],
    ["ba", "all", "Bar, Barrel, Crow bar"],
    ["ba", 5, "Crow bar"],
    ["EPEE", 5, "Épée"],
    ["som", 5, "Søm"],
    ["2 Barrel", 5, "Barrel"],
    ["T", 4, "T"],
    ["4:T", 4, "Épée, Søm"],
    ["10-11-10~2", 4, "Søm"],
    [" ", 4, "Not found: no piece here has that label, name or number."],
  ]);
});

Deno.test("a drawing is not called a miss while it can still grow into a piece", () => {
  const directory = directoryOf([4, 7, 8]);
  const drawn = (id: string) => told(matchesForDrawing(directory, cellsOf(decode(id))));
  assert.deepEqual(
    ["1", "111-010", "11111", "111-101-110", "111-101-111", "111-111-111"].map(drawn),
    [
      "1 square so far. The next size here is 4.",
      "4:5",
      "5 squares so far. The next size here is 7.",
      "7 squares so far, and the piece is outside the set: it has a hole.",
      "Not found: the piece is outside the set: it has a hole.",
      "Not found: the set has no pieces of size 9.",
    ],
  );
  assert.equal(
    told(matchesForDrawing(directory, [[0, 0], [1, 1]])),
    "2 squares so far, not yet joined edge to edge.",
  );
});
