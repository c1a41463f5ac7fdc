// Finding one's way in the report: addresses, titles, and what is in sight.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTests } from "../support/browser.ts";
import { card, heading, onCards, slider } from "./report.ts";

const test = browserTests();

/** Whether nothing covers or clips the top and the foot of the first element that matches. */
const isInSight = (page: Page, selector: string) =>
  page.evaluate<boolean>(`{
    const element = document.querySelector("${selector}");
    const { left, width, top, bottom } = element.getBoundingClientRect();
    [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
  }`);

test(
  "the skip link and Alt+Left leave the address true, and the title follows it",
  async (page, site) => {
    await page.goto(site.url("index.html#size-7"));
    await page.press(".skip-link", "Enter");
    assert.equal(await page.evaluate("document.activeElement.id"), "main");
    await page.reload();
    await heading(page, "195 pieces of 7 squares");
    assert.equal(await page.title(), "195 pieces of 7 squares · Pieces · Piecework");

    await slider(page).press("Home");
    await slider(page).press("ArrowRight");
    await slider(page).press("Alt+ArrowLeft");
    await page.waitForURL(/#size-4$/);
    await slider(page).press("Alt+ArrowLeft");
    await heading(page, "195 pieces of 7 squares");

    await page.goto(site.url("index.html#11-11"));
    await heading(page, "O · No. 2 of 7");
    assert.match(await page.title(), /^O · No. 2 of 7 tetrominoes/);
  },
);

test("Escape closes the Export menu first, and the details next", async (page, site) => {
  await page.goto(site.url("index.html#11-11"));
  await page.getByLabel("More formats").click();
  await page.keyboard.press("Escape");
  assert.ok(page.url().endsWith("#11-11") && await page.isHidden("#formats"));
  await page.keyboard.press("Escape");
  await page.locator("#details").waitFor({ state: "hidden" });
});

test("the labels of pairs keep within their cards", async (page, site) => {
  await page.goto(site.url("index.html#size-7"));
  await page.check("[value=paired]");
  for (const [width, height] of [[1366, 768], [390, 664]]) {
    await page.setViewportSize({ width, height });
    const crossing = `cards.filter((card) => card.lastChild.offsetWidth > card.offsetWidth).length`;
    assert.equal(await onCards(page, crossing), 0);
  }
});

test(
  "on a phone a highlight, and the card whose details are open, come into sight",
  async (page, site) => {
    await page.goto(site.url("index.html#size-7"));
    await page.check("[value=width-4]");
    assert.ok(await isInSight(page, "[data-size='7'] .width-4"));
    await page.evaluate("scrollTo(0, 0)");
    await card(page, "110-111-100-100").click();
    await page.locator("#details").waitFor();
    assert.ok(await isInSight(page, "[data-piece][aria-current]"));
    await page.keyboard.press("End");
    await heading(page, "No. 195 of 195");
    assert.ok(await isInSight(page, "[data-piece][aria-current]"));
  },
  { viewport: { width: 390, height: 664 } },
);

test("a phone on its side gives the prototype's well its height", async (page, site) => {
  await page.goto(site.url("index.html"));
  const { height } = (await page.locator(".well").boundingBox())!;
  assert.ok(height > 300 && height <= 390, `${height}`);
}, { viewport: { width: 844, height: 390 } });

test("Why 195? leads to the marked row, and both pages name the families", async (page, site) => {
  const families = /tetromino.*pentomino.*hexomino.*heptomino/s;
  await page.goto(site.url("index.html#size-7"));
  assert.match(await page.innerText("main"), families);
  await page.getByRole("link", { name: "Why 195?" }).click();
  await heading(page, "Why 195?");
  await page.waitForLoadState();
  assert.ok(await isInSight(page, "#why-195"));
  assert.match(
    await page.innerText("tr[aria-current]"),
    /^Mirror images differ, no holes\s+7\s+18\s+60\s+195/,
  );
  assert.match(await page.innerText("main"), families);
  assert.ok(await page.isVisible(".contents"));
  // The section's address in release 1.0.
  assert.equal(await page.locator("#why-other-sources-differ").count(), 1);
}, { viewport: { width: 390, height: 664 } });
