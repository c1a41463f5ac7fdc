import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { SAMPLES } from "../../check/grading.ts";
import { snapshot } from "../../support/files.ts";
import { project } from "../../support/project.ts";

const [GAME, DRAWN] = ["json", "txt"].map((ending) =>
  Deno.readTextFileSync(new URL(`sets/game.${ending}`, SAMPLES))
);

Deno.test("a game's table gives the same labelled exports as JSON and as drawings", async () => {
  using game = project({ "game.json": GAME, "game.txt": DRAWN });
  await game.run("build --pages none --pieces game.json --out a");
  await game.run("build --pages none --pieces game.txt --out b");
  const [a, b] = ["a", "b"].map((out) => snapshot(join(game.path, out, "exports")));
  assert.ok(a.delete("set.json") && b.delete("set.json"));
  assert.deepEqual(a, b);
  const whole = JSON.parse((await game.run("list 5 --format json")).stdout);
  const own = JSON.parse(game.read("a/exports/pieces-5.json"));
  assert.deepEqual(own.map(({ label }) => label), ["Cup", "Stairs", "Cross"]);
  for (const { label: _, ...record } of own) assert.deepEqual(record, whole[record.number - 1]);
  assert.equal(JSON.parse(game.read("a/exports/pieces-17.json"))[0].number, null);
});

