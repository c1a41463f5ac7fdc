import assert from "node:assert/strict";
import { defaultChoices } from "../../src/browser/check/choices.ts";
import type { Handed } from "../../src/browser/check/files.ts";
import { resultOf } from "../../src/browser/check/grading.ts";
import { isRosterOf } from "../../src/browser/check/roster.ts";
import * as change from "../../src/browser/check/state.ts";
import { pieces } from "../../src/enumerate/pieces.ts";
import { completeRules } from "../../src/piece/rules.ts";
import { parseCondition } from "../../src/sets/conditions.ts";
import type { PieceSet } from "../../src/sets/set.ts";
import { examples } from "../../src/site/examples.ts";
import { runToEnd } from "../../src/util/task.ts";
import { gridOf } from "../check/grading.ts";
import { type Files, zipOf } from "../support/downloads.ts";

type State = change.State;

const SITE: PieceSet = { sizes: [4, 5], rules: completeRules() };
const DEFAULTS = defaultChoices(SITE);
const EMPTY: State = { byHand: DEFAULTS };
const [FOUR, FIVE, SHORT] = [pieces(4), pieces(5), pieces(5).drop(2)].map(gridOf);
const FREE = gridOf(pieces(5, { equivalence: "free" }));

const fileOf = (name: string, data: Files[string]) => new File([data as BlobPart], name);
const handed = (files: Files): Handed[] =>
  Object.entries(files).map(([path, data]) => [path, fileOf(path, data)]);
const result = (state: State, site = SITE) => resultOf(state, site, runToEnd);

/** Such as `Ann 1, Bob -` for a class, where `-` is no score, or `0.8` for one submission. */
async function scores(state: State, site = SITE) {
  const { outcome, ofClass } = await result(state, site);
  return (ofClass?.marks ?? [outcome!]).map((one) =>
    `${"student" in one ? one.student : ""} ${"score" in one ? one.score : "-"}`.trim()
  ).join(", ");
}

/** The state once some files have been graded, which tells it the names in their class. */
async function uploaded(files: Files, last = EMPTY) {
  const state = change.withFiles(last, handed(files));
  const students = (await result(state)).ofClass?.marks.map(({ name }) => name) ?? [];
  return change.withUpload(state, { students });
}

const CLASS = { "all.zip": zipOf({ "hw/Ann.txt": FIVE, "hw/Bob.txt": SHORT }) };

Deno.test("a choice by hand outlasts files and texts, and is named until it is reset", async () => {
  const chosen = change.withChoices(EMPTY, { partial: true, student: "{name} - *" });
  const sorted = await uploaded({ "Ann - a.txt": SHORT, "Bob - b.txt": FIVE }, chosen);
  assert.equal(await scores(sorted), "Ann 1, Bob 1");
  assert.deepEqual((await result(sorted)).changed, ["student", "partial"]);

  const pasted = change.withText(sorted, SHORT, true);
  assert.deepEqual([await scores(pasted), (await result(pasted)).changed], ["1", ["partial"]]);
  const reset = change.withDefaults(pasted, DEFAULTS);
  assert.deepEqual([await scores(reset), (await result(reset)).changed], ["0.8", []]);
  assert.equal(await scores(change.withText(reset, SHORT, true)), "0.8");
});

Deno.test("what a verdict's button sets lasts through edits, and goes with the next work", async () => {
  const advised = change.withOwnChoices(change.withText(EMPTY, FOUR, true), { sizes: [4] });
  assert.deepEqual((await result(advised)).changed, ["sizes"]);
  assert.equal(await scores(change.withText(advised, FOUR + SHORT, false)), "1");
  assert.equal(await scores(change.withText(advised, FIVE, true)), "1");
  assert.equal(await scores(await uploaded({ "a.txt": FIVE }, advised)), "1");

  const ofFiles = change.withOwnChoices(await uploaded({ "a.txt": FREE }), { equivalence: "free" });
  assert.equal(await scores(ofFiles), "1");
  assert.equal(await scores(change.withText(ofFiles, FIVE, true)), "1");
  assert.equal(await scores(await uploaded({ "b.txt": FIVE }, ofFiles)), "1");
  assert.equal(await scores(change.withChoices(ofFiles, { equivalence: "one-sided" })), "0.4");
});

Deno.test("nothing that is done to an example changes the marks of a class", async () => {
  const graded = change.withChoices(await uploaded(CLASS), { partial: true });
  const example = change.withExample(graded, FREE);
  for (
    const tried of [
      change.withOwnChoices(example, { equivalence: "free" }),
      change.withChoices(change.withText(example, `${FREE}\n`, false), { equivalence: "free" }),
      change.withDefaults(example, DEFAULTS),
    ]
  ) {
    assert.notDeepEqual(change.choicesOf(tried), change.choicesOf(example));
    assert.deepEqual(change.withText(tried, "", true), { ...graded, typed: undefined });
  }
});

