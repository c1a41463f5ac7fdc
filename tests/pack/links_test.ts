// The report's links to Pack, read and solved as that page does.

import assert from "node:assert/strict";
import { PAGE_SEED, statementAt } from "../../src/pack/address.ts";
import { linkToPackAll, linkToPackFour } from "../../src/pack/links.ts";
import { itemsChosen, sharedOut } from "../../src/pack/show/site_items.ts";
import { firstPacking } from "../../src/pack/solve.ts";
import { puzzleOf } from "../../src/pack/statement.ts";
import { decode } from "../../src/piece/notation.ts";
import { canonical } from "../../src/piece/orientation.ts";
import type { Equivalence } from "../../src/piece/rules.ts";
import { type Catalogue, entriesOf, entryOf } from "../../src/sets/catalogue.ts";
import { plainItem, shapeIdOf } from "../../src/sets/item.ts";
import { PROPERTIES } from "../../src/sets/properties.ts";
import { membersOf } from "../../src/sets/set.ts";
import { groupBy, sum } from "../../src/util/collections.ts";
import { forSteps, runToEnd } from "../../src/util/task.ts";

const EQUIVALENCES = ["one-sided", "free", "fixed"] as const;

function wholeSizes(sizes: number[], equivalence: Equivalence, holes: "include" | "only") {
  const set = { sizes, rules: { equivalence, holes } };
  return { set, entries: Array.from(membersOf(set), (member) => entryOf(member)) };
}

function ownPieces(
  table: [label: string, id: string, copies?: number][],
  equivalence: Equivalence,
) {
  const items = table.map(([label, id, copies]) => ({ ...plainItem(decode(id), copies), label }));
  const own = [...new Set(items.map(({ cells }) => shapeIdOf(cells, equivalence)))]
    .map((id) => ({ piece: canonical(decode(id), equivalence), number: null }));
  const set = { sizes: [], rules: { equivalence, holes: "include" as const }, own };
  return { set, entries: entriesOf(items, own, equivalence) };
}

/** Asserts that a link soon ends in a packing of so many pieces, and gives the items that it names. */
function follow(link: string | undefined, { entries }: Catalogue, count: number) {
  const fields = new Map(new URLSearchParams(link!.split("#")[1]));
  const statement = statementAt(fields);
  const packing = runToEnd(forSteps(500, firstPacking(puzzleOf(statement), PAGE_SEED)));
  assert.equal(packing?.placements.length, count, link);
  const shares = sharedOut(entries, statement.stock, fields.get("items"));
  return itemsChosen(entries, shares, statement.equivalence)
    .map(({ label, copies }) => `${label}×${copies}`);
}

Deno.test("every size and filter ends in a packing of all its pieces, under any rules", () => {
  for (const equivalence of EQUIVALENCES) {
    const catalogues = [
      ...[[1], [2], [3], [4], [5], [1, 2, 3, 4]]
        .map((sizes) => wholeSizes(sizes, equivalence, "include")),
      wholeSizes([7, 8], equivalence, "only"),
      ...equivalence === "one-sided" ? [wholeSizes([6], equivalence, "include")] : [],
    ];
    for (const catalogue of catalogues) {
      const selections = Object.values(PROPERTIES).filter(({ isSlow }) => !isSlow)
        .flatMap(({ of }) => [
          ...groupBy(catalogue.entries, ({ drawn }) => of(drawn, equivalence)).values(),
        ])
        .filter(({ length }) => length < Math.min(catalogue.entries.length, 25));
      for (const selection of [catalogue.entries, ...selections]) {
        follow(linkToPackAll(catalogue, selection), catalogue, selection.length);
      }
    }
  }
});

Deno.test("the twelve pentominoes get a board with no cell to spare", () => {
  const catalogue = wholeSizes([5], "free", "include");
  assert.match(linkToPackAll(catalogue, catalogue.entries)!, /board=10x6&/);
});

Deno.test("an author's items keep their labels and copies, also where they share a shape", () => {
  for (const equivalence of EQUIVALENCES) {
    const catalogue = ownPieces([
      ["Boot", "100-111", 2],
      ["Ring", "11111-10001-10001-11111"],
      ["Sock", "100-111", 3],
      ["Fern", "110-011-010"],
      ["Rail", "1".repeat(24)],
    ], equivalence);
    const { entries } = catalogue;
    for (let bits = 1; bits < 1 << entries.length; bits++) {
      const chosen = entries.filter((_, i) => bits >> i & 1);
      assert.deepEqual(
        follow(
          linkToPackAll(catalogue, chosen),
          catalogue,
          sum(chosen, ({ item }) => item!.copies),
        ),
        chosen.map(({ item }) => `${item!.label}×${item!.copies}`),
      );
    }
    for (const entry of entries) {
      const items = follow(linkToPackFour(catalogue, entry), catalogue, 4);
      assert.deepEqual(items, [`${entry.item!.label}×4`]);
    }
  }
});

Deno.test("there is no link for no pieces, or for more than the largest board holds", () => {
  const catalogue = ownPieces([["Brick", "11-11", 2501]], "free");
  assert.equal(linkToPackAll(catalogue, []), undefined);
  assert.equal(linkToPackAll(catalogue, catalogue.entries), undefined);
});
