import assert from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { ROOT } from "../../support/cli.ts";
import { snapshot } from "../../support/files.ts";
import { project } from "../../support/project.ts";

const TABLES = join(ROOT, "tests", "fixtures", "tables");
const SIX = ["Tack", "Hook", "Step", "Slab", "Cup", "Plus"];
const BOX = Deno.readTextFileSync(join(TABLES, "box.json"));

/** Cells as rows from the origin, so that empty rows and columns before them show. */
function picture(cells: number[][]) {
  const [width, height] = [0, 1].map((axis) => Math.max(...cells.map((cell) => cell[axis])) + 1);
  const symbol = (x: number, y: number) =>
    cells.some((cell) => `${cell}` === `${x},${y}`) ? "#" : ".";
  const row = (y: number) => Array.from({ length: width }, (_, x) => symbol(x, y)).join("");
  return Array.from({ length: height }, (_, y) => row(y)).join("/");
}

async function built(table: string | Uint8Array, flags = "") {
  using folder = project({ table });
  const { code, stderr } = await folder.run(`build --pages none --pieces table ${flags}`.trim());
  if (code !== 0) assert.ok(!existsSync(join(folder.path, "out")));
  const read = (name: string) => code === 0 ? folder.read(`out/exports/${name}`) : "[]";
  const sizes = code === 0
    ? [...snapshot(join(folder.path, "out"))].filter(([name]) => /\d\.json/.test(name))
    : [];
  const items = JSON.parse(read("set.json"));
  return {
    code,
    stderr,
    items,
    text: read("set.json"),
    labels: items.map(({ label }) => label),
    exported: sizes.flatMap(([, text]) => JSON.parse(text)),
  };
}

const sample = (name: string, flags?: string) =>
  built(Deno.readFileSync(join(TABLES, name)), flags);

Deno.test("each sample table gives its items, labelled and lying as they were drawn", async () => {
  const expected = {
    "ids.txt": ["Dot", "Duo", ...SIX],
    "columns.csv": ["Dot", "Duo", ...SIX],
    "excel.csv": SIX.map((name) => `${name}é`),
    "named-by-id.json": SIX.map((name) => name.toLowerCase()),
    "escapes.json": SIX.map((name) => `${name}\t2`),
    "one-shape-twice.json": [...SIX, "Anvil"],
    "no-names.json": SIX.map(() => null),
    ...Object.fromEntries(
      ["upgrade.json", "headings.md", "cells.csv", "settings-above.txt", "strings.py", "arms.rs"]
        .map((name) => [name, SIX]),
    ),
  };
  for (const [name, labels] of Object.entries(expected)) {
    const table = await sample(name);
    assert.deepEqual(table.labels, labels, name);
    const shapes = table.items.map(({ cells }) => picture(cells)).join(" ");
    assert.ok(shapes.includes("###/.#. #./#./## .##/##. ##/## #.#/### .#./###/.#."), name);
  }
  assert.match((await sample("settings-above.txt")).stderr, /line 2 "color 1122AA"/);
});

Deno.test("an entry that cannot be read stops the build at its line, with a table that can", async () => {
  const stops = {
    "other-symbol.txt": /15 .*"BB"/,
    "letter-for-empty.json": /2 .*Rod/,
    "computed.js": /8 .*mirror\(Hook\)/,
  };
  for (const [name, cause] of Object.entries(stops)) {
    const { code, stderr } = await sample(name);
    assert.equal(code, 2);
    assert.match(stderr, new RegExp(`table line ${cause.source}`));
    assert.deepEqual((await built(stderr.slice(stderr.indexOf("\n[")))).labels, ["Cup", "Step"]);
  }
  assert.match((await built("name,shape\nTack,111-010\nSlab,11-Nov\n")).stderr, /line 3 .*date/);
  assert.match(
    (await built("name,shape\nTack,111-010\nSlab,\n")).stderr,
    /line 3 .*"shape" is empty/,
  );
});

