// Taking a selection away: each file against the command that the page shows, and Pack.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTests, buildSite } from "../../support/browser.ts";
import { piecework, scratchFolder } from "../../support/cli.ts";
import { downloadBy, exportButton, notice, openFormats } from "../report.ts";

const test = browserTests();

const KINDS = ["grid", "json", "svg", "monochrome"];

/** Saves each format, compares it with what its command writes, and gives the files' names. */
async function saveEach(page: Page, kinds = KINDS) {
  using folder = scratchFolder();
  await page.evaluate("delete window.showSaveFilePicker");
  const names = [];
  for (const kind of kinds) {
    await openFormats(page);
    const [name, text] = await downloadBy(page, () => page.click(`#formats [data-format=${kind}]`));
    const [program, ...args] = (await page.textContent("#command code"))!.split(" ");
    const { code, stderr } = await piecework(args, { cwd: folder.path });
    assert.deepEqual([program, code], ["piecework", 0], stderr);
    assert.equal(text, Deno.readTextFileSync(`${folder.path}/${name}`), name);
    names.push(name);
  }
  return names;
}

test(
  "a selection is saved as list --where writes it, under a name of its own",
  async (page, site) => {
    await page.goto(site.url("index.html#size-6&net=cube&width=2-3"));
    assert.equal(await exportButton(page).textContent(), "Export 20");
    await openFormats(page);
    await page.getByText("The 20 of 60 pieces that the filters leave").waitFor();
    await page.fill("#square", "12.5");
    await page.selectOption("#paper", "letter");
    assert.deepEqual(
      await saveEach(page),
      [".txt", ".json", ".svg", "-12.5mm.svg"].map((end) => `selection-6-net-cube-width-2-3${end}`),
    );
    await openFormats(page);
    await page.selectOption("#command select", "json");
    await page.getByRole("button", { name: "Copy", exact: true }).click();
    await page.getByRole("button", { name: "Copied" }).waitFor();
    assert.equal(
      await page.evaluate("navigator.clipboard.readText()"),
      "piecework list 6 --where net=cube --where width=2-3 --format json -o selection-6-net-cube-width-2-3.json",
    );
    await page.goto(site.url("index.html#all"));
    assert.deepEqual(await saveEach(page, ["grid", "json"]), ["all-sizes.txt", "all-sizes.json"]);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

test("the command has the build's rules and its own conditions", async (page) => {
  using site = await buildSite(
    ..."--sizes 5,7 --equivalence fixed --holes include --fits 4x3 --where tree --pages index"
      .split(" "),
  );
  await page.goto(site.url("index.html#all&tiles=no"));
  await saveEach(page);
});

test("no command is shown where its numbers would differ", async (page) => {
  using site = await buildSite("--sizes", "14", "--fits", "4x4", "--pages", "index");
  await page.goto(site.url("index.html#size-14&chiral=no"));
  await saveEach(page, ["grid"]);
  await openFormats(page);
  await page.selectOption("#command select", "json");
  await page.getByText("It would give these pieces numbers").waitFor();
  assert.ok(await page.isHidden("#command .copy"));
});

test("a sheet that cannot be made, and an empty selection, say so", async (page, site) => {
  await page.goto(site.url("index.html#size-7"));
  await openFormats(page);
  await page.fill("#square", "60");
  await page.click("[data-format=monochrome]");
  await notice(
    page,
    "Could not make the sheet: a piece is larger than the page; choose a smaller square.",
  );
  await page.goto(site.url("index.html#size-7&net=cube"));
  await exportButton(page).click();
  await notice(page, "No piece meets these filters, so nothing was saved.");
});

test("Pack takes the selection, and a free F stays F", async (page) => {
  using site = await buildSite("--sizes", "5", "--equivalence", "free", "--pages", "index,pack");
  const chosen = () =>
    page.locator("input[aria-label^='Copies of']").evaluateAll((inputs) =>
      inputs.filter(({ value }) => +value > 0).map((input) =>
        `${input.ariaLabel.slice(10)}×${input.value}`
      ).sort()
    );
  await page.goto(site.url("index.html#size-5&chiral"));
  await openFormats(page);
  await page.getByRole("link", { name: "Pack these" }).click();
  await page.locator("#picture g").first().waitFor();
  assert.deepEqual(await chosen(), [..."FLNPYZ"].map((name) => `${name}×1`));
  await page.locator("#answer", { hasText: "a packing" }).waitFor();
  await page.goto(site.url("index.html#5:F"));
  await page.getByRole("link", { name: "Pack this piece" }).click();
  await page.locator("#picture g").first().waitFor();
  assert.deepEqual(await chosen(), ["F×4"]);
});
