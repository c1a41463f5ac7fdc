import assert from "node:assert/strict";
import { pieces } from "../../src/enumerate/pieces.ts";
import { gridOf } from "../check/grading.ts";
import { adviceIn, classOf, scoresOf, within } from "../support/classes.ts";
import { type Files, zipOf } from "../support/downloads.ts";

const [FOUR, FIVE] = [gridOf(pieces(4)), gridOf(pieces(5))];
const BOTH = FOUR + FIVE;
const SHORT = gridOf(pieces(4).drop(1)) + FIVE;
const PDF = "%PDF-1.4\n";
const sizes = [4, 5];
const moodle = (name: string, id: number) => `${name}_${id}_assignsubmission_file_`;
const AT = "2026-10-01-10-00-00";

const CASES: Record<string, [Files, scores: string]> = {
  "names that differ in an initial or a number": [
    { "j.kim.txt": BOTH, "j.lee.txt": SHORT, "pieces-01.txt": BOTH, "pieces-02.txt": SHORT },
    "j.kim 1, j.lee 0.9, pieces-01 1, pieces-02 0.9",
  ],
  "a lone folder within a lone zip": [
    { "9b.zip": zipOf({ "9b/ann.txt": BOTH, "9b/bob/p.txt": SHORT }) },
    "ann 1, bob 0.9",
  ],
  "one student's folder beside a note": [{ "ann/p.txt": BOTH, "note.txt": "Hi" }, "ann 1"],
  "a lone Moodle folder": [within(moodle("Ann", 1), { "a.txt": FOUR, "b.txt": FIVE }), "Ann 1"],
  "files named after their sizes": [
    { "Ann - pieces4.txt": FOUR, "Ann - pieces5.txt": FIVE, "Bob - pieces.txt": SHORT },
    "Ann - pieces4 -, Ann - pieces5 -, Bob - pieces 0.9",
  ],
  "files that may be one person's": [{ "four.txt": FOUR, "five.txt": FIVE }, "five -, four -"],
  "files that differ in a number and may be one person's": [
    { "ann4.txt": FOUR, "ann5.txt": FIVE, "bob.txt": BOTH },
    "ann4 -, ann5 -, bob 1",
  ],
  "numbered students": [
    { "class/s1.txt": BOTH, "class/s2.txt": SHORT, "class/20260001.txt": FOUR },
    "20260001 0, s1 1, s2 0.9",
  ],
  "surnames that are also words for a version": [
    { "Al Old.txt": BOTH, "Al New.txt": BOTH },
    "Al New 1, Al Old 1",
  ],
  "a file and a folder of one name": [
    { "ann.txt": FOUR, "ann/y.txt": FIVE, "bob/x.txt": FOUR },
    "ann -, ann (2) -, bob 0",
  ],
  "a file beside a document that may be the rest of it": [
    { "ann.txt": FOUR, "ann 5.pdf": "%PDF-1.4\n", "bob.txt": BOTH },
    "ann -, ann 5 -, bob 1",
  ],
  "a student's own names that look like Canvas's": [
    { "ann/size_4_7_a.txt": FOUR, "ann/size_5_18_a.txt": FIVE, "bob/p_1234_5678_a.txt": SHORT },
    "ann 1, bob 0.9",
  ],
  "numbered answers": [
    { "9b/answer1.txt": BOTH, "9b/answer2.txt": SHORT },
    "answer1 1, answer2 0.9",
  ],
  "teams": [
    { "Group 1/a.txt": FOUR, "Group 1/b.txt": FIVE, "Group 2/c.txt": SHORT },
    "Group 1 1, Group 2 0.9",
  ],
  "students with two answers each, all named differently": [
    { "ann/good.txt": BOTH, "ann/try.txt": SHORT, "bob/mine.txt": BOTH, "bob/lib/a.py": "" },
    "ann -, bob 1",
  ],
  "a README that quotes pieces": [{
    "README.txt": FOUR,
    "ann.txt": BOTH,
    "Marks, Al.txt": "Sorry.",
  }, "ann 1, Marks, Al -"],
  "a lone login in capitals": [{ [`HW_Jane_Doe_attempt_${AT}_p.txt`]: BOTH }, "Jane_Doe 1"],
  "a README beside the class": [
    { "README.txt": "Marks are due soon.", "9b/ann.txt": BOTH, "9b/bob.txt": SHORT },
    "ann 1, bob 0.9",
  ],
  "loose files that cannot be graded": [
    { "ann.txt": BOTH, "cy.txt": "Sorry.", "di.pdf": PDF, "di.png": PDF, "ed.py": "", ".x": "" },
    "ann 1, cy -, di -, ed.py -",
  ],
  "other files under a student's name": [
    { "ann.txt": BOTH, "Ann.pdf": PDF, "ann.py": "", "bob/p.txt": SHORT, "bob.docx": PDF },
    "ann 1, bob 0.9",
  ],
  "a document under the name of a student who has little of a size": [
    { "ann.txt": FOUR + gridOf(pieces(5).take(3)), "ann.pdf": PDF, "bob.txt": BOTH },
    "ann -, bob 1",
  ],
  "a document under the name of another student": [
    { "ann.txt": FIVE, "bob.txt": BOTH, "bob.pdf": PDF },
    "ann 0.3, bob 1",
  ],
  "a handout among folders": [
    { "ann/p.txt": BOTH, "bob/p.txt": SHORT, "task.pdf": PDF },
    "ann 1, bob 0.9",
  ],
  "a handout beside the class's folder": [
    { "9b/ann.txt": BOTH, "9b/bob.txt": FIVE, "task.pdf": PDF },
    "ann 1, bob 0.3",
  ],
  "sections": [
    { "Section A/ann/p.txt": BOTH, "Section A/bob/p.txt": SHORT, "Section B/ann/p.txt": SHORT },
    "Section A -, Section B 0.9",
  ],
  "students whose files have the same names": [
    {
      "ann/first.txt": FOUR,
      "ann/second.txt": FIVE,
      "bob/first.txt": FOUR,
      "bob/second.txt": FIVE,
    },
    "ann 1, bob 1",
  ],
  "two Moodle zips": [{
    "a.zip": zipOf({ [`${moodle("Ann", 1)}/p.txt`]: BOTH }),
    "b.zip": zipOf({ [`${moodle("Bob", 2)}p.txt`]: SHORT, [`${moodle("Ann", 3)}p.txt`]: SHORT }),
    "Grades-CS1.csv": "Identifier,Grade\nParticipant 1,\n",
  }, "Ann (1) 1, Ann (3) 0.9, Bob 0.9"],
  "names that look hidden": [{
    [`${moodle(".Ann", 1)}/p.txt`]: BOTH,
    [`${moodle("Bob", 2)}p.txt.bak`]: BOTH,
    [`._${moodle("Cy", 3)}`]: "\0",
  }, ".Ann 1, Bob -"],
  "an entry that leads out of the zip": [
    { "../up/p.txt": BOTH, "bob/p.txt": SHORT },
    "bob 0.9, up 1",
  ],
  "names that differ only in normal form": [
    { "Zo\u00eb.txt": BOTH, "Zoe\u0308.txt": SHORT },
    "Zoë 1, Zoë (2) 0.9",
  ],
  "answers that begin like our reports": [{
    "a.txt": `Rules: Rotations count once, mirror images separately, no holes.\n\n${BOTH}`,
    "b.txt": `{"status":"ok","rules":"mine","pieces":${JSON.stringify(BOTH.trim().split("\n"))}}`,
    "c.txt": `## ✅ Done\n\n${BOTH}`,
  }, "a 1, b 1, c 1"],
  "Canvas's parts": [{ "ann_101_9001_part.txt": FOUR, "ann_101_9002_part-2.txt": FIVE }, "ann 1"],
  "Canvas's short ids": [
    { "de_la_cruz_7_31_a.txt": FOUR, "de_la_cruz_7_32_b.txt": FIVE, "roe_LATE_8_33_a.txt": SHORT },
    "de_la_cruz 1, roe 0.9",
  ],
  "Canvas's anonymous names": [
    { "anon_xK3fa_31_a.txt": FOUR, "anon_xK3fa_32_b.txt": FIVE, "LATE_anon_9QpZ2_33_a.txt": SHORT },
    "anon_9QpZ2 0.9, anon_xK3fa 1",
  ],
  "people's names that look like Canvas's": [
    {
      "p_2026_1001_a.txt": BOTH,
      "p_2026_1001_b.txt": BOTH,
      "hw_2026_1_x.txt": BOTH,
      "hw_2026_2_y.txt": BOTH,
    },
    "hw_2026_1_x 1, hw_2026_2_y 1, p_2026_1001_a 1, p_2026_1001_b 1",
  ],
  "Blackboard in Dutch": [
    {
      [`HW_ann_poging_${AT}_a.txt`]: FOUR,
      [`HW_ann_poging_${AT}_b.txt`]: FIVE,
      [`HW_ann_poging_${AT}.txt`]: "",
    },
    "ann 1",
  ],
  "Blackboard's logins that share a start": [
    { [`HW_1_s_1001_attempt_${AT}_p.txt`]: BOTH, [`HW_1_s_1002_attempt_${AT}_p.txt`]: SHORT },
    "s_1001 1, s_1002 0.9",
  ],
  "Blackboard's receipt": [{
    [`hw_one_jane_doe_attempt_${AT}_HW_x_attempt_${AT}_p.txt`]: BOTH,
    [`hw_one_jane_doe_attempt_${AT}.txt`]: "Naam: Jane Doe (jane_doe)\r\n",
  }, "jane_doe 1"],
  "a time in people's own names": [{ [`ann_my_list_${AT}.txt`]: BOTH }, `ann_my_list_${AT} 1`],
};

