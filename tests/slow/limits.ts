/** Input as large as the limits on reading allow, which takes seconds to make and to read. */

import assert from "node:assert/strict";
import { pieces } from "../../src/enumerate/pieces.ts";
import { readFile } from "../../src/formats/read.ts";
import { writeSet } from "../../src/formats/write.ts";
import { idOf } from "../../src/piece/notation.ts";
import { gridOf } from "../check/grading.ts";
import { classOf } from "../support/classes.ts";
import { folderWith, piecework } from "../support/cli.ts";
import { zipOf } from "../support/downloads.ts";

const BOTH = gridOf(pieces(4)) + gridOf(pieces(5));
const SHORT = gridOf(pieces(4).drop(1)) + gridOf(pieces(5));
const sizes = [4, 5];
const bytesOf = (text: string) => new TextEncoder().encode(text);

Deno.test("pieces are found after a log that fills the sample, or the limit is named", () => {
  const set = [...pieces(4)];
  const log = "one more level done\n".repeat(70_000);
  const { findings } = readFile([bytesOf(log + writeSet(set, "art", "one-sided"))]);
  const read = [...findings].filter(({ kind }) => kind === "valid" || kind === "invalid");
  assert.deepEqual(
    read.map((finding) => finding.kind === "valid" && idOf(finding.piece)),
    set.map(idOf),
  );
  const endless = function* () {
    for (const chunk = bytesOf(`${"still at work ".repeat(500)}\n`);;) yield chunk;
  };
  assert.throws(() => readFile(endless()), /limit of 64 million characters/);
});

Deno.test("a student past a limit costs nobody else a mark", async () => {
  const many = (count: number) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`.git/${i}`, ""]));
  const zip = zipOf({
    "a.zip": zipOf({ ...many(49_995), "p.txt": BOTH }),
    "b/log.txt": "log",
    "b/p.txt": BOTH,
    "c.zip": zipOf({ ...many(10), "p.txt": SHORT }),
  });
  // The unpacked size is 22 bytes before a file's name in the zip's directory.
  const at = new TextDecoder("latin1").decode(zip).lastIndexOf("b/log.txt") - 22;
  new DataView(zip.buffer).setUint32(at, 1.1e9, true);
  const { marks: [a, b, c] } = await classOf(zip, { sizes });
  assert.deepEqual([a.score, c.score], [1, 0.9]);
  assert.match(b.error, /^log\.txt: .*limit of 1 GiB.*Without log\.txt the score is 1\.0/);
});

Deno.test("a zip of too many entries is refused before it is unpacked", async () => {
  const many = zipOf(Object.fromEntries(Array.from({ length: 50_001 }, (_, i) => [`${i}/`, ""])));
  using folder = folderWith({ "many.zip": many });
  const { stdout } = await piecework(["check", "many.zip", "--report", "json"], {
    cwd: folder.path,
  });
  assert.match(JSON.parse(stdout)[0].error, /limit of 50,000 entries/);
});
