import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { gzipSync, strToU8, zipSync } from "fflate";
import { classCsvReport } from "../../../src/check/report/csv.ts";
import { pieces } from "../../../src/enumerate/pieces.ts";
import { writeSet } from "../../../src/formats/write.ts";
import { completeRules } from "../../../src/piece/rules.ts";
import { adviceIn, classOf, scoresOf, within } from "../../support/classes.ts";
import { type Files, zipOf } from "../../support/downloads.ts";
import { gridOf } from "../grading.ts";

const [FOUR, FIVE] = [gridOf(pieces(4)), gridOf(pieces(5))];
const RIGHT = { "pieces4.txt": FOUR, "pieces5.txt": FIVE };
const OLD = gridOf(pieces(5).drop(3));
const DRAWN = writeSet([...pieces(5)], "art", "one-sided");
const sizes = [4, 5];

const ANN = "Ann_1_assignsubmission_file_";
const PDF = "%PDF-1.4\n";

async function markFor(files: Files, settings = {}) {
  return (await classOf(within(ANN, files), { sizes, ...settings })).marks[0];
}

/** The advice for a mark that must be withheld, such as `+a.md -b.txt`, and the score after it. */
async function settled(files: Files, settings = {}) {
  const mark = await markFor(files, settings);
  assert.ok("error" in mark, `${Object.keys(files)} scores ${mark.score}`);
  const advice = adviceIn([mark]);
  const { score } = await markFor(files, { ...settings, ...advice });
  const ticks = [...advice.include.map((p) => `+${p}`), ...advice.exclude.map((p) => `-${p}`)];
  return `${ticks.join(" ").replaceAll(`${ANN}/`, "")}: ${score}`;
}

Deno.test("a leftover that overlaps withholds the mark, until the files are stated", async () => {
  const files = { ...RIGHT, "old5.txt": OLD };
  const { error, remedies } = await markFor(files);
  assert.match(error, /^old5\.txt and pieces5\.txt hold some of the same pieces.* 0\.0$/);
  assert.deepEqual(remedies, [{ exclude: [`${ANN}/old5.txt`] }]);

  const chosen = await markFor(files, { files: ["PIECES?.txt"] });
  assert.deepEqual([chosen.score, chosen.skipped.map(({ path }) => chosen.names.get(path))], [1, [
    "old5.txt",
  ]]);
  assert.ok("error" in await markFor(files, { files: ["*.txt"] }));
  assert.equal((await markFor(files, { files: Object.keys(files) })).score, 0);
  const twice = { ...RIGHT, "old/pieces5.txt": OLD };
  assert.ok("error" in await markFor(twice, { files: Object.keys(RIGHT) }));
  const ticks = new Map([["all.zip/Ann_1_assignsubmission_file_/old5.txt", false]]);
  assert.equal((await markFor(files, { ticks })).score, 1);
});

Deno.test("a guess at copies or notes that changes the mark withholds it", async () => {
  const faultyCopy = await markFor({ ...RIGHT, "try.txt": FIVE + FIVE.slice(0, 26) });
  assert.match(faultyCopy.error, /^try\.txt and pieces5\.txt hold some/);
  const notes = `I found these two by hand:\n${gridOf(pieces(5).take(2))}`;
  const files = { "a.txt": FOUR + gridOf(pieces(5).drop(2)), "extra.txt": notes };
  assert.equal(await settled(files), "+extra.txt: 1");
  assert.equal((await markFor(files, { files: ["*"] })).score, 1);
});

Deno.test("faults that no choice of files removes are simply marked", async () => {
  const short = [...pieces(5)].slice(2);
  const files = {
    "4.txt": FOUR,
    "5.txt": gridOf(short),
    "5.json": writeSet(short, "json", "one-sided"),
  };
  assert.equal((await markFor(files)).score, 0.8);
  const others = Object.fromEntries([1, 2, 3, 6, 7].map((n) => [`${n}.txt`, gridOf(pieces(n))]));
  assert.equal((await markFor({ ...files, ...others })).score, 0.8);
});

