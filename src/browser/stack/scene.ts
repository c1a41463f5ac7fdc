/** The well and the panels beside it. The rules finish a landing at once; here it is played out. */

import { numeral } from "../../util/words.ts";
import { dropped, enter } from "../../games/stack/falling.ts";
import { type Landing, levelAt, LOCK_DELAY, type StackGame } from "../../games/stack/game.ts";
import type { Heap } from "../../games/stack/heap.ts";
import { type Placed, WELL_HEIGHT, WELL_WIDTH } from "../../games/well.ts";
import { find, setText } from "../dom.ts";
import { at, beginFrame, type Context, prefersReducedMotion } from "../host.ts";
import { paintPiece, paintPreview, pathsOf } from "../paint.ts";
import type { Looks } from "./looks.ts";

/** In milliseconds. */
const IMPACT_TIME = 220;
const SWEEP_TIME = 170;
const COLLAPSE_TIME = 130;
const POINTS_TIME = 900;
/** How much is trimmed beside a cleared line, in cells, to hide the outlines of its squares. */
const SEAM = 0.06;

const wellCanvas = find(".well canvas", HTMLCanvasElement);
const holdCanvas = find(".hold canvas", HTMLCanvasElement);
const nextCanvas = find(".next canvas", HTMLCanvasElement);

export class Scene {
  /** The landings still being played, oldest first, and the milliseconds since each. */
  readonly #ages = new Map<Landing, number>();
  #latest: Landing | undefined;

  /** A game that comes back does not play its last landing again. */
  constructor(game?: StackGame) {
    this.#latest = game?.landing;
  }

  watch({ landing }: StackGame): void {
    if (landing && landing !== this.#latest && !prefersReducedMotion()) this.#ages.set(landing, 0);
    this.#latest = landing;
  }

  advance(elapsed: number): void {
    for (const [landing, age] of this.#ages) {
      if (age > POINTS_TIME) this.#ages.delete(landing);
      else this.#ages.set(landing, age + elapsed);
    }
  }

  draw(game: StackGame | undefined, looks: Looks): void {
    const context = beginFrame(wellCanvas, WELL_WIDTH);
    if (game === undefined) return;
    const { heap, falling, landing } = game;
    const age = (landing && this.#ages.get(landing)) ?? Infinity;

    if (!game.over) paintGhost(context, dropped(heap.rows, falling), looks);
    if (landing && age < IMPACT_TIME) paintTrail(context, landing, 1 - age / IMPACT_TIME, looks);
    if (landing?.cleared.length && age < SWEEP_TIME + COLLAPSE_TIME) {
      paintClearing(context, landing, age, looks);
    } else {
      paintHeap(context, heap, looks);
    }
    if (landing?.cleared.length === 0 && age < IMPACT_TIME) {
      paintGlow(context, landing.placed, 0.6 * (1 - age / IMPACT_TIME));
    }
    paintPiece(context, falling, looks(falling.piece));
    paintGlow(context, falling, 0.4 * Math.min((game.rested ?? 0) / LOCK_DELAY, 1));
    for (const [landing, age] of this.#ages) paintPoints(context, landing, age / POINTS_TIME);
  }
}

function paintHeap(context: Context, { remnants }: Heap, looks: Looks): void {
  for (const remnant of remnants) paintPiece(context, remnant, looks(remnant.whole));
}

function paintGhost(context: Context, ghost: Placed, looks: Looks): void {
  const { pale } = looks(ghost.piece);
  const { outline } = pathsOf(ghost.piece);
  at(context, ghost, () => {
    context.fillStyle = `${pale}1f`;
    context.fill(outline);
    context.strokeStyle = `${pale}b0`;
    context.lineWidth = 0.07;
    context.stroke(outline);
  });
}

function paintGlow(context: Context, placed: Placed, strength: number): void {
  at(context, placed, () => {
    context.fillStyle = `rgb(255 255 255 / ${strength})`;
    context.fill(pathsOf(placed.piece).outline);
  });
}

/** The streak behind a hard drop. */
function paintTrail(
  context: Context,
  { placed, dropDistance }: Landing,
  strength: number,
  looks: Looks,
): void {
  const { fill } = looks(placed.piece);
  const streak = context.createLinearGradient(0, -dropDistance * strength, 0, 1);
  streak.addColorStop(0, `${fill}00`);
  streak.addColorStop(1, `${fill}50`);
  at(context, placed, () => {
    context.globalAlpha = strength;
    context.fillStyle = streak;
    context.fillRect(0, -dropDistance, placed.piece.width, dropDistance && dropDistance + 1);
  });
}

/** Full lines turn white and shrink away, then what stood between them slides down. */
function paintClearing(
  context: Context,
  { before, placed, cleared }: Landing,
  age: number,
  looks: Looks,
): void {
  const collapse = Math.max((age - SWEEP_TIME) / COLLAPSE_TIME, 0) ** 2;
  [...cleared, WELL_HEIGHT].forEach((bottom, index) => {
    const top = (cleared[index - 1] ?? -1) + 1;
    at(context, { x: 0, y: (cleared.length - index) * collapse }, () => {
      context.beginPath();
      context.rect(0, top + SEAM, WELL_WIDTH, Math.max(bottom - top - 2 * SEAM, 0));
      context.clip();
      paintHeap(context, before, looks);
      paintPiece(context, placed, looks(placed.piece));
    });
  });
  const width = WELL_WIDTH * Math.max(1 - (age / SWEEP_TIME) ** 2, 0);
  context.fillStyle = "#fff";
  for (const line of cleared) context.fillRect((WELL_WIDTH - width) / 2, line, width, 1);
}

function paintPoints(context: Context, { cleared, points }: Landing, progress: number): void {
  if (points === 0 || progress >= 1) return;
  const text = `+${numeral(points)}`;
  at(context, { x: WELL_WIDTH / 2, y: Math.max(cleared[0] - 1, 4) - 2 * progress }, () => {
    // A font one unit high would be raised to the browser's smallest size, or badly spaced.
    context.scale(0.04, 0.04);
    context.font = `700 ${24 + 3 * Math.min(cleared.length, 7)}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.globalAlpha = 1 - progress ** 3;
    context.lineJoin = "round";
    context.lineWidth = 6;
    context.strokeStyle = "#000b";
    context.strokeText(text, 0, 0);
    context.fillStyle = "#fff";
    context.fillText(text, 0, 0);
  });
}

/** Shows the held and next pieces, and the tally. */
export function showPanels(
  game: StackGame | undefined,
  best: number | undefined,
  badge: string,
  looks: Looks,
): void {
  const [held, next] = [game?.held, game?.next].map((playable) =>
    playable && enter(playable).piece
  );
  paintPreview(holdCanvas, held, looks);
  paintPreview(nextCanvas, next, looks);
  setText(".hold .name", held ? looks(held).label : "");
  setText(".next .name", next ? looks(next).label : "");
  holdCanvas.classList.toggle("spent", game?.mayHold === false);
  setText(".badge", badge);

  const { score = 0, lines = 0 } = game ?? {};
  for (const [id, value] of Object.entries({ level: levelAt(lines), score, lines, best })) {
    setText(`#${id}`, value === undefined ? "–" : numeral(value));
  }
}
