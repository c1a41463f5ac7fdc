import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { parse } from "csv-parse";
import { fillRoster } from "../../../src/check/class/roster.ts";
import { enrolledIn } from "../../../src/check/class/rows.ts";
import { pieces } from "../../../src/enumerate/pieces.ts";
import { readGradeBook } from "../../../src/formats/grade_book.ts";
import { seeded } from "../../../src/games/random.ts";
import { classOf } from "../../support/classes.ts";
import type { Files } from "../../support/downloads.ts";
import { gridOf } from "../grading.ts";

const [RIGHT, SHORT] = [gridOf(pieces(4)), gridOf(pieces(4).drop(1))];
const HW = "HW [Total Pts: 10 Score] |12";
const AT = "attempt_2026-10-01-10-00-00";

/** The roster is Windows-1252 if `settings.encoding` is `latin1`. */
async function filled(roster: string, into: string, files: Files, settings = { points: 20 }) {
  const book = readGradeBook(Buffer.from(roster, settings.encoding), into);
  const isEnrolled = enrolledIn(book, settings.match);
  const { marks } = await classOf(files, { sizes: [4], isEnrolled });
  const { bytes, unmatched, absent, kept } = fillRoster(book, marks, settings);
  return {
    text: Buffer.from(bytes).toString(settings.encoding),
    unmatched: unmatched.map(({ mark }) => mark.student),
    absent,
    ...kept[0] && { kept: kept.map(({ cell }) => cell) },
  };
}

Deno.test("Moodle's worksheet is filled by id, whatever the names", async () => {
  const sheet = (a: string, b: string) =>
    `\ufeffID,"Vollständiger Name",Bewertung,"Beste Bewertung"\r\nTeilnehmer/in2,"Sam Roe",${a},"20,00"\r\n` +
    `Teilnehmer/in1,"Sam Roe",${b},"20,00"\r\nTeilnehmer/in3,Cy,7,"20,00"\r\nTeilnehmer/in4,Di,8,"20,00"\r\n`;
  const result = await filled(sheet("", "3"), "Bewertung", {
    "Sam Roe_1_assignsubmission_file/p.txt": RIGHT,
    "Sam Roe_2_assignsubmission_file/p.txt": SHORT,
    "Cy_3_assignsubmission_file/p.txt": "Sorry",
    "Di_9_assignsubmission_file/p.txt": RIGHT,
  }, { points: 12.5, overwrite: true });
  assert.deepEqual(result, {
    text: sheet('"11,25"', '"12,5"'),
    unmatched: ["Di"],
    absent: ["Teilnehmer/in4 Di"],
  });
});

Deno.test("Canvas's grade book is filled by id, and its row of points is left alone", async () => {
  const book = (a: string) =>
    `Student;ID;SIS User ID;Section;HW (7)\n    Points Possible;;;;20\n"Roe, Al";12;11;A;\n"Doe, Jo";11;12;A;${a}`;
  assert.deepEqual(await filled(book(""), "HW (7)", { "doejo_11_501_p.txt": SHORT }, {}), {
    text: book("18"),
    unmatched: [],
    absent: ["Roe, Al 12"],
  });
});

Deno.test("Blackboard's tabs and UTF-16 come back as they were, filled by login", async () => {
  const book = (a: string, b: string) =>
    Buffer.from(
      `\ufeff"Last Name"\t"Username"\t"${HW}"\n"Doe"\t"jane_doe"\t"${a}"\n"Doe"\t"doe"\t"${b}"\n`,
      "utf16le",
    );
  const read = readGradeBook(book("Needs Grading", ""), HW);
  const files = { [`hw_one_jane_doe_${AT}_p.txt`]: SHORT, [`hw_one_doe_${AT}_p.txt`]: RIGHT };
  const { marks } = await classOf(files, { isEnrolled: enrolledIn(read) });
  assert.deepEqual(Buffer.from(fillRoster(read, marks, {}).bytes), book("9", "10"));
});