Deno.test("what cannot be opened withholds the mark, unless it is left out and no size is absent", async () => {
  const damaged = zipOf({ "a.py": "print(1)" }).subarray(0, 40);
  assert.match(
    (await markFor({ ...RIGHT, "src.zip": damaged })).error,
    /^src\.zip: .*damaged.*score is 1\.0/,
  );
  const files = ["pieces*"];
  assert.equal((await markFor({ ...RIGHT, "src.zip": damaged }, { files })).score, 1);
  const half = { "pieces4.txt": FOUR };
  assert.match(
    (await markFor({ ...half, "src.zip": damaged }, { files })).error,
    /src\.zip may hold size 5/,
  );

  const starts = { "7z": "7z\xbc\xaf\x27\x1c", rar: "Rar!\x1a\x07\x00", webp: "RIFF1234WEBPVP8 " };
  for (const [type, start] of Object.entries(starts)) {
    const other = { [`p5.${type}`]: Buffer.from(`${start}\n${FIVE}`, "latin1") };
    const beside = await markFor({ ...RIGHT, ...other });
    assert.equal(beside.score, type === "webp" ? 1 : undefined);
    assert.match(beside.skipped[0].reason, new RegExp(`but ${type}`));
    assert.equal((await markFor({ ...RIGHT, ...other }, { files })).score, 1);
    assert.match((await markFor({ ...half, ...other })).error, new RegExp(`^p5.${type}`));
  }
});

Deno.test("a file that brings only faults withholds the mark, but copies count once", async () => {
  const junk = await markFor({ ...RIGHT, "debug.txt": "1010000000000011\n".repeat(3) });
  assert.match(junk.error, /^debug\.txt brings only faults/);
  const thrice = { "4.txt": FOUR, "a.txt": OLD, "b.txt": OLD, "c/a.txt": OLD };
  assert.equal((await markFor(thrice)).score, 0.7);
});

Deno.test("a size that may be in a file that does not count withholds the mark, whatever is left over", async () => {
  const typed = `<p>${FIVE.replaceAll("\n", "<br>")}</p>`;
  const elsewhere: Files = {
    "five.md": `# Five\n\n\`\`\`\n${FIVE}\`\`\`\n`,
    "five.docx": zipOf({ "[Content_Types].xml": "<Types/>" }),
    "five.pdf": "%PDF-1.4\n",
    "onlinetext.html": typed,
    "typed.txt": `Submission Field:\n${typed}\n`,
    "five.txt.bak": FIVE,
    "out.bak/five.txt": FIVE,
    "more.zip": zipOf({ "README": FIVE }),
    "squares.txt": `x y\n${"0 2\n0 3\n0 4\n0 5\n0 6\n".repeat(18)}`,
    "drawn.txt": `Submission Field:\n<p>${DRAWN.replaceAll("\n", "<br />")}</p>\n`,
    "sentence.txt": `I found ${FIVE.split("\n").join(", ")} and no more.\n`,
    "photo.jpg": Buffer.from("\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0", "latin1"),
  };
  // A stray of the size does not make it present.
  const four = { "pieces4.txt": FOUR, "pieces4.art": "" };
  const strayed = { "pieces4.txt": writeSet([...pieces(4), ...pieces(5).take(1)], "art", "fixed") };
  const tested = { "pieces4.txt": FOUR, "pieces-test.txt": gridOf(pieces(5).take(3)) };
  for (const [name, data] of Object.entries(elsewhere)) {
    for (const settings of [{}, { files: ["pieces*.txt"] }]) {
      for (const own of [four, strayed, tested]) {
        const { error } = await markFor({ ...own, [name]: data }, settings);
        assert.ok(error?.includes(name), `${name}: ${error}`);
      }
      assert.equal((await markFor({ ...RIGHT, [name]: data }, settings)).score, 1, name);
    }
  }
  const read = {
    "README.md": "# Notes\n\nIt was fun.\n\n---\n\n* one\n* two\n",
    "a.py": "STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n##########\n",
    "pom.xml": '<?xml version="1.0"?>\n<project/>',
    "main": Buffer.from("\x7fELF\x02\x01\x01\0\0\0", "latin1"),
    "Main.class": Buffer.from("\xca\xfe\xba\xbe\0\0\0\x41\0\x1d", "latin1"),
    "notes.txt": "I ran out of time\n...\nSorry\nxx\n",
    "counts.csv": "size,count\n3,2\n4,7\n5,18\n",
    ".DS_Store": "\0\0\0\x01",
  };
  assert.equal((await markFor({ ...four, ...read })).score, 0);
});

