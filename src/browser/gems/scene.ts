/** Drawing the board as it stands at one moment of play. */

import { BOARD_SIDE, type CellIndex, centreOf, type GemBoard } from "../../games/gems/board.ts";
import { currentStep, type Play } from "../../games/gems/play.ts";
import { type ClearStep, isClearStep, type SlideStep } from "../../games/gems/steps.ts";
import { beginFrame, type Context, prefersReducedMotion } from "../host.ts";
import { drawEffects, drawPopups, easeInOut, easeOut, lerp, shareElapsed } from "./effects.ts";
import { paintGem } from "./sprites.ts";

/** A hint's outline is thick for this many milliseconds, then thin for as many. */
const HINT_PULSE = 1000 / 3;

/** With reduced motion nothing travels, grows or flashes: each step fades into the next. */
export function drawScene(canvas: HTMLCanvasElement, play: Play): void {
  const context = beginFrame(canvas, BOARD_SIDE);
  const calm = prefersReducedMotion();
  const { game, hint, playback } = play;
  if (hint) drawHint(context, hint.swap, calm || Math.floor(hint.time / HINT_PULSE) % 2 === 0);
  const timedStep = currentStep(play);
  if (timedStep && playback) {
    const done = shareElapsed(playback.time, timedStep.start, timedStep.end);
    if (calm) drawFade(context, timedStep.step, done);
    else if (isClearStep(timedStep.step)) drawClear(context, timedStep.step, done);
    else drawSlide(context, timedStep.step, done);
  } else {
    drawStill(context, game.board, play.selected ? play.cursor : undefined);
  }
  if (playback && !calm) drawEffects(context, playback);
  if (playback) drawPopups(context, playback, calm);
}

function drawStill(context: Context, board: GemBoard, selected: CellIndex | undefined): void {
  if (selected !== undefined) {
    outlineCell(context, selected, "#fff", 0.045);
    context.fillStyle = "#ffffff38";
    context.fill();
  }
  board.forEach((gem, cell) =>
    paintGem(context, gem, centreOf(cell), { scale: cell === selected ? 1.1 : 1 })
  );
}

function drawSlide(context: Context, { kind, after, origins }: SlideStep, done: number): void {
  // A fall speeds up as if under gravity. A shuffle waits, so that its notice can be read first.
  const way = kind === "fall"
    ? done ** 2
    : easeInOut(kind === "shuffle" ? shareElapsed(done, 0.4, 1) : done);
  after.forEach((gem, cell) => {
    const [from, to] = [centreOf(origins[cell]), centreOf(cell)];
    paintGem(context, gem, { x: lerp(from.x, to.x, way), y: lerp(from.y, to.y, way) });
  });
}

/** A gem that goes swells and then shrinks away, and one that is made springs up in its place. */
function drawClear(context: Context, { before, after }: ClearStep, done: number): void {
  before.forEach((gem, cell) => {
    const [place, next] = [centreOf(cell), after[cell]];
    const swell = 0.35 * Math.sin(done * Math.PI);
    if (gem && gem === next) paintGem(context, gem, place);
    else if (gem) paintGem(context, gem, place, { scale: 1 - done ** 2 + swell * (1 - done) });
    if (next && next !== gem) paintGem(context, next, place, { scale: easeOut(done) + swell });
  });
}

function drawFade(context: Context, { before, after }: SlideStep | ClearStep, done: number): void {
  before.forEach((gem, cell) => {
    const [place, next] = [centreOf(cell), after[cell]];
    if (gem && gem !== next) paintGem(context, gem, place, { opacity: 1 - done });
    if (next) paintGem(context, next, place, { opacity: gem === next ? 1 : done });
  });
}

function drawHint(context: Context, cells: readonly CellIndex[], thick: boolean): void {
  // The outline is 6 px or 3 px wide, and grows with the board only beyond a laptop's 720 px.
  const pixel = BOARD_SIDE / Math.min(context.canvas.clientWidth, 720);
  for (const cell of cells) outlineCell(context, cell, "#ffe600", (thick ? 6 : 3) * pixel);
}

/** The line lies wholly inside the cell, or the board's edge would cut it. */
function outlineCell(context: Context, cell: CellIndex, colour: string, width: number): void {
  const { x, y } = centreOf(cell);
  const side = 1 - width;
  context.beginPath();
  context.roundRect(x - side / 2, y - side / 2, side, side, 0.18 - width / 2);
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}
