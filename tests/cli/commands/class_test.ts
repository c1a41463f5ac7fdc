import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import { gzipSync, strToU8, unzipSync, zipSync } from "fflate";
import { pieces } from "../../../src/enumerate/pieces.ts";
import { writeSet } from "../../../src/formats/write.ts";
import { gridOf } from "../../check/grading.ts";
import { snapshot } from "../../support/files.ts";
import { within } from "../../support/classes.ts";
import { folderWith, piecework, posixTest, ROOT, shell } from "../../support/cli.ts";
import {
  DOWNLOADS,
  EXPORT,
  type Files,
  RIGHT,
  SCORES,
  TWO_SHORT,
  zipOf,
} from "../../support/downloads.ts";

async function check(files: Files, line: string) {
  using folder = folderWith(files);
  const result = await piecework(["check", ...line.split(" "), "--report", "json"], {
    cwd: folder.path,
  });
  return { ...result, marks: JSON.parse(result.stdout || "[]") };
}

for (const [shape, { students, files }] of Object.entries(DOWNLOADS)) {
  Deno.test(`a class is graded from ${shape}, zipped or not`, async () => {
    const both = { "all.zip": zipOf(files), ...within("all", files) };
    for (const path of ["all.zip", "./all/"]) {
      const { code, marks } = await check(both, `${path} --class --strict --sizes 6`);
      assert.deepEqual(marks.map((mark) => mark.student), students);
      assert.deepEqual(marks.map((mark) => String(mark.score ?? "")), SCORES);
      assert.deepEqual(marks.map((mark) => mark.sameAs), [[], [students[2]], [students[1]], []]);
      assert.equal(marks[3].error, "there is no piece file in it");
      assert.equal(code, 2);
    }
  });
}

Deno.test("the last attempt counts, and the report says so", async () => {
  const { marks } = await check(
    { "all.zip": zipOf(DOWNLOADS.Blackboard.files) },
    "all.zip --class",
  );
  assert.deepEqual(marks[0].hints, ["Of 2 attempts, the last one counts."]);
});

Deno.test("namesakes, loose files and an empty folder each keep a row", async () => {
  const zip = zipOf({
    "class/Sam_1_assignsubmission_file_/a.txt": EXPORT,
    "class/Sam_2_assignsubmission_file_/a.txt": RIGHT,
    "class/hw_2026_1_x.txt": RIGHT + gridOf(pieces(5)),
    "class/hw_2026_2_y.txt": TWO_SHORT,
    "class/late/": "",
  });
  const { marks } = await check({ "all.zip": zip }, "all.zip --class");
  assert.deepEqual(marks.map((mark) => [mark.student, mark.score, mark.sameAsExport]), [
    ["hw_2026_1_x", 1, false],
    ["hw_2026_2_y", 0.8, false],
    ["late", null, false],
    ["Sam (1)", 1, true],
    ["Sam (2)", 1, false],
  ]);
  assert.match(marks[0].hints[0], /graded on sizes 5.*6, and others on size 6/);
});

Deno.test("under --strict, what lies beside a file in the export format costs nothing", async () => {
  const json = writeSet([...pieces(6)], "json", "one-sided");
  const files = {
    "p.txt": TWO_SHORT,
    "p.json": json,
    "config.json": '{"sizes":[1]}',
    "lib.jar": "PK\x03\x04",
  };
  const { marks: [{ score, skipped }] } = await check(files, ". --strict --sizes 6");
  assert.deepEqual([score, skipped.length], [0.8, 3]);
});

