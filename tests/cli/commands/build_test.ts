import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pieces } from "../../../src/enumerate/pieces.ts";
import { encode, idOf } from "../../../src/piece/notation.ts";
import { exportPaths } from "../../../src/site/exports.ts";
import { folderWith, piecework, posixTest, ROOT, scratchFolder, start } from "../../support/cli.ts";
import { snapshot } from "../../support/files.ts";
import { DIGESTS } from "../../support/reference.ts";

const build = (folder: string, ...flags: string[]) =>
  piecework(["build", "--out", folder, ...flags]);
const exportsIn = (folder: string) => [...snapshot(`${folder}/exports`).keys()];

const faultsIn = (stdout: string) => stdout.match(/[\w .-]+: (missing|stale|changed)/g) ?? [];
const toCrlf = (text: string) => text.replaceAll("\n", "\r\n");

function edit(path: string, change: (text: string) => string) {
  Deno.writeTextFileSync(path, change(Deno.readTextFileSync(path)));
}

Deno.test("two builds from different folders give identical bytes, with the reference exports", async () => {
  using first = scratchFolder();
  using second = scratchFolder();
  await build(`${first.path}/out`);
  await start(["build"], { cwd: second.path }).output();
  const files = snapshot(first.path);
  assert.deepEqual(snapshot(second.path), files);
  for (const size of [4, 5, 6, 7]) {
    const { sha256, pieces } = DIGESTS.find((digest) => digest.size === size)!;
    assert.equal(
      createHash("sha256").update(files.get(join("out", "exports", `pieces-${size}.txt`))!).digest(
        "hex",
      ),
      sha256,
    );
    assert.equal(
      JSON.parse(files.get(join("out", "exports", `pieces-${size}.json`))!).length,
      pieces,
    );
  }
});