for (const [name, [files, scores]] of Object.entries(CASES)) {
  Deno.test(`students are told apart in ${name}`, async () =>
    assert.equal(await scoresOf(files, { sizes }), scores));
}

Deno.test("the roster settles what names leave open", async () => {
  const roster = (...names: string[]) => ({ sizes, isEnrolled: (name) => names.includes(name) });
  assert.equal(
    await scoresOf({ [`hw_one_ann_attempt_${AT}_p.txt`]: BOTH }, roster("ann")),
    "ann 1",
  );
  const folder = { "ann/four.txt": FOUR, "ann/five.txt": FIVE };
  assert.equal(await scoresOf(folder, roster("ann")), "ann 1");
  assert.equal(await scoresOf(folder, roster("four", "five")), "five 0.3, four 0");
});

Deno.test("a name on the roster is found at any depth, but not in another student's folder", async () => {
  const isEnrolled = (name) => ["ann", "bob", "cy", "di"].includes(name);
  const files = {
    "9A/ann/p.txt": FOUR,
    "9A/ann/bob.txt": FIVE,
    "9A/bob.txt": SHORT,
    "9A/zed.txt": BOTH,
    "9B.zip": zipOf({ "cy.pdf": "%PDF-1.4\n", "di.txt": BOTH, "notes.txt": "Hi" }),
  };
  assert.equal(await scoresOf(files, { sizes, isEnrolled }), "9A 1, ann 1, bob 0.9, cy -, di 1");
});

