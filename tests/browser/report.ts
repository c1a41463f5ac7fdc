/** Reading and driving the report, with script on or off. */

import type { Page } from "playwright-core";
import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import type { Site } from "../support/browser.ts";

export const exported = (site: Site, name: string) =>
  Deno.readTextFileSync(`${site.path}/exports/${name}`);

export const card = (page: Page, id: string) => page.locator(`[data-piece="${id}"]`);

export const slider = (page: Page) => page.locator("input[type=range]");

export const exportButton = (page: Page) => page.getByRole("link", { name: /^Export/ });

/** Waits until a heading, such as the page's own or that of the details, is shown. */
export const heading = (page: Page, name: string) =>
  page.getByRole("heading", { name, exact: true }).waitFor();

export const notice = (page: Page, text: string) =>
  page.getByRole("status").getByText(text, { exact: true }).waitFor();

/** Runs an expression on `cards`, those of the size that is shown. */
export function onCards<Result>(page: Page, expression: string) {
  return page.evaluate<Result>(`{
    const cards = [...document.querySelectorAll("[data-piece]")].filter((c) => c.checkVisibility());
    ${expression}
  }`);
}

export const shownIds = (page: Page) =>
  onCards<string[]>(page, "cards.map((card) => card.dataset.piece)");

/** Opens a property's menu if need be, and ticks or unticks one of its values. */
export async function tick(page: Page, property: string, value: string | number) {
  const filter = page.locator(`[data-property=${property}]`);
  if (await filter.getAttribute("open") === null) await filter.locator("summary").click();
  await filter.locator(`[value="${value}"]`).click();
}

export async function openFormats(page: Page) {
  if (await page.isHidden("#formats .menu")) await page.getByLabel("More formats").click();
}

/** The export, read back from the drawings by asking which cells' middles are filled. */
export function drawnLines(page: Page, size: number) {
  return onCards<string>(
    page,
    `cards.map((card) => Array.from({ length: ${size * size} }, (_, at) =>
    +card.querySelector("path").isPointInFill(new DOMPoint(at % ${size} + 0.5, Math.floor(at / ${size}) + 0.5))
  ).join("") + "\\n").join("")`,
  );
}

/** How the shown gallery sits in its room, in pixels. */
export function measureGallery(page: Page) {
  return onCards<{ cells: number[]; scrolls: boolean; filled: number; faults: number }>(
    page,
    `
    const box = (element) => element.getBoundingClientRect();
    const scroller = cards[0].closest(document.querySelector("#all-sizes").checked ? ".sizes" : ".scroller");
    const room = box(scroller);
    const drawings = cards.map((card) => box(card.querySelector("path")));
    ({
      cells: cards.map((card) => card.querySelector("svg").getScreenCTM().a),
      scrolls: scroller.scrollHeight > scroller.clientHeight,
      filled: drawings.reduce((sum, { width, height }) => sum + width * height, 0) / room.width / room.height,
      faults: cards.filter((card, index) => {
        const [frame, drawing, caption] = [box(card), drawings[index], box(card.lastChild)];
        return drawing.left < frame.left || drawing.right > frame.right || drawing.top < frame.top ||
          drawing.bottom > caption.top || frame.right > room.right + 0.5;
      }).length,
    })`,
  );
}

/** The name and text of the file that an action downloads. */
export async function downloadBy(page: Page, action: () => Promise<void>) {
  const [file] = await Promise.all([page.waitForEvent("download"), action()]);
  return [file.suggestedFilename(), await Deno.readTextFile(await file.path())];
}

/** Stands in for the save dialog, which a headless browser always cancels. */
export async function fakeSaveDialog(page: Page, outcome: "save" | "cancel" | "fail" | "forbid") {
  await page.evaluate(`window.calls = []; window.showSaveFilePicker = async ({ suggestedName }) => {
    calls.push(suggestedName);
    if (${outcome === "cancel"}) throw new DOMException("", "AbortError");
    if (${outcome === "forbid"}) throw new DOMException("", "SecurityError");
    const write = (text) => {
      if (${outcome === "fail"}) throw new DOMException("The disk is full.", "QuotaExceededError");
      calls.push(text);
    };
    return { name: "mine.txt", createWritable: () => ({ write, close: () => calls.push("closed") }) };
  }; undefined`);
}

export const pageCount = (pdf: Uint8Array) =>
  new TextDecoder().decode(pdf).match(/\/Type \/Page\b/g)?.length;

/** What each page of a PDF has: its runs of text from the top, and how many outlines it fills. */
export async function pagesOf(pdf: Uint8Array) {
  const [{ OPS }, document] = [
    await getResolvedPDFJS(),
    await getDocumentProxy(new Uint8Array(pdf)),
  ];
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const texts = (await page.getTextContent()).items
      .flatMap((item) => "str" in item && item.str.trim() ? [item] : [])
      .sort((a, b) => Math.round(b.transform[5] - a.transform[5]))
      .map(({ str }) => str.trim());
    const { fnArray, argsArray } = await page.getOperatorList();
    const fills = argsArray.filter((args, i) =>
      fnArray[i] === OPS.constructPath && [OPS.fill, OPS.eoFill].includes(args[0])
    ).length;
    pages.push({ texts, fills });
  }
  await document.loadingTask.destroy();
  return pages;
}
