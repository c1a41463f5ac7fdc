import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { boxCountsOf } from "../../src/enumerate/count.ts";
import { pieces } from "../../src/enumerate/pieces.ts";
import { randomPieces } from "../../src/enumerate/sample.ts";
import { idOf } from "../../src/piece/notation.ts";
import { rotationsOf } from "../../src/piece/orientation.ts";
import { allRules } from "../../src/piece/rules.ts";
import { membersOf } from "../../src/sets/set.ts";
import { piecework } from "../support/cli.ts";
import { flagsFor } from "../support/reference.ts";

const FRAME = { width: 5, height: 3 };

function fitting(size: number, rules, { width, height } = FRAME) {
  return [...pieces(size, rules)].map((piece, i) => ({ piece, number: i + 1 })).filter((
    { piece },
  ) =>
    (rules.equivalence === "fixed" ? [piece] : rotationsOf(piece))
      .some((turned) => turned.width <= width && turned.height <= height)
  );
}

Deno.test("a frame keeps the pieces that fit it, with their numbers, in every count and sample", () => {
  for (const rules of allRules()) {
    for (const frame of [FRAME, { width: 3, height: 3 }, { width: 1, height: 2 }]) {
      const expected = fitting(8, rules, frame);
      assert.deepEqual([...membersOf({ sizes: [8], rules, fits: frame })], expected);
      assert.equal(
        boxCountsOf(8, rules, frame).reduce((sum, box) => sum + box.pieces, 0),
        expected.length,
      );
      assert.deepEqual(
        randomPieces(8, expected.length, "all", rules, frame).map(idOf).sort(),
        expected.map(({ piece }) => idOf(piece)).sort(),
      );
      assert.throws(() => randomPieces(8, expected.length + 1, "", rules, frame), /too few/);
    }
  }
});

Deno.test("list, count and check agree on --fits", async () => {
  for (const equivalence of ["one-sided", "fixed"] as const) {
    const rules = { equivalence, holes: "exclude" } as const;
    const run = (line: string, input?: string) =>
      piecework([...line.split(" "), ...flagsFor(rules)], { input });
    const expected = [8, 9].flatMap((size) => fitting(size, rules));
    const json = JSON.parse((await run("list 8-9 --fits 5x3 --format json --jobs 2")).stdout);
    assert.deepEqual(
      json.map(({ id, number }) => [id, number]),
      expected.map(({ piece, number }) => [idOf(piece), number]),
    );
    assert.equal((await run("count 8 --fits 5×3")).stdout, `8\t${fitting(8, rules).length}\n`);
    const { stdout } = await run("list 8 --fits 5X3");
    assert.equal((await run("check - --fits 5x3", stdout)).code, 0);
    const faulty = stdout.replace(/.*/, "1".repeat(8).padEnd(64, "0"));
    const [{ problems }] = JSON.parse(
      (await run("check - --fits 5x3 --report json", faulty)).stdout,
    );
    assert.deepEqual(problems.map((p) => p.number ?? p.reason), [expected[0].number, "too-large"]);
  }
  const input = (await piecework("list 24 --fits 5x5".split(" "))).stdout;
  assert.match(
    (await piecework("check - --fits 5x5".split(" "), { input })).stdout,
    /4 of 4 pieces/,
  );
  assert.equal(
    (await piecework("list 9 --fits 2x2 --format json --shard 1/2".split(" "))).stdout,
    "[",
  );
});

Deno.test("every piece is as likely at each place of a sample, the symmetric ones too", () => {
  for (const equivalence of ["one-sided", "free", "fixed"] as const) {
    const ids = [...pieces(5, { equivalence })].map(idOf);
    const samples = Array.from(
      { length: 30 * ids.length },
      (_, seed) => randomPieces(5, 3, String(seed), { equivalence }).map(idOf),
    );
    for (const place of [0, 2]) {
      const seen = Map.groupBy(samples, (sample) => sample[place]);
      const chiSquare = ids.reduce(
        (sum, id) => sum + ((seen.get(id)?.length ?? 0) - 30) ** 2 / 30,
        0,
      );
      // Four standard deviations above its mean.
      assert.ok(
        chiSquare < ids.length + 4 * Math.sqrt(2 * ids.length),
        `${equivalence}: ${chiSquare}`,
      );
    }
  }
});

Deno.test("a seed gives the same pieces for good, and a chosen seed is told", async () => {
  assert.deepEqual(randomPieces(12, 3, "level 1").map(idOf), [
    "01000-11000-11111-10010-00010-00010",
    "011-110-110-110-110-110",
    "1000-1000-1110-0010-1111-1000-1000",
  ]);
  const first = await piecework("list 14 --random 5".split(" "));
  const [seed] = first.stderr.match(/\w+$/m)!;
  assert.deepEqual(await piecework(`list 14 --random 5 --seed ${seed}`.split(" ")), {
    ...first,
    stderr: "",
  });
});

Deno.test("a sample of large pieces has the bytes that release 1.1 wrote", async () => {
  const { stdout } = await piecework("list 19 --random 300 --seed wide".split(" "));
  assert.equal(
    createHash("sha256").update(stdout).digest("hex"),
    "faa9ea2d3deeef6c79cc125d2cf08692550998c2879b1e783b7a421037db16b4",
  );
});

Deno.test("a sample that cannot be had is refused in words that fit the numbers", async () => {
  for (
    const [line, message] of [
      ["2 --random 2", /has only 1 piece, too few for a sample of 2$/m],
      ["4 --random 1000", /has only 7 pieces, too few for a sample of 1,000$/m],
      ["4 --random 1 --holes only", /has no pieces, too few for a sample of 1$/m],
      ["4 --random 0", /from 1 to 1000000/],
      ["20 --random 1000001", /from 1 to 1000000/],
    ] as const
  ) {
    const { code, stderr } = await piecework(["list", ...line.split(" ")]);
    assert.equal(code, 2);
    assert.match(stderr, message);
  }
});