Deno.test("the spawn matrices give the 28 states of the Super Rotation System, to a game too", async () => {
  const SRS = {
    I: "..../#### ..#/..#/..#/..# ..../..../#### .#/.#/.#/.#",
    O: "##/## ##/## ##/## ##/##",
    T: ".#./### .#./.##/.#. .../###/.#. .#/##/.#",
    S: ".##/##. .#./.##/..# .../.##/##. #./##/.#",
    Z: "##./.## ..#/.##/.#. .../##./.## .#/##/#.",
    J: "#../### .##/.#./.#. .../###/..# .#/.#/##",
    L: "..#/### .#./.#./.## .../###/#.. ##/.#/.#",
  };
  const { items, exported } = await sample("falling.json");
  const states = items.map(({ label, rotations }) => [label, rotations.map(picture).join(" ")]);
  assert.deepEqual(Object.fromEntries(states), SRS);
  assert.deepEqual(
    items.map(({ color }) => color).join(" "),
    "#00ffff #ffff00 #a000f0 #00f000 #f00000 #0000f0 #ffa500",
  );
  assert.ok(exported.every((record) => !("label" in record)));

  const byRow = await sample("by-row.json", "--pairs row,column");
  assert.deepEqual(byRow.items.map(({ cells }) => cells), items.map(({ cells }) => cells));
  assert.match((await sample("by-row.json")).stderr, /L \(table line 8\) and J .*set pairs/);
  for (const flags of ["--pairs x,y", "--equivalence free"]) {
    assert.equal((await sample("by-row.json", flags)).items.length, 7);
  }
});

Deno.test("pairs turn cells, states and the pivot alike, in convert too", async () => {
  const table = '[{"name": "Ell", "cells": [[0,0],[0,1],[0,2],[1,0]], "pivot": [0, 1]}]';
  const [up] = (await built(table, "--pairs x,y-up")).items;
  assert.deepEqual([up.id, up.cells, up.pivot], ["11-01-01", [[0, 0], [0, -1], [0, -2], [1, 0]], [
    0,
    -1,
  ]]);
  const [swapped] = (await built(table, "--pairs row,column")).items;
  assert.deepEqual([picture(swapped.cells), swapped.pivot], ["###/#..", [1, 0]]);
  using folder = project({ table });
  assert.equal(
    (await folder.run("convert table --format art --pairs row,column")).stdout,
    "###\n#..\n",
  );
});

Deno.test("fields stay as they were given, and so does a fact that cannot be used", async () => {
  const fields =
    '"rare":true,"price":1.50,"serial":12345678901234567890,"tags":[],"more":{},"note":"a\\"\\n",' +
    '"Colour":"mauvish","copies":0,"pivot":[0.5,1]';
  const { text, stderr, items: [item] } = await built(
    `[{"NAME": "Tee", "shape": ["###", ".#."], ${fields}}]`,
  );
  assert.ok(
    text.includes(`{"label":"Tee","color":null,"copies":1,"fields":{${fields}},"id"`),
    text,
  );
  assert.deepEqual(item.pivot, [1, 0]);
  for (const name of ["Colour", "copies", "pivot"]) {
    assert.match(stderr, new RegExp(`line 1: "${name}" is`));
  }

  const csv =
    'Our table;;\r\nCode;Name;Copies;Shape;Pivot;Cost\r\n007;"Cup; big";3;"#.#\n###";1,1;2.5\r\n;;;;;\r\n8;Dot;;1;;0\r\n';
  const [cup, dot] = (await built(csv)).items;
  assert.deepEqual([cup.label, cup.copies, cup.pivot, cup.fields], ["Cup; big", 3, [1, 1], {
    Code: "007",
    Cost: 2.5,
  }]);
  assert.deepEqual([dot.label, dot.size, dot.fields], ["Dot", 1, { Code: "8", Cost: 0 }]);
  assert.deepEqual((await built("Nom,Forme\nTack,111-010\nCup,101-111\n")).labels, ["Tack", "Cup"]);
});

