import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { pieces } from "../../src/enumerate/pieces.ts";
import { gridOf } from "../check/grading.ts";
import { assertFinished, browserTests } from "../support/browser.ts";
import { folderWith, piecework } from "../support/cli.ts";
import { DOWNLOADS, RIGHT, TWO_SHORT, zipOf } from "../support/downloads.ts";

const test = browserTests();
const fileOf = (name: string, data: string | Uint8Array) => ({
  name,
  mimeType: "",
  buffer: Buffer.from(data),
});
const column = (page: Page, selector: string) =>
  page.locator(`.marks tbody ${selector}`).allInnerTexts();
const studentsOn = (page: Page) => column(page, ".student button");
const status = (page: Page, text: string) => page.locator("#progress", { hasText: text }).waitFor();
const press = (page: Page, name: string) => page.getByRole("button", { name }).first().click();

test("a download of any shape gives the command's own CSV", async (page, site) => {
  await page.goto(site.url("check.html"));
  for (const { students, files } of Object.values(DOWNLOADS)) {
    const zip = zipOf(files);
    await page.fill("#pasted", "####");
    await page.locator(".marks").waitFor({ state: "detached" });
    await page.setInputFiles("#files", fileOf("all.zip", zip));
    await page.getByText("4 submissions: 1 correct, 2 faulty, 1 unreadable.").waitFor();
    assert.deepEqual(await studentsOn(page), students);
    const saved = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download CSV" }).click();
    using folder = folderWith({ "all.zip": zip });
    await piecework("check all.zip --class --report csv -o marks.csv".split(" "), {
      cwd: folder.path,
    });
    assert.deepEqual(
      Deno.readFileSync(await (await saved).path()),
      Deno.readFileSync(`${folder.path}/marks.csv`),
    );
  }
});

test("folders can be dropped or picked, and the table sorts and opens", async (page, site) => {
  using folder = folderWith({
    "b/pieces.txt": RIGHT,
    "a/pieces.txt": TWO_SHORT,
    "c/x/pieces.txt": RIGHT,
    "d/main.py": "",
  });
  await page.goto(site.url("check.html"));
  const session = await page.context().newCDPSession(page);
  const data = {
    items: [],
    files: ["b", "a"].map((name) => `${folder.path}/${name}`),
    dragOperationsMask: 1,
  };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 100, y: 200, data });
  }
  await page.getByText("2 submissions").waitFor();
  assert.deepEqual(await column(page, ".score"), ["0.8", "1.0"]);

  await page.setInputFiles("#folder", folder.path);
  await page.getByText("4 submissions").waitFor();
  await page.getByRole("button", { name: "Score" }).click();
  assert.deepEqual(await studentsOn(page), ["d", "a", "b", "c"]);
  await page.getByRole("button", { name: "Score" }).click();
  assert.deepEqual(await studentsOn(page), ["b", "c", "a", "d"]);
  assert.equal(await page.locator(".verdict").count(), 0);
  await page.getByRole("button", { name: "a", exact: true }).click();
  assert.equal(await page.locator(".verdict svg").count(), 2);
  await assertFinished(page);
});

test("two files of one name are told apart, in sight on a phone", async (page, site) => {
  await page.goto(site.url("check.html"));
  await page.setInputFiles("#files", [
    fileOf("pieces.txt", RIGHT),
    fileOf("pieces.txt", TWO_SHORT),
  ]);
  await page.getByText("2 submissions").waitFor();
  assert.deepEqual(await studentsOn(page), ["pieces", "pieces (2)"]);
  await page.waitForFunction("document.querySelector('.marks').getBoundingClientRect().top < 300");
  await assertFinished(page);
}, { viewport: { width: 360, height: 640 } });

