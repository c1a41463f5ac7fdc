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
    await page.getByText("5 faults").waitFor();
    await page.check("#partial");
    await page.getByText("2 different pieces").waitFor();
    await page.uncheck("#partial");
    await page.selectOption("#from", "strict");
    await page.getByText("Only the export format counts").waitFor();

    await page.selectOption("#from", "any");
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
    await page.fill("#patterns", "piece*, *.json");
    await page.keyboard.press("Enter");
    await page.getByText("1 correct, 1 faulty").waitFor();
    await page.getByRole("button", { name: "Use these rules for everyone" }).click();
    const status = page.getByText("Rotations and mirror images count once, no holes.");
    await status.waitFor();
    await page.locator("#pasted").press("Space");
    await status.waitFor();

    await page.getByRole("link", { name: "How it works" }).click();
    await page.goBack();
    await status.waitFor();
    assert.deepEqual(await column(page, ".score"), ["0.0", "1.0"]);
    assert.equal(await page.inputValue("#equivalence"), "free");

    await page.check("#pooled");
    await page.selectOption("#from", "art");
    await page.setInputFiles("#files", fileOf("all.zip", zipOf(MOODLE)));
    await status.waitFor();
    assert.deepEqual([await page.isChecked("#pooled"), await page.inputValue("#from")], [
      false,
      "any",
    ]);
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
    await page.getByText("1 submission: 1 correct.").waitFor();
    await page.setInputFiles("#files", [
      fileOf("pieces6.txt", RIGHT),
      fileOf("main.py", "print(6)"),
    ]);
    await page.getByText("Skipped main.py").waitFor();
    await page.getByText("1 submission: 1 correct.").waitFor();

    const few = gridOf(pieces(6).take(3));
    const loose = { "Ann.txt": few, "Ann.pdf": "%PDF-1.4\n", "Bob.txt": RIGHT, "Cy.txt": "Sorry" };
    await page.setInputFiles("#files", fileOf("all.zip", zipOf(loose)));
    await page.getByRole("checkbox", { name: "Ann.pdf may be part of an answer" }).click();
    await page.getByText("3 submissions: 1 correct, 1 faulty, 1 unreadable.").waitFor();
    await page.dispatchEvent("#folder", "cancel");
    await page.getByText("If you chose a folder, it is empty.").waitFor();
  },
);

test(
  "on a phone the verdict on pasted text is in sight, and a frame can be given",
  async (page, site) => {
    await page.goto(site.url("check.html"));
    await page.fill("#pasted", "##\n##\n\n###\n.#.\n");
    await page.getByText("5 faults").waitFor();
    const { y, height } = (await page.locator(".verdict header").boundingBox())!;
    assert.ok(y > 0 && y + height <= 641, `${y}`);
    await page.fill("#fits", "2 x 3");
    await page.keyboard.press("Enter");
    await page.getByText("4 faults").waitFor();
  },
  { viewport: { width: 360, height: 640 } },
);

test("a pattern sorts a class, which outlasts all but the next upload", async (page, site) => {
  const files = { "Ann - 5.txt": gridOf(pieces(5)), "Ann - 6.txt": RIGHT, "key - 6.txt": RIGHT };
  const upload = () => page.setInputFiles("#files", fileOf("all.zip", zipOf(files)));
  const status = (text: string) => page.locator("#progress", { hasText: text }).waitFor();
  await page.goto(site.url("check.html"));
  await upload();
  await status("3 unreadable");
  await page.getByRole("button", { name: "Use this pattern" }).first().click();
  await status("2 submissions");
  assert.equal(await page.inputValue("#student"), "{name} - *");
  await page.fill("#student", "");
  await page.keyboard.press("Enter");
  await status("3 submissions");
  await page.getByRole("checkbox", { name: "key - 6.txt" }).click();
  await status("1 submission: 1 correct");
  await page.fill("#student", "{name} - ?.txt");
  await page.check("#partial");
  await page.locator(".marks").waitFor();

  await page.setInputFiles("#files", fileOf("9b.csv", "Name,Grade\nAnn,\n"));
  const filled = page.getByText("Filled in 1 mark; a full score is 1.");
  await filled.waitFor();
  await page.getByRole("button", { name: "Three slips" }).click();
  await page.getByRole("button", { name: "Back to the files" }).click();
  await filled.waitFor();
  await page.getByRole("link", { name: "Skip to content" }).press("Enter");
  await page.waitForFunction("history.state");
  await page.reload();
  await filled.waitFor();

  await upload();
  await status("3 unreadable");
  assert.deepEqual([await page.isChecked("#partial"), await page.innerText("#roster-name")], [
    false,
    "",
  ]);
});
