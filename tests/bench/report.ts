/** The report's budgets: its bytes, and at size 10 a step of the slider, a filter and opening. */

import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { buildSite, launch, type Site } from "../support/browser.ts";
import { compared, type Row } from "./timing.ts";

const STEPS = 5;

const median = (times: number[]) => times.sort((a, b) => a - b)[STEPS >> 1];

export async function measure(): Promise<Row[]> {
  await using browser = await launch();
  const sizes = await bytesLoaded(browser);
  const bytes = [...sizes.values()].reduce((sum, size) => sum + size);
  using site = await buildSite("--sizes", "1-10");
  const { first, again } = await sliderStep(browser, site);
  const filter = await slowestFilter(browser, site);
  return [
    {
      work: "Default report, with all that it loads",
      result: `${(bytes / 1000).toFixed(2)} KB`,
      target: "≤ 320 KB",
    },
    {
      work: "Slider step to size 10, until painted: first time",
      result: `${Math.round(first)} ms`,
      target: "≤ 100 ms",
    },
    {
      work: "The same, once it has been shown",
      result: `${Math.round(again)} ms`,
      target: "≤ 100 ms",
    },
    {
      work: "The slowest change of filter at size 10, until painted",
      result: `${Math.round(filter)} ms`,
      target: "≤ 200 ms",
    },
    {
      work: "Opening a site of size 10 alone: time over that with script off",
      result: await opening(browser),
      target: "≤ 3×",
    },
  ];
}

async function opening(browser: Browser) {
  using site = await buildSite("--sizes", "10");
  const times: number[][] = [[], []];
  for (let load = 0; load < 2 * STEPS; load++) {
    await using page = await browser.newPage({ javaScriptEnabled: load % 2 === 0 });
    const start = performance.now();
    await page.goto(site.url("index.html"), { timeout: 0 });
    times[load % 2].push((performance.now() - start) / 1000);
  }
  const [scripted, plain] = times.map(median);
  return compared(scripted / plain, scripted, plain);
}

/** The size of each file that the browser really asks for. */
async function bytesLoaded(browser: Browser) {
  using site = await buildSite();
  await using page = await browser.newPage();
  const sizes = new Map<string, number>();
  page.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("file:")) sizes.set(url, Deno.statSync(fileURLToPath(url)).size);
  });
  await page.goto(site.url("index.html"));
  return sizes;
}

async function sliderStep(browser: Browser, site: Site) {
  await using page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  // Two frames, since the browser may only find out in the first which chunks are in sight.
  const stepTo = (size: number) =>
    page.evaluate<number>(`(async () => {
      const slider = document.querySelector("input[type=range]");
      const start = performance.now();
      slider.value = ${size};
      slider.dispatchEvent(new Event("input"));
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    })()`);
  const visit = async () => {
    await page.waitForTimeout(300);
    await stepTo(9);
    await page.waitForTimeout(300);
    return await stepTo(10);
  };
  const first = [];
  const again = [];
  while (first.length < STEPS) {
    await page.goto(site.url("index.html"));
    await page.waitForTimeout(1000);
    first.push(await visit());
    again.push(await visit());
  }
  return { first: median(first), again: median(again) };
}

/** Ticks and unticks choices that leave nearly all the pieces, half, a few hundred and a few. */
async function slowestFilter(browser: Browser, site: Site) {
  await using page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(site.url("index.html#size-10"));
  const medians = [];
  for (const choice of ["chiral=yes", "tree=yes", "symmetry=half-turn", "perimeter=14"]) {
    const [name, value] = choice.split("=");
    const times: number[][] = [[], []];
    for (let click = 0; click < 2 * STEPS; click++) {
      await page.waitForTimeout(300);
      times[click % 2].push(
        await page.evaluate<number>(`(async () => {
          const start = performance.now();
          document.querySelector("[name=${name}][value='${value}']").click();
          await new Promise(requestAnimationFrame);
          await new Promise(requestAnimationFrame);
          return performance.now() - start;
        })()`),
      );
    }
    medians.push(...times.map(median));
  }
  return Math.max(...medians);
}
