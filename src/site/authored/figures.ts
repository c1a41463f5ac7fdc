/** The figure of a `pieces` block, which is drawn from the set and so cannot go stale. */

import { inlineSvg } from "../../draw/svg.ts";
import { nameOf } from "../../piece/names.ts";
import { idOf } from "../../piece/notation.ts";
import { bySize, type Catalogue, type CatalogueEntry } from "../../sets/catalogue.ts";
import { type Condition, formatCondition } from "../../sets/conditions.ts";
import { Directory, type Listed } from "../../sets/directory.ts";
import { PROPERTIES } from "../../sets/properties.ts";
import { excerpt, printable } from "../../util/text.ts";
import { renderTemplate } from "../templates.ts";

interface Card extends Listed {
  readonly entry: CatalogueEntry;
}

export class Figures {
  readonly #cards: readonly Card[];
  readonly #directory: Directory<Card>;

  /** If the site `hasReport`, each piece in a figure links to its card there. */
  constructor(private readonly catalogue: Catalogue, private readonly hasReport: boolean) {
    this.#cards = bySize(catalogue).flatMap(({ entries }) => entries)
      .map((entry) => ({ id: idOf(entry.member.piece), label: entry.item?.label, entry }));
    this.#directory = new Directory(catalogue.set, this.#cards);
  }

  /** @throws {Error} If the address names no piece of the set, with the reason. */
  cardsAt(address: string): readonly Card[] {
    try {
      const { card, size, where } = this.#directory.read(address.replace(/^#/, ""));
      const ofSize = card
        ? [card]
        : this.#cards.filter(({ entry }) => size === "all" || entry.drawn.size === size);
      const cards = ofSize.filter(({ entry }) => where.every((one) => this.#meets(entry, one)));
      if (cards.length > 0) return cards;
      const conditions = where.map(formatCondition).join(" and ");
      throw new RangeError(
        where[0] ? `no such piece has ${conditions}` : "that size has no pieces",
      );
    } catch (cause) {
      if (!(cause instanceof RangeError)) throw cause;
      throw new Error(`"${excerpt(address)}" names nothing in the set: ${cause.message}`, {
        cause,
      });
    }
  }

  figureOf(cards: readonly Card[]): string {
    const { equivalence } = this.catalogue.set.rules;
    return renderTemplate("partials/pieces", {
      widest: cards.reduce((most, { entry }) => Math.max(most, entry.drawn.width), 1),
      pieces: cards.map((card) => {
        const { member: { piece, number }, drawn, colour } = card.entry;
        const place = number ? `${piece.size}:${number}` : `${piece.size} squares`;
        return {
          image: inlineSvg(drawn, colour).replace("<svg", '<svg aria-hidden="true"'),
          caption: printable(card.label ?? nameOf(piece, equivalence) ?? place),
          href: this.hasReport && `index.html#${this.#directory.keyOf(card)}`,
        };
      }),
    });
  }

  #meets({ member, drawn }: CatalogueEntry, { property, values }: Condition): boolean {
    const { of, ofBox } = PROPERTIES[property];
    return values.includes(
      ofBox?.(drawn) ?? of(member.piece, this.catalogue.set.rules.equivalence),
    );
  }
}
