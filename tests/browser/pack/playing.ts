/** What the tests of the Pack page share. */

import type { Page } from "playwright-core";

export type Point = readonly [x: number, y: number];

/**
 * The dots are to be covered by a P that is flipped, and an I that is turned:
 *
 *     LLL.    LLLI
 *     L...    LPPI
 *     ....    PPPI
 */
export const PUZZLE =
  "pack.html#board=4x3&pieces=1-1-1,11-10-10,11-11-10&flip&placed=LLL.-L...-....&play";

export const says = (page: Page, text: string | RegExp) =>
  page.locator("#answer", { hasText: text }).waitFor();
export const piecesShown = (page: Page) => page.locator("#picture g").count();
export const card = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const held = (page: Page) => page.locator("#tray [aria-pressed=true]").allInnerTexts();

/** The middle of a cell of a board of 4 by 3. */
export async function middleOf(page: Page, column: number, row: number): Promise<Point> {
  const { x, y, width, height } = (await page.locator("#surface").boundingBox())!;
  return [x + width * (column + 0.5) / 4, y + height * (row + 0.5) / 3];
}

export async function press(page: Page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}
