import assert from "node:assert/strict";
import { project } from "../../support/project.ts";

const TABLE = JSON.stringify([
  { name: "Cup", color: "teal", shape: ["#.#", "###"] },
  { name: "Bar", color: "orange", shape: ["###"] },
  { name: "Bar", color: "orange", shape: ["###"] },
  { name: "Mug", color: "red", shape: ["##", "#.", "##"] },
  { name: "Dot", shape: ["#"], copies: 2 },
]);
const GAME = {
  "piecework.json": '{"title": "Harbour <2>", "pieces": "table.json", "pages": []}',
  "table.json": TABLE,
  "below/notes.txt": "",
};
const NETS = { "piecework.json": '{"sizes": 6, "equivalence": "free", "where": "net=cube"}' };
const NET_FLAGS = "--equivalence free --where net=cube";
const ANSWER = "#\n\n###\n\n#.#\n###\n";

type Folder = ReturnType<typeof project>;

async function refusal(folder: Folder, line: string) {
  const { code, stdout, stderr } = await folder.run(line);
  assert.deepEqual([code, stdout], [2, ""], line);
  return stderr;
}

async function verdicts(folder: Folder, line: string, below?: string) {
  return JSON.parse((await folder.run(`check ${line} --report json`, below)).stdout);
}

Deno.test("in a project of conditions, each command does as with the settings for flags", async () => {
  using folder = project({ ...NETS, "below/a.txt": "###\n###\n" });
  for (
    const [line, sizes] of [
      ["list --format json", "6"],
      ["list --random 3 --seed a", "6"],
      ["count --by width", "6"],
      ["tile", "--sizes 6"],
      ["pack 4x4 --count", "--sizes 6"],
      ["puzzle 4x4 --seed a --left 1", "--sizes 6"],
      ["check a.txt", "--sizes 6"],
    ]
  ) {
    const taken = await folder.run(line, "below");
    const stated = await folder.run(`${line} ${sizes} ${NET_FLAGS} --no-config`, "below");
    assert.deepEqual([taken.code, taken.stdout], [stated.code, stated.stdout], line);
    assert.match(taken.stderr, /^Read the settings in \.\..piecework\.json\.\n/);
    assert.doesNotMatch(stated.stderr, /piecework\.json/);
  }
});

Deno.test("a flag replaces its key, and a set of one's own needs --config to take the rest", async () => {
  using folder = project(NETS);
  const count = async (flags: string) => (await folder.run(`count ${flags}`)).stdout;
  assert.equal(await count("--equivalence one-sided"), "6\t20\n");
  assert.equal(await count("6"), "6\t60\n");
  assert.equal(await count("5-6 --config piecework.json"), "5\t0\n6\t11\n");
  assert.equal(await count("--where holes=0 --config piecework.json"), "6\t35\n");
  assert.match(await refusal(folder, "count --fits 3x4"), /name the sizes.*--config piecework/);
  assert.doesNotMatch(await refusal(folder, "list --no-config"), /--config/);
  assert.match(await refusal(folder, "tile 5:F --config piecework.json"), /none of the pieces/);
});

Deno.test("a command with its own pieces never opens the settings", async () => {
  using folder = project({ "piecework.json": "{ broken" });
  for (const line of ["list 4", "count 4", "tile 4:T", "pack 2x2 4:O", "puzzle 2x2 4:O"]) {
    const { code, stderr } = await folder.run(line);
    assert.deepEqual([code, stderr.includes("piecework.json")], [0, false], line);
  }
  assert.match(await refusal(folder, "list"), /cannot use piecework\.json/);
});

