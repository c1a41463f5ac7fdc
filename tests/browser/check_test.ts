import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { HtmlValidate } from "html-validate";
import type { Page } from "playwright-core";
import { pieces } from "../../src/enumerate/pieces.ts";
import { gridOf, SAMPLES } from "../check/grading.ts";
import { assertFinished, browserTests, buildSite } from "../support/browser.ts";
import { piecework } from "../support/cli.ts";

const test = browserTests();
const sample = (name: string) => fileURLToPath(new URL(name, SAMPLES));
const cell = (page: Page, row: number, column: number) =>
  page.getByRole("button", { name: `Row ${row}, column ${column}`, exact: true });
const headline = (page: Page, text: string) =>
  page.locator(".headline", { hasText: text }).waitFor();

test("picked files get the verdict of the HTML report, which stands alone", async (page, site) => {
  const names = ["faulty-6.txt", "merged-mirrors-6.txt"];
  const shown = () =>
    page.locator(".verdict").evaluateAll((verdicts) =>
      verdicts.map((verdict) => [verdict.innerText, verdict.querySelectorAll("svg").length])
    );
  await page.goto(site.url("check.html"));
  await page.setInputFiles("#files", names.map(sample));
  await headline(page, "6 faults, score 0.4");
  const onPage = await shown();
  assert.deepEqual(onPage.map(([, drawings]) => drawings), [5, 25]);
  await assertFinished(page);

  await page.selectOption("#equivalence", "free");
  await headline(page, "correct, score 1.0");
  await page.check("#pooled");
  await page.getByRole("heading", { name: "2 files together" }).waitFor();
  await page.getByRole("button", { name: "Reset the choices" }).click();
  await headline(page, "6 faults, score 0.4");
  await page.setInputFiles("#folder", join(site.path, "exports"));
  await page.getByText("exports: correct, score 1.0.").waitFor();

  const { stdout } = await piecework(["check", ...names, "--report", "html"], { cwd: sample(".") });
  const validator = new HtmlValidate({ root: true, extends: ["html-validate:standard"] });
  assert.deepEqual((await validator.validateString(stdout)).results, []);
  await page.goto("about:blank");
  await page.setContent(stdout);
  // The page words the last hint in its own terms.
  const worded = (
    [text, drawings],
  ) => [
    text.replace(/The set is exact.*|Files that count\n.*\n/g, "").replace(/^(\S+)\.txt/, "$1"),
    drawings,
  ];
  assert.deepEqual((await shown()).map(worded), onPage.map(worded));
  await page.setViewportSize({ width: 360, height: 740 });
  await assertFinished(page);
});

test("pasted and dropped text is graded, and stays text", async (page, site) => {
  await page.goto(site.url("check.html"));
  await page.fill("#pasted", `<img src=x>\n${gridOf(pieces(4))}`);
  await headline(page, "correct");
  assert.match(await page.innerText(".verdict"), /Passed over line 1 "<img src=x>"/);
  await page.selectOption("#first-size", "4");
  await page.selectOption("#last-size", "7");
  await headline(page, "273 faults");
  await page.getByRole("button", { name: "Show more" }).click();
  assert.equal(await page.locator(".cards li").count(), 120);

  const dataTransfer = await page.evaluateHandle(`{
    const data = new DataTransfer();
    data.items.add(new File(["1.11E+15"], "<i>.csv"));
    data;
  }`);
  await page.dispatchEvent(".drop", "drop", { dataTransfer });
  await headline(page, "cannot be graded");
  assert.match(await page.innerText(".verdict"), /^<i>\.csv.*spreadsheet/s);
  await assertFinished(page);
}, { viewport: { width: 360, height: 740 }, colorScheme: "dark" });

test("each example gets the verdict that it promises, and can be edited", async (page, site) => {
  await page.goto(site.url("check.html"));
  await page.getByRole("button", { name: "Three slips" }).click();
  await headline(page, "3 faults");
  assert.match(await page.innerText(".summary"), /1 missing, 1 incorrect, 1 duplicate/);
  await page.getByRole("button", { name: "Other rules" }).click();
  await headline(page, "6 faults");
  assert.match(
    await page.innerText(".verdict"),
    /Mirror images.*exact with “Count as one piece: Rot/is,
  );
  await page.getByRole("button", { name: "Use these rules" }).click();
  await headline(page, "correct");
  assert.equal(await page.inputValue("#equivalence"), "free");
  await page.getByRole("button", { name: "A full set" }).click();
  await page.getByText("18 of 18 pieces").waitFor();
  assert.equal(await page.inputValue("#equivalence"), "one-sided");
  await page.fill("#pasted", `${await page.inputValue("#pasted")}\n#####\n`);
  await headline(page, "1 fault");
});

