import assert from "node:assert/strict";
import {
  countPackings,
  decode,
  findPacking,
  idOf,
  makePuzzles,
  mirror,
  OutOfBudget,
  pack,
  packingSvg,
  pieces,
  turn,
} from "piecework";

const SQUARE = { width: 4, height: 4 };
const TTLZ = ["4:Tx2", "4:L", "110-011"];

Deno.test("pieces may be any PIECE text, and can be turned and mirrored", () => {
  assert.equal([...pack(SQUARE, TTLZ)].length, 4);
  const f = decode("5:F");
  assert.deepEqual([f, turn(f), mirror(f)].map(idOf), [
    "011-110-010",
    "010-111-001",
    "110-011-010",
  ]);
  assert.deepEqual(decode("5:12", { equivalence: "free" }), decode("5:X"));
});

Deno.test("counting takes open cells, useAll and a made puzzle's given pieces", async () => {
  const dominoes = { copies: Infinity, open: [[0, 0], [3, 3]] } as const;
  assert.equal(await countPackings(SQUARE, ["11"], dominoes), 0n);
  assert.equal(await countPackings(SQUARE, ["4:Tx5"]), 2n);
  assert.equal(await countPackings(SQUARE, ["4:Tx5"], { distinct: true }), 1n);
  assert.equal(await findPacking(SQUARE, ["4:Tx5"], { useAll: true }), undefined);

  const [{ given, answer }] = await makePuzzles(SQUARE, TTLZ, { left: 3 });
  assert.equal(answer.length, 3);
  assert.equal(await countPackings(SQUARE, TTLZ, { placed: given }), 1n);
  await assert.rejects(makePuzzles(SQUARE, TTLZ, { number: 9 }), /only 3 of the 9/);
});

Deno.test("a packing is drawn at scale, with its empty cells if the board is given", async () => {
  const packing = (await findPacking(SQUARE, ["4:T"]))!;
  assert.match(packingSvg(packing, { square: 10 }), /width="42mm"/);
  assert.equal(packingSvg(packing).match(/h1v1/g), null);
  const painted = (color: string) =>
    packingSvg({ ...packing, placements: [{ ...packing.placements[0], color }] });
  assert.match(painted("#123456"), /fill="#123456"/);
  assert.throws(() => painted('red"/>'), /must be #rrggbb/);
  assert.equal(packingSvg(packing, { board: SQUARE }).match(/h1v1/g)?.length, 12);
});

Deno.test("a budget or a signal ends work that has no end", async () => {
  const [board, set] = [{ width: 18, height: 20 }, [...pieces(6)]];
  assert.throws(() => [...pack(board, set, { budget: 20 })], OutOfBudget);
  for (const work of [countPackings, makePuzzles, findPacking]) {
    await assert.rejects(work(board, set, { budget: 5 }), OutOfBudget);
  }
  // The timer can fire only if the work takes breaks. If it took none, the budget would end it.
  const controller = new AbortController();
  setTimeout(() => controller.abort());
  const { signal } = controller;
  await assert.rejects(countPackings(board, set, { signal, budget: 2000 }), { name: "AbortError" });
});

Deno.test("wrong pieces, cells and options are refused by name", async () => {
  const calls: [() => unknown, RegExp][] = [
    [() => pack(SQUARE, "11"), /must be a list/],
    [() => pack("4x4" as never, TTLZ), /a board must be/],
    [() => pack(SQUARE, [[[0, 0]]] as never), /a Piece or text, got \[\[0,0\]\]/],
    [() => pack(SQUARE, ["4:Q"]), /the names of size 4/],
    [() => pack(SQUARE, TTLZ, { open: [[4, 0]] }), /open cell .* got 4,0/],
    [() => pack(SQUARE, TTLZ, { placed: [[[0, 0]]] as never }), /placed must be/],
    [() => pack(SQUARE, TTLZ, { placed: [{ cells: [[0, 0]] }] }), /not in the stock/],
    [() => pack(SQUARE, TTLZ, { budget: 0.5 }), /budget must/],
    [() => pack(SQUARE, TTLZ, { signal: AbortSignal.abort() } as never), /got "signal"/],
    [() => packingSvg({ ...SQUARE, placements: [] }, { square: "1cm" as never }), /millimetres/],
  ];
  for (const [call, message] of calls) assert.throws(call, { name: "RangeError", message });
  await assert.rejects(makePuzzles(SQUARE, TTLZ, { left: 0 }), /left must/);
});