Deno.test("--check names each drift and writes nothing; a build then mends it", async () => {
  using folder = scratchFolder();
  const at = (name: string) => `${folder.path}/exports/pieces-${name}`;
  await build(folder.path);
  assert.equal((await build(folder.path, "--check")).code, 0);
  edit(at("4.txt"), (text) => text.replace("1100110000000000", "1111000000000000"));
  edit(at("4.json"), (text) => text.replace('"perimeter":8', '"perimeter":9'));
  edit(at("5.txt"), (text) => text.replaceAll("\n", " \n"));
  Deno.removeSync(at("5.json"));
  edit(at("6.txt"), (text) => text.split(/(?<=\n)/).reverse().join(""));
  const before = snapshot(folder.path);

  const { code, stdout } = await build(folder.path, "--check", "--sizes", "4-6");
  assert.equal(code, 1);
  for (
    const expected of [
      /4.txt: changed\s+Missing from the file \(1\)\s+## +Line 2\s+## +11-11\s+Not in a fresh.*\s+#### /,
      /4.json: changed[^/]*11-11: perimeter[\s#]+8 in a fresh export\s+9 in the file/,
      /5.txt: changed\n.*other spacing/,
      /5.json: missing/,
      /6.txt: changed\n.*another order/,
      /7.txt: stale/,
    ]
  ) assert.match(stdout, expected);
  assert.deepEqual(snapshot(folder.path), before);

  await build(folder.path, "--sizes", "4-6");
  assert.equal((await build(folder.path, "--check", "--sizes", "4-6")).code, 0);
});

Deno.test("--check names the flags under which the exports are exact, and advises no rebuild", async () => {
  using folder = scratchFolder();
  await build(folder.path, "--sizes", "3-7", "--equivalence", "free", "--pages", "none");
  const line = "The exports are exact for another set: add --sizes 3-7 --equivalence free.";
  assert.deepEqual(await build(folder.path, "--check"), {
    code: 1,
    stdout: "",
    stderr: `${line}\n`,
  });
  const { stdout } = await build(folder.path, "--check", "--report", "markdown");
  assert.ok(stdout.startsWith(`## ❌ ${line}\n`));
});

Deno.test("--check names the files of a deleted size, and never advises fewer sizes", async () => {
  for (const equivalence of ["one-sided", "free"]) {
    using folder = scratchFolder();
    await build(folder.path, "--sizes", "3-6", "--equivalence", equivalence, "--pages", "none");
    const { code, stdout, stderr } = await build(folder.path, "--check");
    assert.equal(code, 1);
    assert.deepEqual(faultsIn(stdout), [
      "pieces-7.txt: missing",
      "pieces-7.json: missing",
      "pieces-3.json: stale",
      "pieces-3.txt: stale",
    ]);
    assert.doesNotMatch(stderr, /--sizes/);
    assert.match(stderr, equivalence === "free" ? /add --equivalence free\./ : /Build without/);
  }
});

Deno.test("--check fails on any stray file that is named like an export, and on no other", async () => {
  const strays = ["pieces-0.txt", "pieces-04.json", "pieces-4 copy.txt", "pieces-11.txt"];
  const others = ["README.md", ".gitattributes", "pieces-4.svg"];
  using folder = folderWith(
    Object.fromEntries([...strays, ...others].map((name) => [`exports/${name}`, "mine"])),
  );
  const built = await build(folder.path, "--sizes", "4", "--pages", "none");
  assert.equal(built.stderr.match(/^Kept .* fails --check/gm)?.length, strays.length);
  const { code, stdout, stderr } = await build(folder.path, "--sizes", "4", "--check");
  assert.equal(code, 1);
  assert.deepEqual(faultsIn(stdout).sort(), strays.map((name) => `${name}: stale`).sort());
  assert.match(stderr, /remove the stale files/);
  for (const name of strays) Deno.removeSync(join(folder.path, "exports", name));
  assert.equal((await build(folder.path, "--sizes", "4", "--check")).code, 0);
});

Deno.test("line ends alone are no drift and no edit, and hide neither", async () => {
  using folder = scratchFolder();
  const exportsOnly = (...flags: string[]) => build(folder.path, "--pages", "none", ...flags);
  await exportsOnly("--sizes", "4-5");
  const fresh = snapshot(folder.path);
  for (const name of fresh.keys()) edit(join(folder.path, name), toCrlf);
  assert.equal((await exportsOnly("--sizes", "4-5", "--check")).code, 0);
  assert.match((await exportsOnly("--sizes", "4", "--check")).stderr, /add --sizes 4-5\./);

  edit(`${folder.path}/exports/pieces-4.txt`, (text) => text.replace(/.*\r\n/, ""));
  const { stdout } = await exportsOnly("--sizes", "4-5", "--check");
  assert.deepEqual(faultsIn(stdout), ["pieces-4.txt: changed"]);
  assert.equal((await exportsOnly("--sizes", "4")).code, 0);
  Deno.removeSync(`${folder.path}/exports/pieces-4.txt.orig`);
  assert.deepEqual([...snapshot(folder.path)], [...fresh].filter(([name]) => name.includes("-4")));
});

Deno.test("a site for students keeps nothing of a full build, and no file of it lists the pieces", async () => {
  using folder = scratchFolder();
  const forStudents = (...flags: string[]) =>
    build(folder.path, "--pages", "how,check,stack,gems", ...flags);
  assert.equal((await build(`${folder.path}/misspelt`, "--pages", "check", "--check")).code, 2);
  await build(folder.path);
  for (const name of snapshot(folder.path).keys()) edit(join(folder.path, name), toCrlf);
  Deno.removeSync(`${folder.path}/exports/pieces-7.json`);
  const before = await forStudents("--check");
  assert.equal(before.code, 1);
  assert.match(before.stdout, /pieces-7.txt: stale[^]*pack.html: stale[^]*index.js: stale/);

  assert.match((await forStudents()).stderr, /^stack.html shows whole sets/m);
  assert.ok(!existsSync(join(folder.path, "exports")));
  assert.equal((await forStudents("--check")).code, 0);
  assert.match((await build(folder.path, "--check")).stderr, /for students, give its --pages\.\n$/);
  const answer = [...pieces(7)];
  for (const [name, text] of snapshot(folder.path)) {
    const given = answer.filter((one) => text.includes(encode(one)) || text.includes(idOf(one)));
    // The explanation and the games have a few pieces as examples.
    assert.ok(given.length < answer.length / 10, `${name} has ${given.length} pieces`);
  }
});

Deno.test("an edited export stays on a site for students, and both a build and --check name it", async () => {
  using folder = scratchFolder();
  await build(folder.path, "--sizes", "4", "--pages", "none");
  edit(`${folder.path}/exports/pieces-4.txt`, (text) => `${text}my note\n`);
  const { stderr } = await build(folder.path, "--pages", "check");
  assert.match(stderr, /^Kept .*pieces-4.txt.*give the answer away/m);
  assert.deepEqual(exportsIn(folder.path), ["pieces-4.txt"]);
  const { code, stdout } = await build(folder.path, "--pages", "check", "--check");
  assert.deepEqual([code, faultsIn(stdout)], [1, ["pieces-4.txt: stale"]]);
});

Deno.test("--pages has the exports written unless it names check without index or exports", async () => {
  for (const pages of ["check,exports", "index,check", "exports", "gems"]) {
    using folder = scratchFolder();
    await build(folder.path, "--sizes", "4", "--pages", pages);
    assert.deepEqual(exportsIn(folder.path), ["pieces-4.json", "pieces-4.txt"], pages);
    assert.equal((await build(folder.path, "--sizes", "4", "--pages", pages, "--check")).code, 0);
  }
});

Deno.test("--pages removes the pages that are no longer wanted, and no link leads to them", async () => {
  using folder = scratchFolder();
  await build(folder.path, "--sizes", "4");
  for (const pages of ["index", "how,gems", "stack,check"]) {
    assert.equal((await build(folder.path, "--sizes", "4", "--pages", pages)).code, 0);
    const files = [...snapshot(folder.path).keys()].filter((name) => name.endsWith(".html"));
    assert.deepEqual(
      files.sort(),
      [...new Set(["index", ...pages.split(",")])].sort().map((name) => `${name}.html`),
    );
    for (const file of files) {
      const links = Deno.readTextFileSync(join(folder.path, file)).match(/\b[a-z]+\.html\b/g) ?? [];
      assert.deepEqual(links.filter((link) => !files.includes(link)), [], `${file} of ${pages}`);
    }
  }
  assert.match(
    (await build(folder.path, "--pages", "games")).stderr,
    /is no page.*choices are index,/,
  );
});

Deno.test("--pages none leaves the exports alone in the folder, and starts no bundler", async () => {
  using folder = scratchFolder();
  await build(folder.path, "--sizes", "4", "--pages", "how");
  const main = join(ROOT, "src", "cli", "main.ts");
  const { code } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-RWE", "--deny-run", main, "build", "--pages", "none", "--out", folder.path],
  }).output();
  assert.equal(code, 0);
  assert.deepEqual(
    [...snapshot(folder.path).keys()],
    [4, 5, 6, 7].flatMap(exportPaths).map((path) => join(path)).sort(),
  );
  assert.equal((await build(folder.path, "--check")).code, 0);
  assert.match((await build(folder.path, "--pages", "none,how")).stderr, /or none alone/);
});

