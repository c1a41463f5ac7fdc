// The main job of every page, in Firefox and WebKit: deno task test:browsers
// With a folder after `--`, it leaves a screenshot of each step there.

import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { join } from "node:path";
import { By, Key, Select, type WebDriver } from "selenium-webdriver";
import { PAGES } from "../../src/site/site.ts";
import { PUZZLE } from "../browser/pack/playing.ts";
import { playGame } from "../games/gems/boards.ts";
import { buildSite, type Site } from "../support/browser.ts";
import { piecework, scratchFolder } from "../support/cli.ts";
import { DOWNLOADS, zipOf } from "../support/downloads.ts";
import { BROWSERS, startBrowser, until } from "./drivers.ts";

function stepsFor(driver: WebDriver, site: Site, lesson: Site, downloads: string) {
  const open = (address: string) => driver.get(site.url(address));
  const find = (selector: string) => driver.findElement(By.css(selector));
  const evaluate = (expression: string) => driver.executeScript(`return ${expression}`);
  const shows = (selector: string, text: RegExp) =>
    until(
      `${text} in ${selector}`,
      async () =>
        text.test(await evaluate(`document.querySelector("${selector}")?.innerText.trim() ?? ""`)),
    );
  const click = async (selector: string) => {
    const style = `getComputedStyle(document.querySelector("${selector}"))`;
    await until(`${selector} to take taps`, () => evaluate(`${style}.pointerEvents !== "none"`));
    await find(selector).click();
  };
  const downloaded = async (name: string) => {
    const paths = () => globSync(join(downloads, "**", name));
    await until(name, () => paths().length > 0 && Deno.statSync(paths()[0]).size > 0);
    return Deno.readTextFileSync(paths()[0]);
  };

  return {
    ...Object.fromEntries(PAGES.map(({ name }) => [`${name} opens`, async () => {
      await open(`${name}.html`);
      await shows("main", /\w/);
      assert.ok(await evaluate("document.documentElement.scrollWidth <= innerWidth"));
    }])),

    async "the slider is dragged"() {
      await open("index.html");
      const origin = await find("#slider");
      const reach = Math.floor((await origin.getRect()).width / 2) - 12;
      await driver.actions({ async: true }).move({ origin, x: -reach, y: -8 }).press()
        .move({ origin, x: reach, y: -8 }).release().perform();
      await shows("h1", /^195 pieces of 7 squares$/);
      await click("[data-piece='110-111-100-100']");
      await shows("#details", /No. 61 of 195/);
      await shows("#tiling", /^Tiles /);
    },

    async "Export saves the size"() {
      await click("[data-size='7'] a[download]");
      const expected = Deno.readTextFileSync(join(site.path, "exports", "pieces-7.txt"));
      assert.equal(await downloaded("pieces-7.txt"), expected);
    },

    async "a filter narrows the gallery"() {
      await open("index.html#size-6");
      await click("[data-property=net] summary");
      await click("[name=net][value=cube]");
      await shows("h1", /^20 of 60 pieces of 6 squares$/);
      await click("[data-property=chiral] summary");
      await click("[name=chiral][value=no]");
      await shows("h1", /^2 of 60/);
      await driver.navigate().back();
      await shows("h1", /^20 of 60/);
      await click("[data-size='6'] a[download]");
      const { stdout } = await piecework(["list", "6", "--where", "net=cube"]);
      assert.equal(await downloaded("selection-6-net-cube.txt"), stdout);
    },

    async "a piece is found by its name, and by a drawing"() {
      await click("#find-button");
      await find("#find input").sendKeys("5:F", Key.ENTER);
      await shows("#details h2", /^F · /);
      await click("#find-button");
      for (const [row, column] of [[2, 2], [2, 3], [2, 4], [3, 3]]) {
        await click(`#pad [aria-label^='Row ${row}, column ${column}']`);
      }
      await click("#found a");
      await shows("#details h2", /^T · No. \d of 7$/);
    },

    async "a file is graded"() {
      await open("check.html");
      const lines = Deno.readTextFileSync(join(site.path, "exports", "pieces-6.txt")).split("\n");
      const path = join(site.path, "student.txt");
      Deno.writeTextFileSync(path, lines.slice(2).join("\n"));
      // A driver gives files only to an input that it can see.
      await evaluate(`document.querySelector("#files").hidden = false`);
      await find("#files").sendKeys(path);
      await shows("#verdicts", /2 missing/);
    },

    async "a zipped class is graded, and its feedback saved"() {
      const path = join(site.path, "class.zip");
      Deno.writeFileSync(path, zipOf(DOWNLOADS.Canvas.files));
      await find("#files").sendKeys(path);
      await shows("#progress", /4 submissions: 1 correct, 2 faulty/);
      await click("#download-feedback");
      assert.match(await downloaded("feedback.zip"), /studenta_1001_50001_feedback\.html/);
    },

    async "the class's marks go into its roster"() {
      const path = join(site.path, "grades.csv");
      const rows = [
        "Student,ID,Pieces",
        "Points Possible,,20",
        "Student A,1001,",
        "Student B,1002,",
      ];
      Deno.writeTextFileSync(path, `${rows.join("\n")}\n`);
      await evaluate(`document.querySelector("#roster").hidden = false`);
      await find("#roster").sendKeys(path);
      await shows("#roster-summary", /choose its column/);
      await new Select(await find("#into")).selectByVisibleText("Pieces");
      await click("#download-roster");
      assert.match(
        await downloaded("marked-grades.csv"),
        /^Student A,1001,20\nStudent B,1002,16$/m,
      );
    },

    async "a pupil finds a shape, is shown its repeat, and saves the list"() {
      const add = async (...cells: number[]) => {
        for (const cell of cells) await click(`#pad button:nth-child(${cell})`);
        await click("#add");
      };
      await driver.get(lesson.url("check.html"));
      await add(1, 2, 3);
      await shows("#answer", /^A new shape/);
      await driver.navigate().refresh();
      await shows("#count", /^1 found$/);
      await add(1, 6, 11);
      await shows("#answer", /quarter turn/);
      await find("#name").sendKeys("Pupil 1", Key.ENTER);
      assert.equal(await downloaded("Pupil 1.txt"), "###\n");
    },

    async "a puzzle is played by dragging, with an Undo"() {
      await open(PUZZLE);
      await shows("#answer", /^8 cells/);
      const [origin, board] = [await find("#tray button"), await find("#surface")];
      const { width } = await board.getRect();
      await driver.actions({ async: true }).move({ origin }).press().move({ origin: board })
        .move({ origin: board, x: Math.round(3 * width / 8) }).release().perform();
      await shows("#answer", /^5 cells/);
      await click("#undo");
      await shows("#answer", /^8 cells/);
    },

    async "a puzzle is made and finished by hints"() {
      await open("pack.html#board=4x4&pieces=10-11-10x4");
      await shows("#answer", /Here is a packing/);
      await click("#make");
      await shows("#answer", /exactly one answer/);
      for (const left of [/^8 cells/, /^4 cells/, /^Solved/]) {
        await click("#hint");
        await shows("#answer", left);
      }
    },

    async "a board is drawn and solved"() {
      await open("pack.html");
      await shows("#answer", /Here is a packing/);
      await click("#count");
      await shows("#answer", /9,356 packings, or 2,339/);
      await click("#draw");
      await click("#pad button");
      await click("#solve");
      await shows("#answer", /No choice of the pieces has the board's area of 59/);
      await open("pack.html#board=20x18&sizes=6");
      await shows("#answer", /Here is a packing/);
      await click("#save");
      assert.equal((await downloaded("packing.svg")).match(/<g /g)?.length, 60);
    },

    async "Stack drops a piece"() {
      await open("stack.html");
      await click("#play");
      await driver.actions().sendKeys(Key.ARROW_LEFT, Key.SPACE, "p").perform();
      await shows("#menu-news", /^[1-9]\d points/);
      await shows("#score", /^[1-9]\d$/);
      assert.ok(
        await evaluate(`document.querySelector("#resume").offsetHeight < 60`),
        "the menu is stretched",
      );
    },

    async "Gems makes a move"() {
      const [{ move, game }] = playGame("e");
      await open("gems.html#seed=e");
      await click("#play");
      const cells = await driver.findElements(By.css("[role=gridcell]"));
      for (const cell of move) await cells[cell].click();
      await shows("#score", new RegExp(`^${game.score}$`));
    },
  };
}

for (const name of Object.keys(BROWSERS) as (keyof typeof BROWSERS)[]) {
  Deno.test({ name, sanitizeOps: false, sanitizeResources: false }, async (test) => {
    using site = await buildSite();
    using lesson = await buildSite("--sizes", "3", "--pages", "check");
    using home = scratchFolder();
    await using browser = await startBrowser(name, home.path);
    for (const [step, run] of Object.entries(stepsFor(browser.driver, site, lesson, home.path))) {
      await test.step(step, run);
      if (Deno.args.length === 0) continue;
      const image = Uint8Array.fromBase64(await browser.driver.takeScreenshot());
      Deno.writeFileSync(join(Deno.args[0], `${name} ${step}.png`), image);
    }
  });
}
