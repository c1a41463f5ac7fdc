/** The colours and label that Stack shows for a piece: its item's, if the site has one for it. */

import { type Colour, colourOf, handedColourOf, isDark } from "../../draw/colour.ts";
import { dealtAs } from "../../games/stack/playable.ts";
import { idOf } from "../../piece/notation.ts";
import { cellsOf, type Piece } from "../../piece/piece.ts";
import type { Catalogue } from "../../sets/catalogue.ts";
import { shapeIdOf } from "../../sets/item.ts";
import { groupBy } from "../../util/collections.ts";
import { printable } from "../../util/text.ts";

export interface Look extends Colour {
  /** A shade that shows against the dark well even when it is faint. */
  readonly pale: string;
  /** Empty if it has none. */
  readonly label: string;
}

/** Gives the look of a piece in play, in any of its poses. */
export type Looks = (piece: Piece) => Look;

/** Stack deals shapes, so a shape with several items takes the look of the first. */
export function looksIn({ set, entries }: Catalogue): Looks {
  const byShape = groupBy(entries.filter(({ item }) => item), ({ member }) => idOf(member.piece));
  // A cache, since every piece in the well is painted on every frame.
  const known = new WeakMap<Piece, Look>();
  const lookOf = (piece: Piece): Look => {
    const item = byShape.get(shapeIdOf(cellsOf(dealtAs(piece)), set.rules.equivalence))?.[0].item;
    const own = colourOf(piece, item?.colour);
    return {
      ...item?.colour ? own : handedColourOf(piece),
      pale: isDark(own.fill) ? own.edge : own.fill,
      label: printable(item?.label ?? ""),
    };
  };
  return (piece) => {
    if (!known.has(piece)) known.set(piece, lookOf(piece));
    return known.get(piece)!;
  };
}
