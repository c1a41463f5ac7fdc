// Finding one's way in the report: addresses, titles, and what is in sight.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTests, buildSite, hashOf } from "../../support/browser.ts";
import {
  card,
  exportButton,
  fakeSaveDialog,
  heading,
  measureGallery,
  onCards,
  slider,
} from "../report.ts";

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
  assert.equal(await hashOf(page), "#11-11");
  assert.ok(await page.isHidden("#formats .menu"));
  await page.keyboard.press("Escape");
  await page.locator("#details").waitFor({ state: "hidden" });
});

test("in a low window, the details never cover what has the focus", async (page, site) => {
  await page.goto(site.url("index.html#111-010-010-010"));
  const walk = async (key: string, last: string) => {
    do {
      await page.keyboard.press(key);
      assert.ok(await isInSight(page, ":focus"), await page.locator(":focus").innerHTML());
    } while (await page.locator(`${last}:focus`).count() === 0);
  };
  await walk("Tab", ".prototype-jumps :last-child");
  await walk("Shift+Tab", "#slider");
}, { viewport: { width: 683, height: 384 } });

test(
  "Export and its menu follow the keys, and the menu closes behind the focus",
  async (page, site) => {
    await page.goto(site.url("index.html"));
    await fakeSaveDialog(page, "cancel");
    await exportButton(page).press("Space");
    assert.deepEqual(await page.evaluate("calls"), ["pieces-4.txt"]);
    for (
      const [key, focus, isOpen] of [
        ["ArrowDown", "grid", true],
        ["ArrowUp", "pack-these", true],
        ["ArrowDown", "grid", true],
        ["Escape", "More formats", false],
        ["Space", "More formats", true],
        ["ArrowDown", "grid", true],
        ["ArrowDown", "json", true],
        ["Space", "More formats", false],
        ["ArrowDown", "grid", true],
        ["Shift+Tab", "More formats", true],
        ["Shift+Tab", "grid", false],
      ] as const
    ) {
      await page.keyboard.press(key);
      const name =
        "(({ dataset, ariaLabel, id }) => dataset.format ?? ariaLabel ?? id)(document.activeElement)";
      assert.deepEqual([await page.evaluate(name), await page.isVisible("#formats .menu")], [
        focus,
        isOpen,
      ]);
    }
    assert.deepEqual(await page.evaluate("[calls, scrollY]"), [
      ["pieces-4.txt", "pieces-4.json"],
      0,
    ]);
    await page.getByLabel("More formats").click();
    const { x, width } = (await page.locator("#formats .menu").boundingBox())!;
    assert.ok(x > 0 && x + width < 320);
  },
  { viewport: { width: 320, height: 600 } },
);

test("during a drag, details and title are of the size that is shown", async (page, site) => {
  await page.goto(site.url("index.html#11-11"));
  const { x, y, width } = (await slider(page).boundingBox())!;
  await page.mouse.move(x + 12, y + 12);
  await page.mouse.down();
  await page.mouse.move(x + width - 12, y + 12);
  await heading(page, "195 pieces of 7 squares");
  assert.ok(await page.isHidden("#details"));
  assert.match(await page.title(), /^195 pieces/);
  await page.mouse.move(x + 12, y + 12);
  await page.mouse.up();
  await heading(page, "O · No. 2 of 7");
  assert.match(await page.title(), /^O · No. 2 of 7/);
  assert.equal(await hashOf(page), "#11-11");
});

