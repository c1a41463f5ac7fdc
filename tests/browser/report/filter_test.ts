// Filters and the view of all sizes, against `list --where`.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { PROPERTIES } from "../../../src/sets/properties.ts";
import { assertFinished, browserTests, buildSite, hashOf } from "../../support/browser.ts";
import { piecework } from "../../support/cli.ts";
import {
  card,
  downloadBy,
  exportButton,
  exported,
  heading,
  measureGallery,
  onCards,
  shownIds,
  slider,
  tick,
} from "../report.ts";

const test = browserTests();

async function listedIds(args: string) {
  const { stdout } = await piecework(["list", ...args.split(" "), "--format", "json"]);
  return JSON.parse(stdout).map(({ id }: { id: string }) => id);
}

const offered = (page: Page) => page.locator("#filters summary:visible").allInnerTexts();
const choices = async (page: Page) =>
  (await page.locator("#filters .chip:visible").allTextContents()).map((text) => text.trim());

for (const javaScriptEnabled of [true, false]) {
  const script = `script ${javaScriptEnabled ? "on" : "off"}`;

  test(
    `choices are alternatives, properties combine, and they hold, ${script}`,
    async (page, site) => {
      await page.goto(site.url("index.html"));
      await slider(page).press("End");
      await tick(page, "symmetry", "mirror");
      await tick(page, "symmetry", "half-turn");
      await tick(page, "tiles", "slide");
      const where = "--where symmetry=mirror,half-turn --where tiles=slide";
      assert.deepEqual(await shownIds(page), await listedIds(`7 ${where}`));
      await slider(page).press("ArrowLeft");
      await page.getByRole("heading", { name: "60 pieces" }).waitFor();
      assert.deepEqual(await shownIds(page), await listedIds(`6 ${where}`));
      await page.check("#all-sizes");
      assert.deepEqual(await shownIds(page), await listedIds(`4-7 ${where}`));
      await page.getByRole("button", { name: "Clear" }).click();
      assert.equal((await shownIds(page)).length, 280);
      assert.equal(await page.locator("#filters :checked").count(), 0);
    },
    { javaScriptEnabled },
  );

  test(`only what tells a size's pieces apart is offered, ${script}`, async (page, site) => {
    await page.goto(site.url("index.html"));
    await slider(page).waitFor();
    assert.equal(
      (await offered(page)).join(" "),
      "Width Height Perimeter Symmetry Chiral Tree Snake Imbalance",
    );
    await page.click("[data-property=width] summary");
    assert.deepEqual(await choices(page), javaScriptEnabled ? ["1 1", "2 6"] : ["1", "2"]);
    await page.getByText(PROPERTIES.width.meaning).waitFor();
    assert.match((await page.textContent("label:has([value=turn])"))!, /^with turns \d*$/);
  }, { javaScriptEnabled });

  test(`all sizes stand under headings, at one cell size, ${script}`, async (page, site) => {
    await page.goto(site.url("index.html"));
    await page.check("#all-sizes");
    await heading(page, "280 pieces of 4 sizes");
    assert.deepEqual(
      await page.locator("#gallery h2").allInnerTexts(),
      [4, 5, 6, 7].map((n) => `${n} squares`),
    );
    for (const [width, height] of [[320, 640], [1366, 768], [3840, 2160]]) {
      await page.setViewportSize({ width, height });
      const { cells, faults } = await measureGallery(page);
      assert.ok(Math.max(...cells) - Math.min(...cells) < 0.05 && cells[0] > 7.95);
      assert.equal(faults, 0);
    }
  }, { javaScriptEnabled });
}

test("every property has a filter, and each choice's count is what it leaves", async (page) => {
  using site = await buildSite("--sizes", "5-7", "--holes", "include", "--pages", "index");
  for (const property of Object.keys(PROPERTIES)) {
    await page.goto(site.url("index.html#all"));
    await page.click(`[data-property=${property}] summary`);
    const box = page.locator(`[name=${property}]`).last();
    const count = Number(await box.locator("~ small").innerText());
    await box.click();
    const ids = await listedIds(
      `5-7 --holes include --where ${property}=${await box.inputValue()}`,
    );
    assert.deepEqual([await shownIds(page), count], [ids, ids.length], property);
  }
});

