import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { SAMPLES } from "../../check/grading.ts";
import { assertFinished, browserTests, buildSite, hashOf } from "../../support/browser.ts";
import { piecesShown, says } from "./playing.ts";

const test = browserTests();

test(
  "the page opens solved, and gives the next packing, the count and a file",
  async (page, site) => {
    await page.goto(site.url("pack.html"));
    await says(page, "Here is a packing.");
    assert.equal(await piecesShown(page), 12);
    const first = await page.innerHTML("#picture");
    await page.click("#next");
    await says(page, "Here is packing 2.");
    assert.notEqual(await page.innerHTML("#picture"), first);
    await page.click("#count");
    await says(page, "There are 9,356 packings, or 2,339 apart from");
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
    assert.equal(Deno.readTextFileSync(await download.path()).match(/<g /g)?.length, 12);
  },
);

test("Next ends with the last packing", async (page, site) => {
  await page.goto(site.url("pack.html#board=2x2&pieces=11x2"));
  await page.click("#next");
  await says(page, "packing 2");
  await page.click("#next");
  await says(page, "That was the last of 2.");
  assert.ok(await page.isDisabled("#next"));
});

test(
  "a puzzle is set up by mouse and keyboard, and its address gives it back",
  async (page, site) => {
    await page.goto(site.url("pack.html"));
    await page.click("[data-size='5'] .none");
    await says(page, "Choose some pieces.");
    await page.uncheck("#flip");
    await page.fill("#columns", "3");
    await page.fill("#rows", "2");
    await page.click("#draw");
    await page.getByLabel("Row 1, column 1").click();
    await page.getByLabel("Row 2, column 2").press("End");
    await page.keyboard.press("Space");
    await page.click("[data-size='4'] summary");
    await page.locator("li:has([aria-label='Copies of Z']) .drawing").first().click();
    await assertFinished(page);
    await page.click("#solve");
    await says(page, /There is no packing\..*There is one if the pieces may flip\./);
    await page.check("#flip");
    await page.getByLabel("Copies of Z", { exact: true }).first().press("ArrowUp");
    assert.equal(await hashOf(page), "#board=011-110&pieces=01-11-10x2&flip&edit");
    await page.click("#solve");

    await page.locator(".skip-link").press("Enter");
    await page.reload();
    await says(page, "Here is a packing.");
    assert.match(
      await page.innerText("#statement"),
      /4 cells\. Pieces may turn and flip\. The 2 pieces/,
    );

    await page.getByRole("link", { name: /All 18 pentominoes/ }).click();
    await page.locator("#picture g").nth(17).waitFor();
    await page.goBack();
    await page.locator("#statement", { hasText: "3×2" }).waitFor();
  },
);

test("an endless count shows progress, leaves the page awake, and stops", async (page, site) => {
  await page.goto(site.url("pack.html#board=20x18&sizes=6"));
  await says(page, "Here is a packing.");
  assert.equal(await piecesShown(page), 60);
  await page.click("#count");
  await page.locator("#progress", { hasText: " s" }).waitFor();
  await page.click("#stop");
  await says(page, "Stopped before the answer was known.");
  await page.click("#next");
  await says(page, "Here is packing 2.");
});

test("Stop keeps a total that is known", async (page, site) => {
  // The real worker's later answers are held back, so that Stop comes between the two.
  await page.addInitScript(`{
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    Object.defineProperty(Worker.prototype, "onmessage", { set(hear) {
      set.call(this, hear && ((event) => event.data.kind === "merged" || hear(event)));
    } });
  }`);
  await page.goto(site.url("pack.html#board=2x2&pieces=11x2"));
  await page.click("#count");
  await says(page, "There are 2 packings.");
  await page.click("#stop");
  assert.ok(await page.isDisabled("#stop"));
  assert.equal(await page.innerText("#answer"), "There are 2 packings.");
});

test("a link opens at the packing at which it was made", async (page, site) => {
  await page.goto(site.url("pack.html#board=4x4&sizes=4&copies=any"));
  await page.click("#next");
  await says(page, "packing 2");
  const second = await page.innerHTML("#picture");
  await page.reload();
  await says(page, "packing 2");
  assert.equal(await page.innerHTML("#picture"), second);
  await page.goto(site.url("pack.html#board=2x2&pieces=11x2&packing=9"));
  await says(page, "That was the last of 2.");
});

test("Clear can be undone, and a cleared board grows by empty cells", async (page, site) => {
  await page.goto(site.url("pack.html#board=011-110&sizes=2"));
  await page.click("#draw");
  await page.click("#clear");
  await page.click("#undo");
  await says(page, "Ready to solve.");
  assert.equal(await hashOf(page), "#board=011-110&sizes=2&edit");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  assert.equal(Deno.readTextFileSync(await download.path()).match(/h1v1/g)?.length, 4);
  await page.click("#fill");
  await page.fill("#columns", "4");
  assert.equal(await hashOf(page), "#board=4x2&sizes=2&edit");
  await page.click("#clear");
  await page.fill("#rows", "3");
  assert.equal(await hashOf(page), "#board=0000-0000-0000&sizes=2&edit");
});