const PATTERNS: [Files, pattern: string, scores: string][] = [
  [
    { "Ann - pieces4.txt": FOUR, "Ann - pieces5.txt": FIVE, "Bo-Yi Li - all.txt": SHORT },
    "{name} - *",
    "Ann 1, Bo-Yi Li 0.9",
  ],
  [{ "p4_ann.txt": FOUR, "p5_ann.txt": FIVE, "p_bob.txt": SHORT }, "*_{name}.*", "ann 1, bob 0.9"],
  [{ "ann4.txt": FOUR, "ann5.txt": FIVE, "bob45.txt": SHORT }, "{name}[0-9]*", "ann 1, bob 0.9"],
  [
    { "9A/ann/p.txt": BOTH, "9A/bob/p.txt": SHORT, "9B/cy/p.txt": SHORT },
    "*/{name}",
    "ann 1, bob 0.9, cy 0.9",
  ],
  [
    { "w/ann.txt": BOTH, "w/late/bob.txt": SHORT, "w/late/cy.txt": BOTH },
    "**/{name}.txt",
    "ann 1, bob 0.9, cy 1",
  ],
];

Deno.test("a withheld row offers the pattern that settles it", async () => {
  for (const [files, student, scores] of PATTERNS) {
    for (const settings of [{ sizes }, {}]) {
      const { marks } = await classOf(files, settings);
      assert.deepEqual(marks.find((mark) => "error" in mark).remedies[0], { student });
      assert.equal(await scoresOf(files, { ...settings, student }), scores);
    }
  }
  const { marks: [same] } = await classOf({
    "9A/ann.txt": BOTH,
    "9A/bob.txt": BOTH,
    "c.txt": BOTH,
  });
  assert.deepEqual(same.hints, [{ code: "severalStudents", remedy: { student: "**/{name}.txt" } }]);
});

