import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertFinished, browserTests, buildSite } from "../../support/browser.ts";
import { piecework } from "../../support/cli.ts";
import {
  card,
  downloadBy,
  drawnLines,
  exportButton,
  exported,
  fakeSaveDialog,
  heading,
  measureGallery,
  notice,
  onCards,
  openFormats,
  pageCount,
  slider,
  tick,
} from "../report.ts";

const test = browserTests();

const NO_SCRIPT = { javaScriptEnabled: false };
const HEADINGS = [
  [4, "7 pieces of 4 squares"],
  [5, "18 pieces of 5 squares"],
  [6, "60 pieces of 6 squares"],
  [7, "195 pieces of 7 squares"],
] as const;

const slot = (page: Page, name: string) => page.locator(`[data-slot=${name}]`);
const focused = (page: Page) => page.evaluate("document.activeElement.dataset.piece");

for (const javaScriptEnabled of [false, true]) {
  const script = `script ${javaScriptEnabled ? "on" : "off"}`;

  test(`during a drag, ${script}, the drawings are the export's lines`, async (page, site) => {
    await page.goto(site.url("index.html"));
    await slider(page).waitFor();
    const { x, y, width } = (await slider(page).boundingBox())!;
    // Playwright's own mouse hangs in a drag when script is off.
    const session = await page.context().newCDPSession(page);
    const mouse = (type: "mousePressed" | "mouseMoved", stop: number) =>
      session.send("Input.dispatchMouseEvent", {
        type,
        x: x + 12 + (width - 24) * stop / 3,
        y: y + 12,
        button: "left",
        buttons: 1,
        clickCount: 1,
      });
    await mouse("mousePressed", 0);
    for (const [size, name] of HEADINGS) {
      await mouse("mouseMoved", size - 4);
      await heading(page, name);
      const text = exported(site, `pieces-${size}.txt`);
      assert.equal(await drawnLines(page, size), text);
      assert.deepEqual(
        await onCards(page, "cards.map((card) => parseInt(card.innerText))"),
        text.trim().split("\n").map((_, index) => index + 1),
      );
    }
  }, { javaScriptEnabled, reducedMotion: "reduce" });
}

test("where the slider cannot drive CSS, radio buttons stand in", async (page, site) => {
  await page.goto(site.url("index.html"));
  await page.evaluate("document.body.style.animation = 'none'");
  await page.getByRole("radio", { name: "6", exact: true }).check();
  await heading(page, "60 pieces of 6 squares");
  assert.equal(await slider(page).isVisible(), false);
  assert.equal(await drawnLines(page, 6), exported(site, "pieces-6.txt"));
}, NO_SCRIPT);

test("the gallery fits any window with one legible cell size", async (page, site) => {
  await page.goto(site.url("index.html"));
  await slider(page).waitFor();
  const cells = new Map<string, number>();
  const scrolling = [];
  for (const [size, name] of HEADINGS) {
    await heading(page, name);
    for (
      const [width, height] of [[360, 740], [820, 1100], [1366, 768], [1920, 950], [3840, 2160]]
    ) {
      await page.setViewportSize({ width, height });
      const where = `${size} at ${width}`;
      const gallery = await measureGallery(page);
      const cell = Math.min(...gallery.cells);
      assert.ok(Math.max(...gallery.cells) - cell < 0.05, `one cell size: ${where}`);
      assert.ok(cell > 7.95, `legible: ${where}`);
      assert.ok(gallery.filled > 0.2, `uses the room: ${where}`);
      assert.equal(gallery.faults, 0, `drawings keep to their cards, clear of captions: ${where}`);
      if (gallery.scrolls) {
        assert.ok(cell < 8.05, `shrinks before it scrolls: ${where}`);
        scrolling.push(where);
      }
      cells.set(where, cell);
    }
    await slider(page).press("ArrowRight");
  }
  assert.deepEqual(scrolling, ["7 at 360"]);
  assert.ok(cells.get("4 at 1366")! > 2 * cells.get("6 at 1366")!);
  assert.ok(cells.get("5 at 1920")! > cells.get("5 at 1366")!);
}, NO_SCRIPT);

test(
  "Export writes through the save dialog, and reports a failure but not a cancel",
  async (page, site) => {
    const downloads: unknown[] = [];
    page.on("download", (file) => downloads.push(file));
    await page.goto(site.url("index.html#size-6"));
    await fakeSaveDialog(page, "save");
    await exportButton(page).click();
    await notice(page, "Saved mine.txt.");
    assert.deepEqual(await page.evaluate("calls"), [
      "pieces-6.txt",
      exported(site, "pieces-6.txt"),
      "closed",
    ]);

    await fakeSaveDialog(page, "cancel");
    await exportButton(page).click();
    assert.deepEqual(await page.evaluate("calls"), ["pieces-6.txt"]);
    assert.equal(await page.locator("#notice").textContent(), "");

    await fakeSaveDialog(page, "fail");
    await exportButton(page).click();
    await notice(page, "Could not save mine.txt: The disk is full.");
    assert.deepEqual(downloads, []);

    await fakeSaveDialog(page, "forbid");
    const [, text] = await downloadBy(page, () => exportButton(page).click());
    assert.equal(text, exported(site, "pieces-6.txt"));
  },
);

