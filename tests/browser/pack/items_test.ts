import assert from "node:assert/strict";
import { join } from "node:path";
import { assertFinished, browserTests, buildSite, hashOf } from "../../support/browser.ts";
import { ROOT } from "../../support/cli.ts";
import { frames, openStopped } from "../well.ts";
import { card, middleOf, says } from "./playing.ts";

const test = browserTests();

const BOX = join(ROOT, "tests", "fixtures", "tables", "box.json");

test("a table's items keep their labels and colours in Pack, Play and Stack", async (page) => {
  using site = await buildSite("--pieces", BOX, "--pages", "pack,stack");
  const onBoard = async () =>
    (await page.evaluate<string[]>(`[...document.querySelectorAll("#picture g")]
      .map((g) => g.querySelector("text").textContent + g.firstChild.getAttribute("fill"))`))
      .sort();
  const tray = () => page.locator("#tray button").allInnerTexts();

  await page.goto(site.url("pack.html"));
  await says(page, "Here is a packing.");
  const all = ["Boot#000000", "Brick#ffffff", "Brick#ffffff", "Rail#3366cc", "Sock#cc3366"];
  assert.deepEqual(await onBoard(), all);

  await page.getByLabel("Copies of Boot").fill("0");
  assert.match(await hashOf(page), /&items=3&/);
  await page.reload();
  await page.click("#play");
  assert.deepEqual(await tray(), ["Rail", "Brick ×2", "Sock"]);

  await page.goto(site.url("pack.html#board=4x3&pieces=11-11,11-10-10,11-10-10&play"));
  await card(page, "Sock").click();
  await page.mouse.click(...await middleOf(page, 1, 1));
  await page.reload();
  assert.deepEqual([await onBoard(), await tray()], [["Sock#cc3366"], ["Brick", "Boot"]]);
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