test(
  "the controls choose the export format and a subset, and advice names no flag",
  async (page, site) => {
    await page.goto(site.url("check.html"));
    await page.fill("#pasted", "####\n\n##\n##\n");
    await status(page, "5 faults");
    await page.getByText("More choices").click();
    await page.check("#partial");
    await page.getByText("2 different pieces").waitFor();
    await page.fill("#pasted", "####\n");
    await page.getByText("1 different piece").waitFor();
    assert.match(await page.innerText(".verdict"), /Graded with “A chosen subset/);
    await press(page, "Reset the choices");
    await status(page, "6 faults");
    assert.equal(await page.isChecked("#partial"), false);
    await page.selectOption("#from", "strict");
    await page.getByText("Only the export format counts").waitFor();

    await page.selectOption("#from", "any");
    await page.fill("#pasted", gridOf([...pieces(5), ...pieces(6).take(1)]));
    await page.getByText("remove them or use “Sizes to grade: 5”.").waitFor();
    await press(page, "Use these sizes");
    await status(page, "correct");
    await page.fill("#pasted", RIGHT);
    await page.getByText("60 of 60 pieces").waitFor();

    await page.fill("#pasted", "1100\n1100\n");
    const button = page.getByRole("button", { name: "Use “Layout: Drawings”" });
    await button.waitFor();
    assert.doesNotMatch(await page.innerText(".verdict"), /--/);
    await button.click();
    await page.getByText(/Read as drawings/).waitFor();
  },
);

test("a pasted picture gets a message", async (page, site) => {
  await page.goto(site.url("check.html"));
  await page.evaluate(`{
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([""], "a.png", { type: "image/png" }));
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }`);
  assert.match(await page.innerText("#progress"), /A picture cannot be read/);
});

const MOODLE = {
  "Ann_1_assignsubmission_file/pieces.txt": RIGHT,
  "Ann_1_assignsubmission_file/old.txt": TWO_SHORT,
  "Bob_2_assignsubmission_file/pieces.txt": gridOf(pieces(6, { equivalence: "free" })),
  "README.txt": "Hello",
};
const SHEET =
  "Identifier,Full name,Grade\nParticipant 1,Ann,\nParticipant 2,Bob,\nParticipant 3,Cy,5\n";

async function saved(page: Page, name: string) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  return Deno.readFileSync(await (await download).path());
}

test(
  "a withheld mark is settled by a tick, and goes into the roster and the feedback",
  async (page, site) => {
    await page.goto(site.url("check.html"));
    await page.setInputFiles("#files", fileOf("all.zip", zipOf(MOODLE)));
    await page.getByText("Left out all.zip/README.txt").waitFor();
    assert.deepEqual(await column(page, ".score"), ["–", "0.0"]);
    assert.doesNotMatch(await page.innerText("#verdicts"), /--/);
    await page.setInputFiles("#roster", fileOf("grades.csv", SHEET));
    await page.getByText("states no maximum").waitFor();
    await page.fill("#points", "10");
    await page.keyboard.press("Enter");
    await page.getByText("No mark for Ann").waitFor();
    await assertFinished(page);

    await page.getByRole("checkbox", { name: "old.txt" }).click();
    await page.getByText("Filled in 2 marks; a full score is 10.").waitFor();
    assert.equal(
      await page.evaluate("document.activeElement.labels[0].innerText.trim()"),
      "old.txt",
    );
    // Leaving the field starts a grading, which the click must wait for.
    await page.fill("#points", "20");
    const roster = new TextDecoder().decode(await saved(page, "Download the roster"));
    assert.equal(roster, SHEET.replace("Ann,", "Ann,20").replace("Bob,", "Bob,0"));

    using folder = folderWith({ "all.zip": zipOf(MOODLE), "r.csv": SHEET });
    const line = "check all.zip --class --files pieces.txt --feedback-zip f.zip --roster r.csv " +
      "--into Grade --points 20";
    await piecework(line.split(" "), { cwd: folder.path });
    const pages = unzipSync(await saved(page, "Download feedback"));
    assert.deepEqual(
      Object.keys(pages),
      ["Ann_1", "Bob_2"].map((n) => `${n}_assignsubmission_file/feedback.html`),
    );
    assert.deepEqual(pages, unzipSync(Deno.readFileSync(`${folder.path}/f.zip`)));
  },
);