test("a finger's drag away and back leaves one view, address and Export", async (page, site) => {
  await page.goto(site.url("index.html#all"));
  const { x, y, width } = (await slider(page).boundingBox())!;
  const session = await page.context().newCDPSession(page);
  for (const [i, share] of [0, 0.3, 0.7, 0.3, 0].entries()) {
    await session.send("Input.dispatchTouchEvent", {
      type: i === 0 ? "touchStart" : "touchMove",
      touchPoints: [{ x: x + 12 + share * width, y: y + 12 }],
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForURL(/#size-4$/);
  await page.tap("#all-sizes");
  await heading(page, "280 pieces of 4 sizes");
  await fakeSaveDialog(page, "cancel");
  await exportButton(page).tap();
  assert.deepEqual(await page.evaluate("calls"), ["all-sizes.txt"]);
}, { viewport: { width: 390, height: 664 }, hasTouch: true });

test("a filter keeps the focus while details are open, and after Back", async (page, site) => {
  await page.goto(site.url("index.html#11-10-10"));
  await page.press("[data-property=chiral] summary", "Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await heading(page, "4 of 7 pieces of 4 squares");
  await page.goBack();
  await heading(page, "7 pieces of 4 squares");
  assert.equal(await page.getAttribute(":focus", "name"), "chiral");
  assert.ok(await page.isVisible("#details"));
});

test(
  "the page goes on while the history refuses, and the address catches up",
  async (page, site) => {
    await page.addInitScript(`history.pushState = history.replaceState = () => {
    throw new DOMException("", "SecurityError");
  }`);
    await page.goto(site.url("index.html#prototype"));
    await page.goto(site.url("index.html#11-10-10"));
    await heading(page, "J · No. 3 of 7");
    await page.keyboard.press("ArrowRight");
    await heading(page, "L · No. 4 of 7");
    // This link's address is the one that the page still has.
    await page.click("[data-slot=mirror] a");
    await heading(page, "J · No. 3 of 7");
    await slider(page).press("End");
    await heading(page, "195 pieces of 7 squares");
    await page.evaluate("delete history.pushState");
    await page.waitForURL(/#size-7$/);
  },
);

test("a phone's first screen has Export on one line, and the filters", async (page, site) => {
  await page.goto(site.url("index.html#all&tree"));
  for (const title of ["Piecework", "The Harbour Master's Cargo"]) {
    await page.locator(".brand").evaluate((brand, title) => brand.textContent = title, title);
    for (const [width, height] of [[320, 568], [390, 664], [844, 340]]) {
      await page.setViewportSize({ width, height });
      const where = `${title} at ${width}`;
      assert.ok(await isInSight(page, "#filters summary"), where);
      await page.getByLabel("More formats").click();
      const [brand, button, menu] = await Promise.all(
        [page.locator(".brand"), exportButton(page), page.locator("#formats .menu")]
          .map(async (part) => (await part.boundingBox())!),
      );
      assert.ok(button.y < brand.y + brand.height || width === 844, where);
      assert.ok(menu.y >= button.y + button.height && menu.x > 0, where);
      await page.keyboard.press("Escape");
    }
  }
});

test("Down reaches a short last row, and does not move along it", async (page, site) => {
  await page.goto(site.url("index.html#size-7"));
  const rows = await onCards<string[][]>(
    page,
    `[...Map.groupBy(cards, (card) => card.offsetTop).values()]
      .map((row) => row.map((card) => card.dataset.piece))`,
  );
  const [above, last] = rows.slice(-2);
  assert.ok(last.length > 1 && last.length < above.length);
  for (const [from, to] of [[above.at(-1)!, last.at(-1)], [last[0], last[0]]]) {
    await card(page, from).press("ArrowDown");
    assert.equal(await page.getAttribute(":focus", "data-piece"), to);
  }
});

test("in forced colours, the well, the preview and the cards have an edge", async (page, site) => {
  await page.goto(site.url("index.html"));
  for (const selector of [".well", ".preview", "[data-piece]"]) {
    const style = `getComputedStyle(document.querySelector("${selector}")).outlineStyle`;
    assert.equal(await page.evaluate(style), "solid", selector);
  }
}, { forcedColors: "active" });

test(
  "on a laptop and in a small window, the filters leave the gallery its room",
  async (page, site) => {
    await page.goto(site.url("index.html#size-6"));
    for (const [width, height, rows] of [[1280, 720, 1], [1366, 768, 1], [800, 550, 2]]) {
      await page.setViewportSize({ width, height });
      const tops = await page.locator("#filters summary:visible")
        .evaluateAll((all) => all.map((summary) => summary.getBoundingClientRect().top));
      assert.equal(new Set(tops).size, rows);
      assert.equal((await measureGallery(page)).scrolls, false);
      assert.ok(await isInSight(page, ".well"));
    }
  },
);

test(
  "on a phone the open card, its rotations and its mirror image are in sight",
  async (page, site) => {
    await page.goto(site.url("index.html#size-7"));
    await card(page, "110-111-100-100").click();
    await page.locator("#details").waitFor();
    assert.ok(await isInSight(page, "[data-piece][aria-current]"));
    await page.keyboard.press("End");
    await heading(page, "No. 195 of 195");
    for (
      const part of ["[data-piece][aria-current]", "[data-slot=rotations]", "[data-slot=mirror]"]
    ) {
      assert.ok(await isInSight(page, part), part);
    }
  },
  { viewport: { width: 390, height: 664 } },
);

test("Back returns to #prototype, and to the view that was there", async (page, site) => {
  await page.goto(site.url("index.html#size-5"));
  await page.goto(site.url("index.html#prototype"));
  await page.waitForFunction("history.state");
  await page.goto(site.url("index.html#7:150"));
  await heading(page, "No. 150 of 195");
  await page.goBack();
  await heading(page, "18 pieces of 5 squares");
  assert.ok(await isInSight(page, "#prototype h2"));
}, { viewport: { width: 390, height: 664 } });

test("Why 35? is answered for the size that was chosen", async (page) => {
  using site = await buildSite("--equivalence", "free", "--pages", "index,how");
  for (const [address, question] of [["size-6", "Why 35?"], ["all", "Why 159?"]]) {
    await page.goto(site.url(`index.html#${address}`));
    await page.getByRole("link", { name: question }).click();
    await heading(page, question);
    await page.waitForLoadState();
    assert.ok(await isInSight(page, "#why-195"));
    assert.match(await page.innerText("#why-195 + p"), /159 pieces, which is 5 \+ 12 \+ 35 \+ 107/);
    assert.match(await page.innerText("main"), /, 35 pieces of 6 squares and 107 pieces of 7/);
  }
}, { viewport: { width: 390, height: 664 } });

test("a phone on its side gives the prototype's well its height", async (page, site) => {
  await page.goto(site.url("index.html"));
  const { height } = (await page.locator(".well").boundingBox())!;
  assert.ok(height > 300 && height <= 390, `${height}`);
}, { viewport: { width: 844, height: 390 } });

test(
  "Why 195? leads to the highlighted row, and both pages name the families",
  async (page, site) => {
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
  },
  { viewport: { width: 390, height: 664 } },
);

test(
  "How it works follows the build's rules and sizes, and its tables fit a phone",
  async (page) => {
    const flags = ["--sizes", "3", "--equivalence", "fixed", "--pages", "index,how"];
    using site = await buildSite(...flags);
    await page.goto(site.url("index.html"));
    await page.getByRole("link", { name: "Why 6?" }).click();
    await heading(page, "Why 6?");
    await page.waitForLoadState();
    const text = await page.innerText("main");
    assert.match(text, /counts separately, no holes\. .* give 6 pieces of 3 squares/);
    assert.doesNotMatch(text, /Why 195|195 heptominoes/);
    assert.match(await page.innerText("tr[aria-current]"), /^Even turns differ, no holes\s+6\s+19/);
    const hidden =
      `[...document.querySelectorAll(".table")].map((t) => t.scrollWidth - t.clientWidth)`;
    assert.deepEqual(await page.evaluate(hidden), [0, 0, 0]);
  },
  { viewport: { width: 320, height: 664 } },
);
