/** Choosing pieces: a shelf of drawings for each size, and under each drawing its number of copies. */

import { inlineSvg } from "../../draw/svg.ts";
import { MAX_COPIES } from "../../enumerate/piece_text.ts";
import { shelfOf } from "../../pack/address.ts";
import type { Stock } from "../../pack/statement.ts";
import { nameOf } from "../../piece/names.ts";
import { decode } from "../../piece/notation.ts";
import { sum } from "../../util/collections.ts";
import { numeral } from "../../util/words.ts";
import { element, find, findAll } from "../dom.ts";

const root = find("#shelves", HTMLElement);
const shelves = findAll<HTMLDetailsElement>("details", root);
/** For pieces that came with the address and are in none of the sets. */
const lastShelf = find("#other-pieces", HTMLDetailsElement);
const inputs = new Map<string, HTMLInputElement>();

export function chosenStock(): Stock {
  const stock = [...inputs].map(([id, input]) => [id, copiesIn(input)] as const);
  return new Map(stock.filter(([, copies]) => copies > 0));
}

export function startShelves(mayFlip: () => boolean, onChange: () => void): void {
  root.oninput = onChange;
  // What was typed is shown as it was understood, once the typing is over.
  root.onchange = ({ target }) => {
    if (target instanceof HTMLInputElement) target.valueAsNumber = copiesIn(target);
  };
  root.onclick = ({ target }) => {
    const input = (target as Element).closest(".drawing")?.nextElementSibling;
    if (!(input instanceof HTMLInputElement)) return;
    input.valueAsNumber = copiesIn(input) > 0 ? 0 : 1;
    onChange();
  };
  for (const shelf of shelves.filter((shelf) => shelf !== lastShelf)) {
    const size = Number(shelf.dataset.size);
    shelfOf(size, false).forEach((id, i) => addCard(shelf, id, `number ${i + 1}`));
    const choose = (ids: readonly string[]): void => {
      for (const input of inputsOn(shelf)) input.valueAsNumber = Number(ids.includes(input.name));
      onChange();
    };
    find(".all", HTMLElement, shelf).onclick = () => choose(shelfOf(size, mayFlip()));
    find(".none", HTMLElement, shelf).onclick = () => choose([]);
  }
}

/** Sets every number, and opens the shelves that have a chosen piece. */
export function showStock(stock: Stock): void {
  for (const id of stock.keys()) if (!inputs.has(id)) addCard(lastShelf, id, id);
  for (const [id, input] of inputs) input.valueAsNumber = stock.get(id) ?? 0;
  for (const shelf of shelves) shelf.open = inputsOn(shelf).some((input) => copiesIn(input) > 0);
}

/** When flipping is switched, a whole set stays whole: the 18 pentominoes become the 12. */
export function followFlipping(mayFlip: boolean): void {
  for (const shelf of shelves.filter((shelf) => shelf !== lastShelf)) {
    const [before, after] = [!mayFlip, mayFlip].map((f) => shelfOf(Number(shelf.dataset.size), f));
    const own = inputsOn(shelf);
    const copies = copiesIn(own[0]);
    const copiesFor = (set: readonly string[], id: string): number => set.includes(id) ? copies : 0;
    if (own.some((input) => copiesIn(input) !== copiesFor(before, input.name))) continue;
    for (const input of own) input.valueAsNumber = copiesFor(after, input.name);
  }
}

/** Brings the marks and the tallies up to date with the numbers. */
export function showTallies(mayFlip: boolean): void {
  for (const input of inputs.values()) {
    input.parentElement!.classList.toggle("chosen", copiesIn(input) > 0);
  }
  for (const shelf of shelves) {
    const chosen = sum(inputsOn(shelf), copiesIn);
    find(".tally", HTMLElement, shelf).textContent = chosen > 0 ? `${numeral(chosen)} chosen` : "";
    if (shelf === lastShelf) continue;
    const { length } = shelfOf(Number(shelf.dataset.size), mayFlip);
    find(".all", HTMLElement, shelf).textContent = `All ${length}`;
  }
}

function addCard(shelf: HTMLElement, id: string, label: string): void {
  const piece = decode(id);
  const [drawing, input] = [element("span", "drawing"), element("input", "")];
  drawing.innerHTML = inlineSvg(piece);
  drawing.append(element("small", "", nameOf(piece) ?? id));
  drawing.ariaHidden = "true";
  Object.assign(input, { type: "number", name: id, min: 0, max: MAX_COPIES, inputMode: "numeric" });
  input.ariaLabel = `Copies of ${nameOf(piece) ?? label}`;
  inputs.set(id, input);
  find(".cards", HTMLElement, shelf).append(element("li", "", drawing, input));
  shelf.hidden = false;
}

function inputsOn(shelf: HTMLElement): HTMLInputElement[] {
  return findAll("input", shelf);
}

function copiesIn({ valueAsNumber }: HTMLInputElement): number {
  return Math.max(0, Math.min(MAX_COPIES, Math.floor(valueAsNumber) || 0));
}