Deno.test("late work joins a class, which keeps its roster, ticks and pattern", async () => {
  const roster = fileOf("9b.csv", "Name,Grade\nAnn,\nBob,\nCy,\nDi,\n");
  const graded = change.withRoster(await uploaded(CLASS), roster);
  const zipped = await uploaded({ "Di.zip": zipOf({ "p.txt": FIVE }) }, graded);
  const alone = await uploaded({ "Cy.txt": SHORT }, zipped);
  assert.equal(await scores(alone), "0.8");
  assert.deepEqual(change.withEarlierClass(alone).upload, graded.upload);

  const both = change.withLateWork(
    await uploaded({ "Cy.txt": SHORT }, change.withLateWork(zipped)),
  );
  const { filled } = await result(both);
  assert.equal(
    new TextDecoder().decode(filled.bytes),
    "Name,Grade\nAnn,1\nBob,0.8\nCy,0.8\nDi,1\n",
  );

  const files = { "Ann - 5.txt": FIVE, "Bob - 5.txt": SHORT, "key - 5.txt": FIVE };
  const sorted = change.withTicks(
    change.withOwnChoices(await uploaded(files), { student: "{name} - *" }),
    [["3 files together/key - 5.txt", false]],
  );
  const joined = change.withLateWork(await uploaded({ "Cy.txt": FIVE }, sorted));
  assert.equal(await scores(joined), "Ann 1, Bob 0.8, Cy 1");
});

Deno.test("a second answer that comes late replaces no mark unasked", async () => {
  const graded = change.withRoster(await uploaded(CLASS), fileOf("r.csv", "Name\nAnn\nBob\n"));
  const twice = change.withLateWork(await uploaded({ "Bob.txt": FIVE }, graded));
  assert.equal(await scores(twice), "Ann 1, Bob -");
  const settled = change.withTicks(twice, [["all.zip/hw/Bob.txt", false]]);
  assert.equal(await scores(settled), "Ann 1, Bob 1");
});

Deno.test("Back undoes each change that puts files, a roster or ticks away", async () => {
  const graded = await uploaded(CLASS);
  const ticked = change.withTicks(graded, [["all.zip/hw/Ann.txt", false]]);
  const filled = change.withRoster(graded, fileOf("r.csv", "Name\nAnn\n"));
  const pasted = change.withText(graded, FOUR, true);
  const alone = await uploaded({ "Cy.txt": FIVE }, graded);
  const steps: [State, State, boolean][] = [
    [EMPTY, graded, false],
    [graded, ticked, false],
    [graded, filled, false],
    [graded, change.withChoices(graded, { partial: true }), false],
    [pasted, change.withText(pasted, FIVE, false), false],
    [graded, alone, true],
    [alone, change.withLateWork(alone), true],
    [graded, pasted, true],
    [ticked, change.withDefaults(ticked, DEFAULTS), true],
    [filled, change.withRoster(filled, undefined), true],
  ];
  assert.deepEqual(steps.map(([a, b]) => change.isNewStep(a, b)), steps.map(([, , is]) => is));
});

Deno.test("only a file that lists the class and holds no piece is taken for its roster", async () => {
  const files: [string, Files[string], boolean][] = [
    ["9b.csv", "Name,Grade\nAnn,\nBob,\n", true],
    ["marked.csv", "Name,Q1,Q2,Grade\nAnn,1,1,\nBob,1,0,\n", true],
    ["names.txt", "Ann\nBob\nCy\n", true],
    ["canvas.csv", "Student,ID,HW (7)\nPoints Possible,,20\nZed,9,\n", true],
    ["Ann.txt", `Ann\n${FIVE}`, false],
    ["pair.txt", `Name\nAnn\nBob\n${FIVE}`, false],
    ["sorry.txt", "Ann\nSorry, I was ill.\n", false],
    ["Ann.csv", "Name,Piece\nAnn,1.11E+15\n", false],
    ["Di.csv", "1.11E+15\n", false],
    ["Di.xlsx", zipOf({ "[Content_Types].xml": "<Types/>" }), false],
  ];
  for (const [name, data, is] of files) {
    assert.equal(await isRosterOf(["Ann", "Bob", "Cy"], fileOf(name, data)), is, name);
  }
});

Deno.test("every column that is offered for the marks can be filled", async () => {
  const header = 'Name,"Week\r\n1",Week  2,Grade,Grade\r\n';
  const roster = fileOf("r.csv", `${header}Ann,,,,\r\n`);
  const graded = change.withRoster(await uploaded(CLASS), roster);
  const { columns } = await result(graded);
  const headings = ["Name", "Week 1", "Week 2", "Grade (1 of 2)", "Grade (2 of 2)"];
  assert.deepEqual(columns, { headings, canGainUsual: false, into: "" });
  for (const [x, into] of [...headings.entries()].slice(1)) {
    const { filled } = await result(change.withRosterChoices(graded, { into }));
    const row = ["Ann", "", "", "", ""].with(x, "1");
    assert.equal(new TextDecoder().decode(filled.bytes), `${header}${row}\r\n`);
  }
});

