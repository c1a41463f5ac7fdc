import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { HtmlValidate } from "html-validate";
import type { Page } from "playwright-core";
import { cellsOf, decode, pieces } from "../../mod.ts";
import { listOf } from "../../src/exercise/list.ts";
import { assertFinished, browserTests, buildSite, type Site } from "../support/browser.ts";
import { piecework, scratchFolder } from "../support/cli.ts";

const test = browserTests();

const NETS = "--sizes 6 --equivalence free --where net=cube".split(" ");
const TITLE = `<Year 6> & ${"Polyominoes".repeat(4)}`;
const [CROSS, TEE, STAIRS] = ["0100-1111-0100", "1000-1111-1000", "1100-0110-0011"];

let nets: Site;
Deno.test.beforeAll(async () => {
  nets = await buildSite(...NETS, "--pages", "check", "--title", TITLE);
});
Deno.test.afterAll(() => nets?.[Symbol.dispose]());

/** Fills the pad and presses Add, as a screen reader does. */
async function add(page: Page, id: string) {
  const squares = cellsOf(decode(id))
    .map(([x, y]) => `[aria-label="Row ${y + 1}, column ${x + 1}"]`);
  await page.evaluate(
    `${
      JSON.stringify(["#clear", ...squares, "#add"])
    }.forEach((s) => document.querySelector(s).click())`,
  );
  return (await page.innerText("#answer p")).replace(/\s+/g, " ");
}

function shapesOn(page: Page) {
  return page.locator("#shapes li:not(.removed)")
    .evaluateAll((cards) => cards.map((card) => card.dataset.shape));
}

function focusOn(page: Page) {
  return page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.id");
}

function fileOf(name: string, text: string) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text) };
}

test("a pupil collects nets by keyboard, and learns the total only by asking or finishing", async (page) => {
  const validator = new HtmlValidate({ root: true, extends: ["html-validate:standard"] });
  const { results } = await validator.validateFile(join(nets.path, "check.html"));
  assert.deepEqual(results.flatMap(({ messages }) => messages), []);
  await page.goto(nets.url("index.html"));
  await page.waitForURL(nets.url("check.html"));
  assert.equal(await page.title(), `Find them all · ${TITLE}`);
  assert.equal(await page.innerText("h1"), "Find every shape of 6 squares that folds into a cube.");

  await page.focus("#pad button");
  const keys = "Space ArrowDown ArrowDown Space ArrowUp Space" + " ArrowRight Space".repeat(3);
  for (const key of `${keys} Tab`.split(" ")) await page.keyboard.press(key);
  await page.keyboard.down("Enter");
  await page.keyboard.press("Enter");
  assert.match(await page.innerText("#answer[role=status]"), /^A new shape!\s+1 found/);
  assert.equal(await focusOn(page), "add");
  await page.getByRole("img", { name: "Row 1, column 1. Row 2, columns 1, 2, 3 and 4." }).waitFor();

  assert.equal(await add(page, "111-111"), "Not this one. This does not fold into a cube.");
  assert.equal(await add(page, CROSS), "A new shape! 2 found.");
  await page.getByRole("button", { name: "Remove shape 1" }).press("Enter");
  assert.equal(await focusOn(page), "Undo removing shape 1");
  assert.equal(await page.textContent("#spoken"), "Removed. 1 found.");
  assert.match(
    await add(page, "010-111-010-010"),
    /already\. Give it a quarter turn anticlockwise/,
  );
  assert.equal(await page.locator("#answer svg").count(), 3);
  await assertFinished(page);

  await page.reload();
  await page.getByRole("button", { name: "Undo removing shape 1" }).click();
  assert.deepEqual(await shapesOn(page), [TEE, CROSS]);
  assert.doesNotMatch(await page.innerText("body"), /11|\b9\b/);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("#worksheet svg:visible").count(), 16);
  assert.equal(await page.locator("#worksheet g, button:visible").count(), 2);
  await page.emulateMedia({ media: "screen", colorScheme: "dark" });
  await page.click("#ask");
  assert.equal(await page.innerText("#total"), "Not yet. You have 2 of 11, with 9 still to find.");

  const { stdout } = await piecework(["list", ...NETS.slice(1), "--format", "art"]);
  await page.setInputFiles("#list", fileOf("nets.txt", stdout));
  await page.getByText("Added 9 shapes from “nets.txt”. You had 2 already.").waitFor();
  await page.getByRole("button", { name: "Remove shape 2" }).click();
  assert.equal(await page.innerText("#count"), "10 found");
  assert.equal(await add(page, CROSS), "You found them all! There are 11.");
  await assertFinished(page);
});