Deno.test("own pieces are listed and counted as they are exported, and drawn as items", async () => {
  using folder = project(GAME);
  await folder.run("build");
  const out = async (line: string) => (await folder.run(line)).stdout;
  const exported = (ending: string) =>
    [1, 3, 5].map((size) => folder.read(`out/exports/pieces-${size}.${ending}`));
  assert.equal(await out("list"), exported("txt").join(""));
  assert.deepEqual(
    JSON.parse(await out("list --format json")),
    exported("json").flatMap((text) => JSON.parse(text)),
  );
  const sheet = await out("list --format svg");
  assert.deepEqual(sheet.match(/\w+(?=<\/text>)/g), ["Dot", "Bar", "Cup", "Mug"]);
  assert.match(sheet, /#008080.*Cup.*\n.*#ff0000.*Mug/);
  assert.equal(await out("list --where convex --config piecework.json"), "1\n100100100\n");

  const sample = (await out("list --random 3 --seed a")).split("\n");
  assert.deepEqual(sample.sort(), exported("txt").join("").split("\n").sort());
  assert.match(await refusal(folder, "list --random 4"), /only 3 pieces/);
  assert.match(await refusal(folder, "list --shard 1/2"), /--shard/);

  assert.equal(await out("count"), "1\t1\n3\t1\n5\t1\n");
  assert.equal(await out("count --by width"), "1\t1\t1\n3\t1\t1\n5\t2\t1\n");
  assert.deepEqual((await out("tile --format json")).match(/(?<="label":")\w+/g), [
    "Dot",
    "Bar",
    "Cup",
  ]);
});

Deno.test("pack takes the project's items as it takes their table, with the settings' pairs", async () => {
  using folder = project(GAME);
  const [taken, named] = [
    await folder.run("pack 6x3 --format json", "below"),
    await folder.run("pack 6x3 table.json --format json"),
  ];
  assert.equal(taken.stdout, named.stdout);
  assert.deepEqual(
    taken.stdout.match(/(?<="label":")\w+/g)!.sort(),
    ["Bar", "Bar", "Cup", "Dot", "Dot", "Mug"],
  );
  assert.match((await folder.run("pack 3x2 --sizes 3 --config piecework.json")).stderr, /The 2 pi/);

  folder.write("table.json", '[{"name": "Bar", "cells": [[0, 0], [0, 1], [0, 2]]}]');
  folder.write(
    "piecework.json",
    '{"pieces": "table.json", "pairs": "row,column", "equivalence": "fixed"}',
  );
  assert.equal((await folder.run("pack 3x1")).code, 0);
  assert.equal((await folder.run("pack 3x1 table.json --config piecework.json")).code, 0);
  assert.equal((await folder.run("pack 3x1 --pairs x,y")).code, 1);
});

Deno.test("no output replaces the settings or a table that was read", async () => {
  using folder = project({ ...GAME, "a.txt": ANSWER });
  for (const line of ["list", "tile", "pack 6x3", "puzzle 6x3", "check a.txt"]) {
    for (const file of ["table.json", "piecework.json"]) {
      assert.match(await refusal(folder, `${line} -o ${file}`), /will not replace/);
    }
  }
  assert.equal(folder.read("table.json"), TABLE);
});

Deno.test("check grades against exactly the project's set, unless --sizes takes a part", async () => {
  using folder = project({ ...GAME, "a.txt": `${ANSWER}\n##\n#.\n\n##\n`, "b.txt": "###\n" });
  await folder.run("build");
  const counts = async (line: string) => {
    const [{ valid, missing, incorrect }] = await verdicts(folder, line);
    return [valid, missing, incorrect];
  };
  assert.deepEqual(await counts("out/exports"), [3, 0, 0]);
  assert.deepEqual(await counts("a.txt"), [3, 0, 2]);
  assert.deepEqual(await counts("b.txt"), [1, 2, 0]);
  assert.deepEqual(await counts("out/exports --sizes 3 --config piecework.json"), [1, 0, 0]);

  folder.write("piecework.json", '{"sizes": 3, "where": "width=1"}');
  folder.write("c.txt", "100100100\n1010\n");
  assert.deepEqual(await counts("c.txt"), [1, 0, 1]);
  assert.deepEqual(await counts("c.txt --sizes 3 --config piecework.json"), [1, 0, 0]);
  folder.write("piecework.json", '{"sizes": 3}');
  assert.deepEqual(await counts("c.txt"), [1, 1, 1]);
});

Deno.test("check with its own set asks just where the settings would change the true set", async () => {
  const cases: [settings: string, flags: string, asks: boolean][] = [
    ['{"title": "A", "sizes": "4-7"}', "--sizes 3", false],
    ['{"equivalence": "free"}', "--sizes 3", true],
    ['{"equivalence": "free"}', "--sizes 3 --equivalence one-sided", false],
    ['{"holes": "include"}', "--sizes 3", false],
    ['{"holes": "include"}', "--sizes 3,7", true],
    ['{"fits": "2x2"}', "--sizes 3", true],
    ['{"fits": "3x3"}', "--sizes 3", false],
    ['{"where": "width=1"}', "--sizes 3 --where convex", false],
    ['{"sizes": 4}', "--where convex", true],
    ['{"pieces": "3:I"}', "--sizes 3", true],
    ['{"pieces": ["3:I", "11-10"]}', "--sizes 3", false],
    ['{"pieces": "lost.json"}', "--sizes 3", true],
    ["{ broken", "--sizes 3", true],
  ];
  using folder = project({ "a.txt": "###\n\n##\n#.\n" });
  for (const [settings, flags, asks] of cases) {
    folder.write("piecework.json", settings);
    const line = `check a.txt ${flags}`;
    const without = await folder.run(`${line} --no-config`);
    assert.notEqual(without.code, 2);
    if (asks) assert.match(await refusal(folder, line), /--no-config/, settings);
    else assert.deepEqual(await folder.run(line), without, settings);
  }
});

Deno.test("check uses no settings to grade their own pieces", async () => {
  using folder = project({
    "piecework.json": '{"pieces": "tables"}',
    "tables/a.txt": "###\n",
    "b.txt": "###\n",
  });
  for (
    const line of ["tables", "tables/a.txt", ".", "tables --sizes 3", "tables --class"]
      .concat("tables --config piecework.json")
  ) {
    const { code, stderr } = await folder.run(`check ${line}`);
    assert.notEqual(code, 0, line);
    assert.match(stderr, /^Used no settings/, line);
  }
  assert.equal((await folder.run("check b.txt")).code, 0);
  assert.match(await refusal(folder, "check b.txt tables/a.txt"), /always pass/);
});

Deno.test("the project's files are nobody's work, wherever the class lies", async () => {
  const scores = async (folder: Folder, line: string, below?: string) =>
    (await verdicts(folder, `${line} --class`, below))
      .map(({ student, score }: { student: string; score: number }) => `${student} ${score}`);
  const work = (at: string) => ({
    [`${at}Ann.txt`]: ANSWER,
    [`${at}Bob/a.txt`]: "###\n",
    [`${at}Bob/piecework.json`]: '{"pieces": "a.txt"}',
  });
  const right = ["Ann 1", "Bob 0.8"];
  const game = { "piecework.json": GAME["piecework.json"], "table.json": TABLE };

  using among = project({ ...game, ...work("") });
  await among.run("build");
  assert.deepEqual(await scores(among, "."), right);
  assert.match((await among.run("check . --class")).stderr, /Left out out: it belongs to the proj/);

  using inside = project({ ...game, ...work("handed-in/") });
  await inside.run("build");
  assert.deepEqual(await scores(inside, "handed-in"), right);
  assert.deepEqual(await scores(inside, "."), right);

  using around = project({
    ...work(""),
    "task/piecework.json": game["piecework.json"],
    "task/table.json": TABLE,
    "task/README.md": "The task.",
  });
  await around.run("build", "task");
  assert.deepEqual(await scores(around, "..", "task"), right);
});

Deno.test("a booklet is named after the project, unless it has a title", async () => {
  using folder = project(GAME);
  const title = async (flags: string) =>
    (await folder.run(`puzzle 6x3 ${flags} --format html`)).stdout.match(/<h1>(.*)<\/h1>/)![1];
  assert.equal(await title("--left 1"), "Harbour &lt;2&gt;");
  assert.equal(await title("--title Easy"), "Easy");
  assert.equal(await title("table.json"), "Puzzles");
});
