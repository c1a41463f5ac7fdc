/** Tests of the built site in real Chromium, from `file://`. */

import assert from "node:assert/strict";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { findChromium } from "./chromium.ts";
import { defaultSite, type Site } from "./site.ts";

export { buildSite, type Site } from "./site.ts";

const AXE = new URL("axe.min.js", import.meta.resolve("axe-core"));

export function launch() {
  const executablePath = findChromium();
  assert.ok(executablePath, "no Chromium found: `deno task test` installs one");
  return chromium.launch({ executablePath });
}

/**
 * Gives a `test` for the calling file, whose tests share one browser and the default build.
 * Each gets a fresh page, and fails on any console error or request that leaves the disk.
 */
export function browserTests() {
  let browser: Browser;
  let site: Site;
  Deno.test.beforeAll(async () =>
    void ([browser, site] = await Promise.all([launch(), defaultSite()]))
  );
  Deno.test.afterAll(async () => {
    await browser?.close();
    site?.[Symbol.dispose]();
  });

  return (
    name: string,
    body: (page: Page, site: Site) => Promise<void>,
    options: BrowserContextOptions = {},
  ) =>
    Deno.test({ name, sanitizeOps: false, sanitizeResources: false }, async () => {
      await using context = await browser.newContext({
        viewport: { width: 1366, height: 768 },
        ...options,
      });
      context.setDefaultTimeout(30_000);
      const complaints: string[] = [];
      context.on("weberror", (error) => complaints.push(String(error.error())));
      context.on("console", (message) =>
        message.type() === "error" && complaints.push(message.text()));
      context.on("request", (request) => {
        if (!/^(file|data|blob):/.test(request.url())) {
          complaints.push(`requested ${request.url()}`);
        }
      });
      const page = await context.newPage();
      // A new screen ignores taps for a moment, which every click would otherwise wait for.
      await setAnimationRate(page, 50);
      await body(page, site);
      assert.deepEqual(complaints, []);
    });
}

/** Asserts that the page, as it now stands, has no axe-core violation and no sideways scroll. */
export async function assertFinished(page: Page) {
  if (!await page.evaluate("'axe' in window")) await page.evaluate(Deno.readTextFileSync(AXE));
  // Without `resultTypes`, axe also works out a selector for every element that passes.
  const violations = await page.evaluate(
    "axe.run({ preload: false, resultTypes: ['violations'] }).then((r) => r.violations.map((v) => `${v.id}: ${v.nodes.map((n) => n.target).join(', ')}`))",
  );
  assert.deepEqual(violations, []);
  const overflow = await page.evaluate(
    "document.documentElement.scrollWidth - document.documentElement.clientWidth",
  );
  assert.equal(overflow, 0, "the page scrolls sideways");
}

/** Stops CSS animations at their start, so that "a moment later" does not depend on the machine. */
export function holdAnimations(page: Page) {
  return setAnimationRate(page, 0);
}

async function setAnimationRate(page: Page, playbackRate: number) {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate });
}

/** Presses the key at a place, such as `KeyZ`, on a layout where it types some other letter. */
export async function pressOnLayout(page: Page, key: string, code: string) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"] as const) {
    await session.send("Input.dispatchKeyEvent", { type, key, code });
  }
}

/** Asked of the page itself, since `page.url()` hears of a changed address only a moment later. */
export function hashOf(page: Page) {
  return page.evaluate<string>("location.hash");
}
