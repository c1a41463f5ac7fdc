import assert from "node:assert/strict";
import * as fc from "fast-check";
import { rectangle } from "../../src/pack/board.ts";
import { withPlaced } from "../../src/pack/placed.ts";
import { packingArt } from "../../src/pack/show/art.ts";
import { Dealer } from "../../src/pack/show/dealer.ts";
import { fieldOf, itemsChosen, sharedOut } from "../../src/pack/show/site_items.ts";
import { firstPacking } from "../../src/pack/solve.ts";
import { puzzleOf, stockOf } from "../../src/pack/statement.ts";
import { decode, idOf } from "../../src/piece/notation.ts";
import { canonical } from "../../src/piece/orientation.ts";
import { fromCells } from "../../src/piece/piece.ts";
import { entryOf } from "../../src/sets/catalogue.ts";
import { type Item, plainItem, shapeIdOf } from "../../src/sets/item.ts";
import { sum } from "../../src/util/collections.ts";
import { runToEnd } from "../../src/util/task.ts";
import { forAll } from "../support/arbitrary.ts";

const anyTable = fc.array(
  fc.tuple(fc.constantFrom("1", "11", "1-1", "11-10", "01-11"), fc.integer({ min: 1, max: 3 })),
  { minLength: 1, maxLength: 5 },
).map((rows) =>
  rows.map(([id, copies], i) => ({ ...plainItem(decode(id), copies), label: `${i}` }))
);

const stockIn = (items: Item[]) =>
  stockOf(items.map(({ cells, copies }) => ({ piece: fromCells(cells), copies })), "one-sided");
const entriesFor = (items: Item[]) =>
  items.map((item) => entryOf({ piece: canonical(fromCells(item.cells)) }, item));

function packed(items: Item[], copies: number, width: number, height: number) {
  const [board, stock] = [rectangle({ width, height }), stockIn(items)];
  const rest = { equivalence: "one-sided", usesAll: false, placed: [], open: [] } as const;
  const puzzle = puzzleOf({ board, stock, copies, ...rest });
  return {
    puzzle,
    packing: runToEnd(firstPacking(puzzle))!,
    dealer: new Dealer(puzzle, items, copies),
  };
}

Deno.test("each copy of an item is either given or left, and a packing has them all", () => {
  const cases = fc.tuple(anyTable, fc.integer({ min: 1, max: 2 }), fc.nat());
  return forAll(cases, ([items, times, bits]) => {
    const pieces = times * sum(items, ({ copies }) => copies);
    const { puzzle: start, packing, dealer } = packed(items, times, 2, 2 * pieces);
    const puzzle = withPlaced(start, packing.placements.filter((_, i) => bits >> i & 1));
    const { placements } = dealer.show(puzzle, packing);
    const loose = placements.filter((_, i) => !(bits >> i & 1));
    for (const { label, cells, copies } of items) {
      const ids = placements.filter((one) => one.label === label).map(({ id }) => id);
      assert.deepEqual(ids, Array(copies * times).fill(shapeIdOf(cells, "one-sided")));
      const pile = dealer.left(puzzle).find((pile) => pile.label === label);
      assert.equal(pile?.copies ?? 0, loose.filter((one) => one.label === label).length);
      if (pile) assert.deepEqual(pile.piece, fromCells(cells));
    }
  });
});

Deno.test("a terminal shows black and white pieces with readable letters", () => {
  const items = ["#000000", "#ffffff"].map((colour) => ({ ...plainItem(decode("1")), colour }));
  const { puzzle, packing, dealer } = packed(items, 1, 2, 1);
  const codes = packingArt(puzzle, dealer.show(puzzle, packing), true).match(/38;[\d;]+/g);
  assert.deepEqual(codes, ["38;5;231;48;5;16", "38;5;16;48;5;231"]);
});

Deno.test("any choice of a site's items comes back from its address", () => {
  const anyShares = fc.array(fc.nat(3), { minLength: 5, maxLength: 5 });
  return forAll(fc.tuple(anyTable, anyShares), ([items, numbers]) => {
    const [entries, shares] = [entriesFor(items), numbers.slice(0, items.length)];
    const stock = stockIn(itemsChosen(entries, shares, "one-sided"));
    assert.deepEqual(sharedOut(entries, stock, fieldOf(entries, stock, shares)), shares);

    const own = items.map(({ copies }) => copies);
    assert.equal(fieldOf(entries, stockIn(items), own), "");
    assert.deepEqual(sharedOut(entries, stockIn(items), "1x99,x,-2"), own);
  });
});

Deno.test("an item lies as drawn, unless the page's rules make that another piece", () => {
  const entries = entriesFor([plainItem(decode("111-010"))]);
  const lying = (rules: "one-sided" | "fixed") =>
    idOf(fromCells(itemsChosen(entries, [1], rules)[0].cells));
  assert.deepEqual([lying("one-sided"), lying("fixed")], ["111-010", "10-11-10"]);
});
