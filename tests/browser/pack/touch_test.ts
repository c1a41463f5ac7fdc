import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTests } from "../../support/browser.ts";
import { card, held, middleOf, type Point, PUZZLE, says } from "./playing.ts";

const test = browserTests();

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 560 } };

/** Real touches, which the browser may take for scrolling or zooming. Each point is a finger. */
async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send = (type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", at: Point[]) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: at.map(([x, y], id) => ({ x, y, id })),
    });
  return {
    down: (...at: Point[]) => send("touchStart", at),
    up: () => send("touchEnd", []),
    cancel: () => send("touchCancel", []),
    async slide(...ways: [from: Point, to: Point][]) {
      for (const t of [0.25, 0.5, 0.75, 1]) {
        await send(
          "touchMove",
          ways.map(([[x, y], [toX, toY]]) => [x + t * (toX - x), y + t * (toY - y)]),
        );
      }
    },
  };
}

async function middleOfCard(page: Page, name: string): Promise<Point> {
  const { x, y, width, height } = (await card(page, name).locator("span").boundingBox())!;
  return [x + width / 2, y + height / 2];
}

/** The puzzle with its I laid along the bottom row. */
async function openBegun(page: Page, address: string) {
  await page.goto(address);
  await card(page, "I").tap();
  await page.touchscreen.tap(...await middleOf(page, 1, 2));
  await says(page, "5 cells");
  return page.innerHTML("#picture");
}

/** However slow the machine, a finger then never rests long enough to drag. */
const stopTime = (page: Page) => page.evaluate("void (globalThis.setTimeout = () => 0)");

for (const area of ["board", "tray"]) {
  const pointOn = (page: Page) => area === "board" ? middleOf(page, 1, 2) : middleOfCard(page, "P");

  test(`a swipe over the ${area} scrolls, and moves nothing`, async (page, site) => {
    const picture = await openBegun(page, site.url(PUZZLE));
    const [fingers, from] = [await fingersOn(page), await pointOn(page)];
    await stopTime(page);
    await fingers.down(from);
    await fingers.slide([from, [from[0], from[1] - 160]]);
    await fingers.up();
    await page.waitForFunction("scrollY > 50");
    assert.deepEqual([await page.innerHTML("#picture"), await held(page)], [picture, []]);
  }, PHONE);

  test(`a pinch over the ${area} zooms, and puts back what was lifted`, async (page, site) => {
    const picture = await openBegun(page, site.url(PUZZLE));
    const [fingers, first] = [await fingersOn(page), await pointOn(page)];
    const second: Point = [first[0] + 30, first[1]];
    await fingers.down(first);
    await page.locator("#carried").waitFor();
    await fingers.down(first, second);
    await fingers.slide([first, [first[0] - 30, first[1]]], [second, [second[0] + 150, first[1]]]);
    await fingers.up();
    await page.waitForFunction("visualViewport.scale > 1");
    assert.deepEqual([await page.innerHTML("#picture"), await held(page)], [picture, []]);
  }, PHONE);
}

test("a finger that rests drags, and a cancelled touch puts the piece back", async (page, site) => {
  const picture = await openBegun(page, site.url(PUZZLE));
  const fingers = await fingersOn(page);
  const carry = async (from: Point, to: Point) => {
    await fingers.down(from);
    await page.locator("#carried").waitFor();
    await fingers.slide([from, to]);
  };
  await carry(await middleOf(page, 1, 2), await middleOf(page, 2, 1));
  await fingers.cancel();
  await says(page, "5 cells");
  assert.deepEqual([await page.innerHTML("#picture"), await held(page)], [picture, []]);

  await carry(await middleOf(page, 1, 2), await middleOfCard(page, "P"));
  await fingers.up();
  await says(page, "8 cells");
  await carry(await middleOfCard(page, "P"), await middleOf(page, 2, 1));
  await fingers.up();
  await says(page, "3 cells");
  assert.equal(await page.evaluate("scrollY"), 0);
}, PHONE);
