/** The curves of animations, and what is drawn over the gems: shards, blasts and scores. */

import { tint } from "../../games/gems/art.ts";
import { BOARD_SIDE, type CellIndex, centreOf, type Gem } from "../../games/gems/board.ts";
import type { Blast } from "../../games/gems/chain.ts";
import type { Playback } from "../../games/gems/play.ts";
import { POPUP_HEIGHT, POPUP_WIDTH } from "../../games/gems/playback.ts";
import { isClearStep } from "../../games/gems/steps.ts";
import { at, type Context } from "../host.ts";

/** In milliseconds. Shards fly on into the fall that follows. */
const SHARD_DURATION = 520;
const SHARDS = 7;

export function drawEffects(context: Context, { timedSteps, time }: Playback): void {
  for (const { step, start, end } of timedSteps) {
    if (!isClearStep(step) || time < start || time > start + SHARD_DURATION) continue;
    context.save();
    if (step.kind === "blast" && time < end) {
      drawBlast(context, step.blast, shareElapsed(time, start, end));
    }
    const flown = shareElapsed(time, start, start + SHARD_DURATION);
    step.before.forEach((gem, cell) => {
      if (gem && !step.after[cell]) drawShards(context, gem, cell, flown);
    });
    context.restore();
  }
}

function drawShards(context: Context, gem: Gem, cell: CellIndex, flown: number): void {
  const centre = centreOf(cell);
  const size = 0.12 * (1 - flown);
  context.globalAlpha = Math.min(1, flown * 6);
  context.fillStyle = tint(gem.colour, 14);
  context.beginPath();
  for (let shard = 0; shard < SHARDS; shard++) {
    // Starting from the cell's number makes neighbours scatter differently.
    const angle = cell + shard / SHARDS * 2 * Math.PI;
    const reach = (0.55 + 0.18 * (shard % 3)) * easeOut(flown);
    const x = centre.x + reach * Math.cos(angle);
    const y = centre.y + reach * Math.sin(angle) + 0.45 * flown ** 2;
    const [across, down] = [size * Math.cos(angle + flown * 5), size * Math.sin(angle + flown * 5)];
    context.moveTo(x + across, y + down);
    context.lineTo(x - down / 1.6, y + across / 1.6);
    context.lineTo(x - across, y - down);
    context.lineTo(x + down / 1.6, y - across / 1.6);
  }
  context.fill();
}

/** Light over exactly what the special gem reaches: a coloured glow around a white core. */
function drawBlast(context: Context, { cell, gem, extra }: Blast, done: number): void {
  const { x, y } = centreOf(cell);
  const spread = easeOut(done);
  context.beginPath();
  if (gem.special === "bomb") {
    const half = lerp(0.4, 1.4, spread);
    context.roundRect(x - half, y - half, 2 * half, 2 * half, lerp(half, 0.4, spread));
    context.fillStyle = tint(gem.colour, 25);
    context.globalAlpha = 0.55 * (1 - done);
    context.fill();
  } else {
    const ends = gem.special === "rowLine"
      ? [{ x: x - BOARD_SIDE, y }, { x: x + BOARD_SIDE, y }]
      : gem.special === "columnLine"
      ? [{ x, y: y - BOARD_SIDE }, { x, y: y + BOARD_SIDE }]
      : extra.map((target) => centreOf(target));
    for (const end of ends) {
      context.moveTo(x, y);
      context.lineTo(lerp(x, end.x, spread), lerp(y, end.y, spread));
    }
  }
  const glow = { rowLine: 0.8, columnLine: 0.8, bomb: 0.4, colourBomb: 0.2 }[gem.special!];
  context.lineCap = "round";
  for (const [colour, width, opacity] of [[tint(gem.colour), 1, 0.5], ["#fff", 0.3, 1]] as const) {
    context.strokeStyle = colour;
    context.lineWidth = glow * width * (1 - done ** 2);
    context.globalAlpha = opacity * (1 - done ** 3);
    context.stroke();
  }
}

/** Text is set in hundredths of a cell, because browsers round or refuse a font under a pixel. */
const TEXT_UNITS = 100;
const TEXT_HEIGHT = 0.4;
const TEXT_OUTLINE = 0.11;

export function drawPopups(context: Context, { popups, time }: Playback, calm: boolean): void {
  const showing = popups.filter(({ start, end }) => time >= start && time < end);
  if (showing.length === 0) return;
  context.font = `800 ${TEXT_HEIGHT * TEXT_UNITS}px ${getComputedStyle(context.canvas).fontFamily}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineJoin = "round";
  context.lineWidth = TEXT_OUTLINE * TEXT_UNITS;
  context.strokeStyle = "#0e0f15";
  const widest = (POPUP_WIDTH - TEXT_OUTLINE) * TEXT_UNITS;
  const headroom = POPUP_HEIGHT - TEXT_HEIGHT - TEXT_OUTLINE;
  for (const { x, y, points, multiplier, start, end } of showing) {
    const rise = calm ? 0 : headroom * (shareElapsed(time, start, end) - 0.5);
    const scale = calm ? 1 : lerp(0.4, 1, easeOut(shareElapsed(time, start, start + 150)));
    at(context, { x, y: y - rise }, () => {
      context.scale(scale / TEXT_UNITS, scale / TEXT_UNITS);
      context.globalAlpha = 1 - shareElapsed(time, end - 120, end);
      context.fillStyle = multiplier > 1 ? "#ffd75e" : "#fff";
      context.strokeText(`+${points}`, 0, 0, widest);
      context.fillText(`+${points}`, 0, 0, widest);
    });
  }
}

/** How far `time` is on the way from `start` to `end`, from 0 to 1. */
export function shareElapsed(time: number, start: number, end: number): number {
  return Math.min(1, Math.max(0, (time - start) / (end - start)));
}

export function easeOut(done: number): number {
  return 1 - (1 - done) ** 3;
}

export function easeInOut(done: number): number {
  return done ** 2 * (3 - 2 * done);
}

export function lerp(from: number, to: number, way: number): number {
  return from + (to - from) * way;
}