test("the selection grows to fit, is announced, and Back retraces it", async (page, site) => {
  await page.goto(site.url("index.html#size-6"));
  const whole = await measureGallery(page);
  await tick(page, "net", "cube");
  await heading(page, "20 of 60 pieces of 6 squares");
  assert.equal(await page.locator("#filters").getByRole("status").textContent(), "20 of 60");
  const nets = await measureGallery(page);
  assert.ok(nets.cells[0] > 1.5 * whole.cells[0] && !nets.scrolls && nets.faults === 0);
  await tick(page, "symmetry", "half-turn");
  assert.deepEqual(await choices(page), ["no symmetry 10", "one mirror line 2", "half-turn 8"]);
  assert.equal(await hashOf(page), "#size-6&net=cube&symmetry=half-turn");
  await page.keyboard.press("Escape");
  await page.locator("[data-property=tree]").waitFor({ state: "hidden" });
  await assertFinished(page);

  await page.goBack();
  await heading(page, "20 of 60 pieces of 6 squares");
  assert.equal(await page.isChecked("[value=half-turn]"), false);
  await page.goBack();
  await heading(page, "60 pieces of 6 squares");
  assert.deepEqual((await measureGallery(page)).cells, whole.cells);
});

test(
  "an address takes conditions as --where does, even those that leave nothing",
  async (page, site) => {
    await page.goto(site.url("index.html#size-6&perimeter=10-12&convex"));
    assert.deepEqual(
      await shownIds(page),
      await listedIds("6 --where perimeter=10-12 --where convex"),
    );
    assert.equal(await page.innerText("#conditions"), "Perimeter: 10–12. Convex: yes.");
    for (const condition of ["net=cube", "holes=1"]) {
      await page.goto(site.url(`index.html#size-7&${condition}`));
      await page.getByText("No piece here meets these filters.").waitFor();
      assert.equal((await offered(page)).includes("Net"), condition === "net=cube");
      await page.getByRole("button", { name: "Clear" }).click();
      await heading(page, "195 pieces of 7 squares");
    }
  },
);

test(
  "details keep the filters, and lead to the pieces that share a property",
  async (page, site) => {
    await page.goto(site.url("index.html#all&net=cube"));
    await card(page, "111-010-010-010").click();
    assert.equal(await hashOf(page), "#111-010-010-010&all&net=cube");
    assert.equal((await page.locator(".portrait text").allTextContents()).join(""), "ABACBC");
    await page.keyboard.press("ArrowRight");
    await page.reload();
    await heading(page, "No. 36 of 60");
    await heading(page, "20 of 280 pieces of 4 sizes");
    await page.locator("[data-slot=smaller] a").first().click();
    await heading(page, "280 pieces of 4 sizes");
    await page.getByRole("link", { name: "Perimeter 12" }).click();
    await page.locator("#details").waitFor({ state: "hidden" });
    assert.deepEqual(await shownIds(page), await listedIds("4-7 --where perimeter=12"));
    await slider(page).click({ position: { x: 12, y: 12 } });
    assert.equal(await hashOf(page), "#size-4&perimeter=12");
  },
);

test("a long gallery closes up into whole rows, and keeps its order", async (page) => {
  using site = await buildSite("--sizes", "7", "--equivalence", "fixed", "--pages", "index");
  await page.goto(site.url("index.html#size-7&symmetry=none"));
  const wanted = await listedIds("7 --equivalence fixed --where symmetry=none");
  assert.ok(wanted.length > 500);
  assert.deepEqual(await shownIds(page), wanted);
  const rows = await onCards<number[]>(
    page,
    "[...Map.groupBy(cards, (c) => c.getBoundingClientRect().top).values()].map((row) => row.length)",
  );
  assert.equal(new Set(rows.slice(0, -1)).size, 1);
  await page.getByRole("button", { name: "Clear" }).click();
  assert.deepEqual(await shownIds(page), await listedIds("7 --equivalence fixed"));
});

test("without script, Export says that it saves the whole size", async (page, site) => {
  await page.goto(site.url("index.html"));
  await tick(page, "chiral", "no");
  await page.getByRole("link", { name: "Export all 7" }).waitFor();
  assert.deepEqual(await downloadBy(page, () => exportButton(page).click()), [
    "pieces-4.txt",
    exported(site, "pieces-4.txt"),
  ]);
}, { javaScriptEnabled: false });

// Chromium would match the removed rules against every card, for minutes in a long gallery.
test("the script removes none of the page's style rules", async (page, site) => {
  await page.goto(site.url("index.html#size-7&convex"));
  await heading(page, /^\d+ of 195 pieces/);
  const source = Deno.readTextFileSync(new URL(site.url("index.html")));
  const written = [...source.matchAll(/<style>(.*?)<\/style>/gs)].map(([, rules]) => rules);
  assert.ok(written.some((rules) => rules.includes("[name=convex]:checked")));
  assert.deepEqual(await page.locator("body style").allTextContents(), written);
});
