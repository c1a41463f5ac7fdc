/** Choosing pieces: a shelf of drawings for each size, and under each drawing its number of copies. */

import { inlineSvg } from "../../draw/svg.ts";
import { MAX_COPIES } from "../../enumerate/piece_text.ts";
import { OFFERED_SIZES, shelfOf } from "../../pack/address.ts";
import type { Stock } from "../../pack/statement.ts";
import { nameOf } from "../../piece/names.ts";
import { decode, idOf } from "../../piece/notation.ts";
import { membersIn } from "../../sets/catalogue.ts";
import { sum } from "../../util/collections.ts";
import { numeral } from "../../util/words.ts";
import { pageCatalogue } from "../catalogue.ts";
import { element, find, findAll } from "../dom.ts";

const root = find("#shelves", HTMLElement);
const sizeShelves = findAll<HTMLDetailsElement>("details[data-size]", root);
const setShelf = find("#site-set", HTMLDetailsElement);
/** For pieces that came with the address and are on no other shelf. */
const lastShelf = find("#other-pieces", HTMLDetailsElement);
const shelves = [setShelf, ...sizeShelves, lastShelf];
/** By id. A piece of the site's set may also be on the shelf of its size, and both show one number. */
const inputs = new Map<string, HTMLInputElement[]>();

export function chosenStock(): Stock {
  const stock = [...inputs].map(([id, [input]]) => [id, copiesIn(input)] as const);
  return new Map(stock.filter(([, copies]) => copies > 0));
}

export function startShelves(mayFlip: () => boolean, onChange: (event?: Event) => void): void {
  root.oninput = (event) => {
    const input = event.target as HTMLInputElement;
    setCopies(input.name, copiesIn(input), input);
    onChange(event);
  };
  // What was typed is shown as it was understood, once the typing is over.
  root.onchange = ({ target }) => {
    if (target instanceof HTMLInputElement) setCopies(target.name, copiesIn(target));
  };
  root.onclick = ({ target }) => {
    const input = (target as Element).closest(".drawing")?.nextElementSibling;
    if (!(input instanceof HTMLInputElement)) return;
    setCopies(input.name, copiesIn(input) > 0 ? 0 : 1);
    onChange();
  };
  for (const { piece, label } of membersIn(pageCatalogue().entries)) {
    addCard(setShelf, idOf(piece), idOf(piece), label);
  }
  for (const shelf of sizeShelves) {
    wholeOf(shelf, false).forEach((id, i) => addCard(shelf, id, `number ${i + 1}`));
  }
  for (const shelf of [setShelf, ...sizeShelves]) {
    const choose = (ids: readonly string[]): void => {
      for (const { name } of inputsOn(shelf)) setCopies(name, Number(ids.includes(name)));
      onChange();
    };
    find(".all", HTMLElement, shelf).onclick = () => choose(wholeOf(shelf, mayFlip()));
    find(".none", HTMLElement, shelf).onclick = () => choose([]);
  }
}

/** Sets every number, and opens the first shelf that has each chosen piece. */
export function showStock(stock: Stock): void {
  for (const id of stock.keys()) if (!inputs.has(id)) addCard(lastShelf, id, id);
  for (const id of inputs.keys()) setCopies(id, stock.get(id) ?? 0);
  const used = new Set([...stock.keys()].map((id) => inputs.get(id)![0].closest("details")));
  for (const shelf of shelves) shelf.open = used.has(shelf);
}

/** When flipping is switched, a whole size stays whole: the 18 pentominoes become the 12. */
export function followFlipping(mayFlip: boolean): void {
  for (const shelf of sizeShelves) {
    const [before, after] = [wholeOf(shelf, !mayFlip), wholeOf(shelf, mayFlip)];
    const own = inputsOn(shelf);
    const copies = copiesIn(own[0]);
    const copiesFor = (set: readonly string[], id: string): number => set.includes(id) ? copies : 0;
    if (own.some((input) => copiesIn(input) !== copiesFor(before, input.name))) continue;
    for (const { name } of own) setCopies(name, copiesFor(after, name));
  }
}

/** Brings the marks and the tallies up to date with the numbers. */
export function showTallies(mayFlip: boolean): void {
  for (const input of inputsOn(root)) {
    input.parentElement!.classList.toggle("chosen", copiesIn(input) > 0);
  }
  for (const shelf of shelves) {
    const chosen = sum(inputsOn(shelf), copiesIn);
    find(".tally", HTMLElement, shelf).textContent = chosen > 0 ? `${numeral(chosen)} chosen` : "";
    if (shelf === lastShelf) continue;
    find(".all", HTMLElement, shelf).textContent = `All ${numeral(wholeOf(shelf, mayFlip).length)}`;
  }
}

/** The ids that a shelf's All chooses. */
function wholeOf(shelf: HTMLElement, mayFlip: boolean): readonly string[] {
  const { size } = shelf.dataset;
  return size ? shelfOf(Number(size), mayFlip) : inputsOn(shelf).map(({ name }) => name);
}

function setCopies(id: string, copies: number, beingTyped?: HTMLInputElement): void {
  for (const input of inputs.get(id)!) if (input !== beingTyped) input.valueAsNumber = copies;
}

/** A screen reader says `spoken` for a piece with no name. */
function addCard(shelf: HTMLElement, id: string, spoken: string, label?: string): void {
  const piece = decode(id);
  const name = label ?? nameOf(piece);
  const [drawing, input] = [element("span", "drawing"), element("input", "")];
  drawing.innerHTML = inlineSvg(piece);
  const plainName = OFFERED_SIZES.includes(piece.size) ? id : `size ${piece.size}`;
  drawing.append(element("small", "", name ?? plainName));
  drawing.ariaHidden = "true";
  Object.assign(input, { type: "number", name: id, min: 0, max: MAX_COPIES, inputMode: "numeric" });
  input.ariaLabel = `Copies of ${name ?? spoken}`;
  inputs.set(id, [...inputs.get(id) ?? [], input]);
  find(".cards", HTMLElement, shelf).append(element("li", "", drawing, input));
  shelf.hidden = false;
}

function inputsOn(shelf: HTMLElement): HTMLInputElement[] {
  return findAll("input", shelf);
}

function copiesIn({ valueAsNumber }: HTMLInputElement): number {
  return Math.max(0, Math.min(MAX_COPIES, Math.floor(valueAsNumber) || 0));
}