test("the page gets turns to draw while it grades a large file", async (page, site) => {
  await page.goto(site.url("check.html"));
  // A clock that leaps at every look ends each slice at once, however fast the machine is.
  await page.evaluate(`{
    let now = 0;
    performance.now = () => now += 15;
    globalThis.turns = 0;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      if (document.querySelector("#verdicts").ariaBusy === "true") turns++;
      if (!document.querySelector(".verdict")) port2.postMessage(0);
    };
    port2.postMessage(0);
  }`);
  const buffer = Buffer.from(gridOf(pieces(11)));
  await page.setInputFiles("#files", { name: "11.txt", mimeType: "text/plain", buffer });
  await headline(page, "correct");
  assert.match(await page.innerText(".summary"), /31,968 of 31,968/);
  assert.ok(await page.evaluate<number>("turns") > 30);
});

test("a piece drawn by mouse or keyboard is named, and opens in the report", async (page, site) => {
  await page.goto(site.url("check.html"));
  await cell(page, 2, 2).hover();
  await page.mouse.down();
  await cell(page, 2, 4).hover();
  await page.mouse.up();
  assert.match(await page.innerText("#facts"), /Id\s+1-1-1\s/);
  assert.match(await page.innerText("#in-report"), /without size 3/);

  await cell(page, 2, 4).focus();
  for (const key of ["ArrowDown", "ArrowDown", "Space"]) await page.keyboard.press(key);
  assert.match(await page.innerText("#identity"), /Not a piece.*joined/);
  for (const key of ["Enter", "ArrowUp", "Space"]) await page.keyboard.press(key);
  assert.match(await page.innerText("#facts"), /Id\s+11-10-10\s.*Number\s+3 of 7\s+Name\s+J/s);
  await assertFinished(page);
  const assertOpens = async (name: RegExp) => {
    const opened = page.context().waitForEvent("page");
    await page.getByRole("link", { name: "Open it in the report" }).click();
    await (await opened).getByRole("heading", { name }).waitFor();
  };
  await assertOpens(/\bJ\b/);

  // Under these rules L is the same piece as J, but the report has both.
  await page.selectOption("#equivalence", "free");
  await cell(page, 3, 4).click();
  await cell(page, 3, 2).click();
  await assertOpens(/\bL\b/);
  assert.match(await page.innerText("#identity"), /A piece of 4 squares/);
});

test("a piece tapped in with a hole is told why it is not in the set", async (page, site) => {
  await page.goto(site.url("check.html"));
  for (const [row, column] of [[1, 1], [1, 2], [1, 3], [2, 1], [2, 3], [3, 1], [3, 2]]) {
    await cell(page, row, column).tap();
  }
  await page.getByText("Not in the set: it has a hole.").waitFor();
  await page.selectOption("#holes", "include");
  assert.match(await page.innerText("#facts"), /of 196/);
  await page.getByRole("button", { name: "Clear" }).tap();
  await page.getByText("Draw some squares").waitFor();
}, { hasTouch: true, viewport: { width: 360, height: 740 } });

test(
  "the page grades against conditions: those typed, or those of the site",
  async (page, site) => {
    const nets = (await piecework("list 6 --equivalence free --where net=cube".split(" "))).stdout;
    const slipped = `${nets.slice(37)}${"100000".repeat(6)}\n`;
    await page.goto(site.url("check.html"));
    await page.selectOption("#equivalence", "free");
    await page.getByText("More choices").click();
    await page.fill("#where", "nett");
    await page.fill("#pasted", slipped);
    await page.getByText("did you mean net?").waitFor();
    await page.fill("#where", "net = cube  holes=0");
    await page.keyboard.press("Enter");
    await page.getByText("10 of 11 pieces").waitFor();

    using teachers = await buildSite(
      "--equivalence",
      "free",
      "--where",
      "net=cube",
      "--pages",
      "check,exports",
    );
    await page.goto(teachers.url("check.html"));
    await page.getByText("the 11 pieces of size 6 that have net=cube").waitFor();
    await page.fill("#pasted", slipped);
    await page.getByText("10 of 11 pieces, 1 missing, 1 incorrect").waitFor();
    await assertFinished(page);
    await page.uncheck("#this-set");
    await page.getByText("11 of 35 pieces").waitFor();
  },
);

test("the page grades against a site's own pieces, by their labels", async (page) => {
  using site = await buildSite("--pieces", sample("sets/game.json"), "--pages", "check,exports");
  await page.goto(site.url("check.html"));
  const drawings = Deno.readTextFileSync(sample("sets/game.txt"));
  await page.fill("#pasted", drawings);
  await headline(page, "correct");
  await page.fill("#pasted", drawings.replace("Crate\n##\n##", "Tee\n###\n.#."));
  await headline(page, "2 faults");
  assert.match(await page.innerText(".verdict"), /Missing.*Crate.*not one of the set's own/s);
  await cell(page, 1, 1).click();
  await page.getByText("Pebble, a piece of 1 square.").waitFor();
});
