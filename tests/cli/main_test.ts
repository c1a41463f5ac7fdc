import assert from "node:assert/strict";
import { join } from "node:path";
import { DENO_ARGS, folderWith, piecework, ROOT, scratchFolder } from "../support/cli.ts";

const REFUSALS: [string, RegExp][] = [
  ["lsit 4", /unknown command 'lsit' \(Did you mean list\?\)/],
  ["frobnicate", /unknown command 'frobnicate'; see --help/],
  ["help frobnicate", /unknown command/],
  ["build --szies 4", /unknown option '--szies' \(Did you mean --sizes\?\)/],
  ["build --sizes", /'--sizes <SIZES>' argument missing/],
  ["build --out --check", /--out.*needs a value/],
  ["build --check=yes", /'--check=yes'/],
  ["build --sizes 4-25", /from 1 to 24; got 4-25/],
  ["build 5", /too many arguments/],
  ["list", /name the sizes/],
  ["list 25", /from 1 to 24/],
  ["list 7-4", /must ascend, as 4-7/],
  ["list four", /must look like 7, 4-7 or 4,6-7/],
  ["list 4 --format jsn", /'jsn' is invalid.*grid, art, json, jsonl, svg/],
  ["list 4 --shard 0/3", /I must be from 1 to K/],
  ["list 4 --shard 4/3", /I must be from 1 to K/],
  ["list 4 --jobs 65", /from 1 to 64/],
  ["list 4 -o no/such/folder", /cannot write no\/such\/folder: No such file/],
  ["count 4 --holes \x1b[2J", /'\\u001b\[2J' is invalid/],
];

Deno.test("a mistake gets one clear line and exit status 2", async () => {
  using folder = scratchFolder();
  for (const [line, message] of REFUSALS) {
    const { code, stdout, stderr } = await piecework(line.split(" "), { cwd: folder.path });
    assert.deepEqual({ code, stdout }, { code: 2, stdout: "" }, line);
    assert.match(stderr, /^piecework: .*\n$/);
    assert.match(stderr, message);
  }
  assert.deepEqual([...Deno.readDirSync(folder.path)], []);
});

Deno.test("there is a version, and help for every command that the overview names", async () => {
  assert.match((await piecework(["--version"])).stdout, /^piecework \d+\.\d+\.\d+\n$/);
  const names = (await piecework(["--help"])).stdout.match(/(?<=^ {2})[a-z]+(?= \[options)/gm)!;
  assert.ok(names.includes("build"));
  for (const name of names) {
    assert.match(
      (await piecework([name, "--help"])).stdout,
      new RegExp(`Usage: piecework ${name}`),
    );
  }
});

Deno.test("count prints a size, a tab and a count", async () => {
  assert.equal((await piecework(["count", "7,4-5"])).stdout, "4\t7\n5\t18\n7\t195\n");
});

Deno.test("under deno task, a typed path starts from the user's folder", async () => {
  using folder = scratchFolder();
  const { INIT_CWD: _, ...env } = Deno.env.toObject();
  const args = ["task", "--config", `${ROOT}deno.json`, "piecework", "list", "1", "-o", "one.txt"];
  await new Deno.Command(Deno.execPath(), { args, cwd: folder.path, env, clearEnv: true }).output();
  assert.equal(Deno.readTextFileSync(`${folder.path}/one.txt`), "1\n");
});

Deno.test("under deno task in an npm script, a typed path starts from the script's folder", async () => {
  using elsewhere = scratchFolder();
  const { code } = await new Deno.Command(Deno.execPath(), {
    args: ["task", "piecework", "check", "out/exports/pieces-4.txt"],
    cwd: ROOT,
    env: { INIT_CWD: elsewhere.path, npm_lifecycle_event: "test" },
  }).output();
  assert.equal(code, 0);
});

Deno.test("a pattern that the shell left alone is expanded", async () => {
  using folder = folderWith({ "class/ann.txt": "1010\n", "class/bo/2.txt": "1100\n" });
  const args = ["check", join("class", "*"), "--report", "json"];
  const verdicts = JSON.parse((await piecework(args, { cwd: folder.path })).stdout);
  assert.deepEqual(verdicts.map(({ path }: { path: string }) => path), [
    join("class", "ann.txt"),
    join("class", "bo"),
  ]);
});

Deno.test("a Deno that is too old is told so, before anything else is loaded", async () => {
  const pretend =
    'data:text/javascript,Object.defineProperty(globalThis, "Deno", { value: { ...Deno, version: { deno: "2.7.14" } } })';
  const args = DENO_ARGS.toSpliced(1, 0, "--preload", pretend).concat("build");
  const { code, stderr } = await new Deno.Command(Deno.execPath(), { args }).output();
  assert.equal(code, 2);
  assert.match(
    new TextDecoder().decode(stderr),
    /^piecework: needs Deno 2\.8 or later, and this is 2\.7\.14/,
  );
});
