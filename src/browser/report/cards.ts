/** The report's set, read from the page: each card with its piece and its properties. */

import { pieceFrom } from "../../enumerate/piece_text.ts";
import { decode, idOf } from "../../piece/notation.ts";
import { canonical } from "../../piece/orientation.ts";
import type { Piece } from "../../piece/piece.ts";
import { bySize, type CatalogueEntry, entryOf } from "../../sets/catalogue.ts";
import type { Condition } from "../../sets/conditions.ts";
import { PROPERTIES, type PropertyValue } from "../../sets/properties.ts";
import { exclusionTest } from "../../sets/set.ts";
import { groupBy } from "../../util/collections.ts";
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
const cardsById = groupBy(CARDS, ({ id }) => id);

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

/** The cards that stand for a piece, however it is turned. Only an author's items share a shape. */
export function cardsFor(piece: Piece): readonly Card[] {
  return cardsById.get(idOf(canonical(piece, RULES.equivalence))) ?? [];
}

/** A card's name in an address: its id, with `~2` after it for the second card of that shape. */
export function keyOf(card: Card): string {
  const place = cardsById.get(card.id)!.indexOf(card) + 1;
  return place > 1 ? `${card.id}~${place}` : card.id;
}

/** @throws {RangeError} If the set lacks the piece, with the reason. */
export function requireCard(piece: Piece): Card {
  const [card] = cardsFor(piece);
  if (card) return card;
  throw new RangeError(
    SIZES.includes(piece.size)
      ? `the piece is outside the set: ${exclusionTest(SET)(piece)?.detail}`
      : `the set has no pieces of size ${piece.size}`,
  );
}

/**
 * The card that a PIECE names, or else the first with that label, in any case if none has it exactly.
 *
 * @throws {RangeError} If there is none, with the reason.
 */
export function cardNamed(text: string): Card {
  const [, id, place] = /^([01-]+)~(\d+)$/.exec(text) ?? [];
  const keyed = cardsById.get(id)?.[Number(place) - 1];
  if (keyed) return keyed;
  let piece: Piece;
  try {
    piece = pieceFrom(text, RULES);
  } catch (error) {
    const card = CARDS.find(({ label }) => label === text) ??
      CARDS.find(({ label }) => label?.toLowerCase() === text.toLowerCase());
    if (card) return card;
    if (/^([01-]+|\d+:.+)$/.test(text)) throw error;
    const label = HAS_LABELS ? ", and no piece has that label" : "";
    throw new RangeError(`expected a piece such as 5:F, 6:12 or 11-10-10${label}`);
  }
  return requireCard(piece);
}

/** A card's entry. Those of whole sizes are made when needed, since there may be thousands. */
export function entryFor({ id, number, own }: Card): CatalogueEntry {
  return own ?? entryOf({ piece: decode(id), number });
}
