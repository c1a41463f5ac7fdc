// Finding a piece by name or on the pad, and reports of a user's own set.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertFinished, browserTests, buildSite, hashOf } from "../../support/browser.ts";
import { folderWith, ROOT } from "../../support/cli.ts";
import { card, downloadBy, exported, heading, openFormats, shownIds } from "../report.ts";

const test = browserTests();

async function type(page: Page, text: string) {
  if (await page.isHidden("#find")) await page.click("#find-button");
  await page.fill("#find input", text);
  await page.keyboard.press("Enter");
}

async function press(page: Page, ...cells: [row: number, column: number][]) {
  for (const [row, column] of cells) await page.getByLabel(`Row ${row}, column ${column}`).click();
}

const found = async (page: Page) => (await page.textContent("#found"))!;
const matches = async (page: Page) => (await page.textContent("#matches"))!;

async function buildOwn(pieces: object[], ...flags: string[]) {
  using folder = folderWith({ "own.json": JSON.stringify(pieces) });
  return await buildSite("--pieces", `${folder.path}/own.json`, "--pages", "index,how", ...flags);
}

test(
  "Find opens one match, lists several, and lifts only the filters in the way",
  async (page, site) => {
    await page.goto(site.url("index.html#size-6&net=cube&tree"));
    for (
      const [text, title] of [
        [" 5:f’ ", "F' · No. 13 of 18"],
        ["7:150", "No. 150 of 195"],
        ["001-111", "L · No. 4 of 7"],
      ]
    ) {
      await type(page, text);
      await heading(page, title);
      assert.equal(await page.locator("[aria-current]:focus").count(), 1);
    }
    await type(page, "9:1");
    assert.equal(await matches(page), "Not found: the set has no pieces of size 9.");
    await type(page, "12");
    assert.deepEqual(await page.locator("#matches a").allInnerTexts(), [
      "T · 5 squares · No. 12",
      "6 squares · No. 12",
      "7 squares · No. 12",
    ]);
    await page.locator("#matches a").nth(1).click();
    await heading(page, "No. 12 of 60");
    await type(page, "13");
    await heading(page, "No. 13 of 60");
    await page.goto(site.url("index.html#size-6&net=cube&tree"));
    await type(page, "5:X");
    assert.equal(await hashOf(page), "#010-111-010&tree=yes");
  },
);

test("a drawing is found in any rotation, or the pad says why not", async (page, site) => {
  await page.goto(site.url("index.html"));
  await page.click("#find-button");
  await press(page, [2, 2], [2, 3], [2, 4]);
  assert.equal(await found(page), "3 squares so far. The next size here is 4.");
  await press(page, [4, 4]);
  assert.equal(await found(page), "4 squares so far, not yet joined edge to edge.");
  await press(page, [3, 4], [4, 3], [3, 2]);
  assert.equal(await found(page), "Not found: the piece is outside the set: it has a hole.");
  await press(page, [4, 3], [4, 4]);
  await page.locator("#found").getByRole("link", { name: "U · 5 squares" }).click();
  await heading(page, "U · No. 4 of 18");

  await page.click("#redraw");
  assert.equal(await page.locator("#pad [aria-pressed=true]").count(), 5);
  await press(page, [4, 4]);
  await page.locator("#found a").click();
  assert.equal(await hashOf(page), "#11-11-11");
  await page.click("#redraw");
  await page.keyboard.press("Escape");
  await heading(page, "No. 2 of 60");
});

test("a game's set opens on all sizes, under its own names", async (page) => {
  using site = await buildSite("--pieces", `${ROOT}tests/fixtures/samples/sets/game.json`);
  await page.addInitScript("delete window.showSaveFilePicker");
  await page.goto(site.url("index.html"));
  await heading(page, "11 pieces of 9 sizes");
  assert.equal((await shownIds(page)).length, 11);
  await page.locator("#prototype").getByText("Pebble").waitFor();
  await assertFinished(page);

  await page.goto(site.url("index.html#Stairs"));
  await heading(page, "Stairs · W · No. 14");
  await heading(page, "11 pieces of 9 sizes");
  await type(page, "spiral");
  await heading(page, "Spiral · 17 squares");
  assert.equal(await page.innerText("[data-slot=mirror]"), "not in the set");
  await type(page, "4:O");
  assert.equal(await page.innerText("[data-slot=smaller]"), "2 · Elbow");
  assert.equal(
    await page.innerText("[data-slot=larger]"),
    "It grows into 2 of the pentominoes, outside the set.",
  );
  await type(page, "5:F");
  assert.match(await matches(page), /: it is not one of the set's own pieces/);

  await page.goto(site.url("index.html#all&convex=no"));
  await openFormats(page);
  assert.ok(await page.isHidden("#command"));
  const [, text] = await downloadBy(page, () => page.click("[data-format=json]"));
  const records = (json: string) => json.match(/^\{.*\}/gm)!;
  assert.deepEqual(
    records(text),
    [5, 6, 8, 11, 17].flatMap((size) => records(exported(site, `pieces-${size}.json`)))
      .filter((record) => /"(Cup|Bridge|Crown|Comb|Spiral)"/.test(record)),
  );
  await page.goto(site.url("how.html"));
  assert.match(
    await page.innerText("main"),
    /own choice: .*3 of the 18 pieces of 5 squares.* 1 piece of 17/,
  );
});

test("labels stay text, lose to the page's own addresses, and a wide piece cannot fall", async (page) => {
  const markup = `<img src=x> & "co" </script><script></script>`;
  using site = await buildOwn(
    [
      { name: markup, id: "11-10" },
      { name: "R&D 100%", id: "11-11" },
      { name: "all", id: "111-010" },
      { name: "4:O", id: "1".repeat(24) },
    ],
    "--equivalence",
    "fixed",
  );
  await page.goto(site.url(`index.html#${encodeURIComponent(markup)}`));
  await page.getByRole("heading", { name: markup }).waitFor();
  assert.equal(await card(page, "11-10").locator("b").textContent(), markup);
  assert.equal(await page.textContent(".prototype-label"), markup);
  assert.equal(await page.locator("img").count(), 0);
  for (const [address, id] of [["R&D 100%", "11-11"], ["all", undefined], ["4:O", "11-11"]]) {
    await page.goto(site.url(`index.html#${address}`));
    await page.reload();
    assert.equal(
      await page.evaluate("document.querySelector('[data-piece][aria-current]')?.dataset.piece"),
      id,
    );
  }
  await type(page, "all");
  assert.equal(await hashOf(page), "#111-010");
  await card(page, "1".repeat(24)).click();
  await page.click("#redraw");
  assert.equal(await page.locator("#pad [aria-pressed=true]").count(), 24);
  await page.goto(site.url("index.html"));
  assert.match(await page.innerText("#prototype"), /Piece 1 of 3.*1 piece is wider than the well/s);
});

test("a narrowed set says how it was chosen", async (page) => {
  using site = await buildSite(
    "--where",
    "net=cube",
    "--equivalence",
    "free",
    "--pages",
    "index,how",
  );
  await page.goto(site.url("index.html#111111"));
  await page.getByText("outside the set: it does not fold into a cube").waitFor();
  await page.getByText("This report has only the hexominoes that have net=cube.").waitFor();
  await page.getByRole("link", { name: "Why 11?" }).click();
  await heading(page, "Why 11?");
  await page.getByText("only those that have net=cube: 11 of the 35 pieces of 6 squares.")
    .waitFor();
});
