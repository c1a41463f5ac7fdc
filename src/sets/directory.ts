/**
 * Looking up a set's pieces by an address of the report: `size-6&net=cube`, `all`, `5:F` or a label.
 * The report uses this for its own address, and a build for the addresses in an author's pages.
 */

import { pieceFrom } from "../enumerate/piece_text.ts";
import { idOf } from "../piece/notation.ts";
import { canonical } from "../piece/orientation.ts";
import type { Piece } from "../piece/piece.ts";
import { groupBy } from "../util/collections.ts";
import { type Condition, parseCondition } from "./conditions.ts";
import { exclusionTest, type PieceSet } from "./set.ts";

/** One card of the report. */
export interface Listed {
  /** The id of its shape in the exports. */
  readonly id: string;
  readonly label?: string;
}

/** What an address names. It has a card, a size or both. */
export interface Address<Card> {
  readonly card?: Card;
  readonly size?: number | "all";
  readonly where: readonly Condition[];
}

const SIZE_FIELD = /^(?:size-(\d+)|all)$/;

export class Directory<Card extends Listed> {
  readonly #byId: ReadonlyMap<string, readonly Card[]>;

  /** The cards come by ascending size, and in export order. */
  constructor(readonly set: PieceSet, readonly cards: readonly Card[]) {
    this.#byId = groupBy(cards, ({ id }) => id);
  }

  /** The cards that stand for a piece, however it is turned. Only an author's items share a shape. */
  cardsFor(piece: Piece): readonly Card[] {
    return this.#byId.get(idOf(canonical(piece, this.set.rules.equivalence))) ?? [];
  }

  /** A card's name in an address: its id, with `~2` after it for the second card of that shape. */
  keyOf(card: Card): string {
    const place = this.#byId.get(card.id)!.indexOf(card) + 1;
    return place > 1 ? `${card.id}~${place}` : card.id;
  }

  /** @throws {RangeError} If the set lacks the piece, with the reason. */
  requireCard(piece: Piece): Card {
    const [card] = this.cardsFor(piece);
    if (card) return card;
    throw new RangeError(
      this.set.sizes.includes(piece.size)
        ? `the piece is outside the set: ${exclusionTest(this.set)(piece)?.detail}`
        : `the set has no pieces of size ${piece.size}`,
    );
  }

  /**
   * The card that a key or a PIECE names, or else the first with that label, in any letter case if
   * none has it exactly.
   *
   * @throws {RangeError} If there is none, with the reason.
   */
  cardNamed(text: string): Card {
    const { cards } = this;
    const [, id, place] = /^([01-]+)~(\d+)$/.exec(text) ?? [];
    const keyed = this.#byId.get(id)?.[Number(place) - 1];
    if (keyed) return keyed;
    let piece: Piece;
    try {
      piece = pieceFrom(text, this.set.rules);
    } catch (error) {
      const card = cards.find(({ label }) => label === text) ??
        cards.find(({ label }) => label?.toLowerCase() === text.toLowerCase());
      if (card) return card;
      if (looksLikePiece(text)) throw error;
      const label = cards.some(({ label }) => label) ? ", and no piece has that label" : "";
      throw new RangeError(`expected a piece such as 5:F, 6:12 or 11-10-10${label}`);
    }
    return this.requireCard(piece);
  }

  /**
   * Reads an address, without its `#`.
   *
   * @throws {RangeError} If it names an unknown size, piece or condition.
   */
  read(address: string): Address<Card> {
    // A label may itself have an ampersand.
    const whole = unescaped(address);
    const isLabel = this.cards.some(({ label }) => label === whole);
    const fields = isLabel ? [whole] : address.split("&").filter(Boolean).map(unescaped);
    const card = SIZE_FIELD.test(fields[0]) ? undefined : this.cardNamed(fields.shift() ?? "");
    const [field, digits] = SIZE_FIELD.exec(fields[0]) ?? [];
    if (digits && !this.set.sizes.includes(Number(digits))) {
      throw new RangeError(`this report does not show size ${digits}`);
    }
    const size = digits ? Number(digits) : field ? "all" : undefined;
    return { card, size, where: fields.slice(field ? 1 : 0).map(parseCondition) };
  }
}

/** Whether a text has the form of a key or a PIECE, even if it names no piece. */
export function looksLikePiece(text: string): boolean {
  return /^([01-]+(~\d+)?|\d+:.+)$/.test(text);
}

/** Undoes percent escapes, and unlike `decodeURIComponent` lets a stray `%` stand. */
export function unescaped(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}