Deno.test("a change to the table is drawn by --check, and told by the build", async () => {
  using game = project({
    "game.json": GAME,
    "piecework.json": '{"pieces": "game.json", "pages": []}',
  });
  await game.run("build");
  const before = game.read("out/exports/pieces-5.json").split(/,?\n/);
  const added =
    '{"name": "Hook", "matrix": [[1,1,1,1],[1,0,0,0]]}, {"name": "Two", "cells": [[0,0],[0,1]]},';
  game.write("game.json", GAME.replace(/^\{"name": "Pebble.*/m, added).replace("Bridge", "Arch"));
  const { code, stdout, stderr } = await game.run("build --check");
  assert.equal(code, 1);
  assert.match(stderr, /Read the settings in piecework\.json/);
  for (
    const drawn of [
      /Added \(2\)\s+#### +Hook\s+#\.\.\.\s+# +Two/,
      /Removed \(1\)\s+# +Pebble/,
      /"Bridge" → "Arch"/,
    ]
  ) {
    assert.match(stdout, drawn);
  }
  const built = await game.run("build");
  assert.match(
    built.stderr,
    /2 added, 1 removed, 1 renamed\.\s+Added Hook\s+Added Two\s+Removed Pebble\s+Renamed "Bridge" → "Arch"/,
  );
  assert.ok(!existsSync(join(game.path, "out/exports/pieces-1.txt")));
  const after = game.read("out/exports/pieces-5.json").split(/,?\n/);
  assert.deepEqual(after.filter((line) => !line.includes("Hook")), before);
  assert.match((await game.run("build")).stderr, /The exports are unchanged/);
  assert.match((await game.run("build --equivalence free")).stderr, /The rules changed/);
});

Deno.test("the settings are read as people type them, and a flag replaces its key", async () => {
  const typed =
    '\ufeff{ // nets\r\n"sizes": 6, "where": "net=cube", /* x */ "equivalence": "free",\r\n"pages": "none", "out": "site",}';
  using nets = project({
    "sub/mine.json": typed,
    "sub/picks.json": '{"pieces": ["t.txt", "7:150"], "pages": "none"}',
    "sub/t.txt": DRAWN,
  });
  assert.match((await nets.run("build --config sub/mine.json")).stderr, /11 of size 6/);
  assert.equal(nets.read("sub/site/exports/pieces-6.txt").length, 11 * 37);
  assert.match(
    (await nets.run("build --config sub/mine.json --where snake --out o")).stderr,
    /13 of size 6/,
  );
  assert.ok(existsSync(join(nets.path, "o/exports")));
  assert.match(
    (await nets.run("build --config sub/picks.json --sizes 7")).stderr,
    /Left out 10 .*2 of size 7\./s,
  );
});

Deno.test("bad settings and bad pieces stop the build with the cause, and nothing is written", async () => {
  const BOX = "Box\n##\n##\n\nTee\n###\n.#.\n\n";
  const refusals: [settings: string, cause: RegExp, table?: string][] = [
    ['{"size": 6}', /piecework\.json: "size" is no key \(did you mean sizes\?\)/],
    ['{"equivalence": "fre"}', /"equivalence" in piecework\.json.*did you mean free/],
    ['{"where": ["net=cub"]}', /"where" in piecework\.json.*did you mean cube/],
    ['{"where": "tree", "where": "net"}', /"where" twice/],
    ['{"title": null}', /"title" .* must be text/],
    ['{"sizes": 6\n"a": 1}', /not JSON at line 2/],
    ['{"sizes": "4-24"}', /at most 60,000 pieces/],
    ['{"sizes": 17, "where": "convex"}', /limit is size 16.*list --where/],
    ['{"sizes": 4, "where": "net"}', /the set is empty/],
    ['{"pieces": []}', /the set is empty/],
    ['{"pieces": "t"}', /t line 10 is not a piece/, `${BOX}Gap\n#.#\n\nL\n##\n#.\n`],
    [
      '{"pieces": "t"}',
      /t line 10 is outside the rules, as it has a hole/,
      `${BOX}Ring\n###\n#.#\n###\n`,
    ],
    [
      '{"pieces": "t"}',
      /may be a piece.*bonus/,
      '{"bonus": [[1,1],[1,0]], "pieces": ["11-11", [[1,1,1],[0,1,0]]]}',
    ],
    [
      '{"pieces": "t"}',
      /may be a piece.*Odd/,
      '{"O": [[1,1],[1,1]], "T": [[1,1,1],[0,1,0]], "Odd": [null]}',
    ],
  ];
  for (const [settings, cause, t = ""] of refusals) {
    using folder = project({ "piecework.json": settings, t });
    const { code, stderr } = await folder.run("build");
    assert.match(stderr, cause);
    assert.deepEqual([code, existsSync(join(folder.path, "out"))], [2, false]);
  }
});

Deno.test("labels are found in each layout, and settings, titles and rotations stop nothing", async () => {
  const tables = [
    '{"version": "1", "start": [[1,1],[1,1]], "pieces": {"Box": [[1,1],[1,1]], "<Tee>": [[1,1,1],[0,1,0]]}}',
    '[{"label": "Box", "name": "x", "id": "11-11"}, {"name": "<Tee>", "id": "111-010"}, {"name": "L", "id": "10-10-11"}]',
    "My pieces\n=========\n\nBox:\n##\n##\n\n<Tee>:\n###\n.#.\n\n3\n##\n#.\n",
    'const S = {Box: [[[1,1],[1,1]]], "<Tee>": [[[1,1,1],[0,1,0]], [[0,1],[1,1],[0,1]]]};',
  ];
  for (const t of tables) {
    using folder = project({ t });
    assert.equal((await folder.run("build --pages none --pieces t")).code, 0, t);
    const labels = folder.read("out/exports/pieces-4.json").match(
      /(?<="label":")[^"]*/g,
    );
    assert.deepEqual(labels, ["Box", "<Tee>"], t);
    assert.match((await folder.run("convert t --format svg")).stdout, />&#60;Tee&#62;</);
  }
});

Deno.test("convert keeps labels in JSON, and diff tells a renamed piece", async () => {
  using game = project({ "a.txt": DRAWN, "b.txt": DRAWN.replace("Cup", "Mug") });
  assert.equal((await game.run("convert a.txt --format art -o a.txt")).code, 2);
  const { code, stderr } = await game.run("convert a.txt --format json -o a.txt");
  assert.deepEqual([code, stderr], [0, ""]);
  const { renamed, fields } = JSON.parse((await game.run("diff a.txt b.txt --report json")).stdout);
  assert.deepEqual([renamed, fields], [[{ id: "11-10-11", a: "Cup", b: "Mug" }], []]);
});

Deno.test("init writes what build then reads, and overwrites nothing", async () => {
  using game = project({ "game.json": GAME, ".gitattributes": "*.png binary" });
  assert.equal((await game.run("init --where holes=2")).code, 2);
  const flags = "--pieces game.json --pieces 5:F --fits 4x4 --where convex --pages none --out site";
  assert.match((await game.run(`init ${flags}`)).stderr, /piecework build/);
  assert.equal(game.read(".gitattributes"), "*.png binary\nsite/exports/** -text\n");
  await game.run("build");
  game.write("none.json", "{}");
  assert.equal((await game.run(`build --check --config none.json ${flags}`)).code, 0);

  const before = snapshot(game.path);
  assert.match((await game.run("init --sizes 4")).stderr, /there already/);
  assert.match(
    (await game.run("build --pieces site/exports/pieces-5.json")).stderr,
    /among the exports/,
  );
  assert.deepEqual(snapshot(game.path), before);
});

Deno.test("init promises no exports for a students' site", async () => {
  using site = project({});
  assert.match((await site.run("init --pages check")).stderr, /Next, run piecework build\.\n$/);
});