Deno.test("turns under one record or key are states, and under fixed each is an item", async () => {
  const [flat, upright] = ["[[0,1,1],[1,1,0],[0,0,0]]", "[[0,1,0],[0,1,1],[0,0,1]]"];
  const slab = "[[1,1],[1,1]]";
  const tables = [
    `{"Step": [${flat}, ${upright}], "Slab": [${slab}]}`,
    `{"Step": {"0": ${flat}, "R": ${upright}}, "Slab": {"0": ${slab}, "R": ${slab}}}`,
    `[{"name": "Step", "rotations": [${flat}, ${upright}]}, {"name": "Slab", "rotations": [${slab}]}]`,
    `[{"name": "Step", "shape": ${flat}, "turns": [${flat}, ${upright}]}, {"name": "Slab", "shape": ${slab}}]`,
    `[{"name": "Step", "forms": [${flat}, ${upright}]}, {"name": "Slab", "forms": [${slab}]}]`,
  ];
  for (const table of tables) {
    const { items: [step], labels } = await built(table);
    assert.deepEqual(labels, ["Step", "Slab"], table);
    assert.deepEqual(
      [step.rotations.map(picture), step.fields],
      [[".##/##.", ".#./.##/..#"], {}],
      table,
    );
    const fixed = await built(table, "--equivalence fixed");
    assert.deepEqual(fixed.labels, ["Step", "Step", "Slab"], table);
    assert.ok(fixed.items.every(({ cells, rotations }) => `${rotations}` === `${cells}`));
  }
  const [{ flips }] = (await built(tables[0], "--equivalence free")).items;
  assert.deepEqual(flips.map(picture), ["##./.##", "..#/.##/.#.", ".../##./.##", ".#/##/#."]);
});

Deno.test("entries are merged only if nothing tells them apart", async () => {
  const entry = (rest: string, shape = '["###", ".#."]') =>
    `{"name": "Tee", ${rest}"shape": ${shape}}`;
  const table = [
    entry(""),
    entry("", '[".#.", "###"]'),
    entry('"cost": 1, '),
    entry('"color": "red", '),
  ];
  const { items, stderr, exported } = await built(`[${table.join(",\n")}]`, "--pieces 4:Tx3");
  assert.deepEqual(items.map(({ label, copies }) => [label, copies]), [["Tee", 1], ["Tee", 1], [
    "Tee",
    1,
  ], [null, 3]]);
  assert.match(stderr, /Merged Tee \(table line 1\) and Tee \(table line 2\)/);
  assert.equal(exported.length, 1);
  assert.deepEqual(
    (await built('{"Gem": [[1]], "Ring": [[1]], "Coin": [[1]], "Rod": [[1,1,1]]}')).labels,
    ["Gem", "Ring", "Coin", "Rod"],
  );
});

Deno.test("a label is never code, a setting, or the name of the piece before", async () => {
  const tables = {
    "shape = [[1,1,1],[0,1,0]]\nshape = [[1,0,1],[1,1,1]]\n": [null, null],
    "static const int TACK[2][3] = {{1,1,1},{0,1,0}};\nstatic const int CUP[2][3] = {{1,0,1},{1,1,1}};\n":
      ["TACK", "CUP"],
    "color: red\n###\n.#.\n\ncolor: blue\n#.#\n###\n": [null, null],
    "###\n.#.\nTack\n#.#\n###\nCup\n": [null, null],
    "Harbour\n\n###\n.#.\n\n#.#\n###\n": [null, null],
    "red,Tack,111-010\nblue,Cup,101-111\n": ["Tack", "Cup"],
  };
  for (const [table, labels] of Object.entries(tables)) {
    assert.deepEqual((await built(table)).labels, labels, table);
  }
});

