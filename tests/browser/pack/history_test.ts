import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTests, hashOf } from "../../support/browser.ts";
import { card, middleOf, piecesShown, press, PUZZLE, says } from "./playing.ts";

const test = browserTests();

const SMALL = "pack.html#board=4x4&pieces=10-11-10x4,11-11x2,1-1-1-1x2";
const reaches = (page: Page, hash: string) =>
  page.waitForFunction(`location.hash === ${JSON.stringify(hash)}`);

test("Undo and Back retrace every change of the puzzle, one step each", async (page, site) => {
  await page.goto(site.url(SMALL));
  const make = async () => {
    await page.click("#make");
    await says(page, "exactly one answer");
  };
  const changes = [
    make,
    () => page.click("#edit"),
    () => page.check("#flip"),
    () => page.click("#unplace"),
    make,
    () => page.click("#edit"),
    async () => {
      await page.locator("#columns").selectText();
      await page.keyboard.type("12");
    },
    () => page.click("[data-size='4'] .none"),
    () => page.getByRole("link", { name: /7 tetrominoes/ }).click(),
  ];
  const hashes: string[] = [];
  for (const change of changes) {
    hashes.push(await hashOf(page));
    await change();
  }
  assert.match(hashes[3], /flip&placed=/, "a switch keeps the given pieces");
  assert.doesNotMatch(hashes[4], /placed=/);
  await page.reload();
  for (const [i, hash] of [...hashes.entries()].reverse()) {
    await (i % 2 ? page.goBack() : page.click("#undo"));
    await reaches(page, hash);
    assert.equal(await page.isVisible("#hint"), hash.endsWith("&play"));
    assert.equal(await page.isChecked("#flip"), hash.includes("flip"));
  }
  assert.ok(await page.isDisabled("#undo"));
  await page.goForward();
  await says(page, "cells to cover.");
});

test("a stroke is undone without leaving the drawing or its cell", async (page, site) => {
  await page.goto(site.url("pack.html#board=2x2&pieces=11x2"));
  await page.click("#draw");
  await page.getByLabel("Row 2, column 1").press("Space");
  await press(page, "Control+z");
  await page.locator("#statement", { hasText: "has 4 cells" }).waitFor();
  await press(page, "ArrowRight Space");
  assert.match(await hashOf(page), /^#board=11-10&/);
});

test("Undo never leaves the page", async (page, site) => {
  await page.goto(site.url("pack.html#board=2x2&pieces=11x2"));
  for (let times = 0; times < 2; times++) {
    await page.getByRole("link", { name: /7 tetrominoes/ }).click();
  }
  await page.evaluate(`for (let i = 0; i < 3; i++) document.querySelector("#undo").click()`);
  await page.locator("#statement", { hasText: "2×2" }).waitFor();
  assert.ok(await page.isDisabled("#undo"));
});

test("moving a piece is one step, by dragging, by clicks and by keys", async (page, site) => {
  await page.goto(site.url("pack.html#board=4x3&pieces=11,1-1-1&play"));
  const click = async (column: number, row: number) =>
    page.mouse.click(...await middleOf(page, column, row));
  const place = () => page.getAttribute("#picture g", "transform");
  await card(page, "I").last().click();
  await click(1, 0);
  await page.mouse.down();
  await page.mouse.move(...await middleOf(page, 1, 1), { steps: 2 });
  await page.mouse.up();
  await click(1, 1);
  await click(1, 2);
  await press(page, "Enter ArrowRight Enter");
  assert.equal(await place(), "translate(1 2)");
  for (const corner of ["0 2", "0 1", "0 0"]) {
    await page.click("#undo");
    await page.locator(`#picture g[transform="translate(${corner})"]`).waitFor();
  }
  // A piece that is put down where it was has not moved.
  await click(1, 0);
  await click(1, 0);
  await page.locator("#picture g").waitFor();
  await page.goBack();
  await says(page, "5 cells");
  assert.ok(await page.isDisabled("#undo"));
});

test("a double click stops at the mode that it opens", async (page, site) => {
  await page.goto(site.url(PUZZLE));
  await page.click("#edit");
  const hash = await hashOf(page);
  // Which control the second click finds depends on the width of the screen.
  await page.locator("#unplace").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal(await hashOf(page), hash);
});

test("only Solve puts an answer in the address, and Play keeps its place", async (page, site) => {
  await page.goto(site.url(PUZZLE));
  await page.click("#hint");
  await says(page, "5 cells");
  for (const button of ["#edit", "#endless", "#endless"]) {
    await page.click(button);
    await page.reload();
    await says(page, "Ready to solve.");
    assert.equal(await piecesShown(page), 1);
  }
  await page.click("#solve");
  await page.reload();
  await says(page, "Here is a packing.");
  await page.click("#play");
  await says(page, "5 cells");
});
