import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTests } from "../../support/browser.ts";
import { frames, openStopped, painted, previewed, setHidden } from "../well.ts";

const test = browserTests();

const falling = (page: Page) => painted(page, "#prototype .well canvas");
const next = (page: Page) => previewed(page, "#prototype .preview");
const caption = (page: Page) => page.locator(".prototype-caption").textContent();
const press = (page: Page, name: string) =>
  page.locator("#prototype").getByRole("button", { name }).click();

/** Lets time pass in the page itself, in the longest frames that count. */
function pass(page: Page, seconds: number) {
  return frames(page, ...Array(Math.floor(seconds)).fill(1000), ...seconds % 1 ? [500] : []);
}

test("the prototype falls a row every half second, without drift", async (page, site) => {
  await openStopped(page, site.url("index.html"));
  assert.equal(await caption(page), "Piece 1 of 280");
  assert.deepEqual(await falling(page), { id: "1-1-1-1", x: 7, y: 0 });
  await frames(page, 480);
  assert.equal((await falling(page)).y, 0);
  await frames(page, 20);
  assert.equal((await falling(page)).y, 1);
  await frames(page, ...Array(30).fill(333));
  assert.deepEqual(await falling(page), { id: "1-1-1-1", x: 7, y: 20 });
  assert.equal(await next(page), "11-11");
  await frames(page, 20);
  assert.deepEqual(await falling(page), { id: "11-11", x: 7, y: 0 });
});

test(
  "the prototype shows the tetrominoes in export order, then a pentomino",
  async (page, site) => {
    await openStopped(page, site.url("index.html"));
    for (
      const id of ["1-1-1-1", "11-11", "11-10-10", "11-01-01", "10-11-10", "10-11-01", "01-11-10"]
    ) {
      assert.deepEqual(await falling(page), { id, x: 7, y: 0 });
      await pass(page, (25 - id.split("-").length) / 2);
    }
    assert.deepEqual(await falling(page), { id: "1-1-1-1-1", x: 7, y: 0 });
    assert.equal(await caption(page), "Piece 8 of 280");
    assert.equal(await page.locator("#prototype [aria-current=true]").textContent(), "5");
  },
);

test("details drop their piece in the prototype, even a paused one", async (page, site) => {
  await openStopped(page, site.url("index.html#5:X&chiral=no"));
  await page.click("#drop");
  await pass(page, 1);
  assert.deepEqual(await falling(page), { id: "010-111-010", x: 6, y: 2 });
  assert.equal(await caption(page), "Piece 25 of 280");
  const { y, height } = (await page.locator(".well").boundingBox())!;
  assert.ok(y >= 0 && y + height <= 664);
}, { viewport: { width: 390, height: 664 }, reducedMotion: "reduce" });

test("the prototype jumps to a size, and after the last piece starts again", async (page, site) => {
  await openStopped(page, site.url("index.html"));
  // The last size takes half an hour, so its button is pointed at its last piece.
  await press(page, "7");
  await frames(page, 20);
  assert.equal(await caption(page), "Piece 86 of 280");
  assert.equal((await falling(page)).id, "1-1-1-1-1-1-1");
  await page.evaluate(`document.querySelector("#prototype [value='85']").value = 279`);
  await press(page, "7");
  await frames(page, 20);
  const last = await page.locator("[data-piece]").last().getAttribute("data-piece");
  assert.deepEqual([await caption(page), (await falling(page)).id], ["Piece 280 of 280", last]);
  assert.equal(await next(page), "1-1-1-1");
  await pass(page, (25 - last!.split("-").length) / 2);
  assert.equal(await caption(page), "Piece 1 of 280");
  assert.deepEqual(await falling(page), { id: "1-1-1-1", x: 7, y: 0 });
});

test(
  "the prototype stands still when paused or hidden, and does not catch up",
  async (page, site) => {
    await openStopped(page, site.url("index.html"));
    await press(page, "Pause");
    await pass(page, 3);
    await press(page, "Resume");
    await pass(page, 1);
    assert.equal((await falling(page)).y, 2);
    await setHidden(page, true);
    await frames(page, 900, 900);
    await setHidden(page, false);
    await frames(page, 900);
    assert.equal((await falling(page)).y, 2);
    await pass(page, 1);
    assert.equal((await falling(page)).y, 4);
  },
);

test(
  "the prototype is sharp on a dense screen, and waits if motion is reduced",
  async (page, site) => {
    await openStopped(page, site.url("index.html"));
    await pass(page, 1);
    assert.deepEqual(await falling(page), { id: "1-1-1-1", x: 7, y: 0 });
    const canvas = page.locator("#prototype .well canvas");
    const { width, height } = (await canvas.boundingBox())!;
    assert.equal(width / 16, height / 24);
    assert.deepEqual(
      [await canvas.getAttribute("width"), await canvas.getAttribute("height")].map(Number),
      [2 * width, 2 * height],
    );
  },
  { deviceScaleFactor: 2, reducedMotion: "reduce" },
);

test("the prototype's script is inline, small, and runs without the other", async (page, site) => {
  await page.route("**/index.js", (route) => route.fulfill({ body: "" }));
  await openStopped(page, site.url("index.html"));
  assert.equal(await page.locator(".scripted").count(), 0);
  await pass(page, 1);
  assert.deepEqual(await falling(page), { id: "1-1-1-1", x: 7, y: 2 });
  const script = await page.locator("script:not([src], [type])").textContent();
  assert.ok(new Blob([script!]).size <= 7000, `${script!.length} bytes`);
});