Deno.test("another list matters if it has more of a size or other pieces, and a PDF if much is missing", async () => {
  const five = (from: number, to: number) => gridOf([...pieces(5)].slice(from, to));
  const beside = async (own: string, other: Files, settings = {}) =>
    (await markFor({ "4.txt": FOUR, "5.txt": own, ...other }, settings)).score;
  assert.equal(await beside(five(0, 16), { "b.md": five(2, 18) }), 0.8);
  assert.equal(await beside(five(0, 16), { "b.md": five(1, 18) }), undefined);
  assert.equal(await beside(five(0, 16), { "b.md": five(17, 18) }), undefined);
  assert.equal(await beside(five(0, 16), { "b.md": FOUR }), 0.8);
  assert.equal(await beside(five(0, 16), { "b.md": FIVE }, { exclude: ["b.md"] }), 0.8);
  const library = Array.from({ length: 60 }, (_, i) => [`lib/${i}.py`, ""]);
  assert.equal(
    await beside(five(0, 16), { ...Object.fromEntries(library), "z.py": FIVE }),
    undefined,
  );
  assert.equal(await beside(five(0, 9), { "b.pdf": PDF }), 0.1);
  assert.equal(await beside(five(0, 8), { "b.pdf": PDF }), undefined);
  const sixes = (lost: number) => ({ "6.txt": gridOf(pieces(6).drop(lost)), "b.pdf": PDF });
  assert.equal(await beside(FIVE, sixes(9), { sizes: [4, 5, 6] }), 0.1);
  assert.equal(await beside(FIVE, sixes(10), { sizes: [4, 5, 6] }), undefined);
});

Deno.test("the advice makes the fullest answer, and settles every doubt at once", async () => {
  const three = gridOf(pieces(5).take(3));
  const quote = `A piece is written like these two here:\n${gridOf(pieces(4).take(2))}`;
  const cases: [Files, string, object?][] = [
    [{ "4.txt": FOUR, "5.md": FIVE, "t.txt": three }, "+5.md -t.txt: 1"],
    [{ "all.md": FOUR + FIVE, "main.py": "print(1)" }, "+all.md: 1"],
    [{ "a.txt": FOUR + three, "5.md": FIVE }, "+5.md +a.txt: 0.7"],
    [{ "4.txt": FOUR, "5.md": FIVE, "5.md.bak": FIVE, "a.pdf": PDF }, "+5.md: 1"],
    [{ "5.txt": FIVE, "README.md": quote, "n.txt": quote }, "-n.txt -README.md: 0.3"],
    [{ "5.txt": FIVE, "a.txt": OLD, "b.txt": OLD, "c.pdf": PDF }, "-a.txt -b.txt -c.pdf: 0.3"],
    [{ "4.txt": FOUR, "5.md": FIVE, "s.zip": "PK\x03\x04" }, "+5.md -s.zip: 1"],
    [{ "4.txt": FOUR, "x.zip.bak": zipOf({ "5.txt": FIVE, "6.txt": OLD }) }, "+x.zip.bak/5.txt: 1"],
    [{ "p4.txt": FOUR, "five.txt": FIVE }, "+five.txt: 1", { files: ["p?.txt"] }],
    [{ "4.txt": FOUR, "5.txt": DRAWN }, "-5.txt: 0", { strict: true }],
    [{ ...RIGHT, [`old/${ANN}.txt`]: OLD, "a[1]*.txt": three }, `-./a[1]*.txt -old/${ANN}.txt: 1`],
  ];
  for (const [files, advice, settings] of cases) {
    assert.equal(await settled(files, settings), advice);
  }
});

Deno.test("without sizes, the class's sizes are looked for in the files that do not count", async () => {
  const files = {
    "a.txt": FOUR + FIVE,
    "b/t.txt": gridOf(pieces(6).take(3)),
    "b/b.md": FOUR + FIVE,
  };
  const { marks } = await classOf(files);
  assert.equal(await scoresOf(files, adviceIn(marks)), "a 1, b 1");
});

Deno.test("brackets in a pattern are text, and a file's whole name needs no escapes", async () => {
  const files = { "pieces (1).txt": FOUR + FIVE, "pieces 1.txt": OLD, "[a]{b,c}.txt": FIVE + FOUR };
  assert.equal((await markFor(files, { files: ["pieces (1)*"] })).score, 1);
  assert.equal((await markFor(files, { files: ["[a]{b,c}.txt"] })).score, 1);
});

