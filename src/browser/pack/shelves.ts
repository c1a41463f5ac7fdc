/** Choosing pieces: a shelf of drawings for each size, and under each drawing its number of copies. */

import { inlineSvg } from "../../draw/svg.ts";
import { MAX_COPIES } from "../../enumerate/piece_text.ts";
import { OFFERED_SIZES, shelfOf } from "../../pack/address.ts";
import { fieldOf, itemsChosen, sharedOut, shownUnder } from "../../pack/show/site_items.ts";
import type { Stock } from "../../pack/statement.ts";
import { nameOf } from "../../piece/names.ts";
import { decode, idOf } from "../../piece/notation.ts";
import type { Equivalence } from "../../piece/rules.ts";
import type { CatalogueEntry } from "../../sets/catalogue.ts";
import type { Item } from "../../sets/item.ts";
import { sum } from "../../util/collections.ts";
import { printable } from "../../util/text.ts";
import { numeral } from "../../util/words.ts";
import { pageCatalogue } from "../catalogue.ts";
import { element, find, findAll } from "../dom.ts";

const root = find("#shelves", HTMLElement);
const sizeShelves = findAll<HTMLDetailsElement>("details[data-size]", root);
const setShelf = find("#site-set", HTMLDetailsElement);
/** For pieces that came with the address and are on no other shelf. */
const lastShelf = find("#other-pieces", HTMLDetailsElement);
const shelves = [setShelf, ...sizeShelves, lastShelf];
/** The site's set. Its shelf has a card for each entry, in this order. */
const { entries, set } = pageCatalogue();
export const SITE_IDS = new Set(entries.map(({ member }) => idOf(member.piece)));
export const IS_SITE_FIXED = set.rules.equivalence === "fixed";

/** The cards of one shape. The number on its plain card is the sum of those on its entries' cards. */
interface Cards {
  readonly ofEntries: Map<HTMLInputElement, CatalogueEntry>;
  plain?: HTMLInputElement;
}

const cardsById = new Map<string, Cards>();
/** The rules for which the site's set was last drawn. */
let drawnFor: Equivalence | undefined;

export function chosenStock(): Stock {
  const stock = [...cardsById.keys()].map((id) => [id, copiesOf(id)] as const);
  return new Map(stock.filter(([, copies]) => copies > 0));
}

export function chosenItems(equivalence: Equivalence): Item[] {
  return itemsChosen(entries, inputsOn(setShelf).map(copiesIn), equivalence);
}

/** The address's field `items`, for the present choice. */
export function itemsField(): string {
  return fieldOf(entries, chosenStock(), inputsOn(setShelf).map(copiesIn));
}

export function startShelves(mayFlip: () => boolean, onChange: (event?: Event) => void): void {
  root.oninput = (event) => {
    follow(event.target as HTMLInputElement);
    onChange(event);
  };
  // What was typed is shown as it was understood, once the typing is over.
  root.onchange = ({ target }) => {
    if (target instanceof HTMLInputElement) target.valueAsNumber = copiesIn(target);
  };
  root.onclick = ({ target }) => {
    const input = (target as Element).closest(".drawing")?.nextElementSibling;
    if (!(input instanceof HTMLInputElement)) return;
    input.valueAsNumber = copiesIn(input) > 0 ? 0 : ownCopiesOf(input);
    follow(input);
    onChange();
  };
  for (const entry of entries) addCard(setShelf, idOf(entry.member.piece), undefined, entry);
  for (const shelf of sizeShelves) {
    wholeOf(shelf, false).forEach((id, i) => addCard(shelf, id, `number ${i + 1}`));
  }
  for (const shelf of [setShelf, ...sizeShelves]) {
    const choose = (ids: readonly string[]): void => {
      for (const input of inputsOn(shelf)) {
        input.valueAsNumber = ids.includes(input.name) ? ownCopiesOf(input) : 0;
        follow(input);
      }
      onChange();
    };
    find(".all", HTMLElement, shelf).onclick = () => choose(wholeOf(shelf, mayFlip()));
    find(".none", HTMLElement, shelf).onclick = () => choose([]);
  }
}

/** Sets every number, and opens the first shelf that has each chosen piece. */
export function showStock(stock: Stock, itemsField: string): void {
  for (const id of stock.keys()) if (!cardsById.has(id)) addCard(lastShelf, id);
  const shares = sharedOut(entries, stock, itemsField);
  inputsOn(setShelf).forEach((input, i) => input.valueAsNumber = shares[i]);
  const used = new Set<Element | null>();
  for (const [id, { ofEntries, plain }] of cardsById) {
    if (plain) plain.valueAsNumber = stock.get(id) ?? 0;
    if (stock.has(id)) used.add(ofEntries.size > 0 ? setShelf : plain!.closest("details"));
  }
  for (const shelf of shelves) shelf.open = used.has(shelf);
}

