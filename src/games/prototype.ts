/** The rules of the prototype: each piece in turn falls down an empty well and vanishes. */

import { decode } from "../piece/notation.ts";
import type { Piece } from "../piece/piece.ts";
import { entering, type Placed, ROW_TIME, WELL_HEIGHT, WELL_WIDTH } from "./well.ts";

export interface Prototype {
  /** The falling piece's place in the sequence, from 0. */
  readonly index: number;
  readonly falling: Placed;
  readonly next: Piece;
  /** Milliseconds since the last step. Carrying them over is what prevents drift. */
  readonly waited: number;
}

/** Whether the piece with an id can fall. The prototype turns nothing, so it must fit as it stands. */
export function fitsWell(id: string): boolean {
  return id.split("-", 1)[0].length <= WELL_WIDTH;
}

/** The moment at which a piece enters. After the last piece comes the first. */
export function startAt(ids: readonly string[], index: number): Prototype {
  return {
    index: index % ids.length,
    falling: entering(decode(ids[index % ids.length])),
    next: decode(ids[(index + 1) % ids.length]),
    waited: 0,
  };
}

/** The prototype some milliseconds later. */
export function advancePrototype(
  ids: readonly string[],
  state: Prototype,
  elapsed: number,
): Prototype {
  let waited = state.waited + elapsed;
  for (; waited >= ROW_TIME; waited -= ROW_TIME) {
    const { falling, index } = state;
    state = falling.y + falling.piece.height < WELL_HEIGHT
      ? { ...state, falling: { ...falling, y: falling.y + 1 } }
      : startAt(ids, index + 1);
  }
  return { ...state, waited };
}
