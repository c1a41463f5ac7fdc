import assert from "node:assert/strict";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { assertFinished, browserTests, buildSite, hashOf } from "../../support/browser.ts";
import { folderWith, ROOT } from "../../support/cli.ts";
import { frames, openStopped } from "../well.ts";
import { card, middleOf, says } from "./playing.ts";

const test = browserTests();

const BOX = join(ROOT, "tests", "fixtures", "tables", "box.json");

const onBoard = async (page: Page) =>
  (await page.evaluate<string[]>(`[...document.querySelectorAll("#picture g")]
    .map((g) => g.querySelector("text")?.textContent + g.firstChild.getAttribute("fill"))`))
    .sort();

test("a table's items keep their labels and colours in Pack, Play and Stack", async (page) => {
  using site = await buildSite("--pieces", BOX, "--pages", "pack,stack");
  const tray = () => page.locator("#tray button").allInnerTexts();

  await page.goto(site.url("pack.html"));
  await says(page, "Here is a packing.");
  const all = ["Boot#000000", "Brick#ffffff", "Brick#ffffff", "Rail#3366cc", "Sock#cc3366"];
  assert.deepEqual(await onBoard(page), all);

  await page.getByLabel("Copies of Boot").fill("0");
  assert.match(await hashOf(page), /&items=3&/);
  await page.reload();
  await page.click("#play");
  assert.deepEqual(await tray(), ["Rail", "Brick ×2", "Sock"]);

  await page.goto(site.url("pack.html#board=4x3&pieces=11-11,11-10-10,11-10-10&play"));
  await card(page, "Sock").click();
  await page.mouse.click(...await middleOf(page, 1, 1));
  await page.reload();
  assert.deepEqual([await onBoard(page), await tray()], [["Sock#cc3366"], ["Brick", "Boot"]]);
  await assertFinished(page);

  await openStopped(page, site.url("stack.html#seed=1"));
  await page.evaluate(`document.querySelector("#play").click()`);
  const seen = new Set<string>();
  for (let piece = 0; piece < 5; piece++) {
    await frames(page, 20);
    seen.add(
      await page.evaluate(`{
        const canvas = document.querySelector(".next canvas");
        const { data } = canvas.getContext("2d").getImageData(0.55 * canvas.width, 0.54 * canvas.height, 1, 1);
        document.querySelector(".next .name").textContent + " " + data;
      }`),
    );
    await page.keyboard.press("Space");
  }
  assert.deepEqual(
    seen,
    new Set(["Boot 0,0,0,255", "Brick 255,255,255,255", "Rail 51,102,204,255"]),
  );
});

test("a fixed site's items are kept when they may turn, also after a reload", async (page) => {
  using folder = folderWith({
    "items.json": JSON.stringify([
      { name: "Log", color: "#884400", shape: ["##"] },
      { name: "Post", color: "#008844", shape: ["#", "#"] },
      { name: "Hook", color: "#004488", shape: [".#", "##"] },
    ]),
  });
  const flags = ["--equivalence", "fixed", "--pages", "pack"];
  using site = await buildSite("--pieces", `${folder.path}/items.json`, ...flags);
  await page.goto(site.url("pack.html"));
  for (const rule of ["#turning", "#flip"]) {
    await page.check(rule);
    await page.click("#solve");
    await page.reload();
    await says(page, "Here is a packing.");
    assert.deepEqual(await onBoard(page), ["Hook#004488", "Log#884400", "Post#008844"], rule);
  }
  await page.uncheck("#turning");
  assert.match(await hashOf(page), /&fixed&/);
});
