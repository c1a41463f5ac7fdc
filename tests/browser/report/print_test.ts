// The report and the SVG sheet on paper.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { browserTests, buildSite } from "../../support/browser.ts";
import { piecework, scratchFolder } from "../../support/cli.ts";
import {
  downloadBy,
  measureGallery,
  openFormats,
  pageCount,
  pagesOf,
  slider,
  tick,
} from "../report.ts";

const test = browserTests();

test("printed cards never overlap, on small paper or with large type", async (page, site) => {
  await page.goto(site.url("index.html"));
  const session = await page.context().newCDPSession(page);
  for (const size of ["5", "7"]) {
    await page.emulateMedia({ media: "screen" });
    await slider(page).fill(size);
    await page.emulateMedia({ media: "print" });
    // The pixels within the margins of A5, which are about those of A4 at 150%, and of A4.
    for (const [width, height, standard] of [[468, 703, 16], [703, 1032, 24]]) {
      await page.setViewportSize({ width, height });
      await session.send("Page.setFontSizes", { fontSizes: { standard } });
      const { faults, cells } = await measureGallery(page);
      assert.equal(faults, 0, `size ${size} at ${width}`);
      assert.ok(Math.min(...cells) > 0.49 * standard);
    }
  }
});

test("with --paper, no piece or label of a sheet lies across two pages", async (page) => {
  using folder = scratchFolder();
  const path = `${folder.path}/sheet.svg`;
  for (const [paper, pixels, square] of [["a4", 1048, "30mm"], ["Letter", 982, "1in"]] as const) {
    await piecework([
      "list",
      "5",
      "--format",
      "svg",
      "--square",
      square,
      "--paper",
      paper,
      "-o",
      path,
    ]);
    await page.goto(pathToFileURL(path).href);
    const boxes = await page.evaluate<DOMRect[]>(
      `[...document.querySelectorAll("g")].map((group) => group.getBoundingClientRect().toJSON())`,
    );
    const pageOf = (y: number) => Math.ceil(y / pixels);
    assert.equal(boxes.length, 18);
    assert.deepEqual(boxes.filter(({ top, bottom }) => pageOf(top) !== pageOf(bottom)), []);
    const pdf = await page.pdf({ preferCSSPageSize: true });
    assert.equal(pageCount(pdf), pageOf(boxes[17].bottom));
  }
  const tooLarge = await piecework("list 5 --format svg --square 6cm --paper a4".split(" "));
  assert.match(tooLarge.stderr, /larger than the page/);
  assert.deepEqual([tooLarge.code, tooLarge.stdout], [2, ""]);
});

/** The numbers of the pieces that `list` gives. */
async function numbersOf(args: string) {
  const { stdout } = await piecework(["list", ...args.split(" "), "--format", "json"]);
  return JSON.parse(stdout).map(({ number }: { number: number }) => String(number));
}

const numbersIn = (texts: string[]) => texts.filter((text) => /^\d+$/.test(text));

for (const javaScriptEnabled of [true, false]) {
  test(
    `a selection is printed alone and says so, script ${javaScriptEnabled ? "on" : "off"}`,
    async (page, site) => {
      await page.goto(site.url("index.html"));
      await slider(page).press("End");
      await tick(page, "tiles", "no");
      const [only, ...more] = await pagesOf(await page.pdf({ format: "A4" }));
      assert.deepEqual(more, []);
      assert.deepEqual(numbersIn(only.texts), await numbersOf("7 --where tiles=no"));
      assert.match(
        only.texts.join(" "),
        javaScriptEnabled ? /^6 of 195 pieces.* Tiles: no/ : /6 of 195/,
      );
    },
    { javaScriptEnabled },
  );
}

test("all sizes print on several pages, each piece once and with its number", async (page) => {
  using site = await buildSite("--sizes", "6-8", "--pages", "index");
  await page.goto(site.url("index.html#all&tree"));
  const pages = await pagesOf(await page.pdf({ format: "A5" }));
  assert.ok(pages.length > 2);
  assert.deepEqual(
    pages.flatMap(({ texts }) => numbersIn(texts)),
    await numbersOf("6-8 --where tree"),
  );
  for (const { texts, fills } of pages) {
    assert.doesNotMatch(texts.at(-1)!, /squares/);
    // The rule under a heading is filled too.
    assert.equal(
      fills,
      numbersIn(texts).length + texts.filter((t) => /^\d squares$/.test(t)).length,
    );
  }
});

test("a long sheet saved from the page prints with no piece on two pages", async (page, site) => {
  using folder = scratchFolder();
  await page.addInitScript("delete window.showSaveFilePicker");
  await page.goto(site.url("index.html#size-7&convex=no"));
  await openFormats(page);
  await page.fill("#square", "12");
  const [, sheet] = await downloadBy(page, () => page.click("[data-format=monochrome]"));
  Deno.writeTextFileSync(`${folder.path}/sheet.svg`, sheet);
  await page.goto(pathToFileURL(`${folder.path}/sheet.svg`).href);
  const pages = await pagesOf(await page.pdf({ preferCSSPageSize: true }));
  assert.ok(pages.length > 3);
  assert.deepEqual(pages.flatMap(({ texts }) => texts), await numbersOf("7 --where convex=no"));
  // A piece that was cut would be filled on both pages. The sheet's white ground is one more.
  const extra = pages.map(({ texts, fills }) => fills - texts.length);
  assert.deepEqual(extra, pages.map(() => extra[0]));
});

test("Print makes the monochrome sheet that its fields ask for, once", async (page, site) => {
  await page.addInitScript("window.prints = 0; window.print = () => prints++");
  await page.goto(site.url("index.html#size-6&net=cube"));
  await openFormats(page);
  await page.fill("#square", "60");
  await page.getByRole("button", { name: "a piece is larger than the page" }).click();
  await page.fill("#square", "40");
  await page.selectOption("#paper", "letter");
  await page.getByRole("button", { name: "on 10 pages" }).click();
  assert.equal(await page.evaluate("prints"), 1);
  const pdf = await page.pdf({ preferCSSPageSize: true });
  assert.match(new TextDecoder().decode(pdf), /MediaBox \[0 0 612 792\]/);
  const pages = await pagesOf(pdf);
  assert.deepEqual(pages.map(({ texts }) => texts.length), Array(10).fill(2));
  assert.deepEqual(pages.flatMap(({ texts }) => texts), await numbersOf("6 --where net=cube"));
  await page.emulateMedia({ media: "print" });
  const square = await page.evaluate<number>(`document.querySelector("#sheet g").getScreenCTM().a`);
  assert.equal(Math.round(square / 96 * 254), 400);

  await page.emulateMedia({ media: null });
  await openFormats(page);
  await page.click("#print-gallery");
  assert.deepEqual([await page.evaluate("prints"), pageCount(await page.pdf())], [2, 1]);
});

test("no heading of How it works is left at the foot of a page", async (page, site) => {
  await page.goto(site.url("how.html"));
  const headings = await page.locator("h2").allInnerTexts();
  for (const format of ["A4", "Letter", "A5"]) {
    const pages = await pagesOf(await page.pdf({ format }));
    assert.ok(pages.some(({ texts }) => texts.includes(headings[0])));
    assert.deepEqual(
      pages.map(({ texts }) => texts.at(-1)!).filter((last) => headings.includes(last)),
      [],
    );
  }
});
