import assert from "node:assert/strict";
import { pieces } from "../../src/enumerate/pieces.ts";
import { gridOf } from "../check/grading.ts";
import { adviceIn, classOf, scoresOf } from "../support/classes.ts";
import { zipOf } from "../support/downloads.ts";

const [RIGHT, SHORT] = [gridOf(pieces(4)), gridOf(pieces(4).drop(1))];
const sizes = [4];

Deno.test("a chosen path is the end of a path, and the closest choice decides", async () => {
  const files = {
    "Ann/a.txt": RIGHT,
    "Ann/old/a.txt": SHORT,
    "Joann/a.txt": RIGHT,
    "Joann/b.md": RIGHT,
    "Joann/b.md~": RIGHT,
    "Joann/.out/c.txt": RIGHT,
    "Joann/.out/d.txt": RIGHT,
  };
  const cases: [include: string[], exclude: string[], read: string][] = [
    [[], ["ann/A.TXT"], "Ann/old/a.txt Joann/a.txt"],
    [[], ["old/"], "Ann/a.txt Joann/a.txt"],
    [[], ["Ann\\old"], "Ann/a.txt Joann/a.txt"],
    [[], ["./Ann/a.txt", "all.zip/Joann"], "Ann/old/a.txt"],
    [["Ann/a.txt"], ["Ann", "*.txt"], "Ann/a.txt"],
    [["Joann"], ["a.txt"], "Joann/b.md"],
    [["*.md"], ["*.md", "Ann"], "Joann/a.txt"],
    [[".out/c.txt"], ["a.txt"], "Joann/.out/c.txt"],
  ];
  for (const [include, exclude, read] of cases) {
    const { marks } = await classOf(files, { sizes, include, exclude });
    const paths = marks.flatMap(({ files, skipped }) => [
      ...files,
      ...skipped.filter(({ kind }) => kind === "copy"),
    ]).map(({ path }) => path.replace("all.zip/", ""));
    assert.equal(paths.sort().join(" "), read, `+${include} -${exclude}`);
  }
  for (const path of ["nn/a.txt", "./a.txt", "all.zip", "*.pdf"]) {
    await assert.rejects(classOf(files, { include: [path] }), /matches no file or folder/, path);
  }
});

Deno.test("an excluded student has no row, unless a course system named the file", async () => {
  const files = {
    "ann.txt": RIGHT,
    "key/a.txt": RIGHT,
    "task.pdf": "%PDF",
    "cy_7_31_a.pdf": "%PDF",
  };
  assert.equal(await scoresOf(files, { sizes, exclude: ["key", "*.pdf"] }), "ann 1, cy -");
});

Deno.test("one file in the zip of an earlier attempt can be made to count", async () => {
  const files = {
    "HW_bob_attempt_2026-10-01-10-00-00_hw.zip": zipOf({ "a.txt": RIGHT, "b.txt": SHORT }),
    "HW_bob_attempt_2026-10-02-10-00-00_sorry.txt": "I forgot my name.",
  };
  const advice = adviceIn((await classOf(files, { sizes })).marks);
  assert.deepEqual(advice.include, ["HW_bob_attempt_2026-10-01-10-00-00_hw.zip/a.txt"]);
  assert.equal(await scoresOf(files, { sizes, ...advice }), "bob 1");
});

Deno.test("a loose file that the pattern for files leaves out keeps a row, and is offered", async () => {
  const [files, settings] = [{ "ann.txt": RIGHT, "bob.md": SHORT }, { sizes, files: ["*.txt"] }];
  const advice = adviceIn((await classOf(files, settings)).marks);
  assert.equal(await scoresOf(files, { ...settings, ...advice }), "ann 1, bob 0.9");
  const begun = { ...files, "bob.txt": gridOf(pieces(4).take(3)) };
  assert.equal(await scoresOf(begun, settings), "ann 1, bob -");
});

Deno.test("an offered path matches no classmate's file", async () => {
  const files = {
    "Ann/a.txt": SHORT,
    "Ann/b.txt": RIGHT,
    "ann/a.txt": SHORT,
    "Bob/Ann/a.txt": RIGHT,
  };
  const advice = adviceIn((await classOf(files, { sizes })).marks);
  assert.deepEqual(advice.exclude, ["./Ann/a.txt"]);
  assert.equal(await scoresOf(files, { sizes, ...advice }), "ann 0.9, Ann 1, Bob 1");
});
