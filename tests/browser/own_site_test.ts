import assert from "node:assert/strict";
import { join } from "node:path";
import { HtmlValidate } from "html-validate";
import { assertFinished, browserTests, buildSite, hashOf } from "../support/browser.ts";
import { ROOT } from "../support/cli.ts";

const test = browserTests();

const GAME = ["--config", join(ROOT, "docs", "examples", "game", "piecework.json")];
const BOX = ["--pieces", join(ROOT, "tests", "fixtures", "tables", "box.json")];
const LONG_INTRO = `# About\n\n${
  "Words and more words. ".repeat(40)
}\n\n\`\`\`pieces\nSock\n\`\`\``;

test(
  "each item has a card as it was drawn, with its details, its sheet and its record",
  async (page) => {
    using site = await buildSite(...BOX, "--pages", "index", "--intro", LONG_INTRO);
    await page.addInitScript("delete window.showSaveFilePicker");
    await page.goto(site.url("index.html"));
    const cards = await page.$$eval(
      "[data-piece]",
      (cards) =>
        cards.map(({ title, dataset, firstChild }) =>
          `${title} ${dataset.drawn ?? dataset.piece} ${firstChild.firstChild.getAttribute("fill")}`
        ),
    );
    assert.deepEqual(cards, [
      "Rail 1111 #3366cc",
      "Brick 11-11 #ffffff",
      "Boot 100-111 #000000",
      "Sock 100-111 #cc3366",
    ]);
    const gallery = (await page.locator("#gallery").boundingBox())!;
    assert.ok(gallery.y < 568 - 150, `the gallery starts at ${gallery.y}`);

    await page.getByRole("button", { name: "Read more" }).click();
    await assertFinished(page);
    await page.click("#whole-intro .pieces a");
    await page.waitForSelector("#whole-intro", { state: "hidden" });
    assert.equal(await hashOf(page), "#11-10-10~2");
    assert.match(
      await page.innerText("#details"),
      /^Sock[^]*rarity\s+rare[^]*Boot[^]*Width 3\s+Height 2/,
    );

    await page.keyboard.press("Escape");
    const saved = async (format: string) => {
      await page.click("#formats summary");
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.click(`.format[data-format=${format}]`),
      ]);
      return Deno.readTextFileSync(await download.path());
    };
    assert.equal(
      await saved("items"),
      Deno.readTextFileSync(join(site.path, "exports", "set.json")),
    );
    assert.deepEqual(
      (await saved("svg")).match(/(?<=d="M0 0[^"]*" fill=")#\w+|(?<=>)\w+(?=<\/text)/g),
      ["#3366cc", "Rail", "#ffffff", "Brick", "#000000", "Boot", "#cc3366", "Sock"],
    );
  },
  { viewport: { width: 320, height: 568 } },
);

test(
  "an author's look holds on every page and in both themes, and a page needs no script",
  async (page) => {
    using site = await buildSite(
      ...GAME,
      "--pages",
      `index,how,check,pack,stack,gems,${GAME[1].replace(/[\w.]+$/, "rules.md")}`,
    );
    const validator = new HtmlValidate({ root: true, extends: ["html-validate:standard"] });
    for (const name of ["rules", "index"]) {
      const { results } = await validator.validateString(
        Deno.readTextFileSync(`${site.path}/${name}.html`),
      );
      assert.deepEqual(results.flatMap(({ messages }) => messages), []);
    }
    const look =
      "(({ backgroundColor, fontFamily }) => `${backgroundColor} ${fontFamily}`)(getComputedStyle(document.body))";
    for (const name of ["index", "how", "check", "pack", "stack", "gems", "rules"]) {
      await page.goto(site.url(`${name}.html`));
      for (
        const [colorScheme, paper] of [["light", "242, 247, 250"], ["dark", "14, 26, 36"]] as const
      ) {
        await page.emulateMedia({ colorScheme });
        assert.equal(await page.evaluate(look), `rgb(${paper}) Georgia, serif`, name);
        if (name === "rules") await assertFinished(page);
      }
    }
    const squares = await page.$$eval(
      ".pieces svg",
      (images) =>
        images.map((image) =>
          Math.round(image.getBoundingClientRect().width / image.viewBox.baseVal.width)
        ),
    );
    assert.equal(new Set(squares).size, 1);
    assert.equal(await page.locator("script").count(), 0);
  },
  { viewport: { width: 360, height: 740 } },
);
