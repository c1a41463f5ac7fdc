import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { HtmlValidate } from "html-validate";
import type { Page } from "playwright-core";
import { assertFinished, browserTests, hashOf } from "../../support/browser.ts";
import { piecework, scratchFolder } from "../../support/cli.ts";
import { card, held, middleOf, piecesShown, press, PUZZLE, says } from "./playing.ts";

const test = browserTests();

const PIXELS_PER_MM = 96 / 25.4;

const sheetsOf = (pdf: Uint8Array) =>
  new TextDecoder("latin1").decode(pdf).match(/\/Type \/Page\b/g)?.length;

test("a puzzle is played to the end by dragging, with a reload on the way", async (page, site) => {
  const dragTo = async (column: number, row: number) => {
    await page.mouse.down();
    await page.mouse.move(...await middleOf(page, column, row), { steps: 3 });
    await page.mouse.up();
  };
  await page.goto(site.url(PUZZLE));
  await says(page, "8 cells to cover.");
  assert.equal(await piecesShown(page), 1);
  await card(page, "I").hover();
  await dragTo(1, 2);
  await says(page, "5 cells");
  await page.reload();
  await says(page, "5 cells");
  await page.click("#hint");
  await says(page, "Take back the crossed piece at row 3, column 1.");
  assert.equal(await page.locator("#picture .faded").count(), 1);
  await assertFinished(page);

  await page.mouse.move(...await middleOf(page, 1, 2));
  await page.mouse.down();
  await press(page, "r");
  await page.mouse.move(...await middleOf(page, 3, 1), { steps: 3 });
  await page.mouse.up();
  await card(page, "P").click();
  for (const button of ["#turn", "#turn", "#mirror"]) await page.click(button);
  await card(page, "P").hover();
  await dragTo(1, 1);
  await says(page, "Solved!");
  assert.equal(page.url(), site.url(PUZZLE));
});

test("a puzzle is played to the end by touch", async (page, site) => {
  const tap = async (column: number, row: number) =>
    page.touchscreen.tap(...await middleOf(page, column, row));
  await page.goto(site.url(PUZZLE));
  await tap(0, 0);
  await says(page, "That piece is given");
  await card(page, "I").tap();
  await tap(3, 0);
  await says(page, "It does not fit there.");
  await card(page, "I").tap();
  await tap(3, 0);
  await says(page, "5 cells");
  await tap(3, 2);
  await says(page, "8 cells");
  await page.tap("#undo");
  await says(page, "5 cells");
  await assertFinished(page);

  for (let taps = 0; taps < 3; taps++) await card(page, "P").tap();
  await page.tap("#mirror");
  const { x, y, width, height } = (await card(page, "P").locator("span").boundingBox())!;
  const session = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove", [x, y]: readonly [number, number]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  await touch("touchStart", [x + width / 2, y + height / 2]);
  for (const row of [2, 1]) await touch("touchMove", await middleOf(page, 1, row));
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await says(page, "Solved!");
}, { hasTouch: true, viewport: { width: 320, height: 640 }, colorScheme: "dark" });

test("a puzzle is played to the end by keyboard", async (page, site) => {
  await page.goto(site.url(PUZZLE));
  await card(page, "I").press("Enter");
  await press(page, "r ArrowRight ArrowRight ArrowRight ArrowRight Enter");
  await says(page, "5 cells");
  await press(page, "Control+z");
  await says(page, "8 cells");
  await press(page, "h");
  await says(page, "5 cells");
  await card(page, "P").press("Space");
  await press(page, "r r f ArrowDown ArrowLeft Space");
  await says(page, "Solved!");
});

test("a piece cannot flip unless the rules allow it", async (page, site) => {
  await page.goto(site.url("pack.html#board=011-110&pieces=110-011&play"));
  await says(page, "There is one if the pieces may flip.");
  await card(page, "Z").press("Enter");
  await press(page, "f ArrowRight Enter");
  await says(page, "It does not fit there.");
});

test("Play says so if the board cannot be filled", async (page, site) => {
  await page.goto(site.url("pack.html#board=3x3&pieces=11&copies=any&play"));
  await says(page, "There is no packing. No choice of the pieces");
  await page.press("#tray button", "Enter");
  await press(page, "Enter");
  await says(page, "7 cells to cover, but there is no packing.");
});

test("a hint marks one piece at a time, and says how many must go", async (page, site) => {
  await page.goto(site.url("pack.html#board=6x2&pieces=111x4&fixed&play"));
  await page.press("#tray button", "Enter");
  await press(page, "ArrowRight ArrowRight Enter ArrowDown Enter h");
  await says(page, "Take back 2 pieces, first the crossed one at row 2, column 2.");
  assert.equal(await page.locator("#picture g:not(.faded)").count(), 1);
});

