/** The bot at the controls: it watches the game and gives the inputs that a person would. */

import { WELL_HEIGHT } from "../../well.ts";
import { shifted } from "../falling.ts";
import { act, advanceStack, levelAt, rowTimeAt, type StackGame, type StackInput } from "../game.ts";
import { topRow } from "../heap.ts";
import { WEIGHTS } from "./cost.ts";
import { leadsTo, movesOf, type Route, routesFrom, samePlace } from "./routes.ts";
import { choosePlace } from "./search.ts";

/** The bot gives at most one input in this many milliseconds, whatever the screen's frame rate. */
export const TICK = 16;
/** Ticks between inputs when there is no hurry, which is slow enough to follow. */
const LEISURELY = 6;
/** The bot speeds up so that this many inputs fit in before a piece reaches the heap. */
const INPUTS_ALLOWED = 20;

/** Each step is one tick: it gives an input or none, and is shown the game as it then stands. */
type Steps = Generator<StackInput | void, void, StackGame>;

export class Bot {
  #steps: Steps | undefined;
  #landing: StackGame["landing"];
  #unspent = 0;

  /** `onInput` hears each input as the bot gives it. */
  constructor(readonly onInput?: (input: StackInput) => void) {}

  /** The game after the bot has played it for some milliseconds. */
  play(game: StackGame, elapsed: number): StackGame {
    for (this.#unspent += elapsed; this.#unspent >= TICK && !game.over; this.#unspent -= TICK) {
      const input = this.#decide(game);
      if (input) this.onInput?.(input);
      game = advanceStack(input ? act(game, input) : game, TICK);
    }
    return game;
  }

  #decide(game: StackGame): StackInput | void {
    if (game.landing !== this.#landing) this.#steps = undefined;
    this.#landing = game.landing;
    const { done, value } = (this.#steps ??= playPiece(game)).next(game);
    if (done) this.#steps = undefined;
    return value;
  }
}

/** Chooses a place for the piece and steers it there, or gives up if it falls too far. */
function* playPiece(game: StackGame): Steps {
  const route: Route = yield* choosePlace(game, beamWidth(game), WEIGHTS);
  const target = route.end;
  let moves = movesOf(route);
  game = yield;
  if (target.playable.id !== game.falling.playable.id) game = yield "hold";
  for (let idle = ticksToWait(game);; idle--) {
    const { heap: { rows }, falling } = game;
    if (!leadsTo(rows, falling, moves, target)) {
      const detour = routesFrom(rows, falling).find(({ end }) => samePlace(end, target));
      if (detour === undefined) return;
      moves = movesOf(detour);
    }
    if (moves[0] === "sink" && isResting(game)) moves.shift();
    const [move = "sink"] = moves;
    if (idle > 0) {
      game = yield;
    } else if (move === "sink") {
      game = yield moves.length > 1 ? "soft-drop" : "hard-drop";
    } else {
      moves.shift();
      game = yield move;
      idle = ticksToWait(game);
    }
  }
}

/** How many candidates the search keeps: more as the heap grows and mistakes cost more. */
function beamWidth({ heap }: StackGame): number {
  return Math.max(1, WELL_HEIGHT - topRow(heap.rows) - 3);
}

/** Ticks until the next input: fewer as the time before the piece reaches the heap runs short. */
function ticksToWait(game: StackGame): number {
  const { heap, falling, lines } = game;
  // A piece at rest has the whole lock delay.
  if (isResting(game)) return LEISURELY;
  const headroom = topRow(heap.rows) - falling.y - falling.piece.height;
  const ticks = headroom * rowTimeAt(levelAt(lines)) / TICK;
  return Math.min(LEISURELY, Math.floor(ticks / INPUTS_ALLOWED));
}

function isResting({ heap, falling }: StackGame): boolean {
  return shifted(heap.rows, falling, 0, 1) === undefined;
}