Deno.test("a name is matched letter for letter, and namesakes get no mark", async () => {
  const files = {
    "lee, ann.txt": RIGHT,
    "Bob Ro.txt": RIGHT,
    "Zoe\u0308 Li.txt": SHORT,
    "Sam Roe.txt": RIGHT,
  };
  assert.deepEqual(await filled("Ann Lee\nBob Roe\nZoë Li\nSam Roe\nSam Roe\n", "Mark", files), {
    text: "Ann Lee,20\nBob Roe\nZoë Li,18\nSam Roe\nSam Roe\n",
    unmatched: ["Bob Ro", "Sam Roe"],
    absent: ["Bob Roe", "Sam Roe", "Sam Roe"],
  });
  assert.equal((await filled("Name\r\nAnn Lee", "Mark", files)).text, "Name,Mark\r\nAnn Lee,20");
  const parted = "Year 9\nLast,First,Mark,Note\nLee,Ann\n";
  assert.equal((await filled(parted, "Mark", files)).text, parted.replace("Ann", "Ann,20"));
});

const ANN = { "Ann Lee.txt": SHORT, "Zoë Weiß.txt": RIGHT };

Deno.test("a roster is read as Excel and teachers save it", async () => {
  // `@` is where Ann's mark goes, and `<…>` is what else is added.
  const rosters = [
    "Class 9b, maths\r\n\r\nName;Tasks;Grade\r\nAnn Lee;1,2;@\r\nZoë Weiß;2;<12.5>\r\nTotal;;\r\n",
    "sep=;\r\nName;Grade\r\nLee, Ann;@\r\nRoy, Bob, Jr;\r\n",
    "Class 9b;;\nGRADE;First;Last\n@;Ann;Lee\n",
    "Name, in full;grade\nLee, Ann;@\nRoy, Bob;\nFox, Cy;\n",
    "Name,Grade\nAnn Lee<,>@\nBob Roy\n",
    "Class 9b\nName\tSet<\tGrade>\nAnn Lee\tA<\t>@\n",
    "Class 9b\nName<;Grade>\nLee, Ann<;>@\nRoy, Bob\n",
    "Lee, Ann<,>@\nRoy, Bob\n",
    'Name,"HW\n1",Grade\nAnn Lee,7,@\n',
    "Grade,7\nName,Grade\nAnn Lee,@\n",
    "Course name,Math\nNom,Prénom<,Grade>\nLee,Ann<,>@\n",
    "First,Last,Grade\nAnn,Lee,@\nRoy,Fox,\nFox,Bob,\nCy,Roy,\n",
    "Name,Grade\rAnn Lee,@\rBob Roy,\r",
  ];
  for (const roster of rosters) {
    for (const encoding of ["utf8", "latin1"]) {
      const before = roster.replace(/@|<.*?>/g, "");
      const { text, absent } = await filled(before, "Grade", ANN, { points: 12.5, encoding });
      assert.equal(text, roster.replace("@", "11.25").replace(/[<>]/g, ""));
      assert.ok(absent.every((row) => /Roy|Fox/.test(row)), `${absent}`);
    }
  }
});

Deno.test("a cell is written if it is empty, and with overwrite if it is a number", async () => {
  const files = { "a.txt": SHORT, "b.txt": SHORT, "c.txt": SHORT, "d.txt": SHORT };
  const roster = "Name,Grade\na,0.90\nb,0.5\nc,EX\nd,=A1\n";
  const { text, kept } = await filled(roster, "Grade", files, {});
  assert.deepEqual([text, kept], [roster, ["0.5", "EX", "=A1"]]);
  const again = await filled(roster, "Grade", files, { overwrite: true });
  assert.deepEqual([again.text.split("\n")[2], again.kept], ["b,0.9", ["EX", "=A1"]]);
});

Deno.test("a locked row of Moodle's is kept, even with overwrite", async () => {
  const work = {
    "Ann_1_assignsubmission_file/p.txt": SHORT,
    "Bob_2_assignsubmission_file/p.txt": SHORT,
    "Cy_3_assignsubmission_file/p.txt": SHORT,
  };
  for (
    const [headings, yes, no] of [
      ["Identifier,Full name,Grade,Maximum Grade,Grade can be changed", "Yes", "No"],
      ["ID,Name,Bewertung,Bestwertung,Status,Änderbar", "x,Ja", "x,Nein"],
    ]
  ) {
    const sheet = (ann: string) =>
      `${headings}\nP 1,Ann,${ann},20,${yes}\nP 2,Bob,,20,${no}\nP 3,Cy,5,20,${no}\n`;
    const settings = { points: 20, overwrite: true };
    const { text, kept } = await filled(sheet(""), headings.split(",")[2], work, settings);
    assert.deepEqual([text, kept], [sheet("18"), ["", "5"]]);
  }
});