Deno.test("a stray folder can be unticked, and ticked again", async () => {
  const graded = await uploaded({ "hw/Ann/p.txt": FIVE, "hw/Bob/p.txt": FIVE, "hw/src/a.py": "" });
  assert.equal(await scores(graded), "Ann 1, Bob 1, src -");
  const unticked = change.withTicks(graded, [["hw/src", false], ["hw/src/a.py", false]]);
  assert.equal(await scores(unticked), "Ann 1, Bob 1");
  assert.deepEqual((await result(unticked)).ofClass!.leftOut.map(({ path }) => path), ["hw/src"]);
  assert.deepEqual(change.withoutTicksOf(unticked, "hw/src"), graded);
});

Deno.test("loose files of different sizes are one answer, until they are said to be two", async () => {
  const guessed = await uploaded({ "Ann.txt": FOUR, "Bob.txt": SHORT });
  assert.equal(await scores(guessed), "0.8");
  const apart = change.withUpload(guessed, { isPooled: false });
  assert.equal(await scores(apart), "Ann 1, Bob 0.8");
  const roster = fileOf("r.csv", "Name\nAnn\nBob\n");
  assert.equal(await scores(change.withRoster(apart, roster)), "Ann 1, Bob 0.8");

  // In a class whose sizes overlap, one who lacks a size is still not given full marks.
  const uneven = await uploaded({ "Ann.txt": FOUR, "Bob.txt": FOUR + FIVE, "Cy.txt": FOUR + FIVE });
  assert.equal(await scores(change.withUpload(uneven, { isPooled: false })), "Ann -, Bob 1, Cy 1");
});

Deno.test("against a site's set another size is incorrect, and beside chosen sizes it is not", async () => {
  const site = { ...SITE, sizes: [5], where: [parseCondition("holes=0")] };
  const pasted = change.withText({ byHand: defaultChoices(site) }, FIVE + FOUR, true);
  assert.equal(await scores(pasted, site), "0.3");
  const own = change.withChoices(pasted, { usesSiteSet: false, sizes: [5] });
  assert.equal(await scores(own, site), "1");
  assert.deepEqual((await result(own, site)).changed, ["usesSiteSet", "sizes"]);
  const back = change.withChoices(own, { usesSiteSet: true });
  assert.deepEqual((await result(back, site)).changed, []);
});

Deno.test("late work is added as it was shown, and is told from the first", async () => {
  const graded = await uploaded(CLASS);
  const added = async (files: Files, last = graded) =>
    change.withLateWork(await uploaded(files, last));
  const two = { "Di/p.txt": SHORT, "Gus/p.txt": FIVE };
  const inFolder = Object.fromEntries(
    Object.entries(two).map(([path, text]) => [`l/${path}`, text]),
  );
  for (const files of [{ "l.zip": zipOf(two) }, inFolder, { "Di.txt": SHORT, "Gus.txt": FIVE }]) {
    assert.equal(await scores(await added(files)), "Ann 1, Bob 0.8, Di 0.8, Gus 1");
  }
  const bySize = { sizes: [5] };
  const split = await added({ "a.txt": FOUR, "b.txt": FIVE });
  assert.equal(
    await scores(change.withChoices(split, bySize)),
    "2 files together 1, Ann 1, Bob 0.8",
  );
  assert.equal(await scores(await added({ "Bob.txt": FIVE })), "Ann 1, Bob 0.8, Bob (late) 1");
  const listed = change.withRoster(graded, fileOf("r.csv", "Name\nAnn\nBob\n"));
  const { ofClass } = await result(await added({ "Bob.txt": FIVE }, listed));
  assert.deepEqual([...ofClass!.marks[1].names.values()].sort(), ["Bob.txt", "late/Bob.txt"]);
});

Deno.test("a few late students do not take the place of their class", async () => {
  const names = (...all: string[]) => Object.fromEntries(all.map((name) => [`${name}.txt`, FIVE]));
  const graded = await uploaded(names("A", "B", "C", "D"));
  const next = await uploaded(names("G"), await uploaded(names("E", "F"), graded));
  assert.equal(next.earlier, graded.upload);
  const another = await uploaded(names("P", "Q", "R"), graded);
  assert.equal((await uploaded(names("S"), another)).earlier, another.upload);
});

Deno.test("each example does what its label says, under the rules of any site", async () => {
  for (const equivalence of ["one-sided", "free", "fixed"] as const) {
    const site = { ...SITE, rules: completeRules({ equivalence }) };
    const [full, slips, other] = await Promise.all(
      examples(equivalence).map(({ text }) =>
        scores(change.withExample({ byHand: defaultChoices(site) }, text), site)
      ),
    );
    assert.deepEqual([full, slips, Number(other) < 0.5], ["1", "0.7", true], equivalence);
  }
});