test(
  "what the page shows is what it graded, after a space, Back or the next upload",
  async (page, site) => {
    using folder = folderWith({ "all.zip": zipOf(MOODLE) });
    await page.goto(site.url("check.html"));
    await page.setInputFiles("#files", `${folder.path}/all.zip`);
    await page.getByText("More choices").click();
    await page.fill("#patterns", "piece*, *.json");
    await page.keyboard.press("Enter");
    await page.getByText("1 correct, 1 faulty").waitFor();
    await page.getByRole("button", { name: "Use these rules for everyone" }).click();
    const rules = page.getByText("Rotations and mirror images count once, no holes.");
    await rules.waitFor();
    await page.locator("#pasted").press("Space");
    await rules.waitFor();

    await page.getByRole("link", { name: "How it works" }).click();
    await page.goBack();
    await rules.waitFor();
    assert.deepEqual(await column(page, ".score"), ["0.0", "1.0"]);
    assert.equal(await page.inputValue("#equivalence"), "free");

    await page.check("#pooled");
    await page.setInputFiles("#files", fileOf("all.zip", zipOf(MOODLE)));
    await page.getByText("mirror images separately").waitFor();
    assert.deepEqual(await column(page, ".score"), ["1.0", "0.0"]);
    assert.equal(await page.inputValue("#patterns"), "piece*, *.json");
  },
);

test(
  "one person's files make one row, a class's keep theirs, and an empty folder gets a message",
  async (page, site) => {
    await page.goto(site.url("check.html"));
    await page.setInputFiles("#files", [
      fileOf("pieces5.txt", gridOf(pieces(5))),
      fileOf("pieces6.txt", RIGHT),
    ]);
    await status(page, "2 files together: correct");
    await page.uncheck("#pooled");
    await status(page, "2 submissions: 2 correct.");
    await page.setInputFiles("#files", [
      fileOf("pieces6.txt", RIGHT),
      fileOf("main.py", "print(6)"),
    ]);
    await page.getByText("Skipped main.py").waitFor();
    await status(page, "2 files together: correct");

    const few = gridOf(pieces(6).take(3));
    const loose = { "Ann.txt": few, "Ann.pdf": "%PDF-1.4\n", "Bob.txt": RIGHT, "Cy.txt": "Sorry" };
    await page.setInputFiles("#files", fileOf("all.zip", zipOf(loose)));
    await page.getByRole("checkbox", { name: "Ann.pdf may be part of an answer" }).click();
    await page.getByText("3 submissions: 1 correct, 1 faulty, 1 unreadable.").waitFor();
    await page.dispatchEvent("#folder", "cancel");
    await page.getByText("If you chose a folder, it is empty.").waitFor();
  },
);

test("a class outlasts an example, a late file, Back and a reload", async (page, site) => {
  const files = { "Ann - 5.txt": gridOf(pieces(5)), "Ann - 6.txt": RIGHT, "key - 6.txt": RIGHT };
  await page.goto(site.url("check.html"));
  await page.setInputFiles("#files", fileOf("all.zip", zipOf(files)));
  await status(page, "3 unreadable");
  await press(page, "Use this pattern");
  await status(page, "2 submissions");
  await page.getByText("Graded with “Pattern for students: {name} - *”.").waitFor();
  await page.getByRole("checkbox", { name: "key - 6.txt" }).click();
  await status(page, "1 submission: 1 correct");
  await page.setInputFiles("#files", fileOf("9b.csv", "Name,Grade\nAnn,\nBob,\n"));
  const filled = (marks: string) => page.getByText(`Filled in ${marks}; a full`).waitFor();
  await filled("1 mark");

  await press(page, "Other rules");
  await press(page, "Use these rules");
  await status(page, "Example: correct");
  await press(page, "Back to the files");
  await status(page, "1 submission: 1 correct");

  await page.setInputFiles("#files", fileOf("Bob.txt", `Bob\n${files["Ann - 5.txt"]}${TWO_SHORT}`));
  await status(page, "Bob.txt: 2 faults");
  assert.equal(await page.inputValue("#student"), "");
  await assertFinished(page);
  await page.selectOption("#holes", "include");
  await page.goBack();
  await filled("1 mark");
  assert.equal(await page.inputValue("#holes"), "include");
  await page.goForward();
  await press(page, "Add to the class");
  await filled("2 marks");
  await page.getByRole("link", { name: "Skip to content" }).press("Enter");
  await page.waitForFunction("history.state.state?.upload.students.length === 2");
  await page.reload();
  await filled("2 marks");
  assert.deepEqual(await column(page, ".score"), ["1.0", "0.8"]);
  await press(page, "Remove the roster");
  await page.locator("#roster-choices").waitFor({ state: "hidden" });
});

