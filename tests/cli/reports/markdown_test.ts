import assert from "node:assert/strict";
import { pieces } from "../../../src/enumerate/pieces.ts";
import { writeSet } from "../../../src/formats/write.ts";
import { gridOf } from "../../check/grading.ts";
import { folderWith, piecework, posixTest } from "../../support/cli.ts";

/** What is left of a report without its code blocks and code spans. */
const outsideCode = (text: string) => text.replace(/(`+)(?!`)[^]*?(?<!`)\1(?!`)/g, "");

posixTest(
  "a Markdown report starts with its verdict, and keeps names and contents in code",
  async () => {
    const name = "`<img src=x>` @all [a](b).txt";
    using folder = folderWith({
      [name]: `\`\`\`\`</details><img src=x>\n${gridOf([...pieces(6)].slice(9))}0<img src=x>1\n`,
      "b.txt": gridOf(pieces(6)),
    });
    for (const command of ["check", "diff"]) {
      const { code, stdout } = await piecework([command, name, "b.txt", "--report", "markdown"], {
        cwd: folder.path,
      });
      assert.equal(code, 1);
      assert.match(stdout, stdout.includes("in both") ? /^## \d/ : /^## ❌ /);
      assert.match(stdout, /<details><summary>.*\(9\)<\/summary>\n\n```text\n +#/);
      assert.ok(stdout.includes(name));
      assert.doesNotMatch(outsideCode(stdout), /img|@all|\(b\)/);
    }
  },
);

Deno.test("a Markdown report of many faults stays under 60 KB", async () => {
  const few = gridOf([...pieces(8)].slice(0, 300));
  using folder = folderWith(
    Object.fromEntries(Array.from({ length: 60 }, (_, i) => [`${i}.txt`, few])),
  );
  const { stdout } = await piecework("check . --class --all --report markdown".split(" "), {
    cwd: folder.path,
  });
  assert.ok(new TextEncoder().encode(stdout).length < 60_000);
  assert.match(
    stdout,
    /^## ❌ 60 submissions: 60 faulty\.[^]*more, left out for length\.\n\n<!-- .* -->\n$/,
  );
});

Deno.test("diff names a field that differs, with both values, and keeps status 0", async () => {
  const json = writeSet([...pieces(4)], "json", "one-sided");
  using folder = folderWith({
    "a.json": json,
    "b.json": json.replace('"name":"O"', '"name":"Box"'),
  });
  const diff = (...flags: string[]) =>
    piecework(["diff", "a.json", "b.json", ...flags], { cwd: folder.path });
  const { code, stdout } = await diff();
  assert.equal(code, 0);
  assert.match(
    stdout,
    /^Both hold the same 7 pieces, but 1 field differs\.[^]*"O" in a\.json\s+.*"Box" in b\.json/,
  );
  const report = JSON.parse((await diff("--report", "json")).stdout);
  assert.deepEqual([report.status, report.shared], ["same", 7]);
  assert.deepEqual(report.fields, [{ id: "11-11", field: "name", a: '"O"', b: '"Box"' }]);
});