Deno.test("marks and feedback can be written into the class's folder, again and again", async () => {
  using folder = folderWith({
    "=Müller/a.txt": TWO_SHORT,
    "con.txt": TWO_SHORT,
    "<b>&.txt": RIGHT,
  });
  const args = "check . --class --report csv -o marks.csv --feedback pages".split(" ");
  for (let run = 0; run < 2; run++) {
    assert.equal((await piecework(args, { cwd: folder.path })).code, 1);
    const bytes = Deno.readFileSync(`${folder.path}/marks.csv`);
    assert.deepEqual([...bytes.subarray(0, 3)], [0xef, 0xbb, 0xbf]);
    const rows = new TextDecoder().decode(bytes).trimEnd().split(/\r?\n/);
    assert.deepEqual(rows.map((row) => row.split(",", 2).join()), [
      "student,score",
      "<b>&,1",
      `"'=Müller",0.8`,
      "con,0.8",
    ]);
  }
  const names = [...Deno.readDirSync(`${folder.path}/pages`)].map(({ name }) => name.normalize());
  assert.deepEqual(names.sort(), ["Müller.html", "b.html", "con-2.html"]);
  const page = Deno.readTextFileSync(`${folder.path}/pages/con-2.html`);
  assert.match(page, /2 faults/);
  assert.doesNotMatch(page, /Müller|<script|<link rel="stylesheet/);
  assert.doesNotMatch(Deno.readTextFileSync(`${folder.path}/pages/b.html`), /<b>&/);
});

posixTest(
  "the shell's files for the output are no students, and a piped zip takes ticks",
  async () => {
    const zip = zipOf({ "a.md": RIGHT, "b.txt": TWO_SHORT });
    using folder = folderWith({ "c/ann.txt": RIGHT, "c/bob.txt": RIGHT, "hw.zip": zip });
    const line = "pw check c --class --report csv > c/marks.csv 2> c/log.txt && " +
      "cat hw.zip | pw check - --include a.md --exclude b.txt";
    assert.equal((await shell(line, folder.path)).code, 0);
  },
);

Deno.test("feedback does not replace a file that is no report", async () => {
  using folder = folderWith({ "all/ann.txt": RIGHT, "pages/ann.html": "<p>Mine" });
  const { code, stderr } = await piecework("check all --class --feedback pages".split(" "), {
    cwd: folder.path,
  });
  assert.match(stderr, /ann\.html is in the way/);
  assert.deepEqual([code, Deno.readTextFileSync(`${folder.path}/pages/ann.html`)], [2, "<p>Mine"]);
});

Deno.test("a gzipped file reads as its contents, and a damaged archive says so", async () => {
  const [gz, zip] = [gzipSync(strToU8(RIGHT)), zipOf({ "a.txt": RIGHT })];
  const flipped = zipSync({ "a.txt": [strToU8(RIGHT), { level: 0 }] });
  flipped[100] ^= 1;
  const files = {
    "a.gz": gz,
    "a.zip": zip,
    "cut.gz": gz.subarray(0, 90),
    "cut.zip": zip.subarray(0, 90),
    "flipped.zip": flipped,
  };
  const { marks } = await check(files, Object.keys(files).join(" "));
  assert.deepEqual(marks.map((mark) => mark.score), [1, 1, null, null, null]);
  for (const { error } of marks.slice(2)) assert.match(error, /file is damaged/);
});

Deno.test("names are read from the zips of Windows and macOS, which do not mark them as UTF-8", async () => {
  const named = (bytes: string) => {
    const zip = Buffer.from(zipOf({ [`M${"?".repeat(bytes.length)}ller.txt`]: RIGHT }));
    return Buffer.from(zip.toString("latin1").replace(/M\?+ller/g, `M${bytes}ller`), "latin1");
  };
  for (const bytes of ["\x81", "u\xcc\x88"]) {
    const { marks } = await check({ "all.zip": named(bytes) }, "all.zip --class");
    assert.equal(marks[0].student, "Müller");
  }
});

Deno.test("a zip past a limit is refused before it is unpacked", async () => {
  let deep = zipOf({ "a.txt": RIGHT });
  for (let depth = 1; depth < 4; depth++) deep = zipOf({ "in.zip": deep });
  const huge = zipOf({ "a.txt": randomBytes(2 ** 21) });
  // The unpacked size is at byte 24 of the file's entry in the directory.
  const view = new DataView(huge.buffer);
  view.setUint32(view.getUint32(huge.length - 6, true) + 24, 2 ** 30 + 1, true);
  const files = {
    "4.zip": deep,
    "5.zip": zipOf({ "in.zip": deep }),
    "huge.zip": huge,
  };
  const { marks } = await check(files, Object.keys(files).join(" "));
  assert.equal(marks[0].score, 1);
  assert.match(marks[1].error, /nested past the limit of 4/);
  assert.match(marks[2].error, /limit of 1 GiB/);
});

Deno.test("--strict credits the export format however it was saved, and names any other", async () => {
  const all = [...pieces(6)];
  const files = {
    "saved.txt": `\ufeff${RIGHT.replaceAll("\n", " \r\n\r\n")}`,
    "titled.txt": `Pieces\n${RIGHT}`,
    "art.txt": writeSet(all, "art", "one-sided"),
    "a.json": writeSet(all, "json", "one-sided"),
    "commas.txt": RIGHT.replace(/\d(?=\d)/g, "$&,"),
  };
  const { marks } = await check(files, `${Object.keys(files).join(" ")} --strict --sizes 6`);
  assert.deepEqual(marks.map((mark) => [mark.valid, mark.score]), [[60, 1], [60, 0.9], [0, 0], [
    0,
    0,
  ], [0, 0]]);
  assert.deepEqual(marks[0].hints, []);
  assert.equal(marks[1].problems[0].reason, "malformed");
  assert.match(marks[2].hints[0], /Only the export format counts.*seems to be drawings/);
  assert.match(marks[3].hints[0], /seems to be JSON/);
  assert.match(marks[4].hints[0], /seems to be grid lines with separators/);
});

Deno.test("--partial finds every fault but the missing", async () => {
  const some = gridOf([...pieces(5)].slice(3, 6)) +
    gridOf([...pieces(20)[Symbol.iterator]().take(1)]);
  const files = {
    "some.txt": some,
    "faulty.txt": `${some}${some.split("\n")[0]}\n1010000000000000\n`,
  };
  const { marks } = await check(files, "some.txt faulty.txt --partial");
  assert.deepEqual(marks.map((m) => [m.valid, m.missing, m.incorrect, m.duplicate]), [
    [4, 0, 0, 0],
    [4, 0, 1, 1],
  ]);
  const none = await check({ "a.txt": RIGHT }, "a.txt --partial --sizes 5");
  assert.equal(none.marks[0].error, "it holds no piece of size 5");
});

const CLASS = {
  "all.zip": zipOf({
    "Ann_1_assignsubmission_file_pieces.txt": TWO_SHORT,
    "Bob_2_assignsubmission_file_pieces.txt": RIGHT,
    "Bob_2_assignsubmission_file_old.txt": TWO_SHORT,
  }),
  "grades.csv":
    "Identifier,Full name,Grade\nParticipant 1,Ann,\nParticipant 2,Bob,3\nParticipant 3,Cy,\n",
};

Deno.test("a roster is filled in, and what is not filled is listed", async () => {
  using folder = folderWith(CLASS);
  const line =
    "check all.zip --class --roster grades.csv --into Grade --points 20 --feedback-zip f.zip";
  const run = (more: string[]) => piecework([...line.split(" "), ...more], { cwd: folder.path });
  const first = await run([]);
  assert.deepEqual([first.code, first.stdout], [2, CLASS["grades.csv"].replace("Ann,", "Ann,16")]);
  assert.match(first.stderr, /No mark for Bob: .*--exclude Bob_2_\w+old\.txt.*No work .* Cy/s);

  const second = await run(["--files", "pieces.txt", "--overwrite"]);
  assert.deepEqual([second.code, second.stdout], [1, first.stdout.replace("Bob,3", "Bob,20")]);
  const pages = unzipSync(Deno.readFileSync(`${folder.path}/f.zip`));
  const page = new TextDecoder().decode(pages["Bob_2_assignsubmission_file/feedback.html"]);
  assert.match(page, /correct, 20 out of 20/);
  assert.match(page, /Read pieces\.txt as.*Skipped old\.txt/s);
  assert.doesNotMatch(page, /assignsubmission|Ann/);
});

Deno.test("no output replaces the roster, the download, a student's file or feedback", async () => {
  const answer = `Rules: mine\n${RIGHT}`;
  using folder = folderWith({ ...CLASS, "loose/a.txt": answer, "loose/b.txt": RIGHT });
  const run = (line: string) => piecework(`check ${line} --class`.split(" "), { cwd: folder.path });
  await run("all.zip --feedback pages");
  const before = snapshot(folder.path);
  const refusals: [string, RegExp][] = [
    ["all.zip --roster grades.csv --into Grade --points 9 -o grades.csv", /two purposes/],
    ["all.zip --feedback new -o new/Ann.html", /two purposes/],
    ["all.zip -o pages/Ann.html", /a student's feedback/],
    ["all.zip --feedback-zip all.zip", /is no feedback/],
    ["loose -o loose/a.txt", /which check reads/],
    ["all.zip --roster grades.csv", /--roster needs --into/],
  ];
  await Promise.all(refusals.map(async ([line, cause]) => {
    const { code, stderr } = await run(line);
    assert.match(stderr, cause);
    assert.equal(code, 2);
  }));
  assert.deepEqual(snapshot(folder.path), before);
});

/** The folder, the flags, the status, what is written, and what is said. */
const SAMPLES: [string, string, number, RegExp, RegExp?][] = [
  ["initials", "", 1, /a\.roy,0\.9,.*j\.kim,1,.*j\.lee,1,/s],
  ["late", "", 2, /Ann,1,.*Bob,0\.9,.*late,,/s, /--student '\*\*\/\{name\}\.txt'/],
  ["late", "--student **/{name}.txt", 1, /Ann,1,.*Bob,0\.9,.*Cy,1,.*Dee,0\.8,/s],
  ["renamed", "--files pieces*.txt", 2, /Ann,1,.*Bob,,/s, /--include Bob\/pentominoes\.txt/],
  ["document", "", 2, /Ann,1,.*Bob,,/s, /pentominoes\.pdf may hold size 5/],
  ["attempts", "", 2, /ann,1,.*bob,,/s, /four\.txt holds 7 .* size 4, but it is from an earlier/],
  ["attempts", "--include *four.txt", 0, /ann,1,.*bob,1,/s],
  [
    "leftover",
    "",
    2,
    /Ann,1,.*Bob,,.*--include Bob\/answer\.md --exclude Bob\/test\.txt.*Cy,,.*Dee,0\.8,/s,
  ],
  [
    "leftover",
    "--include Bob/answer.md --exclude Bob/test.txt --exclude Cy/answer.pdf",
    1,
    /Ann,1,.*Bob,1,.*Cy,0,.*Dee,0\.8,/s,
  ],
  ["leftover", "--exclude answer", 2, /^$/, /--exclude answer matches no file or folder/],
  ["loose", "", 2, /Ann,1,.*Bob,0\.9,.*Cy,,.*Dee,,[^\n]*\n$/s, /Left out work.README\.txt/],
  ["groups", "ROSTER", 1, /Blue,16,.*Red,20,.*Red,20,/s],
  ["partners", "ROSTER", 2, /^$/, /--match Name/],
  [
    "partners",
    "ROSTER --match Name",
    2,
    /Ann,Bob,1\r\nBob,Ann,0\.7\r\nCyrus,Cy,\r/,
    /of Cy matches no row/,
  ],
  ["filled", "ROSTER", 2, /Lee,,20,.*Roy,,19\.5,.*Fox,,EX,/s, /Kept 19\.5 .*Kept EX/s],
  ["excel", "ROSTER --points 20", 1, /^Class 9b\r.*Ren\ufffde Roy;1,2;20\r.*;2;18\r/s],
];

Deno.test("each sample class gets its right marks", async () => {
  await Promise.all(SAMPLES.map(async ([name, flags, status, written, said = /^/]) => {
    const line = `check work --class --sizes 4-5 --report csv ${flags}`
      .replace("ROSTER", "--roster roster.csv --into Grade");
    const cwd = `${ROOT}tests/fixtures/classes/${name}`;
    const { code, stdout, stderr } = await piecework(line.trim().split(" "), { cwd });
    assert.match(stdout, written);
    assert.match(stderr, said);
    assert.equal(code, status, name);
  }));
});

Deno.test("feedback names no classmate and no flag, and a typed answer's is pointed out", async () => {
  using folder = folderWith({
    "all/Ann.txt": gridOf(pieces(5)),
    "all/Bob.txt": RIGHT,
    "all/Cy.txt": gridOf(pieces(5, { equivalence: "free" })) +
      gridOf(pieces(6, { equivalence: "free" })),
    "all/roedi_101_text.html": "<html>",
  });
  const line = "check all --class --sizes 5-6 --feedback-zip f.zip";
  const { stderr } = await piecework(line.split(" "), { cwd: folder.path });
  assert.match(stderr, /typed answer, so attach that for roedi by hand/);
  const pages = unzipSync(Deno.readFileSync(`${folder.path}/f.zip`));
  assert.deepEqual(Object.keys(pages), ["Ann.html", "Bob.html", "Cy.html", "roedi.html"]);
  const [ann, , cy] = Object.values(pages).map((page) =>
    Buffer.from(page).toString().split("<main")[1]
  );
  assert.match(ann, /no mark yet/);
  assert.doesNotMatch(ann, /Bob|--[a-z]+ /);
  assert.match(cy, /exact with other rules \(rotations and mirror images count once/);
});