Deno.test("a build removes the drafts that a killed one left, and no other hidden file", async () => {
  const end = `${crypto.randomUUID()}.tmp`;
  const others = [`.notes.txt.${end}`, ".index.html.old.tmp", `exports/.pieces-25.txt.${end}`];
  const drafts = [`.index.html.${end}`, `assets/.gems.js.${end}`, `exports/.pieces-9.json.${end}`];
  using folder = folderWith(Object.fromEntries([...others, ...drafts].map((name) => [name, "x"])));
  const hidden = () => [...snapshot(folder.path).keys()].filter((name) => name.endsWith(".tmp"));
  await build(folder.path, "--check");
  assert.equal(hidden().length, 6);
  assert.equal((await build(folder.path, "--sizes", "4", "--pages", "none")).code, 0);
  assert.deepEqual(hidden(), others.map((name) => join(name)).sort());
});

posixTest("saving a site spares the drafts of a build that is still writing", async () => {
  const draft = `.index.html.${crypto.randomUUID()}.tmp`;
  using folder = folderWith({ [draft]: "x" });
  const other = Deno.openSync(folder.path);
  other.lockSync(true);
  const waiting = build(folder.path, "--sizes", "4", "--pages", "none");
  // A build that starts later, into a folder of its own, shows that this one has had time to end.
  using elsewhere = scratchFolder();
  await build(elsewhere.path, "--sizes", "4", "--pages", "how");
  const meanwhile = [...snapshot(folder.path).keys()];
  other.close();
  assert.equal((await waiting).code, 0);
  assert.deepEqual(meanwhile, [draft]);
});

