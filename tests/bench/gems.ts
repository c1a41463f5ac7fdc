/** What a frame of Gems costs in Chromium while cascades play, against the 60-a-second budget. */

import type { Browser } from "playwright-core";
import { trySwap } from "../../src/games/gems/game.ts";
import { playGame } from "../games/gems/boards.ts";
import { buildSite, launch } from "../support/browser.ts";

const FRAME_BUDGET = 1000 / 60;
const MOVES = 6;
const WINDOWS = [
  { name: "390×750 at 3×", viewport: { width: 390, height: 750 }, deviceScaleFactor: 3 },
  { name: "1920×1080", viewport: { width: 1920, height: 1080 } },
  { name: "3840×2160", viewport: { width: 3840, height: 2160 } },
];

/** Notes how long each frame of an animation was in coming, and how long its script ran. */
const PROBE = `{
  const request = requestAnimationFrame;
  let previous;
  window.samples = [];
  window.requestAnimationFrame = (callback) => request((now) => {
    const start = performance.now();
    callback(now);
    const cost = performance.now() - start;
    const busy = document.querySelector("[aria-busy=true]");
    if (busy && previous) samples.push({ cost, interval: now - previous });
    previous = now;
  });
}`;

/** Always the move with the most steps: the longest cascades and chains that the deal offers. */
const TURNS = playGame("bench", {
  colourBombs: true,
  choose: (swaps, game) =>
    swaps.toSorted((a, b) => trySwap(game, b).steps.length - trySwap(game, a).steps.length)[0],
}).slice(0, MOVES);

async function sampleFrames(browser: Browser, url: string, window: typeof WINDOWS[number]) {
  await using page = await browser.newPage(window);
  await page.addInitScript(PROBE);
  await page.goto(url);
  await page.check("#colour-bombs");
  await page.click("#play");
  for (const { move } of TURNS) {
    for (const cell of move) await page.locator("[role=gridcell]").nth(cell).click();
    await page.locator("[aria-busy=false]").waitFor();
  }
  return await page.evaluate<{ cost: number; interval: number }[]>("samples");
}

export async function measure(): Promise<{ work: string; result: string; target: string }[]> {
  using site = await buildSite("--sizes", "4");
  await using browser = await launch();
  const rows = [];
  for (const window of WINDOWS) {
    const samples = await sampleFrames(browser, site.url("gems.html#seed=bench"), window);
    const costs = samples.map(({ cost }) => cost).sort((a, b) => a - b);
    const cost = costs[Math.floor(costs.length * 0.99)];
    const rate = 1000 * samples.length / samples.reduce((sum, { interval }) => sum + interval, 0);
    rows.push({
      work: `Gems cascades, ${window.name}`,
      result: `${rate.toFixed(0)} frames a second; 99% of ${samples.length} frames run under ` +
        `${cost.toFixed(1)} ms of script, ${(100 * cost / FRAME_BUDGET).toFixed(0)}% of a frame`,
      target: "60 frames a second",
    });
  }
  return rows;
}