test("with no history to write to, every row can be unticked and restored", async (page, site) => {
  await page.addInitScript(`history.pushState = history.replaceState = () => {
    throw new DOMException("too many writes", "SecurityError");
  }`);
  await page.goto(site.url("check.html"));
  await page.getByText("More choices").click();
  // The field is not left before the files come.
  await page.fill("#student", "{name} - *");
  const files = { "Ann - hw/p.txt": RIGHT, "Bob - hw.txt": TWO_SHORT, "old - hw/a.py": "" };
  await page.setInputFiles("#files", fileOf("all.zip", zipOf(files)));
  await status(page, "3 submissions");
  assert.deepEqual(await studentsOn(page), ["Ann", "Bob", "old"]);
  const tick = (name: string) => page.getByRole("checkbox", { name }).click();
  await tick("old - hw is a student's work");
  await status(page, "2 submissions");
  await tick("Ann - hw is a student's work");
  await status(page, "1 submission");
  await tick("Bob - hw.txt");
  await status(page, "cannot be graded");
  await tick("Left out all.zip/Ann - hw");
  await status(page, "1 submission: 1 correct");

  await page.setInputFiles("#files", fileOf("9b.xlsx", zipOf({ "[Content_Types].xml": "" })));
  await press(page, "Use as its roster");
  await page.getByText("save it as CSV").waitFor();
  assert.deepEqual(await studentsOn(page), ["Ann"]);
});

test("on small screens each control can be hit, and its answer is seen", async (page, site) => {
  const isSeen = (selector: string) =>
    page.locator(selector).evaluate((answer) => {
      const { left, top, bottom } = answer.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight + 1 &&
        answer.contains(document.elementFromPoint(left + 2, top + 2));
    });
  for (const [width, height] of [[320, 568], [568, 320]]) {
    await page.setViewportSize({ width, height });
    await page.goto("about:blank");
    await page.goto(site.url("check.html"));
    await page.fill("#pasted", "##\n##\n\n###\n.#.\n");
    await status(page, "5 faults");
    assert.ok(await isSeen(".verdict header"));
    await page.getByText("More choices").click();
    await page.fill("#fits", "2 x 3");
    await page.keyboard.press("Enter");
    await status(page, "4 faults");
    assert.ok(await isSeen("#progress"));

    await page.setInputFiles("#files", fileOf("all.zip", zipOf(MOODLE)));
    await page.setInputFiles("#roster", fileOf("grades.csv", SHEET));
    await page.locator("#into").click({ trial: true });
    assert.ok(await isSeen("#roster-summary"));
    await page.getByRole("button", { name: "Row 1, column 1", exact: true }).click();
    assert.ok(await isSeen("#identity"));
    const covered = await page.locator("main :is(button, input, select, summary):visible")
      .evaluateAll((controls) =>
        controls.filter((control) => {
          control.scrollIntoView({ block: "center" });
          const { x, y, width, height } = control.getBoundingClientRect();
          return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).map(({ outerHTML }) => outerHTML)
      );
    assert.deepEqual(covered, []);
  }
});
