import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse";
import { idOf, pieces } from "../../mod.ts";
import { builtMode, builtSet, fileMode } from "../../src/browser/stack/modes.ts";
import { piecework, ROOT, scratchFolder } from "../support/cli.ts";
import { snapshot } from "../support/files.ts";

const cwd = join(ROOT, "tests", "fixtures");
const fixture = (release: string, name: string) =>
  Deno.readTextFileSync(join(cwd, `release-${release}`, name));
const run = (line: string) => piecework(line.split(" "), { cwd });
const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

for (const release of ["1.0", "1.1"]) {
  Deno.test(`each format and seed gives the bytes of release ${release}`, async () => {
    for (const row of fixture(release, "commands.tsv").split("\n").slice(1, -1)) {
      const [line, status, digest] = row.split("\t");
      const { code, stdout, stderr } = await run(line);
      assert.equal(code, Number(status), `${line}: ${stderr}`);
      const text = /^pack .* --all/.test(line) ? stdout.split("\n").sort().join("\n") : stdout;
      assert.equal(sha256(text), digest, line);
    }
  });
}

Deno.test("a folder of release 1.0 passes --check, and a build leaves its exports as they are", async () => {
  using folder = scratchFolder();
  const site = join(cwd, "release-1.0", "site");
  cpSync(site, folder.path, { recursive: true });
  const args = ["build", "--sizes", "4-5", "--equivalence", "free", "--out", folder.path];
  assert.equal((await piecework([...args, "--check"])).code, 0);
  assert.equal((await piecework(args)).code, 0);
  assert.deepEqual(snapshot(join(folder.path, "exports")), snapshot(join(site, "exports")));
});

Deno.test("Stack deals a seed's pieces, and files its best scores, as release 1.0 did", () => {
  const sets = [4, 5, 6, 7].map((size) => [...pieces(size)]);
  const dealt = (address: { seed: string; sizes?: number[] }) => {
    const mode = builtMode(builtSet({ sets, isNarrowed: false }), address);
    let supply = mode.deal(address.seed);
    const ids = Array.from({ length: 200 }, (_, i) => {
      const [piece, rest] = supply(1 + Math.floor(i / 20));
      supply = rest;
      return idOf(piece);
    });
    return [mode.bestKey, sha256(JSON.stringify(ids))];
  };
  assert.deepEqual(dealt({ seed: "é 1" }), [
    "stack.best.ramp",
    "825ac2d2ea60b8a76ea3003e715a1e6af083b4ad369e94c93331084794a18355",
  ]);
  assert.deepEqual(dealt({ seed: "abc", sizes: [4, 6] }), [
    "stack.best.sizes.4,6",
    "172ecf286e0e747c0dbae2fc438aa80167dafa53167c839d9c4516e940d2ad39",
  ]);
  assert.equal(fileMode(sets[0], "mine.txt", "").bestKey, "stack.best.file.1fqtd4r");
});

Deno.test("check --report json has every field and value of release 1.0", async () => {
  const expected = JSON.parse(fixture("1.0", "check.json"));
  const paths = expected.map(({ path }: { path: string }) => path);
  const actual = JSON.parse((await run(`check ${paths.join(" ")} --report json`)).stdout);
  assert.partialDeepStrictEqual(actual, expected);
  assert.deepEqual(actual.map(({ problems }: { problems: [] }) => problems.length), [6, 1, 0, 0]);
  assert.ok(actual[1].hints.length > 0 && actual[1].problems[0].detail && actual[3].error);
});

Deno.test("the JSON of a class, a subset and a diff has every field and value of release 1.1", async () => {
  const reports: Record<string, { status: number; json: object[] }> = JSON.parse(
    fixture("1.1", "reports.json"),
  );
  for (const [line, { status, json }] of Object.entries(reports)) {
    const { code, stdout } = await run(line);
    assert.equal(code, status, line);
    assert.partialDeepStrictEqual(JSON.parse(stdout), json);
    assert.equal(JSON.parse(stdout).length, json.length, line);
  }
});

Deno.test("the CSV of a class begins with the columns and marks of release 1.1", async () => {
  const { stdout } = await run(
    "check release-1.1/downloads/moodle.zip --class --sizes 6 --report csv",
  );
  const [expected, actual] = [fixture("1.1", "class.csv"), stdout].map((text) => parse(text));
  const [header] = expected;
  const isMessage = (x: number) => ["layout", "skipped", "hints", "error"].includes(header[x]);
  const cellsOf = (row: string[]) =>
    header.map((_, x) => isMessage(x) && row[x] !== header[x] ? row[x] !== "" : row[x]);
  assert.deepEqual(actual.map(cellsOf), expected.map(cellsOf));
});