test("with no save dialog, each format downloads the command line's bytes", async (page, site) => {
  await page.addInitScript("delete window.showSaveFilePicker");
  await page.goto(site.url("index.html"));
  await slider(page).fill("7");
  const choose = async (name: string) => {
    await openFormats(page);
    await page.locator("#formats").getByRole("button", { name }).click();
  };
  const sheet = await piecework(["list", "7", "--format", "svg", "--paper", "a4"]);
  assert.deepEqual(await downloadBy(page, () => exportButton(page).click()), [
    "pieces-7.txt",
    exported(site, "pieces-7.txt"),
  ]);
  assert.deepEqual(await downloadBy(page, () => choose("JSON")), [
    "pieces-7.json",
    exported(site, "pieces-7.json"),
  ]);
  assert.deepEqual(await downloadBy(page, () => choose("SVG sheet")), [
    "pieces-7.svg",
    sheet.stdout,
  ]);
});

test(
  "a piece's details describe it, copy its line and link to its relatives",
  async (page, site) => {
    await page.goto(site.url("index.html"));
    await card(page, "11-10-10").click();
    await heading(page, "J · No. 3 of 7");
    assert.equal(await slot(page, "id").innerText(), "11-10-10");
    assert.deepEqual(await slot(page, "properties").getByRole("link").allInnerTexts(), [
      "Width 2",
      "Height 3",
      "Perimeter 10",
      "Holes 0",
      "Symmetry no symmetry",
      "Chiral yes",
      "Convex yes",
      "Tree yes",
      "Snake yes",
      "Imbalance 0",
      "Net no",
      "Tiles by sliding alone",
    ]);
    assert.equal(await slot(page, "rotations").locator("svg").count(), 4);
    assert.equal(await slot(page, "grid").textContent(), "1100100010000000");
    assert.equal(
      await slot(page, "smaller").innerText(),
      "It shrinks into 2 of the trominoes, which this report does not show.",
    );
    assert.equal(await slot(page, "larger").getByRole("link").count(), 9);

    await page.getByRole("button", { name: "Copy" }).click();
    await page.getByRole("button", { name: "Copied" }).waitFor();
    assert.equal(await page.evaluate("navigator.clipboard.readText()"), "1100100010000000");

    await slot(page, "mirror").getByRole("link").click();
    await heading(page, "L · No. 4 of 7");
    await slot(page, "larger").getByRole("link", { name: "12 · T" }).click();
    await heading(page, "T · No. 12 of 18");
    assert.equal(await slider(page).inputValue(), "5");
    assert.equal(await slot(page, "mirror").getByRole("link").count(), 0);

    await page.getByRole("button", { name: "Close details" }).click();
    await heading(page, "Prototype");
    assert.equal(await focused(page), "111-010-010");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

test("addresses are permalinks, and Back retraces them", async (page, site) => {
  await page.goto(site.url("index.html"));
  await slider(page).fill("6");
  await page.waitForURL(/#size-6$/);
  await page.goto(site.url("index.html#0001-1111"));
  await heading(page, "L · No. 6 of 18");
  await page.reload();
  await heading(page, "L · No. 6 of 18");
  assert.equal(await slider(page).inputValue(), "5");
  await page.goBack();
  await heading(page, "60 pieces of 6 squares");
  assert.equal(await page.locator("#details").isVisible(), false);
  await page.goBack();
  await heading(page, "7 pieces of 4 squares");
  await page.goto(site.url("index.html#0000011001100000"));
  await heading(page, "O · No. 2 of 7");
});

test("an unknown address gets a plain message", async (page, site) => {
  for (
    const [name, reason] of [
      ["size-9", "this report does not show size 9"],
      ["111-101-110", "the piece is outside the set: it has a hole"],
      ["11", "the set has no pieces of size 2"],
      ["110-001", "the squares are not all joined edge to edge"],
      ["<b>%zz", "expected a piece such as 5:F, 6:12 or 11-10-10"],
      ["6:61", "size 6 has 60 pieces under these rules"],
      [
        "size-6&net=cub",
        '"cub" is no value of net (did you mean cube?); the choices are cube, box, no',
      ],
    ]
  ) {
    await page.goto(site.url(`index.html#${name}`));
    await notice(page, `Address not found: ${reason}.`);
  }
});

test("the gallery is one tab stop, and open details follow the arrow keys", async (page, site) => {
  await page.goto(site.url("index.html#size-5"));
  const ids = await onCards<string[]>(page, "cards.map((card) => card.dataset.piece)");
  const columns = await onCards<number>(
    page,
    "cards.filter((c) => c.offsetTop === cards[0].offsetTop).length",
  );
  await page.locator("#all-sizes").focus();
  for (
    const [key, index] of [
      ["Tab", 0],
      ["ArrowLeft", 0],
      ["ArrowRight", 1],
      ["ArrowDown", 1 + columns],
      ["ArrowUp", 1],
      ["End", 17],
      ["ArrowDown", 17],
      ["Tab", -1],
      ["Shift+Tab", 17],
      ["Home", 0],
      ["Tab", -1],
      ["Shift+Tab", 0],
    ] as const
  ) {
    await page.keyboard.press(key);
    assert.equal(await focused(page), ids[index], key);
  }
  await page.keyboard.press("Enter");
  await heading(page, "I · No. 1 of 18");
  const steps = await page.evaluate("history.length");
  await page.keyboard.press("ArrowRight");
  await heading(page, "P · No. 2 of 18");
  assert.equal(await page.evaluate("history.length"), steps);
  await page.keyboard.press("Escape");
  await page.locator("#details").waitFor({ state: "hidden" });
  assert.equal(await focused(page), ids[1]);
});

test("printing gives one page with only the heading and the chosen size", async (page, site) => {
  await page.goto(site.url("index.html#1111111"));
  await heading(page, "No. 1 of 195");
  for (const format of ["A4", "Letter"]) assert.equal(pageCount(await page.pdf({ format })), 1);
  await page.emulateMedia({ media: "print" });
  assert.equal(await drawnLines(page, 7), exported(site, "pieces-7.txt"));
  for (const selector of [".site-header", "#details", "#prototype", "#filters"]) {
    assert.equal(await page.locator(selector).isVisible(), false, selector);
  }
});

test("details, Find, the menus and a message are accessible", async (page, site) => {
  await page.goto(site.url("index.html#11-10-10"));
  await tick(page, "chiral", "yes");
  await assertFinished(page);
  await page.click("#redraw");
  await openFormats(page);
  await assertFinished(page);
  await page.keyboard.press("Escape");
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(site.url("index.html#11-11"));
  await heading(page, "O · No. 2 of 7");
  await page.evaluate("document.querySelector('#notice').textContent = 'Saved.'");
  await assertFinished(page);
});

test("the report follows gaps in the sizes, an empty set and free rules", async (page) => {
  using site = await buildSite("--sizes", "4,8", "--holes", "only", "--equivalence", "free");
  await page.addInitScript("delete window.showSaveFilePicker");
  await page.goto(site.url("index.html"));
  await heading(page, "No pieces of 4 squares");
  await page.goto(site.url("index.html#size-4&tiles=turn"));
  await page.getByText("Tiles: with turns or flips.").waitFor();
  await page.goBack();
  await page.locator("#conditions:empty").waitFor({ state: "attached" });
  assert.deepEqual(await downloadBy(page, () => exportButton(page).click()), ["pieces-4.txt", ""]);
  await slider(page).press("ArrowRight");
  await heading(page, "6 pieces of 8 squares");
  assert.equal(await slider(page).getAttribute("aria-valuetext"), "8");
  for (const image of ["111-101-110-100", "111-101-011-001"]) {
    await page.goto(site.url("index.html#11-11"));
    await notice(page, "Address not found: the piece is outside the set: it has no hole.");
    await page.goto(site.url(`index.html#${image}`));
    await slot(page, "id").waitFor();
    assert.equal(await focused(page), "111-101-110-100");
  }
});

test("one long fixed set keeps whole rows, and each rotation is its own piece", async (page) => {
  using site = await buildSite("--sizes", "7", "--equivalence", "fixed");
  await page.goto(site.url("index.html#1111111"));
  await heading(page, "No. 2 of 756");
  await slot(page, "rotations").getByRole("link").click();
  await heading(page, "No. 1 of 756");
  await page.keyboard.press("End");
  await heading(page, "No. 756 of 756");
  const rows = await onCards<number[]>(
    page,
    "[...Map.groupBy(cards, (c) => c.getBoundingClientRect().top).values()].map((row) => row.length)",
  );
  assert.equal(new Set(rows.slice(0, -1)).size, 1);
});

test("a long gallery that is not chosen is out of sight and out of the way", async (page) => {
  using site = await buildSite("--sizes", "4,8");
  await page.goto(site.url("index.html#size-8"));
  await card(page, "1-1-1-1-1-1-1-1").click();
  await heading(page, "No. 1 of 693");
  await slider(page).press("ArrowLeft");
  await heading(page, "7 pieces of 4 squares");
  assert.equal(await drawnLines(page, 4), exported(site, "pieces-4.txt"));
  await card(page, "11-11").click();
  await heading(page, "O · No. 2 of 7");
  await assertFinished(page);
  assert.equal(pageCount(await page.pdf()), 1);
});

test("the default report, with all that it loads, is at most 320 KB", async (page, site) => {
  const sizes: number[] = [];
  page.on("request", (request) => sizes.push(Deno.statSync(new URL(request.url())).size));
  await page.goto(site.url("index.html"));
  assert.equal(sizes.length, 3);
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 320_000, `${sizes} bytes`);
});