test("a double press of Hint gives one hint, and a late one stops it", async (page, site) => {
  const pressHint = (times: number) =>
    page.evaluate(`for (let i = 0; i < ${times}; i++) document.querySelector("#hint").click()`);
  await page.goto(site.url("pack.html#board=4x2&pieces=11x4&play"));
  await page.evaluate("void (performance.now = () => 0)");
  await pressHint(2);
  await says(page, "6 cells");
  // Here the hint comes between the two clicks.
  await page.click("#hint");
  await says(page, "4 cells");
  await page.dispatchEvent("#hint", "click", { detail: 2 });
  assert.equal(await page.innerText("#answer"), "4 cells to cover.");

  await page.evaluate("Worker.prototype.postMessage = () => {}; 0");
  await pressHint(1);
  await says(page, "Thinking");
  await page.evaluate("void (performance.now = () => 1000)");
  await pressHint(1);
  await says(page, "4 cells");
});

test("Escape lets go of a piece, however it was picked up", async (page, site) => {
  await page.goto(site.url(PUZZLE));
  for (const pick of [() => card(page, "I").click(), () => card(page, "P").press("Enter")]) {
    await pick();
    assert.equal((await held(page)).length, 1);
    await press(page, "Escape");
    assert.deepEqual(await held(page), []);
  }
  // The arrows also move a piece that the mouse chose.
  await card(page, "I").click();
  await press(page, "ArrowDown ArrowDown Enter");
  await says(page, "5 cells");
  await page.mouse.move(...await middleOf(page, 1, 2));
  await page.mouse.down();
  await page.mouse.move(...await middleOf(page, 2, 1));
  await says(page, "8 cells");
  await press(page, "Escape");
  await page.mouse.up();
  await says(page, "5 cells");
  assert.deepEqual(await held(page), []);
});

test("a puzzle is made, handed out by its address and printed on one sheet", async (page, site) => {
  await page.goto(site.url("pack.html"));
  await page.fill("#left", "13");
  await page.click("#make");
  await says(page, "At most 12 pieces can be left");
  await page.fill("#left", "4");
  await page.click("#make");
  await says(page, "exactly one answer");

  const pupil = await page.context().newPage();
  await pupil.goto(site.url(`pack.html${await hashOf(page)}`));
  await says(pupil, "20 cells to cover.");
  assert.equal(await pupil.innerHTML("#picture"), await page.innerHTML("#picture"));
  assert.equal(sheetsOf(await pupil.pdf({ format: "Letter" })), 1);
  await pupil.emulateMedia({ media: "print" });
  assert.equal(await pupil.locator("g:visible").count(), 8);
  const [board, ...pieces] = await squaresOf(pupil, "#sheet svg");
  assert.deepEqual(pieces, Array(4).fill(board));

  await page.click("#edit");
  assert.equal(await piecesShown(page), 8);
  await page.click("#count");
  await says(page, "There is 1 packing.");
});

test("paper has every copy that the board has room for", async (page, site) => {
  for (const [pieces, copies] of [["11,111&copies=any", 18 + 12], ["11x14,111x99", 14 + 12]]) {
    await page.goto(site.url(`pack.html#board=6x6&pieces=${pieces}&play`));
    await says(page, "36 cells");
    assert.equal(sheetsOf(await page.pdf({ format: "A4" })), 1);
    assert.equal(await page.locator("#sheet span").count(), copies);
  }
});

test("the editor prints the packing and the pieces that it shows", async (page, site) => {
  await page.goto(site.url("pack.html"));
  await says(page, "Here is a packing.");
  assert.equal(sheetsOf(await page.pdf({ format: "Letter" })), 1);
  await page.emulateMedia({ media: "print" });
  const counts = ["#picture g", ".cards li", "button", "#sheet svg"]
    .map((selector) => page.locator(`${selector}:visible`).count());
  assert.deepEqual(await Promise.all(counts), [12, 12, 0, 0]);
});

/** The side of a square in each drawing, in whole millimetres. */
async function squaresOf(page: Page, selector: string) {
  const sides: number[] = await page.evaluate(
    `[...document.querySelectorAll("${selector}")].map((svg) => svg.getScreenCTM().a)`,
  );
  return sides.map((side) => Math.round(side / PIXELS_PER_MM));
}

test("the booklet has its pieces at the boards' scale, and fits both papers", async (page) => {
  using folder = scratchFolder();
  const path = join(folder.path, "booklet.html");
  const line = "puzzle 10x6 --sizes 5 --equivalence free --number 4 --seed a --format html";
  await piecework([...line.split(" "), "--square", "13mm", "-o", path]);
  const validator = new HtmlValidate({ extends: ["html-validate:standard"] });
  assert.deepEqual((await validator.validateString(Deno.readTextFileSync(path))).results, []);
  await page.goto(pathToFileURL(path).href);
  await assertFinished(page);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await squaresOf(page, ".board svg, #cut-outs svg"), Array(4 + 12).fill(13));
  assert.equal(await page.locator("#answers g").count(), 4 * 12);
  for (const format of ["A4", "Letter"]) assert.equal(sheetsOf(await page.pdf({ format })), 4);
});
