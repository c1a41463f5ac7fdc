/** Watching a well in Chromium: a clock that moves only when told, and what a canvas shows. */

import type { Page } from "playwright-core";

/** Opens a page with its clock stopped, and shows the first frame. */
export async function openStopped(page: Page, url: string) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.goto(url);
  await frames(page, 20);
}

/** Shows one frame after each of these waits, in milliseconds. */
export async function frames(page: Page, ...waits: number[]) {
  for (const wait of waits) await page.clock.fastForward(wait);
}

export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate(`
    Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  `);
}

/** The solid cells of a canvas, as rows of 0 and 1 within their box, and where that box is. */
export async function painted(page: Page, selector: string, columns = 16, offset = [0.5, 0.5]) {
  const rows: string[] = await page.evaluate(`{
    const canvas = document.querySelector("${selector}");
    const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const cell = width / ${columns};
    const solid = (x, y) => data[4 * (Math.floor(y * cell) * width + Math.floor(x * cell)) + 3] === 255;
    Array.from({ length: Math.round(height / cell) }, (_, y) =>
      Array.from({ length: ${columns} }, (_, x) => +solid(x + ${offset[0]}, y + ${
    offset[1]
  })).join(""));
  }`);
  const used = rows.filter((row) => row.includes("1"));
  const x = Math.min(...used.map((row) => row.indexOf("1")));
  const right = Math.max(...used.map((row) => row.lastIndexOf("1")));
  const id = used.map((row) => row.slice(x, right + 1)).join("-");
  return { id, x, y: rows.indexOf(used[0]) };
}

/** The id of the piece in a preview, if it is at most five cells each way. */
export async function previewed(page: Page, selector: string) {
  // A centred piece may lie on the cells or half a cell off: a quarter is inside it either way.
  return (await painted(page, selector, 6, [0.25, 0.25])).id;
}
