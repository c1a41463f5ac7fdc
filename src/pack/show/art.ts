/** A packing as text: a letter for each piece, a dot for an empty cell, a space off the board. */

import { type Colour, isDark } from "../../draw/colour.ts";
import type { Challenge } from "../make.ts";
import { type Packing, packingOf } from "../packing.ts";
import { OPEN_SYMBOL } from "../placed.ts";
import type { Puzzle } from "../puzzle.ts";
import type { Dealer } from "./dealer.ts";
import { coloursOf, lettersOf, ownersOf } from "./lettering.ts";
import { loosePieces } from "./sheet.ts";

/**
 * In colour a cell is two characters wide, which makes it about square. On a board with labels,
 * every cell is as wide as those of the open cells need.
 */
export function packingArt(
  { wholeBoard: board, equivalence }: Puzzle,
  packing: Packing,
  isColoured: boolean,
): string {
  const open = (packing.open ?? [])
    .map(({ label, cell }) => ({ cell, text: board.labels ? label : OPEN_SYMBOL }));
  const labelWidths = board.labels ? open.map(({ text }) => text.length + 1) : [];
  const width = Math.max(isColoured ? 2 : 1, ...labelWidths);
  const letters = lettersOf(packing, equivalence).map((letter) => letter.padEnd(width));
  const texts = isColoured ? coloursOf(packing).map((c, i) => onColour(letters[i], c)) : letters;
  const owners = ownersOf(packing);
  const rows = Array.from({ length: board.height }, (): string[] => []);
  for (const [x, y] of board.cells) rows[y][x] = texts[owners.get([x, y]) ?? -1] ?? ".";
  for (const { cell: [x, y], text } of open) rows[y][x] = text;
  return rows.map((row) =>
    `${Array.from(row, (text = "") => text.padEnd(width)).join("").trimEnd()}\n`
  ).join("");
}

/** A heading with the pieces to place, and the board as `--placed` reads it. */
export function challengeArt({ puzzle }: Challenge, dealer: Dealer, number: number): string {
  const pieces = loosePieces(puzzle, dealer).map(({ name, times }) => `${name} ${times}`.trim());
  const heading = `Puzzle ${number}, with these pieces: ${pieces.join(", ")}`;
  return `${heading}\n${packingArt(puzzle, packingOf(puzzle), false)}`;
}

/** Black or white on the nearest of the 6×6×6 colours that nearly every terminal has. */
function onColour(letter: string, { fill }: Colour): string {
  const level = (at: number): number =>
    Math.max(0, Math.round((parseInt(fill.slice(at, at + 2), 16) - 55) / 40));
  const ink = isDark(fill) ? 231 : 16;
  return `\x1b[38;5;${ink};48;5;${16 + 36 * level(1) + 6 * level(3) + level(5)}m${letter}\x1b[0m`;
}
