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
