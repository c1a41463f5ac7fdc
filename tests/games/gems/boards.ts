/** Boards drawn as text, and whole games, for the tests of Gems. */

import {
  cellAt,
  type CellIndex,
  CELLS,
  COLOURS,
  columnOf,
  type GappedBoard,
  type GemBoard,
  type GemColour,
  rowOf,
  type Special,
  type Swap,
} from "../../../src/games/gems/board.ts";
import { type GemsGame, movesLeft, newGemsGame, trySwap } from "../../../src/games/gems/game.ts";
import { validSwaps } from "../../../src/games/gems/runs.ts";
import { isClearStep, pointsOf, resolve } from "../../../src/games/gems/steps.ts";
import { seeded } from "../../../src/games/random.ts";

const MARKS: Record<string, Special> = { "-": "rowLine", "|": "columnLine", "*": "bomb" };

/**
 * A board from the top left corner of a picture. A gem is its colour's initial, then `-` or `|`
 * for a line gem or `*` for a bomb; `@` is a colour bomb. A dot, or any cell that is left out,
 * is a gem that matches no other.
 */
export function board(picture: string): GemBoard {
  const rows = picture.trim().split("\n").map((row) => row.trim().split(/ +/));
  return CELLS.map((cell) => {
    const [initial, mark] = rows[rowOf(cell)]?.[columnOf(cell)] ?? ".";
    if (initial === "@") return { special: "colourBomb" };
    const colour = COLOURS.find((name) => name[0] === initial.toLowerCase()) ??
      `${cell}` as GemColour;
    return mark ? { colour, special: MARKS[mark] } : { colour };
  });
}

/** A board as a picture, without the marks of special gems. */
export function picture(gems: GemBoard) {
  const initials = gems.map(({ colour }) => colour?.[0].toUpperCase() ?? "@");
  return initials.join("").match(/.{8}/g)!.join(" ");
}

/** Cells from their rows and columns: `cells("3,1 3,2")`. */
export function cells(text: string): CellIndex[] {
  return text.split(" ").map((pair) => cellAt(Number(pair[0]), Number(pair[2])));
}

export function swap(text: string): Swap {
  const [a, b] = cells(text);
  return [a, b];
}

export function gaps(gems: GappedBoard) {
  return CELLS.filter((cell) => gems[cell] === undefined);
}

/** What a swap does before any gem falls. */
export function firstClear(start: GemBoard, move: string, colourBombs = false) {
  const { steps } = resolve(start, swap(move), seeded("refill"), colourBombs);
  const clears = steps.slice(0, steps.findIndex(({ kind }) => kind === "fall")).filter(isClearStep);
  const { after } = clears.at(-1)!;
  return {
    after,
    cleared: gaps(after),
    points: pointsOf(clears),
    blasts: clears.flatMap((step) => step.kind === "blast" ? [step.blast] : []),
  };
}

/** Every move of a game, each picked by `choose` from the valid swaps. */
export function playGame(
  seed: string,
  { colourBombs = false, choose = (swaps: Swap[], _game: GemsGame) => swaps[0] } = {},
) {
  const turns = [];
  for (let before = newGemsGame(seed, colourBombs); movesLeft(before) > 0;) {
    const move = choose(validSwaps(before.board), before);
    const { game, steps } = trySwap(before, move);
    turns.push({ before, move, steps, game });
    before = game;
  }
  return turns;
}
