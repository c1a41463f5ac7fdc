/** The letter and the colour of each piece of a packing, which differ from its neighbours'. */

import { type Colour, colourOf, PALETTE } from "../draw/colour.ts";
import { nameOf } from "../piece/names.ts";
import { decode } from "../piece/notation.ts";
import { neighboursOf } from "../piece/piece.ts";
import type { Equivalence } from "../piece/rules.ts";
import { CellMap } from "./board.ts";
import type { Packing } from "./packing.ts";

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
  return unlikeNeighbours(packing, LETTERS, (id) => {
    const name = nameOf(decode(id), equivalence) ?? "";
    return name.endsWith("'") ? name[0].toLowerCase() : name.length === 1 ? name : undefined;
  });
}

/** A piece has the colour that it has everywhere else, where it can. */
export function coloursOf(packing: Packing): Colour[] {
  return unlikeNeighbours(packing, PALETTE, (id) => colourOf(decode(id)));
}

/** Gives each piece its own mark, unless it has none or touches that mark: then the least used. */
function unlikeNeighbours<Mark>(
  packing: Packing,
  choices: readonly Mark[],
  ownMarkOf: (id: string) => Mark | undefined,
): Mark[] {
  const owners = ownersOf(packing);
  const ownMarks = packing.placements.map(({ id }) => ownMarkOf(id));
  const uses = new Map(choices.map((mark) => [mark, ownMarks.filter((m) => m === mark).length]));
  const marks: Mark[] = [];
  packing.placements.forEach(({ cells }, i) => {
    const touching = new Set(cells.flatMap(neighboursOf).map((c) => marks[owners.get(c) ?? -1]));
    const free = choices.filter((mark) => !touching.has(mark));
    const mark = free.find((mark) => mark === ownMarks[i]) ??
      free.sort((a, b) => uses.get(a)! - uses.get(b)!)[0] ?? choices[0];
    uses.set(mark, uses.get(mark)! + 1);
    marks.push(mark);
  });
  return marks;
}
