/** The bot's choice of a place: a beam search over the falling, held and next pieces. */

import { type Placed, WELL_HEIGHT, WELL_WIDTH } from "../../well.ts";
import { enter, hasRoom } from "../falling.ts";
import type { StackGame } from "../game.ts";
import { fits, restingRow, type Rows, settle, topRow } from "../heap.ts";
import type { Playable } from "../playable.ts";
import { heapCost, type Weights } from "./cost.ts";
import { type Route, routesFrom } from "./routes.ts";

/** The heap after one way to play some of the pieces in view. */
interface Candidate {
  readonly rows: Rows;
  /** The route of the first piece played, which is all that the bot commits to. */
  readonly route: Route;
  /** The cost of the landings so far. */
  readonly spent: number;
  /** The cost of the landings and of the heap together. */
  readonly cost: number;
}

/** The cheapest candidates that have the same pieces left to play, and so compare fairly. */
class CandidateBeam {
  readonly candidates: Candidate[] = [];
  readonly #scratch: number[] = [];

  constructor(
    readonly left: readonly Playable[],
    readonly width: number,
    readonly weights: Weights,
  ) {}

  /** Considers the candidate in which a piece lands on these rows. */
  offer(before: Rows, placed: Placed, route: Route, spent: number): void {
    const { candidates, weights } = this;
    const rows = this.#scratch;
    for (let y = 0; y < WELL_HEIGHT; y++) rows[y] = before[y];
    settle(rows, placed);
    spent += weights.landing * (WELL_HEIGHT - placed.y - placed.piece.height / 2);
    const cost = spent + heapCost(rows, weights);
    let rank = candidates.length;
    while (rank > 0 && cost < candidates[rank - 1].cost) rank--;
    // An equal cost is nearly always the same heap, reached in another order.
    if (rank === this.width || rank > 0 && cost === candidates[rank - 1].cost) return;
    candidates.splice(rank, 0, { rows: rows.slice(), route, spent, cost });
    if (candidates.length > this.width) candidates.pop();
  }
}

/**
 * Finds the route to the best place for the falling piece, or for the one that Hold would bring.
 * It yields between pieces, so that the work can be spread over frames.
 */
export function* choosePlace(
  game: StackGame,
  width: number,
  weights: Weights,
): Generator<void, Route> {
  const { heap: { rows }, falling, held, next, mayHold } = game;
  const inView = held ? [falling.playable, held, next] : [falling.playable, next];
  const starts = mayHold && inView[1].id !== falling.playable.id
    ? [falling, enter(inView[1])]
    : [falling];
  let beams = starts.map((start, index) => {
    const beam = new CandidateBeam(inView.toSpliced(index, 1), width, weights);
    const routes = hasRoom(rows, start) ? routesFrom(rows, start) : [];
    for (const route of routes) beam.offer(rows, route.end, route, 0);
    return beam;
  });
  while (beams[0].left.length > 0) {
    yield;
    const deeper = deepen(beams);
    if (deeper.length === 0) break;
    beams = deeper;
  }
  return beams.flatMap(({ candidates }) => candidates).reduce((a, b) => b.cost < a.cost ? b : a)
    .route;
}

/** Plays one more piece in each candidate. With Hold, either of those left can be the one. */
function deepen(beams: readonly CandidateBeam[]): CandidateBeam[] {
  const deeper = new Map<string | undefined, CandidateBeam>();
  for (const { candidates, left, width, weights } of beams) {
    left.forEach((playable, index) => {
      const rest = left.toSpliced(index, 1);
      const beam = deeper.get(rest[0]?.id) ?? new CandidateBeam(rest, width, weights);
      deeper.set(rest[0]?.id, beam);
      for (const candidate of candidates) offerDrops(beam, candidate, playable);
    });
  }
  return [...deeper.values()].filter(({ candidates }) => candidates.length > 0);
}

/** Later pieces are only dropped straight down, which is far quicker than finding routes. */
function offerDrops(
  beam: CandidateBeam,
  { rows, route, spent }: Candidate,
  playable: Playable,
): void {
  if (!hasRoom(rows, enter(playable))) return;
  const top = topRow(rows);
  for (const { piece } of playable.poses) {
    const y = Math.max(top - piece.height, 0);
    for (let x = 0; x + piece.width <= WELL_WIDTH; x++) {
      if (!fits(rows, piece, x, y)) continue;
      beam.offer(rows, { piece, x, y: restingRow(rows, piece, x, y) }, route, spent);
    }
  }
}
