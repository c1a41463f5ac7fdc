import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse";
import { piecework, ROOT, scratchFolder } from "../support/cli.ts";
import { snapshot } from "../support/files.ts";
import { addedValuesOf, valuesOf } from "./library_values.ts";

const cwd = join(ROOT, "tests", "fixtures");
const fixture = (release: string, name: string) =>
  Deno.readTextFileSync(join(cwd, `release-${release}`, name));
const run = (line: string) => piecework(line.split(" "), { cwd });

for (
  const [release, values, builtWith] of [
    ["1.0", valuesOf, "--sizes 4-5 --equivalence free"],
    ["1.1", addedValuesOf, "--sizes 4 --equivalence fixed"],
  ] as const
) {
  const commands = fixture(release, "commands.tsv").split("\n").slice(1, -1)
    .map((line) => line.split("\t"));
  for (const [name, rows] of Map.groupBy(commands, ([line]) => line.split(" ")[0])) {
    Deno.test(`${name} has the statuses and bytes of release ${release}`, async () => {
      for (const [line, status, digest] of rows) {
        const { code, stdout, stderr } = await run(line);
        assert.equal(code, Number(status), `${line}: ${stderr}`);
        const text = /^pack .* --all/.test(line) ? stdout.split("\n").sort().join("\n") : stdout;
        if (digest) assert.equal(createHash("sha256").update(text).digest("hex"), digest, line);
      }
    });
  }

  Deno.test(`the library and the games give the values of release ${release}`, async () => {
    assert.deepEqual(
      await values(new URL("../../", import.meta.url)),
      JSON.parse(fixture(release, "values.json")),
    );
  });

  Deno.test(`a folder of release ${release} passes --check, and a build leaves its exports as they are`, async () => {
    using folder = scratchFolder();
    const site = join(cwd, `release-${release}`, "site");
    cpSync(site, folder.path, { recursive: true });
    const args = ["build", ...builtWith.split(" "), "--out", folder.path];
    assert.equal((await piecework([...args, "--check"])).code, 0);
    assert.equal((await piecework(args)).code, 0);
    assert.deepEqual(snapshot(join(folder.path, "exports")), snapshot(join(site, "exports")));
  });
}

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
