import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { posixTest, shell } from "../../support/cli.ts";
import { snapshot } from "../../support/files.ts";
import { project } from "../../support/project.ts";

const TABLE =
  '[{"name": "Cup", "shape": ["#.#", "###"]}, {"name": "Tack", "shape": ["###", ".#."]}]';

Deno.test("an export that no build would write is set aside once, and then stops the build", async () => {
  for (const name of ["out/exports/pieces-5.json", "out/exports/set.json"]) {
    using folder = project({ "t.json": TABLE, [name]: "mine" });
    await folder.run("list 4 -o out/exports/pieces-4.txt");
    const build = () => folder.run("build --pages none --pieces t.json");
    assert.match((await build()).stderr, /Renamed .*json to .*json\.orig/);
    assert.equal(folder.read(`${name}.orig`), "mine");
    assert.equal((await folder.run("build --check --pieces t.json")).code, 0);

    folder.write(name, JSON.stringify(JSON.parse(folder.read(name)), null, 2));
    const before = snapshot(folder.path);
    const { code, stderr } = await build();
    assert.match(stderr, /\.orig is there too/);
    assert.deepEqual([code, snapshot(folder.path)], [2, before]);
  }
});

Deno.test("a file that one build keeps as the user's own is not lost to the next", async () => {
  using folder = project({});
  Deno.mkdirSync(join(folder.path, "out", "exports"), { recursive: true });
  await folder.run("list 5 --equivalence free -o out/exports/pieces-5.txt");
  const mine = folder.read("out/exports/pieces-5.txt");
  assert.match((await folder.run("build --pages none --sizes 4")).stderr, /Kept .*pieces-5\.txt/);
  await folder.run("build --pages none --sizes 4-5");
  assert.equal(folder.read("out/exports/pieces-5.txt.orig"), mine);
});

Deno.test("a set.json of the user's own does not trouble a build of whole sizes", async () => {
  using folder = project({ "out/exports/set.json": '{"mine": true}' });
  await folder.run("build --pages none --sizes 4");
  assert.equal((await folder.run("build --check --sizes 4")).code, 0);
  assert.equal(folder.read("out/exports/set.json"), '{"mine": true}');
});

posixTest("an input is never replaced, whichever way a link runs", async () => {
  const links = [
    "ln -s ../../t/a.json out/exports/pieces-5.json",
    "ln t/a.json out/exports/set.json",
    "mv t/a.json out/exports/pieces-4.json && ln -s ../out/exports/pieces-4.json t/a.json",
    "rmdir out/exports && mv t/a.json t/set.json && ln -s ../t out/exports",
  ];
  for (const link of links) {
    using folder = project({ "t/a.json": TABLE });
    await shell(`mkdir -p out/exports && ${link}`, folder.path);
    const before = snapshot(folder.path);
    const { code, stderr } = await folder.run("build --pages none --pieces t");
    assert.match(stderr, /will not replace .* is read|among the exports/, link);
    assert.deepEqual([code, snapshot(folder.path)], [2, before]);
  }
});

posixTest("a build that fails puts back the exports that it set aside", async () => {
  using folder = project({ "out/exports/pieces-4.txt": "mine" });
  Deno.symlinkSync("no/such/folder", join(folder.path, "out", "index.html"));
  assert.equal((await folder.run("build --sizes 4 --pages gems")).code, 2);
  assert.deepEqual([...snapshot(folder.path).values()], ["mine"]);
});

Deno.test("a project that is its own folder of pieces builds again and again", async () => {
  for (const rest of ['"pieces": "."', '"pieces": ".", "out": "."', '"pieces": "**/*.json"']) {
    using folder = project({ "t.json": TABLE, "piecework.json": `{${rest}, "pages": "stack"}` });
    await folder.run("build");
    const { stderr } = await folder.run("build");
    assert.match(
      stderr,
      /^Read the .*\nPieces built: 1 of size 4, 1 of size 5\.\nThe exports are unchanged/,
    );
  }
});

posixTest(
  "~ in a setting is the home folder, and init writes a line that git matches",
  async () => {
    using folder = project({ "piecework.json": '{"out": "~/site", "sizes": 4, "pages": []}' });
    // Deno's own packages lie under the real home folder.
    const cache =
      'DENO_DIR="${DENO_DIR:-$(deno info --json | sed -n \'s/.*"denoDir": "\\(.*\\)",/\\1/p\')}"';
    await shell(`export ${cache} HOME="$PWD/home"; pw build`, folder.path);
    assert.ok(existsSync(join(folder.path, "home", "site", "exports")));
    assert.ok(!existsSync(join(folder.path, "~")));

    using other = project({});
    await other.run("init --out 11");
    assert.equal(other.read(".gitattributes"), "11/exports/** -text\n");
  },
);

Deno.test("--check of a site for students checks its page, and minds a .orig", async () => {
  using folder = project({ "out/notes.txt": "" });
  const check = async (sizes = 5) => {
    const { code, stdout } = await folder.run(`build --check --pages check --sizes ${sizes}`);
    return code === 0 ? "fine" : stdout;
  };
  assert.match(await check(), /check\.html: missing/);
  await folder.run("build --pages check,exports --sizes 5");
  Deno.removeSync(join(folder.path, "out", "exports"), { recursive: true });
  assert.match(await check(), /check\.html: changed.*shows the missing pieces/);
  const script = () => Deno.readTextFileSync(join(folder.path, "out", "assets", "check.js"));
  assert.match(script(), /#roster/);
  await folder.run("build --pages check --sizes 5");
  assert.doesNotMatch(script(), /#roster/);
  assert.equal(await check(), "fine");
  assert.match(await check(6), /check\.html: changed.*another set/);
  folder.write("out/exports/pieces-5.txt.orig", "1");
  assert.match(await check(), /pieces-5\.txt\.orig: stale/);
});
