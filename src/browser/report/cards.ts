/** The report's set, read from the page: each card with its piece and its properties. */

import { pieceFrom } from "../../enumerate/piece_text.ts";
import { decode, idOf } from "../../piece/notation.ts";
import { canonical } from "../../piece/orientation.ts";
import type { Piece } from "../../piece/piece.ts";
import type { Condition } from "../../sets/conditions.ts";
import { PROPERTIES, type PropertyValue } from "../../sets/properties.ts";
import { exclusionTest, type Member, type PieceSet } from "../../sets/set.ts";
import { embeddedData, findAll } from "../dom.ts";

export interface Card extends Omit<Member, "piece"> {
  readonly button: HTMLButtonElement;
  readonly id: string;
  readonly size: number;
  /** Its value of each property, by the property's name. */
  readonly values: Readonly<Record<string, PropertyValue>>;
}

interface Embedded {
  /** If the pieces are the user's own, `own` is there but empty. */
  readonly set: PieceSet;
  readonly labels: [id: string, label: string][];
  readonly opensOnAll: boolean;
}

export const { set: SET, labels: LABELS, opensOnAll: OPENS_ON_ALL } = embeddedData<Embedded>(
  "catalogue",
);
export const { sizes: SIZES, rules: RULES } = SET;

/** The filters' checkboxes. Each one's `key` is the class of the cards that have its value. */
export const CHOICES = findAll<HTMLInputElement>("#filters input").map((box) => {
  const value = PROPERTIES[box.name].words ? box.value : Number(box.value);
  return { box, key: box.dataset.key!, property: box.name, value };
});

/** By ascending size, and in export order. */
export const CARDS: readonly Card[] = readCards();
const cardsById = new Map(CARDS.map((card) => [card.id, card]));

function readCards(): Card[] {
  const [choices, labels] = [new Map(CHOICES.map((own) => [own.key, own])), new Map(LABELS)];
  return SIZES.flatMap((size) =>
    findAll<HTMLButtonElement>(`#gallery [data-size="${size}"] button`).map((button) => {
      const [id, values] = [button.dataset.piece!, {} as Record<string, PropertyValue>];
      for (const key of button.className.split(" ")) {
        values[choices.get(key)!.property] = choices.get(key)!.value;
      }
      return {
        button,
        id,
        size,
        values,
        number: Number(button.value) || null,
        label: labels.get(id),
      };
    })
  );
}

export function meets({ values }: Card, where: readonly Condition[]): boolean {
  return where.every((condition) => condition.values.includes(values[condition.property]));
}

/** The card that stands for a piece, however it is turned, if the set has it. */
export function cardFor(piece: Piece): Card | undefined {
  return cardsById.get(idOf(canonical(piece, RULES.equivalence)));
}

/** @throws {RangeError} If the set lacks the piece, with the reason. */
export function requireCard(piece: Piece): Card {
  const card = cardFor(piece);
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
  let piece: Piece;
  try {
    piece = pieceFrom(text, RULES);
  } catch (error) {
    const card = CARDS.find(({ label }) => label === text) ??
      CARDS.find(({ label }) => label?.toLowerCase() === text.toLowerCase());
    if (card) return card;
    if (/^([01-]+|\d+:.+)$/.test(text)) throw error;
    const label = LABELS[0] ? ", and no piece has that label" : "";
    throw new RangeError(`expected a piece such as 5:F, 6:12 or 11-10-10${label}`);
  }
  return requireCard(piece);
}

export function memberOf({ id, number, label }: Card): Member {
  return { piece: decode(id), number, label };
}