test(
  "a whole set follows flipping, the wheel changes no copies, and Enter solves",
  async (page, site) => {
    await page.goto(site.url("pack.html#board=10x6&sizes=5"));
    await page.check("#flip");
    assert.equal(await hashOf(page), "#board=10x6&sizes=5&flip&edit");
    const card = page.locator("[data-size='5'] li", { hasText: "U" });
    await card.locator("input").click();
    await page.mouse.wheel(0, 100);
    await page.waitForFunction("scrollY > 0");
    await says(page, "Ready to solve.");
    await card.locator("input").press("Enter");
    await says(page, "Here is a packing.");
    assert.equal(await hashOf(page), "#board=10x6&sizes=5&flip");
  },
);

test("the calendar opens at today's date, and another can be picked", async (page, site) => {
  await page.clock.setFixedTime(new Date(2031, 9, 6, 12));
  await page.goto(site.url("pack.html"));
  await page.getByRole("link", { name: /calendar/ }).click();
  await page.locator("#statement", { hasText: "Oct and 6 stay open" }).waitFor();
  await page.click("#count");
  await says(page, "There are 7 packings.");
  await page.selectOption("#month", "Jan");
  await page.selectOption("#day", "25");
  await page.reload();
  await page.click("#count");
  await says(page, "There are 216 packings.");
  assert.deepEqual(await page.locator("#picture text").allTextContents(), ["Jan", "25"]);
  await page.selectOption("#day", "31");
  await page.selectOption("#month", "Feb");
  assert.match(await hashOf(page), /open=Feb,29$/);
  assert.equal(await page.locator("#day :enabled").count(), 29);
  assert.equal(await page.innerText("#no-date"), "");

  await page.goto(page.url().replace(/open=.*/, "open=Feb,31"));
  await page.getByText("Feb has no day 31.").waitFor();
  await says(page, "Here is a packing.");
  await page.selectOption("#month", "Mar");
  assert.match(await hashOf(page), /open=Mar,31$/);
  assert.equal(await page.innerText("#no-date"), "");
});

test("a finger draws on a phone", async (page, site) => {
  await page.goto(site.url("pack.html#board=3x3&pieces=11&copies=any"));
  await says(page, "No choice of the pieces has the board's area");
  const { y, height } = (await page.locator("#answer").boundingBox())!;
  assert.ok(y + height < 568, "the answer is below the fold");
  await page.tap("#draw");
  await page.getByLabel("Row 2, column 2").tap();
  await page.tap("#count");
  await says(page, "There are 2 packings, or 1 apart");
  await assertFinished(page);
}, { hasTouch: true, viewport: { width: 320, height: 568 } });

test("a broken address is named, and an example takes its place", async (page, site) => {
  await page.goto(site.url("pack.html#board=<b>"));
  await says(page, "Here is a packing.");
  assert.match(await page.innerText("#problem"), /This address cannot be read: its board must be/);
  await page.fill("#rows", "5");
  assert.equal(await page.innerText("#problem"), "");
});

test("a piece's details link to the page, if the site has it", async (page, site) => {
  await page.goto(site.url("index.html#101-111-101"));
  await page.getByRole("link", { name: "Pack this piece" }).click();
  await says(page, "Here is a packing.");
  assert.equal(await piecesShown(page), 4);

  using alone = await buildSite("--pages", "index", "--sizes", "4");
  await page.goto(alone.url("index.html#11-11"));
  assert.doesNotMatch(await page.innerText("#details"), /Pack/);
});

test("without script the page shows packings, and no dead control", async (page, site) => {
  await page.goto(site.url("pack.html"));
  assert.equal(
    await page.locator("#examples li", { hasText: "All 18" }).locator("g:visible").count(),
    18,
  );
  assert.equal(await page.locator("main :is(.button, input):visible").count(), 0);
}, { javaScriptEnabled: false });

test("a site's own set is offered under its labels, and the page starts from it", async (page) => {
  const game = fileURLToPath(new URL("sets/game.json", SAMPLES));
  using site = await buildSite("--pieces", game, "--pieces", "7:150", "--pages", "pack");
  await page.goto(site.url("pack.html"));
  await says(page, "Here is a packing.");
  assert.equal(await piecesShown(page), 12);
  assert.equal(await page.locator("#shelves details[open]").count(), 1);
  await page.getByLabel("Copies of Crate").fill("3");
  assert.equal(await page.inputValue("[data-size='4'] [name='11-11']"), "3");
  assert.match(await hashOf(page), /11-11x3/);
  await page.click("#site-set .none");
  await says(page, "Choose some pieces.");
  await assertFinished(page);

  using exercise = await buildSite("--pieces", game, "--pages", "check,pack");
  assert.doesNotMatch(Deno.readTextFileSync(`${exercise.path}/pack.html`), /Crate|site's set<\/a/);
});
