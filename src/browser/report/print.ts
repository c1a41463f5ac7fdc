/** Printing the selection: as the gallery shows it, or as a monochrome sheet at true scale. */

import { pageSvg, PAPERS, sheetPages } from "../../draw/sheet.ts";
import { captioned, pictured } from "../../formats/write.ts";
import { plural } from "../../util/words.ts";
import { find, onClick, setText } from "../dom.ts";
import { entryFor, RULES } from "./cards.ts";
import { closeMenu } from "./menu.ts";
import { notify } from "./notice.ts";
import { onShow, view } from "./view.ts";

export const square = find("#square", HTMLInputElement);
export const paper = find("#paper", HTMLSelectElement);
const menu = find("#formats", HTMLDetailsElement);
/** While it has pages, they are printed in the gallery's place. */
const sheet = find("#sheet", HTMLElement);

export function startPrint(): void {
  onClick("#print-gallery", printNow);
  onClick("#print", () => {
    if (!square.reportValidity()) return;
    const { pages, outcome } = sheetInView();
    if (!pages) return notify(outcome);
    sheet.innerHTML = pages().join("");
    printNow();
  });
  // The sheet stays until the user goes on, since a phone is still printing after `afterprint`.
  const clear = (): void => sheet.replaceChildren();
  for (const type of ["click", "keydown"]) addEventListener(type, clear, { capture: true });
  onShow(clear);
  const showOutcome = (): void => void (menu.open && setText("#print span", sheetInView().outcome));
  for (const type of ["toggle", "input"]) menu.addEventListener(type, showOutcome);
  onShow(showOutcome);
}

/** What Print would do with these fields, in words, and if it can print, how to draw its pages. */
function sheetInView(): { outcome: string; pages?: () => string[] } {
  if (!square.validity.valid) return { outcome: "Give the size of a square." };
  if (!view.selection[0]) return { outcome: "There is no piece to print." };
  const scale = { square: square.valueAsNumber, paper: PAPERS.get(paper.value)! };
  const settings = { ...RULES, ...scale, monochrome: true };
  try {
    const pages = sheetPages(
      captioned(view.selection.map(entryFor).map(pictured), settings),
      settings,
    );
    return {
      outcome: `The monochrome sheet, on ${plural(pages.length, "page")}`,
      pages: () => pages.map((page) => pageSvg(page, settings)),
    };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { outcome: `Cannot print: ${error.message}.` };
  }
}

function printNow(): void {
  closeMenu();
  print();
}