/** When flipping is switched, a whole size stays whole: the 18 pentominoes become the 12. */
export function followFlipping(mayFlip: boolean): void {
  for (const shelf of sizeShelves) {
    const [before, after] = [wholeOf(shelf, !mayFlip), wholeOf(shelf, mayFlip)];
    const own = inputsOn(shelf);
    const copies = copiesIn(own[0]);
    const copiesFor = (ids: readonly string[], id: string): number => ids.includes(id) ? copies : 0;
    if (own.some((input) => copiesIn(input) !== copiesFor(before, input.name))) continue;
    for (const input of own) {
      input.valueAsNumber = copiesFor(after, input.name);
      follow(input);
    }
  }
}

/** Brings the drawings up to date with the rules, and the marks and tallies with the numbers. */
export function refreshShelves(equivalence: Equivalence): void {
  if (equivalence !== drawnFor) {
    findAll("svg", setShelf).forEach((image, i) =>
      image.outerHTML = inlineSvg(shownUnder(entries[i], equivalence), entries[i].colour)
    );
    drawnFor = equivalence;
  }
  for (const input of inputsOn(root)) {
    input.parentElement!.classList.toggle("chosen", copiesIn(input) > 0);
  }
  for (const shelf of shelves) {
    const chosen = sum(inputsOn(shelf), copiesIn);
    find(".tally", HTMLElement, shelf).textContent = chosen > 0 ? `${numeral(chosen)} chosen` : "";
    if (shelf === lastShelf) continue;
    const all = shelf === setShelf
      ? sum(inputsOn(shelf), ownCopiesOf)
      : wholeOf(shelf, equivalence === "free").length;
    find(".all", HTMLElement, shelf).textContent = `All ${numeral(all)}`;
  }
}

/** The ids that a shelf's All chooses. */
function wholeOf(shelf: HTMLElement, mayFlip: boolean): readonly string[] {
  const { size } = shelf.dataset;
  return size ? shelfOf(Number(size), mayFlip) : inputsOn(shelf).map(({ name }) => name);
}

function copiesOf(id: string): number {
  const { ofEntries, plain } = cardsById.get(id)!;
  return ofEntries.size > 0
    ? Math.min(MAX_COPIES, sum(ofEntries.keys(), copiesIn))
    : copiesIn(plain!);
}

/** The copies that a click on a card chooses: as many as its item has. */
function ownCopiesOf(input: HTMLInputElement): number {
  return cardsById.get(input.name)!.ofEntries.get(input)?.item?.copies ?? 1;
}

/** Makes the other cards of a shape agree with one whose number has changed. */
function follow(input: HTMLInputElement): void {
  const { ofEntries, plain } = cardsById.get(input.name)!;
  if (input === plain) {
    const shares = sharedOut([...ofEntries.values()], new Map([[input.name, copiesIn(input)]]));
    [...ofEntries.keys()].forEach((other, i) => other.valueAsNumber = shares[i]);
  } else if (plain) plain.valueAsNumber = copiesOf(input.name);
}

/** A screen reader says `spoken` for a piece with no name. */
function addCard(shelf: HTMLElement, id: string, spoken = id, entry?: CatalogueEntry): void {
  const [piece, label] = [decode(id), entry?.item?.label];
  const name = label ? printable(label) : nameOf(piece);
  const [drawing, input] = [element("span", "drawing"), element("input", "")];
  drawing.innerHTML = inlineSvg(piece);
  const plainName = OFFERED_SIZES.includes(piece.size) ? id : `size ${piece.size}`;
  drawing.append(element("small", "", name ?? plainName));
  drawing.ariaHidden = "true";
  Object.assign(input, { type: "number", name: id, min: 0, max: MAX_COPIES, inputMode: "numeric" });
  input.ariaLabel = `Copies of ${name ?? spoken}`;
  const cards: Cards = cardsById.get(id) ?? { ofEntries: new Map() };
  cardsById.set(id, cards);
  if (entry) cards.ofEntries.set(input, entry);
  else cards.plain = input;
  find(".cards", HTMLElement, shelf).append(element("li", "", drawing, input));
  shelf.hidden = false;
}

function inputsOn(shelf: HTMLElement): HTMLInputElement[] {
  return findAll("input", shelf);
}

function copiesIn({ valueAsNumber }: HTMLInputElement): number {
  return Math.max(0, Math.min(MAX_COPIES, Math.floor(valueAsNumber) || 0));
}