Deno.test("a build removes what earlier builds wrote under any rules, and nothing else", async () => {
  using folder = scratchFolder();
  await build(folder.path, "--sizes", "3-5", "--equivalence", "free");
  edit(`${folder.path}/exports/pieces-5.txt`, (text) => `${text}my note\n`);
  const others = ["notes.txt", "assets/mine.css", "exports/pieces-9.txt", "exports/pieces-12.txt"];
  for (const name of others) Deno.writeTextFileSync(`${folder.path}/${name}`, "mine");
  assert.equal((await build(folder.path, "--sizes", "3")).code, 0);
  assert.deepEqual(
    exportsIn(folder.path).join(" ").replaceAll("pieces-", ""),
    "12.txt 3.json 3.txt 5.json 5.txt 9.txt",
  );
  for (const name of others) assert.equal(Deno.readTextFileSync(`${folder.path}/${name}`), "mine");
});

Deno.test("a build refuses to replace somebody else's file, and then changes nothing", async () => {
  for (const name of ["index.html", "assets/pack.js"]) {
    using folder = scratchFolder();
    Deno.mkdirSync(`${folder.path}/assets`);
    Deno.writeTextFileSync(`${folder.path}/${name}`, "mine");
    const { code, stderr } = await build(folder.path, "--sizes", "4");
    assert.equal(code, 2);
    assert.match(stderr, /is in the way, and no build wrote it/);
    assert.deepEqual([...snapshot(folder.path)], [[join(name), "mine"]]);
  }
});

posixTest("a build that fails part of the way leaves the folder as it was", async () => {
  using folder = scratchFolder();
  await build(folder.path, "--sizes", "4");
  Deno.removeSync(`${folder.path}/index.html`);
  Deno.symlinkSync("no/such/folder", `${folder.path}/index.html`);
  const before = snapshot(folder.path);
  const { code, stderr } = await build(folder.path, "--sizes", "4-5", "--equivalence", "free");
  assert.equal(code, 2);
  assert.match(stderr, /^piecework: cannot write .*index.html: No such file or directory\n$/);
  assert.deepEqual(snapshot(folder.path), before);
});

Deno.test("the scripts of the games stay small, whatever other pages use", async () => {
  using folder = scratchFolder();
  await build(folder.path, "--sizes", "4", "--pages", "stack,gems");
  const limits = { "gems.js": 45_000, "stack.js": 130_000 };
  for (const [name, limit] of Object.entries(limits)) {
    const { size } = Deno.statSync(join(folder.path, "assets", name));
    assert.ok(size <= limit, `${name} has ${size} bytes`);
  }
});
