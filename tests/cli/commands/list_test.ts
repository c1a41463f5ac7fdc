import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { boxesOf } from "../../../src/piece/fits.ts";
import { pieces } from "../../../src/enumerate/pieces.ts";
import { wholeBox } from "../../../src/enumerate/walk.ts";
import { RecordWriter } from "../../../src/cli/commands/list/records.ts";
import { WRITERS, writeSet } from "../../../src/formats/write.ts";
import { expectedBytes, progressLine } from "../../../src/cli/commands/list/progress.ts";
import { writeEntries } from "../../../src/cli/commands/list/stream.ts";
import { encode } from "../../../src/piece/notation.ts";
import { piecework, start } from "../../support/cli.ts";
import { DIGESTS, flagsFor } from "../../support/reference.ts";

async function list(...args: string[]) {
  const { code, stdout, stderr } = await piecework(["list", ...args]);
  assert.deepEqual({ code, stderr }, { code: 0, stderr: "" });
  return stdout;
}

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

Deno.test("every export up to size 12 has its reference digest", async () => {
  for (const { size, rules, sha256: expected } of DIGESTS) {
    const hash = createHash("sha256");
    const ranges = boxesOf(size).map(wholeBox);
    await writeEntries(
      { set: { sizes: [size], rules }, ranges, format: "grid" },
      { jobs: 1, isPipe: false },
      (chunk) => hash.update(chunk),
    );
    assert.equal(hash.digest("hex"), expected, JSON.stringify({ size, rules }));
  }
});

Deno.test("the bytes do not depend on the number of jobs", async () => {
  for (
    const { rules, sha256: expected } of DIGESTS.filter(({ size, rules }) =>
      size === 12 && rules.holes === "exclude"
    )
  ) {
    assert.equal(sha256(await list("12", "--jobs", "3", ...flagsFor(rules))), expected);
  }
});

for (
  const [format, equivalence] of [["grid", "free"], ["art", "one-sided"], ["json", "fixed"], [
    "jsonl",
    "free",
  ]] as const
) {
  Deno.test(`threaded ${format} shards join to the library's ${equivalence} set`, async () => {
    let joined = "";
    for (const shard of ["1/3", "2/3", "3/3"]) {
      joined += await list(
        "9",
        "--format",
        format,
        "--equivalence",
        equivalence,
        "--shard",
        shard,
        "--jobs",
        "2",
      );
    }
    assert.equal(
      sha256(joined),
      sha256(writeSet([...pieces(9, { equivalence })], format, equivalence)),
    );
  });
}

Deno.test("a listing long enough for large writes has the library's bytes", async () => {
  const expected = createHash("sha256");
  for (const piece of pieces(13, { equivalence: "free" })) expected.update(`${encode(piece)}\n`);
  assert.equal(sha256(await list("13", "--equivalence", "free")), expected.digest("hex"));
});

Deno.test("more shards than pieces, over several sizes, still join to the whole", async () => {
  for (const format of ["json", "art"]) {
    let joined = "";
    for (let index = 1; index <= 9; index++) {
      joined += await list("2-3", "--format", format, "--shard", `${index}/9`);
    }
    assert.equal(joined, await list("2-3", "--format", format));
  }
});

Deno.test("json numbers each size from 1, and is valid when empty", async () => {
  const numbers = JSON.parse(await list("2-4", "--format", "json")).map((
    { number }: { number: number },
  ) => number);
  assert.deepEqual(numbers, [1, 1, 2, 1, 2, 3, 4, 5, 6, 7]);
  assert.deepEqual(JSON.parse(await list("4", "--format", "json", "--holes", "only")), []);
});

Deno.test("a reader that stops early ends the listing quietly", async () => {
  const child = start(["list", "24"]);
  const reader = child.stdout.getReader();
  assert.match(new TextDecoder().decode((await reader.read()).value), /^(10{23}){24}\n/);
  await reader.cancel();
  assert.equal(await new Response(child.stderr).text(), "");
  assert.equal((await child.status).code, 0);
});

Deno.test("svg draws every piece, and refuses a set past its cap", async () => {
  assert.equal((await list("4-5", "--format", "svg")).match(/<g /g)?.length, 25);
  const { code, stdout, stderr } = await piecework(["list", "24", "--format", "svg"]);
  assert.deepEqual({ code, stdout }, { code: 2, stdout: "" });
  assert.match(stderr, /at most 60000 pieces/);
});

Deno.test("progress estimates the total within 1%, and words it", () => {
  for (
    const { rules, pieces } of DIGESTS.filter(({ size }) => size === 12)
  ) {
    const estimate = expectedBytes({
      ranges: boxesOf(12).map(wholeBox),
      set: { sizes: [12], rules },
      format: "grid",
      settings: rules,
    });
    assert.ok(Math.abs(estimate / (pieces * 145) - 1) < 0.01);
  }
  assert.equal(progressLine(2.5e9, 1e10, 100), "25%  2.5 GB of about 10.0 GB, 5 min left");
});

Deno.test("records written as bytes are those of the JSON writer", () => {
  for (const equivalence of ["one-sided", "free", "fixed"] as const) {
    const rules = { equivalence, holes: "include" } as const;
    const some = [...pieces(5, rules), ...pieces(8, rules), ...pieces(24, rules).take(500)];
    for (const piece of some) {
      const writer = new RecordWriter(new Uint8Array(4096), rules);
      writer.record(piece, 12, ["", ""]);
      assert.equal(
        `${new TextDecoder().decode(writer.bytes.subarray(0, writer.length))}\n`,
        WRITERS.jsonl.entry({ piece, number: 12 }, rules),
      );
    }
  }
});
