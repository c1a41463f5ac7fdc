import assert from "node:assert/strict";
import { packAddress, statementAt } from "../../src/pack/address.ts";

const read = (address: string) => statementAt(new Map(new URLSearchParams(address)));

Deno.test("an address is written as it was read", () => {
  for (
    const address of [
      "board=10x6&sizes=5&flip",
      "board=011-110&sizes=2,4&pieces=1-1x3,11-10&copies=any",
      "board=00-00",
      "board=1x100&pieces=111-101-110x2",
      "board=3x2&pieces=11x2,1-1-1&fixed&placed=AA.-...",
      "board=110-111&sizes=2&pieces=1-1&labels=a,%26,%C3%A9,%25,e&open=%26&placed=..-.AA",
    ]
  ) assert.equal(packAddress(read(address)), address);
  assert.equal(packAddress(read("board=11-11&pieces=111,1-1-1")), "board=2x2&pieces=1-1-1x2");
});

Deno.test("a site's own piece stays the way up that the address has it", () => {
  const fields = new Map(new URLSearchParams("board=4x4&pieces=11,1-1,111"));
  const { stock } = statementAt(fields, new Set(["11"]));
  assert.deepEqual([...stock], [["11", 1], ["1-1", 1], ["1-1-1", 1]]);
});

Deno.test("an address that cannot be read names its fault", () => {
  const cases: [string, RegExp][] = [
    ["sizes=5", /its board must be/],
    ["board=11-1", /equal rows/],
    ["board=0x5", /from 1/],
    ["board=999999x999999", /at most 100 columns/],
    ["board=4x4&sizes=20", /from 1 to 7/],
    ["board=4x4&pieces=10-01", /not all joined/],
    ["board=4x4&pieces=11x9999999", /from 1 to 1,000,000 copies/],
    ["board=4x4&pieces=11&copies=2", /only be any/],
    ["board=2x2&pieces=11&labels=a,b,c", /4 cells needs as many labels/],
    ["board=2x2&pieces=11&open=C1", /no cell "C1"/],
    ["board=2x2&pieces=11&open=A1..B1", /cannot be ranges/],
    ["board=2x2&pieces=11&placed=AA-A.", /11-10 \(L\) .* not in the stock/],
    ["board=2x2&pieces=11&placed=AA-..&open=A1", /A1 cannot stay open/],
  ];
  for (const [address, message] of cases) {
    assert.throws(() => read(address), { name: "RangeError", message });
  }
});
