/** The letter and the colour of each piece of a packing, which differ from its neighbours'. */

import { type Colour, colourOf, PALETTE } from "../../draw/colour.ts";
import { nameOf } from "../../piece/names.ts";
import { decode } from "../../piece/notation.ts";
import { neighboursOf } from "../../piece/piece.ts";
import type { Equivalence } from "../../piece/rules.ts";
import { CellMap } from "../board.ts";
import type { Packing } from "../packing.ts";
import type { Placement } from "../puzzle.ts";

/** More than the largest piece can have neighbours. */
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"];

/** For each cell, the index of the placement that covers it. */
export function ownersOf(packing: Packing): CellMap<number> {
  const owners = new CellMap<number>(packing);
  packing.placements.forEach(({ cells }, i) => cells.forEach((cell) => owners.set(cell, i)));
  return owners;
}

/** A piece has its common name where it can, in lower case for a mirror image such as F'. */
export function lettersOf(packing: Packing, equivalence: Equivalence): string[] {
  return unlikeNeighbours(packing, LETTERS, ({ id }) => {
    const name = nameOf(decode(id), equivalence) ?? "";
    return name.endsWith("'") ? name[0].toLowerCase() : name.length === 1 ? name : undefined;
  });
}

/** A piece always has its author's colour. Any other has its usual one, where it can. */
export function coloursOf(packing: Packing): Colour[] {
  return unlikeNeighbours(packing, PALETTE, ({ id, color }) => colourOf(decode(id), color));
}

/**
 * Gives each piece its own letter or colour. If it has none, or a neighbour has it, it gets the
 * least used. A look of its own that is not among the choices is never given up.
 */
function unlikeNeighbours<Look>(
  packing: Packing,
  choices: readonly Look[],
  ownLookOf: (placement: Placement) => Look | undefined,
): Look[] {
  const owners = ownersOf(packing);
  const ownLooks = packing.placements.map(ownLookOf);
  const uses = new Map(choices.map((look) => [look, ownLooks.filter((m) => m === look).length]));
  const looks: Look[] = [];
  for (const [i, { cells }] of packing.placements.entries()) {
    const own = ownLooks[i];
    if (own !== undefined && !uses.has(own)) {
      looks.push(own);
      continue;
    }
    const touching = new Set(cells.flatMap(neighboursOf).map((c) => looks[owners.get(c) ?? -1]));
    const free = choices.filter((look) => !touching.has(look));
    const look = free.find((look) => look === own) ??
      free.sort((a, b) => uses.get(a)! - uses.get(b)!)[0] ?? choices[0];
    uses.set(look, uses.get(look)! + 1);
    looks.push(look);
  }
  return looks;
}
