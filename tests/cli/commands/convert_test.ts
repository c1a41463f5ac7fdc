import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { gzipSync, zipSync } from "fflate";
import { pieces } from "../../../src/enumerate/pieces.ts";
import { type Format, writePieces, writeSet } from "../../../src/formats/write.ts";
import { seeded } from "../../../src/games/random.ts";
import { gridOf } from "../../check/grading.ts";
import { scrambled } from "../../formats/spellings.ts";
import { folderWith, piecework, posixTest, shell } from "../../support/cli.ts";

const SET = [...pieces(4)];
const FOUR = gridOf(SET);
const FIXED = gridOf(pieces(5, { equivalence: "fixed" }));
const exported = (format: Format) => writeSet(SET, format, "one-sided");
const WITH_FLIPS = [
  ...writePieces(SET.map((piece, i) => ({ piece, number: i + 1 })), "json", {
    equivalence: "one-sided",
    flips: true,
  }),
].join("");
const HISTORY =
  `head 1.1;\naccess;\n\n1.1\ndate 2009.09.27; author a; state Exp;\n\ndesc\n@@\n\n1.1\nlog\n@First\n@\ntext\n@${FOUR}@\n`;

/** Converts a file onto itself, and gives what it then holds. */
async function convertInPlace(data: string | Uint8Array, flags: string) {
  using folder = folderWith({ file: data });
  const args = ["convert", "file", "-o", "file", "--format", ...flags.split(" ")];
  const result = await piecework(args, { cwd: folder.path });
  return { ...result, after: Buffer.from(Deno.readFileSync(join(folder.path, "file"))) };
}

const LOSSES: Record<string, [data: string | Uint8Array, flags: string, why: RegExp]> = {
  "a zip": [zipSync({ "4.txt": Buffer.from(FOUR) }), "grid", /zip file/],
  "a gzip file": [gzipSync(Buffer.from(FOUR)), "grid", /gzip file/],
  "a CVS history": [HISTORY, "grid", /CVS file/],
  "an invalid entry": [`${FOUR}0110\n`, "art", /line 8 is not a piece/],
  "a title": [`Tetrominoes\n${FOUR}`, "art", /"Tetrominoes"/],
  "a comment": [FOUR.replace("\n", "  # the long one\n"), "art", /the long one/],
  "a comment on a row": ["## // mine\n##\n", "art", /mine/],
  "a column of numbers": [FOUR.replaceAll("\n", ",42\n"), "art", /,42/],
  "a setting": ['{"pieces": ["11-11", "111-010"], "speed": 3}', "art", /speed/],
  "a declaration": ['export const pieces = ["11-11", "111-010"];', "art", /export const/],
  "names as keys": ['{"Cup": "101-111", "Box": "11-11"}', "grid", /"Cup"/],
  "the numbers of colours": ["[[[2,2],[2,2]], [[3,3,3],[0,3,0]]]", "json", /2, 2/],
  "coloured squares": ["🟥🟥\n🟥🟥\n\n🟦🟦🟦\n⬜🟦⬜\n", "art", /🟥/],
  "a name and a colour": [
    '[{"name": "Box", "id": "11-11", "colour": "red"}]',
    "grid",
    /fields "name" and "colour"/,
  ],
  "a pivot of one's own": [
    exported("json").replace(/"pivot":\[.*?\]/, '"pivot":[9,9]'),
    "json",
    /field "pivot"/,
  ],
  "flips": [WITH_FLIPS, "json", /field "flips"/],
  "the pieces, in SVG": [FOUR, "svg", /could not be read back/],
  "fixed pieces": [FIXED, "grid --normalize", /45 of its 63 entries/],
  "a duplicate": [FOUR + gridOf(SET.slice(-1)), "grid --normalize", /1 of its 8 entries/],
  "a mirror image": [gridOf(SET.slice(-1)), "grid --normalize --equivalence free", /mirror image/],
};

for (const [name, [data, flags, why]] of Object.entries(LOSSES)) {
  Deno.test(`convert onto its input will not lose ${name}`, async () => {
    const { code, stderr, after } = await convertInPlace(data, flags);
    assert.equal(code, 2);
    assert.match(stderr, why);
    assert.match(stderr, /will not replace file.*write to another file/);
    assert.deepEqual(after, Buffer.from(data));
  });
}

const WHOLE: Record<string, [data: string, flags: string, after: string]> = {
  "numbered lines": [
    SET.map((p, i) => `${i + 1}: ${gridOf([p])}`).join("\n"),
    "art",
    exported("art"),
  ],
  "turned and shuffled pieces": [
    gridOf(scrambled(SET, seeded("convert"))),
    "grid --normalize",
    FOUR,
  ],
  "the export's own fields": [exported("json"), "art", exported("art")],
  "the names of other rules": [writeSet(SET, "json", "free"), "jsonl", exported("jsonl")],
  "flips under --flips": [WITH_FLIPS, "json --flips", WITH_FLIPS],
  "fixed pieces under their rules": [FIXED, "grid --normalize --equivalence fixed", FIXED],
  "duplicates that are kept": [FOUR + FOUR, "grid", FOUR + FOUR],
  "a bare matrix": ['{"pieces": [{"matrix": [[1,1],[1,1]]}]}', "art", "##\n##\n"],
};

for (const [name, [data, flags, expected]] of Object.entries(WHOLE)) {
  Deno.test(`convert may replace its input: ${name}`, async () => {
    const { code, stderr, after } = await convertInPlace(data, flags);
    assert.deepEqual([code, stderr, after.toString()], [0, "", expected]);
  });
}

posixTest("convert knows its input by any name", async () => {
  using folder = folderWith({ "in/4.txt": FOUR });
  await shell("ln -s in/4.txt link; ln in/4.txt hard", folder.path);
  const lines = [
    "link -o in/4.txt",
    "in/4.txt -o link",
    "hard -o in/../in/4.txt",
    "- -o link <hard",
    "in -o hard",
  ];
  await Promise.all(lines.map(async (line) => {
    const { stderr } = await shell(`pw convert --format svg ${line}`, folder.path);
    assert.match(stderr, /will not replace/, line);
  }));
  assert.equal(Deno.readTextFileSync(join(folder.path, "in/4.txt")), FOUR);
});

Deno.test("convert names the fields and keys that it leaves out", async () => {
  const input =
    '{"Cup": {"id": "101-111", "name": "U", "size": 5, "colour": "red"}, "Box": {"id": "11-11", "name": "Crate"}}';
  const { code, stderr } = await piecework(["convert", "-", "--format", "json"], { input });
  assert.equal(code, 0);
  assert.match(stderr, /names.*"Box".*\n.*left out the field "colour"/);
});
