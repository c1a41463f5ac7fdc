import assert from "node:assert/strict";
import { join } from "node:path";
import { pieces } from "../../../src/enumerate/pieces.ts";
import { gridOf } from "../../check/grading.ts";
import { folderWith, posixTest, shell } from "../../support/cli.ts";
import { snapshot } from "../../support/files.ts";

const FOUR = gridOf(pieces(4));

posixTest("-o never replaces a file that was read, by any way to it", async () => {
  using folder = folderWith({
    "a/4.txt": FOUR,
    "a/notes.txt": "Done.\n",
    "b/5.txt": gridOf(pieces(5)),
  });
  await shell("ln -s a/4.txt link; ln a/4.txt hard; ln -s ../a/4.txt b/4.txt", folder.path);
  const before = snapshot(folder.path);
  await Promise.all([
    "check a/4.txt -o ./a/4.txt",
    "check a -o a/4.txt",
    "check a -o a/notes.txt",
    "check a -o link",
    "check link -o a/4.txt",
    "check hard -o a/4.txt",
    "check b -o a/4.txt",
    "check - -o a/4.txt <a/4.txt",
    "convert a --format art -o a/4.txt",
  ].map(async (line) => {
    const { code, stderr } = await shell(`pw ${line}`, folder.path);
    assert.equal(code, 2, line);
    assert.match(stderr, /write to another file/);
  }));
  assert.deepEqual(snapshot(folder.path), before);
});

posixTest("-o with a name for stdout or stderr appends to a log", async () => {
  using folder = folderWith({ "log": "old\n" });
  const names = [
    "-",
    "/dev/stdout",
    "/dev/./fd/1",
    "/proc/self/fd/1",
    "/dev/stderr",
    "/dev/fd/2",
    "link",
  ];
  const lines = names.map((name) => `pw list 1 -o ${name} >>log 2>>log`);
  await shell(["ln -s /dev/stdout link", ...lines].join("; "), folder.path);
  assert.equal(
    Deno.readTextFileSync(join(folder.path, "log")),
    `old\n${"1\n".repeat(names.length)}`,
  );
});

posixTest("a reader that stops early does not change the exit status", async () => {
  using folder = folderWith({
    "4.txt": FOUR,
    "9.txt": gridOf(pieces(9)),
    "twice.txt": gridOf(pieces(9)).repeat(2),
  });
  const statuses = {
    "check twice.txt --all": 1,
    "diff 4.txt 9.txt --all": 1,
    "convert twice.txt --format json --normalize": 1,
    "list 12": 0,
  };
  for (const [line, status] of Object.entries(statuses)) {
    await shell(`{ pw ${line} 2>&1; echo $? >status; } | head -1`, folder.path);
    assert.equal(Deno.readTextFileSync(join(folder.path, "status")), `${status}\n`, line);
  }
});
