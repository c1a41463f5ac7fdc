import assert from "node:assert/strict";
import { HtmlValidate } from "html-validate";
import { PAGES } from "../../src/site/site.ts";
import { assertFinished, browserTests } from "../support/browser.ts";

const test = browserTests();

for (const { name } of PAGES) {
  test(`${name}.html is valid, accessible and never scrolls sideways`, async (page, site) => {
    const validator = new HtmlValidate({ root: true, extends: ["html-validate:standard"] });
    const report = await validator.validateString(
      Deno.readTextFileSync(`${site.path}/${name}.html`),
    );
    const messages = report.results.flatMap((result) => result.messages);
    assert.deepEqual(messages.map(({ line, message }) => `${line}: ${message}`), []);

    await page.goto(site.url(`${name}.html`));
    for (
      const [width, height, colorScheme] of [[360, 740, "light"], [3840, 2160, "dark"]] as const
    ) {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
      await assertFinished(page);
    }
  });
}

test("without script, a page that needs it says so and offers no dead form", async (page, site) => {
  for (const name of ["check", "stack", "gems"]) {
    await page.goto(site.url(`${name}.html`));
    assert.match(await page.innerText("main"), /needs JavaScript/);
    assert.equal(await page.locator("main :is(.button, input, select):visible").count(), 0);
  }
}, { javaScriptEnabled: false });

test(
  "on a small screen, and with large text, the header's links stay apart",
  async (page, site) => {
    const session = await page.context().newCDPSession(page);
    for (const [width, standard] of [[320, 16], [390, 24]]) {
      await page.setViewportSize({ width, height: 664 });
      await session.send("Page.setFontSizes", { fontSizes: { standard } });
      for (const { name } of PAGES) {
        await page.goto(site.url(`${name}.html`));
        const links = await page.evaluate<DOMRect[]>(
          `[...document.querySelectorAll(".site-header nav a")]
        .map((link) => link.getBoundingClientRect().toJSON())`,
        );
        links.slice(1).forEach(({ left, top }, i) =>
          assert.ok(top > links[i].top || left - links[i].right >= 8, name)
        );
        if (name === "gems") await page.click("#play");
        assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width, name);
        await page.evaluate("localStorage.clear(); sessionStorage.clear()");
      }
    }
  },
);
