/** Resolving a swap, all at once, into the steps that a view can play. */

import { sum } from "../../util/collections.ts";
import type { Random } from "../random.ts";
import {
  type CellIndex,
  CELLS,
  type GappedBoard,
  type Gem,
  type GemBoard,
  type Swap,
  swapped,
} from "./board.ts";
import { type Blast, chain, type Hit } from "./chain.ts";
import { fall, type Rearranged, reshuffle } from "./deal.ts";
import { findMatches, type Match, POINTS, specialsMade } from "./matches.ts";
import { isPlayable, isValidSwap } from "./runs.ts";

export const CASCADE_MULTIPLIER = 2;

/** Gems change places. */
export interface SlideStep extends Rearranged {
  readonly kind: "swap" | "fall" | "shuffle";
  readonly before: GappedBoard;
}

/** Gems leave the board. A special gem that is hit stays until the step in which it goes off. */
export type ClearStep =
  & {
    readonly before: GappedBoard;
    readonly after: GappedBoard;
    readonly multiplier: number;
  }
  & (
    | { readonly kind: "match"; readonly matches: readonly Match[] }
    | { readonly kind: "blast"; readonly blast: Blast }
  );

export type Step = SlideStep | ClearStep;

/** The steps of a swap, and the playable board that they leave: `start` itself if it slid back. */
export function resolve(
  start: GemBoard,
  swap: Swap,
  random: Random,
  colourBombs: boolean,
): { steps: Step[]; board: GemBoard } {
  let board: GemBoard = swapped(start, swap);
  const slide: SlideStep = {
    kind: "swap",
    before: start,
    after: board,
    origins: swapped(CELLS, swap),
  };
  if (!isValidSwap(start, swap)) {
    return { steps: [slide, { ...slide, before: board, after: start }], board: start };
  }

  const steps: Step[] = [slide];
  let clears = clearAfterSwap(board, swap, colourBombs);
  while (clears.length > 0) {
    const before = clears.at(-1)!.after;
    const fallen = fall(before, random);
    steps.push(...clears, { kind: "fall", before, ...fallen });
    board = fallen.after;
    clears = clearMatches(board, findMatches(board), new Map(), CASCADE_MULTIPLIER);
  }
  if (!isPlayable(board)) {
    const shuffled = reshuffle(board, random);
    steps.push({ kind: "shuffle", before: board, ...shuffled });
    board = shuffled.after;
  }
  return { steps, board };
}

export function isClearStep(step: Step): step is ClearStep {
  return step.kind === "match" || step.kind === "blast";
}

/** Each separate score of a step, with the cells that earned it. */
export function awardsOf(step: Step): { cells: readonly CellIndex[]; points: number }[] {
  if (!isClearStep(step)) return [];
  const awards = step.kind === "match"
    ? step.matches
    : [{ cells: [step.blast.cell], points: step.blast.extra.length * POINTS.extraGem }];
  return awards.filter(({ points }) => points > 0)
    .map(({ cells, points }) => ({ cells, points: points * step.multiplier }));
}

export function pointsOf(steps: readonly Step[]): number {
  return sum(steps.flatMap(awardsOf), ({ points }) => points);
}

function clearAfterSwap(board: GemBoard, swap: Swap, colourBombs: boolean): ClearStep[] {
  const swappedColourBombs = swap
    .map((cell, index): Hit => ({ cell, by: board[swap[1 - index]].colour }))
    .filter(({ cell }) => board[cell].special === "colourBomb");
  if (swappedColourBombs.length > 0) return clearBlasts(board, board, swappedColourBombs, 1);
  const matches = findMatches(board);
  return clearMatches(board, matches, specialsMade(board, matches, swap, colourBombs), 1);
}

function clearMatches(
  board: GemBoard,
  matches: readonly Match[],
  made: ReadonlyMap<CellIndex, Gem>,
  multiplier: number,
): ClearStep[] {
  if (matches.length === 0) return [];
  const cells = [...new Set(matches.flatMap((match) => match.cells))];
  const after = withoutPlainGems(board, cells).map((gem, cell) => made.get(cell) ?? gem);
  // Blasts are worked out on the board before the match. A special gem whose cell gets a new one
  // therefore still goes off, and no blast destroys the new one.
  const hits = cells.map((cell) => ({ cell, by: board[cell].colour }));
  return [
    { kind: "match", before: board, after, matches, multiplier },
    ...clearBlasts(board, after, hits, multiplier),
  ];
}

/** A step for each blast of the chain on `board`, taking gems away from those `remaining`. */
function clearBlasts(
  board: GemBoard,
  remaining: GappedBoard,
  hits: readonly Hit[],
  multiplier: number,
): ClearStep[] {
  return chain(board, hits).map((blast) => {
    const before = remaining;
    remaining = withoutPlainGems(before, blast.extra);
    const replaced = before[blast.cell] !== blast.gem;
    if (!replaced) remaining = remaining.with(blast.cell, undefined);
    return { kind: "blast", before, after: remaining, blast, multiplier };
  });
}

function withoutPlainGems(board: GappedBoard, cells: readonly CellIndex[]): GappedBoard {
  return board.map((gem, cell) => cells.includes(cell) && !gem?.special ? undefined : gem);
}
