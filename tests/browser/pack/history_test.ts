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

/** Stands in for Safari, which throws once a page has used up its writes to the history. */
const limitWrites = (page: Page, writes: number) =>
  page.addInitScript(`
    globalThis.writesLeft = ${writes};
    for (const name of ["pushState", "replaceState"]) {
      const write = history[name].bind(history);
      history[name] = (...given) => {
        if (writesLeft-- <= 0) throw new DOMException("Too many writes", "SecurityError");
        write(...given);
      };
    }
  `);

test("a held key makes one step, within Safari's limit on the history", async (page, site) => {
  await limitWrites(page, 100);
  await page.clock.install({ time: 0 });
  await page.goto(site.url("pack.html#board=2x2&pieces=11x2&edit"));
  await page.clock.pauseAt(3_600_000);
  await page.focus(".chosen input");
  // The repeats take just under 30 seconds, the longest period over which Safari counts.
  for (let repeats = 0; repeats < 120; repeats++) {
    await page.keyboard.down("ArrowUp");
    if (repeats % 10 === 9) await page.clock.runFor(2450);
  }
  await page.keyboard.up("ArrowUp");
  assert.equal(await hashOf(page), "#board=2x2&sizes=2&pieces=1-1x121&edit");
  assert.ok(await page.evaluate("writesLeft > 0"));
  await page.clock.resume();
  await page.click("#undo");
  await reaches(page, "#board=2x2&pieces=11x2&edit");

  await page.getByRole("link", { name: /calendar/ }).click();
  await page.selectOption("#day", "2");
  await page.focus("#day");
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("ArrowDown");
  await page.keyboard.up("ArrowDown");
  await page.locator("#statement", { hasText: "and 7 stay open" }).waitFor();
  await page.click("#undo");
  await page.locator("#statement", { hasText: "and 2 stay open" }).waitFor();
});

test("the pages work while the history refuses them, and catch up later", async (page, site) => {
  await limitWrites(page, 0);
  await page.goto(site.url("gems.html"));
  for (const button of ["#how-to-play", "#back", "#play"]) await page.click(button);
  await page.goto(site.url("stack.html"));
  await page.fill("[name=seed]", "a");
  await page.click("#play");
  assert.ok(await page.isHidden(".menu"));

  await page.goto(site.url("pack.html#board=3x2&pieces=1-1x3&edit"));
  await page.fill("#columns", "2");
  await page.click("#solve");
  await says(page, "Here is a packing.");
  await page.click("#play");
  await page.click("#hint");
  await says(page, "2 cells");
  await page.click("#undo");
  await says(page, "4 cells");
  await page.evaluate("writesLeft = 100");
  await reaches(page, "#board=2x2&sizes=2&pieces=1-1x2&play");
  for (const hash of ["#board=2x2&sizes=2&pieces=1-1x2", "#board=3x2&pieces=1-1x3&edit"]) {
    await page.click("#undo");
    await reaches(page, hash);
  }
  assert.ok(await page.isDisabled("#undo"));
});

test("Undo keeps still as it passes between Play, the editor and boards", async (page, site) => {
  for (const [width, height] of [[390, 664], [844, 340], [1280, 800]]) {
    await page.goto("about:blank");
    await page.setViewportSize({ width, height });
    await page.goto(site.url("pack.html#board=4x1&pieces=1-1x2&edit"));
    await page.fill("#rows", "4");
    for (const button of ["#play", "#edit"]) await page.click(button);
    await page.evaluate(`document.querySelector("#workspace").scrollIntoView()`);
    const box = (await page.locator("#undo").boundingBox())!;
    for (const text of ["Place every piece", "4×4", "4×1"]) {
      await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
      await page.locator("#statement", { hasText: text }).waitFor();
      assert.deepEqual(await page.locator("#undo").boundingBox(), box, `${text} at ${width}`);
    }
  }
});