Deno.test("Blackboard's notes of a pending mark are replaced only with overwrite", async () => {
  const pending = ["Needs Grading(12.00)", "In Progress", "In Progress(8.00)"];
  const book = (cells: string[]) =>
    `Username,${HW}\n${cells.map((cell, i) => `s${i},${cell}\n`).join("")}s3,Exempt\n`;
  const files = Object.fromEntries([0, 1, 2, 3].map((i) => [`hw_s${i}_${AT}_p.txt`, SHORT]));
  assert.deepEqual((await filled(book(pending), HW, files, {})).kept, [...pending, "Exempt"]);
  const { text } = await filled(book(pending), HW, files, { overwrite: true });
  assert.equal(text, book(["9", "9", "9"]));
});

Deno.test("a group's number is never taken for a student's", async () => {
  const sheet = (group: string, a = "", b = "") =>
    `Identifier,Full name,Status,${group},Grade,Maximum Grade\nParticipant 3,Ann,x,Blue,${a},20\n` +
    `Participant 4,Bob,x,Red,${b},20\nParticipant 5,Cy,x,Red,${b},20\n`;
  const work = {
    "Blue_4_assignsubmission_file/p.txt": SHORT,
    "Red_3_assignsubmission_file/p.txt": RIGHT,
  };
  for (const group of ["Group", "Gruppe"]) {
    assert.equal((await filled(sheet(group), "Grade", work, {})).text, sheet(group, "18", "20"));
  }
  const ungrouped = "Identifier,Full name,Grade\nParticipant 3,Ann,\nParticipant 4,Bob,\n";
  assert.deepEqual((await filled(ungrouped, "Grade", work)).unmatched, ["Blue", "Red"]);
  const canvas = "Student,ID,HW (7)\nPoints Possible,,20\nAnn Lee,101,\n";
  assert.equal((await filled(canvas, "HW (7)", { "blue_101_5001_p.txt": RIGHT })).text, canvas);

  const short = {
    "P1_3_assignsubmission_file/p.txt": RIGHT,
    "G1-Bob_4_assignsubmission_file/p.txt": SHORT,
  };
  assert.equal((await filled(ungrouped, "Grade", short)).text, ungrouped.replace("Bob,", "Bob,18"));

  const blind = "Status,Identifier,Grade\nSubmitted,Participant 3,\n";
  const anonymous = { "Participant_3_assignsubmission_file/p.txt": SHORT };
  assert.equal((await filled(blind, "Grade", anonymous)).text, blind.replace("3,", "3,18"));
});

Deno.test("a heading is found whatever its spacing, and one of two equal ones by its place", async () => {
  const sheet = (row: string) => `Name,"Week\n1",Week  2,Grade,Grade\nAnn Lee,${row}\n`;
  const rows = {
    "Week 1": "20,,,",
    "Week\n1": "20,,,",
    "week 2": ",20,,",
    "Week  2": ",20,,",
    "Grade (2 of 2)": ",,,20",
  };
  for (const [into, row] of Object.entries(rows)) {
    assert.equal((await filled(sheet(",,,"), into, { "Ann Lee.txt": RIGHT })).text, sheet(row));
  }
  const { text } = await filled("Name,Form\nAnn Lee,9b\n", "Week\n3", { "Ann Lee.txt": RIGHT });
  assert.equal(text, 'Name,Form,"Week\n3"\nAnn Lee,9b,20\n');
});