Deno.test("a folder's document or program with pieces stops the build, but not a README or a backup", async () => {
  const drawn = Deno.readTextFileSync(join(TABLES, "headings.md"));
  using folder = project({
    "t/box.json": BOX,
    "t/README.md": drawn,
    "t/old.txt.bak": drawn,
    "t/notes.md": "Hello.",
    "t/a.pdf": "%PDF-1.4\n",
  });
  assert.equal((await folder.run("build --pages none --pieces t")).code, 0);
  for (const name of ["headings.md", "strings.py"]) {
    cpSync(join(TABLES, name), join(folder.path, "t", name));
    assert.match(
      (await folder.run("build --pages none --pieces t")).stderr,
      new RegExp(`${name} has pieces in it`),
    );
    Deno.removeSync(join(folder.path, "t", name));
  }
});

Deno.test("an exports folder, or a zip of its JSON, reads as one set", async () => {
  using folder = project({ "box.json": BOX });
  await folder.run("build --pages none --pieces box.json --pieces 5:F");
  const exports = snapshot(join(folder.path, "out", "exports"));
  const json = [...exports].filter(([name]) => name.endsWith(".json"));
  folder.write(
    "e.zip",
    zipSync(
      Object.fromEntries(
        json.map(([name, text]) => [`out/exports/${name}`, new TextEncoder().encode(text)]),
      ),
    ),
  );
  for (const path of ["out/exports", "e.zip"]) {
    assert.equal((await folder.run(`check ${path} --partial`)).code, 0);
    assert.equal((await folder.run(`convert ${path} --format grid`)).stdout.split("\n").length, 5);
    await folder.run(`build --pages none --pieces ${path} --out again`);
    assert.deepEqual(snapshot(join(folder.path, "again", "exports")), exports);
  }
  await folder.run("build --pages none --sizes 4");
  assert.ok(!existsSync(join(folder.path, "out", "exports", "set.json")));
});