test("two tabs share a collection, and Start again leaves nothing for the next pupil", async (page) => {
  const [other, deaf] = [await page.context().newPage(), await page.context().newPage()];
  // This tab hears nothing of the others, as when a browser has frozen it.
  await deaf.addInitScript(`addEventListener("storage", (e) => e.stopImmediatePropagation())`);
  for (const tab of [page, other, deaf]) await tab.goto(nets.url("check.html"));
  const untilStored = (text: string) =>
    deaf.waitForFunction(`Object.values(localStorage).join().includes('${text}')`);
  await add(page, CROSS);
  await other.getByRole("heading", { name: "1 found" }).waitFor();
  await add(other, TEE);
  await page.getByRole("button", { name: "Remove shape 2" }).click();
  await page.fill("#name", "Pupil 1");
  await untilStored("Pupil 1");
  assert.equal(await add(deaf, STAIRS), "A new shape! 2 found.");
  await page.locator(`[data-shape="${STAIRS}"]`).waitFor();
  assert.deepEqual(await page.evaluate("Object.entries(localStorage)"), [[
    "piecework.exercise.fb33bf3cad99",
    `{"version":1,"value":{"name":"Pupil 1","shapes":["${CROSS}","${STAIRS}"],"removed":[]}}`,
  ]]);

  await page.fill("#pasted", "######");
  await page.click("#start-again");
  await page.keyboard.press("Enter");
  assert.equal(await focusOn(page), "start-again");
  assert.deepEqual(await shapesOn(page), [CROSS, STAIRS]);
  await other.getByRole("button", { name: "Remove shape 1" }).focus();
  await page.click("#start-again");
  await page.click("#wipe");
  assert.equal(await focusOn(page), "Row 1, column 1");
  assert.equal(await page.inputValue("#pasted") + await page.innerText("#verdicts"), "");
  await other.getByRole("heading", { name: "0 found" }).waitFor();
  assert.deepEqual([await other.inputValue("#name"), await focusOn(other)], ["", "ask"]);
  await deaf.waitForFunction("localStorage.length === 0");
  assert.equal(await add(deaf, TEE), "A new shape! 1 found.");
});

test("with storage blocked the page says so, and the lists that it saves are marked", async (page) => {
  await page.addInitScript(
    `Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked") } })`,
  );
  await page.goto(nets.url("check.html"));
  assert.ok(await page.isVisible("#unstored"));
  await page.click("#save");
  assert.match(await page.innerText("#news"), /nothing to save/);
  await page.setInputFiles("#list", fileOf("notes.txt", "Hello"));
  await page.getByText("“notes.txt” cannot be read").waitFor();

  using folder = scratchFolder();
  for (const [name, id] of [["Élève 1", CROSS], ["5b/Pupil 2", TEE], ["", STAIRS]]) {
    await add(page, id);
    await page.fill("#name", name);
    const [file] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
    await file.saveAs(join(folder.path, file.suggestedFilename()));
  }
  assert.match(await page.innerText("#news"), /type your name/);
  const { stdout } = await piecework([
    "check",
    folder.path,
    "--class",
    ...NETS,
    "--report",
    "json",
  ]);
  assert.deepEqual(
    JSON.parse(stdout).map(({ student, valid }) => `${student}: ${valid}`).sort(),
    ["5b Pupil 2: 2", "My list: 3", "Élève 1: 1"],
  );
});

test("on every screen a finger draws, and the answer to Add comes into sight", async (page) => {
  await page.goto(nets.url("check.html"));
  await add(page, "0100-1111-0010");
  const sizes = [[320, 568], [390, 664], [568, 320], [844, 340], [820, 1180], [1280, 800]];
  for (const [x, y] of cellsOf(decode("010-110-011-010"))) {
    await page.tap(`[aria-label="Row ${y + 1}, column ${x + 1}"]`);
  }
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await page.evaluate(`document.querySelector("#add").scrollIntoView({ block: "end" })`);
    await page.tap("#add");
    const faults = await page.evaluate(`{
      const isInSight = (part) => {
        const { top, bottom, right } = part.getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight && right <= innerWidth;
      };
      const isHit = (control) => {
        control.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = control.getBoundingClientRect();
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        return hit === control && Math.min(width, height) >= 24;
      };
      const all = (selector) => [...document.querySelectorAll(selector)];
      [
        ...all("#pad, #add, #answer, #answer figure").filter((part) => !isInSight(part)),
        ...all("main :is(button, input, textarea)").filter((c) => c.checkVisibility() && !isHit(c)),
      ].map((part) => part.id || part.outerHTML)
    }`);
    assert.deepEqual(faults, [], `${width}×${height}`);
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width);
  }
  assert.match(await page.innerText("#answer"), /Flip it/);
}, { hasTouch: true });

test("a program's file is graded on the site's sizes, and is told no total until it asks", async (page) => {
  using site = await buildSite("--sizes", "3-4", "--pages", "check", "--intro", "Find *these*.");
  await page.goto(site.url("check.html"));
  assert.match(await page.innerText("#task"), /^Find them all\s+Find these\.$/);
  await page.setInputFiles("#files", fileOf("four.txt", listOf([...pieces(4), decode("11")])));
  await page.getByRole("heading", { name: "four.txt" }).waitFor();
  assert.equal(
    await page.textContent("#progress"),
    "some are missing. 7 right pieces and 1 incorrect.",
  );
  assert.doesNotMatch(await page.innerText("#program"), /score|\b9\b|\d missing|--/);
  await assertFinished(page);
  await page.getByRole("button", { name: "How many are missing?" }).click();
  assert.match(await page.innerText(".summary:focus"), /7 of 9 pieces, 2 missing, 1 incorrect/);
  assert.equal(await page.locator(".verdict svg").count(), 1);

  await page.fill("#pasted", listOf([...pieces(3), ...pieces(4)]));
  await page.locator(".headline", { hasText: "correct, score 1.0" }).waitFor();
});