Deno.test("without sizes, a mark that the class's sizes would change is withheld", async () => {
  const files = {
    "ann.txt": FOUR + FIVE,
    "bob.txt": FIVE,
    "cy/a.txt": FOUR + FIVE,
    "cy/preview.txt": gridOf(pieces(6).take(2)),
    "di.txt": FOUR + FIVE + gridOf(pieces(3)),
  };
  assert.equal(await scoresOf(files), "ann 1, bob -, cy -, di 1");
  const { marks: [, bob, cy] } = await classOf(files);
  assert.match(bob.error, /1\.0 on size 5.*0\.3 on the class's sizes 4-5/);
  assert.match(cy.error, /without size 6 in preview\.txt/);
  assert.deepEqual(bob.remedies, [{ sizes }]);
});

function history(text: string, state = "Exp") {
  return `head\t1.2;\naccess;\nsymbols;\nlocks; strict;\ncomment\t@# @;\n\n\n1.2\ndate\t2026.10.02.10.00.00;\t` +
    `author a;\tstate ${state};\nbranches;\nnext\t1.1;\n\n1.1\ndate\t2026.10.01.10.00.00;\tauthor a;\tstate Exp;\n` +
    `branches;\nnext\t;\n\n\ndesc\n@@\n\n\n1.2\nlog\n@mail a@@b: text\n@\ntext\n@${
      text.replaceAll("@", "@@")
    }@\n\n\n` +
    `1.1\nlog\n@first\n@\ntext\n@a1 15\n${OLD}@\n`;
}

Deno.test("a CVS repository is read at its head revisions", async () => {
  const drawn = writeSet([...pieces(5)], "art", "one-sided").replaceAll("#", "@");
  const mark = await markFor({
    "cvs.zip": zipOf({
      "CVSROOT/config,v": history("# Set this\n#\n##\n"),
      "hw/pieces4.txt,v": history(FOUR),
      "hw/pieces5.txt,v": history(drawn),
      "hw/Attic/old.txt,v": history(OLD, "dead"),
    }),
  });
  assert.deepEqual([mark.score, mark.files.length, mark.skipped.length], [1, 2, 2]);
  assert.equal((await markFor({ "p.txt,v": history(FOUR + FIVE) }, { files: ["p.txt"] })).score, 1);
  assert.match(
    (await markFor({ "p.txt,v": history(FOUR + FIVE).slice(0, 400) })).error,
    /cut short/,
  );
});

Deno.test("each checksum is that of its own file, and other methods of zipping are named", async () => {
  const stored = () =>
    Buffer.from(
      zipSync({ "a.txt": strToU8(FOUR), "b.txt": strToU8(FOUR.replace("0001", "0010")) }, {
        level: 0,
      }),
    );
  const swapped = stored();
  swapped.write("0010", swapped.indexOf(FOUR) + FOUR.indexOf("0001"));
  assert.match((await markFor({ "x.zip": swapped })).error, /a\.txt: the zip file is damaged/);
  for (const [method, name] of [[9, "Deflate64"], [12, "bzip2"]] as const) {
    const zip = stored();
    zip[8] = zip[zip.indexOf("PK\x01\x02") + 10] = method;
    assert.match((await markFor({ "x.zip": zip })).error, new RegExp(`zipped with ${name}`));
  }
  const gz = gzipSync(strToU8(FOUR + FIVE));
  const twice = Buffer.concat([gzipSync(strToU8(FOUR)), gzipSync(strToU8(FIVE))]);
  for (const whole of [gz, twice]) assert.equal((await markFor({ "p.gz": whole })).score, 1);
  gz[gz.length - 6] ^= 1;
  assert.match((await markFor({ "p.gz": gz })).error, /gzip file is damaged/);
});

Deno.test("names come from code page 437 and from the Unicode path field", async () => {
  const oem = Buffer.from(zipOf({ "Wei?.txt": FOUR })).toString("latin1").replaceAll(
    "Wei?",
    "Wei\xe1",
  );
  assert.equal(await scoresOf(Buffer.from(oem, "latin1")), "Weiß 1");
  const { crc32 } = await import("node:zlib");
  const field = Buffer.concat([Buffer.alloc(5, 1), Buffer.from("Łucja.txt")]);
  field.writeUInt32LE(crc32("Lucja.txt"), 1);
  const zip = zipSync({ "Lucja.txt": [strToU8(FOUR), { extra: { 0x7075: field } }] });
  assert.equal(await scoresOf(zip), "Łucja 1");
});

Deno.test("no cell of the marks is too long for a spreadsheet", async () => {
  const notes = Array.from({ length: 1000 }, (_, i) => [`a long name for some notes ${i}.md`, ""]);
  const mark = await markFor({ ...RIGHT, ...Object.fromEntries(notes) });
  const csv = classCsvReport([mark], completeRules());
  assert.ok(csv.length > 30_000 && csv.length < 32_767, `${csv.length}`);
  assert.match(csv, /,1,"one-sided, holes exclude"\n$/);
});