Deno.test("--check, the build and diff tell each change once, by its label", async () => {
  using folder = project({ "a.json": BOX, "piecework.json": '{"pieces": "a.json", "pages": []}' });
  await folder.run("build");
  folder.write("before.json", folder.read("out/exports/set.json"));
  folder.write(
    "a.json",
    BOX.replace("#3366cc", "teal").replace("Brick", "Block")
      .replace('["#..", "###"], "rarity": "rare"', '["###", "..#"], "rarity": "epic"'),
  );
  const checked = await folder.run("build --check");
  assert.equal(checked.code, 1);
  const [{ stderr: summary }, diffed] = [
    await folder.run("build"),
    await folder.run("diff before.json out/exports/set.json"),
  ];
  assert.equal(diffed.code, 0);
  for (const told of [checked.stdout, summary, diffed.stdout]) {
    assert.match(told, /1 renamed, 1 recoloured, 1 turned, 1 field differs/);
    assert.match(told, /#\.\. +→ +###.*\n +### +\.\.#/);
    for (
      const change of [
        '"Brick" → "Block"',
        "Rail: #3366cc → #008080",
        'Sock: rarity "rare" → "epic"',
      ]
    ) {
      assert.equal(told.split(change).length, 2, `${change} in ${told}`);
    }
    assert.doesNotMatch(told, /Boot|Duplicate/);
  }
  const { fields, items } = JSON.parse(
    (await folder.run("diff before.json a.json --report json")).stdout,
  );
  assert.deepEqual(fields.map(({ field }) => field), ["color", "rarity"]);
  assert.deepEqual(items.map(({ change, b }) => `${change} ${b.label}`), [
    "renamed Block",
    "recoloured Rail",
    "turned Sock",
    "field Sock",
  ]);
  assert.match((await folder.run("diff before.json a.json --report markdown")).stdout, /^## From /);
});

Deno.test("init for own pieces names the pages of a game's catalogue", async () => {
  using folder = project({});
  await folder.run("init --pieces box.json --pairs row,column");
  const { pages, pairs } = JSON.parse(folder.read("piecework.json"));
  assert.deepEqual([pages, pairs], [["index", "pack", "stack"], "row,column"]);
});

Deno.test("a row of single letters is no column, and a mirror image among states is told of", async () => {
  const beside = (bar: string) =>
    built(`[{"name": "Bar", ${bar}}, {"name": "Tee", "shape": ["###", ".#."]}]`);
  const [bar] = (await beside('"shape": [["#", "#", "#"]]')).items;
  assert.deepEqual([bar.rotations.length, bar.rotations[0]], [4, bar.cells]);
  assert.equal(picture(bar.cells), "###");
  const [turned] = (await beside('"rotations": [["###"], ["#", "#", "#"]]')).items;
  assert.deepEqual(turned.rotations.map(picture), ["###", "#/#/#"]);
  for (const key of ["shape", "matrix"]) {
    assert.equal((await beside(`"${key}": [["x", "x", "x"], ["b", "b", "b"]]`)).code, 2);
  }
  const { labels, stderr } = await beside('"rotations": [[".##", "##."], ["##.", ".##"]]');
  assert.deepEqual(labels, ["Bar", "Bar", "Tee"]);
  assert.match(stderr, /table line 1: a state is the mirror image/);
});

Deno.test("the key of a group is no label, and a key is told of just if it is lost", async () => {
  const [duo, cup, tee] = ["[[1,1]]", "[[1,0,1],[1,1,1]]", "[[1,1,1],[0,1,0]]"];
  const grouped = await built(`{"small": [${duo}], "large": [${cup}, ${tee}]}`);
  assert.deepEqual(grouped.labels, [null, null, null]);
  assert.match(grouped.stderr, /left out .*"small"/);
  assert.match((await built(`{"10": ${cup}, "20": ${tee}}`)).stderr, /left out .*"10"/);
  for (const table of [`{"1": ${cup}, "2": ${tee}}`, `const CARGO = {Cup: ${cup}, Tee: ${tee}};`]) {
    assert.doesNotMatch((await built(table)).stderr, /left out/, table);
  }
});

Deno.test("a bare # is a comment among comments, and a square under a name", async () => {
  const drawings = "Cup\nX.X\nXXX\n\nTee\nXXX\n.X.\n";
  for (const head of ["#\n# My pieces\n#\n", "# Harbour\n# Draft\n#\n# X is a square.\n"]) {
    assert.deepEqual((await built(head + drawings)).labels, ["Cup", "Tee"], head);
  }
  assert.match((await built(`${drawings}\n# Dot\n#\n`)).stderr, /line 10 may be a piece/);
});

Deno.test("pack, diff and tile read a folder, pairs and a CSV as a build does", async () => {
  const table = (name: string) =>
    JSON.stringify([
      { name: `${name} bar`, cells: [[0, 0], [0, 1], [0, 2]] },
      { name: `${name} hook`, cells: [[0, 0], [1, 0], [2, 0], [2, 1]] },
    ]);
  using folder = project({
    "p/red.json": table("Red"),
    "p/red copy.json": table("Red"),
    "p/blue.json": table("Blue"),
    "t.csv": "name,shape\nDot,1\nDuo,11\nBend,##/#.\n",
  });
  const { stdout } = await folder.run("pack 8x3 p --format json");
  assert.deepEqual(stdout.match(/(?<="label":")\w+/g)!.sort(), ["Blue", "Blue", "Red", "Red"]);
  await folder.run("build --pieces p --pairs row,column --pages none");
  const diff = await folder.run("diff p out/exports/set.json --pairs row,column --report json");
  assert.deepEqual([diff.code, JSON.parse(diff.stdout).items], [0, []]);
  assert.equal((await folder.run("tile t.csv --format json")).stdout.trim().split("\n").length, 3);
});