Deno.test("a roster that cannot be used is refused with the cause", async () => {
  const canvas = { "leeann_101_5001_p.txt": RIGHT };
  const refusals: [string, Files, RegExp, object?][] = [
    ["Name,Grade,grade\n", ANN, /two columns "Grade"; ask for "Grade \(1 of 2\)" or "grade/],
    ["\n", ANN, /empty/],
    ['9b\nName,Grade\nAnn,\n"Bob,\nCy,\n', ANN, /line 4 is not CSV: quoted field unterminated/],
    ["Name,Partner,Grade\nAnn Lee,Bob,\nBob,Ann Lee,\n", ANN, /"Name" or "Partner"/],
    ["Name,Partner,Grade\nA. Lee,Bob,\nBob,Ann Lee,\n", ANN, /"Name" or "Partner"/],
    [
      "Name,Partner,Grade\nAnn Lee,Bob,\nBob Roy,Ann,\n",
      { "Ann.txt": RIGHT, "Bob.txt": RIGHT },
      /"Name" or "Partner"/,
    ],
    ['Username,"Grade [Total Pts: 1,000 Score] |1",Grade\nann,,\n', ANN, /states no maximum/],
    ["ID,Name,a,b,c,d,Grade\nTeilnehmer/in1,Ann Lee,,,,,\n", ANN, /states no maximum/],
    ["Name,Grade\nAnn Lee,\n", ANN, /no column "Pupil"/, { match: "Pupil" }],
    ["Student,ID,HW (7)\nAnn Lee,101,\n", canvas, /no column "Grade"; its columns are "Student"/],
    ["Student,Grade\nPoints Possible,20\nAnn Lee,\n", canvas, /no column "ID"/],
    ["Student,ID,Grade\nPoints Possible,,10\n", canvas, /out of 10/, { points: 20 }],
    ["Identifier,Full name,Grade\nParticipant 1,Ann Lee,\n", ANN, /states no maximum/],
    ["Identifier,Full name,Grade,Scale\nP 1,Ann Lee,,Pass\n", ANN, /on a scale/, { points: 1 }],
    ['ID,Name,a,b,c,Grade,Skala\nP 1,Ann Lee,,,,,"gut\nmies"\n', ANN, /on a scale/, { points: 1 }],
    ["Student,ID,Grade\nPoints Possible,,(read only)\n", canvas, /read only/, { points: 20 }],
  ];
  for (const [roster, files, cause, settings = {}] of refusals) {
    await assert.rejects(filled(roster, "Grade", files, settings), cause);
  }
});

Deno.test("any table comes back unchanged but for the cells that are filled", () => {
  const random = seeded("rosters");
  const CELLS = ["", "a", " b ", 'say "x"', "1,2;3\t4", "two\r\nlines", "=1+1", "é😀", "007"];
  for (let trial = 0; trial < 300; trial++) {
    const [delimiter, end] = [random.pick([",", ";", "\t"]), random.pick(["\n", "\r\n"])];
    const column = random.pick([0, 1, 2]);
    const spelt = (cell: string) =>
      /[",;\t\n]/.test(cell) || random.pick([true, false])
        ? `"${cell.replaceAll('"', '""')}"`
        : cell;
    const rows = Array.from(
      { length: 5 },
      (_, y) =>
        [0, 1, 2].map((x) => spelt(y > 0 ? random.pick(CELLS) : x === column ? "Grade" : "Other")),
    );
    const last = random.pick([end, ""]);
    const textOf = () => rows.map((row) => row.join(delimiter)).join(end) + last;
    const book = readGradeBook(Buffer.from(textOf()), "Grade");
    assert.equal(Buffer.from(book.filled(new Map())).toString(), textOf());

    const y = random.pick([1, 2, 3, 4]);
    rows[y][column] = rows[y][column].startsWith('"') ? '"17"' : "17";
    const result = Buffer.from(book.filled(new Map([[y - 1, "17"]]))).toString();
    assert.equal(result, textOf());
    assert.equal(parse(result, { delimiter })[y][column], "17");
  }
});

Deno.test("marks in another column are never taken for names", async () => {
  const [roster, files] = ["No,Name,Quiz,Grade\n9,Ann,7,\n7,Bob,9,\n", {
    "7.txt": SHORT,
    "9.txt": RIGHT,
  }];
  assert.deepEqual((await filled(roster, "Grade", files)).unmatched, ["7", "9"]);
  const { text } = await filled(roster, "Grade", files, { match: "No" });
  assert.equal(text, "No,Name,Quiz,Grade\n9,Ann,7,1\n7,Bob,9,0.9\n");
});

Deno.test("a file that was saved again is its pupil's, unless the earlier one is there too", async () => {
  const files = {
    "Ann (1).txt": RIGHT,
    "Bob.txt": SHORT,
    "Bob(2).txt": RIGHT,
    "Cy (1).txt": RIGHT,
  };
  const { text } = await filled("Name,Grade\nAnn,\nAnn 1,\nBob,\nCy,\nCy (1),\n", "Grade", files);
  assert.equal(text, "Name,Grade\nAnn,20\nAnn 1,\nBob,\nCy,\nCy (1),20\n");
});