Deno.test("what a pattern does not match is left out, and may still withhold a mark", async () => {
  const files = { "Ann (9b).txt": FOUR, "Ann5.txt": FIVE, "Bob (9b).txt": FOUR, "key.txt": BOTH };
  const { marks: [ann, bob], leftOut } = await classOf(files, { sizes, student: "{name} (9b)*" });
  assert.match(ann.error, /Ann5\.txt may be the rest/);
  assert.deepEqual([bob.student, bob.score], ["Bob", 0]);
  assert.deepEqual(leftOut.map(({ path }) => path), ["all.zip/Ann5.txt", "all.zip/key.txt"]);
  await assert.rejects(classOf(files, { student: "x{name}" }), /matches none .* such as Ann/);
});

Deno.test("{name} is as short as it can be, unless the roster has the longer name", async () => {
  const [files, student] = [{ "ann_lee_p.txt": BOTH, "bob_p_2.txt": SHORT }, "{name}_*"];
  assert.equal(await scoresOf(files, { student }), "ann 1, bob 0.9");
  const isEnrolled = (name) => name === "ann_lee";
  assert.equal(await scoresOf(files, { student, isEnrolled }), "ann_lee 1, bob 0.9");
});

Deno.test("no pattern is offered that would lose or rename another student", async () => {
  const downloads: Files[] = [
    { "Ann/p.txt": BOTH, "Bob/p.txt": BOTH, "late/Cy.txt": BOTH, "late/Di.txt": SHORT },
    { "Ann/v1/p.txt": SHORT, "Ann/v2/p.txt": BOTH, "Bob/p.txt": BOTH },
    { [`${moodle("Ann Lee", 1)}/p.txt`]: BOTH, "Cy - 4.txt": FOUR, "Cy - 5.txt": FIVE },
  ];
  for (const files of downloads) {
    const withheld = (await classOf(files, { sizes })).marks.filter((mark) => "error" in mark);
    assert.ok(
      withheld[0] && withheld.every(({ remedies }) => remedies.every(({ student }) => !student)),
    );
  }
});

Deno.test("a roster's name on one file of a folder does not lose the others", async () => {
  const files = { "9b/Ann.txt": FOUR, "9b/p5.txt": FIVE, "9b/Bob.txt": BOTH, "Cy/p.txt": BOTH };
  const isEnrolled = (name) => ["Ann", "Bob", "Cy"].includes(name);
  assert.match(await scoresOf(files, { sizes, isEnrolled }), /Ann -, Bob 1, Cy 1/);
});

Deno.test("a lone roster's name below the top claims nothing, but its pattern is offered", async () => {
  const isEnrolled = (name) => ["ann", "bob", "cy"].includes(name.toLowerCase());
  const downloads: Files[] = [
    { "Ann.txt": BOTH, "Bob.txt": BOTH, "late/Cy.txt": SHORT },
    { "Ann/p.txt": BOTH, "Bob.zip": zipOf({ "p.txt": BOTH }), "late/Cy/p.txt": SHORT },
    { "9b/Ann.txt": BOTH, "9b/Bob.txt": BOTH, "late/Cy.txt": SHORT, "late/Cy.pdf": PDF },
  ];
  for (const files of downloads) {
    assert.equal(await scoresOf(files, { sizes, isEnrolled }), "Ann 1, Bob 1, late 0.9");
    const { marks: [, , { hints: [{ remedy }] }] } = await classOf(files, { sizes, isEnrolled });
    assert.equal(await scoresOf(files, { sizes, isEnrolled, ...remedy }), "Ann 1, Bob 1, Cy 0.9");
  }
  const two = { "Ann.txt": BOTH, "cyrus/bob.txt": BOTH, "late/Cy.txt": SHORT };
  const { remedy } = (await classOf(two, { isEnrolled })).marks[2].hints[0];
  assert.equal(await scoresOf(two, { isEnrolled, ...remedy }), "Ann 1, Cy 0.9, cyrus 1");
  const { marks } = await classOf({ "Ann.txt": BOTH, "cyrus/ann.txt": SHORT }, { isEnrolled });
  assert.deepEqual(marks.map(({ student, hints }) => [student, hints[0]?.remedy]), [
    ["Ann", undefined],
    ["cyrus", undefined],
  ]);
});

Deno.test("loose files that are different people's are settled without losing a row", async () => {
  const files = { "ann.txt": FOUR, "bob.txt": FIVE, "cy.pdf": PDF, "README.txt": FOUR };
  const { marks } = await classOf(files, { sizes });
  assert.equal(await scoresOf(files, { sizes, ...adviceIn(marks) }), "ann 0, bob 0.3, cy -");
  assert.deepEqual(marks[2].hints[0].remedy, { exclude: ["cy.pdf"] });
});
