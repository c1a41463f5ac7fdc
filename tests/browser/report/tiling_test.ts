import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertFinished, browserTests, buildSite } from "../../support/browser.ts";
import { piecework } from "../../support/cli.ts";
import { downloadBy, fakeSaveDialog } from "../report.ts";

const test = browserTests();

const says = (page: Page, text: string | RegExp) =>
  page.locator("#tiling").getByText(text).waitFor();

test(
  "the details draw a tiling across the panel, and save the command's image",
  async (page, site) => {
    await page.goto(site.url("index.html#11-11"));
    await says(page, "Tiles by sliding alone.");
    await page.goto(site.url("index.html#100-111-010"));
    await says(page, "Tiles with 2 copies in a period.");
    assert.ok(await page.isHidden("#try"));
    assert.equal(await page.locator("#tiling .period path").count(), 2);
    const ground = (await page.locator("#tiling .ground").boundingBox())!;
    assert.ok(ground.width >= await page.evaluate<number>("details.clientWidth") - 1);
    await assertFinished(page);

    await fakeSaveDialog(page, "forbid");
    assert.deepEqual(
      await downloadBy(page, () => page.getByRole("button", { name: "Save as SVG" }).click()),
      ["tiling-100-111-010.svg", (await piecework(["tile", "5:F", "--format", "svg"])).stdout],
    );
  },
);

test("on a dark phone, the details show why a piece does not tile", async (page, site) => {
  await page.goto(site.url("index.html#11-10-10-11-10"));
  await says(page, /^Does not tile.* 3 king's moves\. It would tile if copies could be flipped/);
  await says(page, /^Try to cover every coloured cell/);
  // The piece's 2×5 box grown by 3, but for one corner and the piece itself.
  assert.equal(await page.locator("#tiling .field path").count(), 8 * 11 - 1 - 7);
  await assertFinished(page);
}, { viewport: { width: 320, height: 640 }, colorScheme: "dark" });

test("a tiling is drawn again for a phone that is turned", async (page, site) => {
  await page.goto(site.url("index.html#5:F"));
  for (const [width, height] of [[360, 740], [740, 360]]) {
    await page.setViewportSize({ width, height });
    await page.waitForFunction(`{
      const picture = document.querySelector("#tiling .picture");
      const { width, height } = picture.firstChild.viewBox.baseVal;
      Math.abs(Math.log(width / height * picture.clientHeight / picture.clientWidth)) < 0.2;
    }`);
  }
});

test("the report and its explanation follow the rules of the build", async (page) => {
  using site = await buildSite("--sizes", "5", "--equivalence", "fixed", "--pages", "index,how");
  await page.goto(site.url("index.html#101-111"));
  await says(page, /^Does not tile.* It would tile if copies could be turned/);
  assert.equal(await page.locator("[name=tiles][value=turn]").count(), 0);
  await page.goto(site.url("how.html"));
  const row = page.locator("#how-many-tile + figure tbody tr > *");
  assert.deepEqual(await row.allTextContents(), ["5", "63", "47", "47", "16", "1"]);
});
