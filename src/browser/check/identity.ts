/** Saying which piece is on the drawing grid, or why there is none. */

import { colourOf } from "../../draw/colour.ts";
import { cellsEntry } from "../../formats/read.ts";
import { idOf } from "../../piece/notation.ts";
import { type Cell, identical, type Piece } from "../../piece/piece.ts";
import type { Rules } from "../../piece/rules.ts";
import { identify } from "../../sets/identify.ts";
import { describeValue, PROPERTIES } from "../../sets/properties.ts";
import { exclusionTest, type PieceSet } from "../../sets/set.ts";
import { plural } from "../../util/words.ts";
import { element, find, setText } from "../dom.ts";
import { colourPad } from "../pad.ts";
import { type Choices, rulesOf } from "./choices.ts";

/** Above this size, finding a piece's number would hold up the next stroke. */
const LARGEST_NUMBERED = 15;

export function showIdentity(cells: readonly Cell[], choices: Choices, site: PieceSet): void {
  const rules = rulesOf(choices, site);
  const entry = cellsEntry(1, cells);
  if (entry.kind === "invalid") {
    return show(
      cells.length === 0
        ? "Draw some squares to see which piece they make."
        : `Not a piece: ${entry.detail}.`,
    );
  }
  const { piece, facts } = identify(entry.piece, rules, LARGEST_NUMBERED);
  const set = choices.usesSiteSet ? site : { sizes: [piece.size], rules };
  const excluded = whyNotIn(set, piece);
  const label = set.own?.find((member) => identical(member.piece, piece))?.label;
  const squares = plural(piece.size, "square");
  show(
    excluded
      ? `Not in the set: ${excluded}.`
      : label
      ? `${label}, a piece of ${squares}.`
      : `A piece of ${squares}.`,
    piece,
    [...facts, ...quickPropertiesOf(piece, rules)],
    // Under other rules than the report's, the canonical piece may be the drawn one's mirror image.
    linkTo(entry.piece, site),
  );
}

function quickPropertiesOf(piece: Piece, { equivalence }: Rules): [string, string][] {
  return Object.entries(PROPERTIES).filter(([, { isSlow, ofBox }]) => !isSlow && !ofBox)
    .map(([name, { label, of }]) => [label, describeValue(name, of(piece, equivalence))]);
}

function show(
  status: string,
  piece?: Piece,
  facts: readonly (readonly [string, string])[] = [],
  link: Node | string = "",
): void {
  colourPad(piece && colourOf(piece));
  setText("#identity", status);
  find("#facts", HTMLElement).replaceChildren(
    ...facts.flatMap(([label, value]) => [element("dt", "", label), element("dd", "", value)]),
  );
  find("#in-report", HTMLElement).replaceChildren(link);
}

function whyNotIn(set: PieceSet, piece: Piece): string | undefined {
  if (set.sizes.includes(piece.size)) return exclusionTest(set)(piece)?.detail;
  return `the set has no piece of size ${piece.size}`;
}

function linkTo(piece: Piece, site: PieceSet): HTMLAnchorElement | string {
  if (find("#in-report", HTMLElement).hidden) return "";
  if (!site.sizes.includes(piece.size)) {
    return `The report was built without size ${piece.size}.`;
  }
  if (whyNotIn(site, piece)) return "The report's set leaves it out.";
  const link = element("a", "", "Open it in the report");
  link.href = `index.html#${idOf(piece)}`;
  // In this tab, the way back would have lost the results.
  link.target = "_blank";
  return link;
}
