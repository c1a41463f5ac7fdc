/** The report's set, read from the page: each card with its piece and its properties. */

import { decode } from "../../piece/notation.ts";
import { bySize, type CatalogueEntry, entryOf } from "../../sets/catalogue.ts";
import type { Condition } from "../../sets/conditions.ts";
import { Directory } from "../../sets/directory.ts";
import { PROPERTIES, type PropertyValue } from "../../sets/properties.ts";
import { pageCatalogue } from "../catalogue.ts";
import { find, findAll } from "../dom.ts";

export interface Card {
  readonly button: HTMLButtonElement;
  /** The id of its shape in the exports. */
  readonly id: string;
  readonly size: number;
  readonly number: number | null;
  readonly label?: string;
  /** Its value of each property, by the property's name. */
  readonly values: Readonly<Record<string, PropertyValue>>;
  /** Set for one of the author's own pieces. */
  readonly own?: CatalogueEntry;
}

export const CATALOGUE = pageCatalogue();
export const { set: SET, set: { sizes: SIZES, rules: RULES } } = CATALOGUE;
export const HAS_LABELS = CATALOGUE.entries.some(({ item }) => item?.label);
export const OPENS_ON_ALL = find("#all-sizes", HTMLInputElement).defaultChecked;

/** The filters' checkboxes. Each one's `key` is the class of the cards that have its value. */
export const CHOICES = findAll<HTMLInputElement>("#filters input").map((box) => {
  const value = PROPERTIES[box.name].words ? box.value : Number(box.value);
  return { box, key: box.dataset.key!, property: box.name, value };
});

/** By ascending size, and in export order. */
export const CARDS: readonly Card[] = readCards();
export const DIRECTORY = new Directory(SET, CARDS);

function readCards(): Card[] {
  const choices = new Map(CHOICES.map((own) => [own.key, own]));
  return bySize(CATALOGUE).flatMap(({ size, entries }) =>
    findAll<HTMLButtonElement>(`#gallery [data-size="${size}"] button`).map((button, i) => {
      const [id, values] = [button.dataset.piece!, {} as Record<string, PropertyValue>];
      for (const key of button.className.split(" ")) {
        values[choices.get(key)!.property] = choices.get(key)!.value;
      }
      const [number, own] = [Number(button.value) || null, entries.at(i)];
      return { button, id, size, values, number, label: own?.item?.label, own };
    })
  );
}

export function meets({ values }: Card, where: readonly Condition[]): boolean {
  return where.every((condition) => condition.values.includes(values[condition.property]));
}

/** A card's entry. Those of whole sizes are made when needed, since there may be thousands. */
export function entryFor({ id, number, own }: Card): CatalogueEntry {
  return own ?? entryOf({ piece: decode(id), number });
}
