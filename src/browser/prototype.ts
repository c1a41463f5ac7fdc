/** The report's prototype, which drops the pieces of the page's cards. It stands inline, alone. */

import type { Colour } from "../draw/colour.ts";
import { advancePrototype, fitsWell, startAt } from "../games/prototype.ts";
import { WELL_WIDTH } from "../games/well.ts";
import { find, findAll } from "./dom.ts";
import { beginFrame, host, prefersReducedMotion } from "./host.ts";
import { paintPiece, paintPreview } from "./paint.ts";

const cards = findAll("[data-piece]").filter((card) => fitsWell(drawnIdOf(card)));
if (cards.length > 0) start(cards.map(drawnIdOf));

function drawnIdOf({ dataset }: HTMLElement): string {
  return dataset.drawn ?? dataset.piece!;
}

/** The colour of the card at a place in the round. */
function colourAt(index: number): Colour {
  const attribute = (name: string): string =>
    find(`[${name}]`, SVGElement, cards[index % cards.length]).getAttribute(name)!;
  return { fill: attribute("fill"), edge: attribute("stroke") };
}

function start(ids: readonly string[]): void {
  const section = find("#prototype", HTMLElement);
  const well = find(".well canvas", HTMLCanvasElement, section);
  const preview = find(".preview", HTMLCanvasElement, section);
  const caption = find(".prototype-caption", HTMLElement, section);
  const label = find(".prototype-label", HTMLElement, section);
  const pause = find(".prototype-pause", HTMLButtonElement, section);
  const jumps = findAll<HTMLButtonElement>(".prototype-jumps button", section);

  let state = startAt(ids, 0);
  let captioned: number | undefined;
  let paused = false;
  const setPaused = (value: boolean): void => {
    paused = value;
    pause.textContent = paused ? "Resume" : "Pause";
  };

  setPaused(prefersReducedMotion());
  pause.onclick = () => setPaused(!paused);
  for (const jump of jumps) jump.onclick = () => state = startAt(ids, Number(jump.value));
  // The report's details send this from the card of the piece that is to fall.
  addEventListener("drop-piece", ({ target }) => {
    state = startAt(ids, cards.indexOf(target as HTMLElement));
    setPaused(false);
  });
  for (const button of [pause, ...jumps]) button.disabled = false;

  host({
    advance(elapsed: number): void {
      if (!paused) state = advancePrototype(ids, state, elapsed);
    },
    draw(): void {
      const { falling, next, index } = state;
      paintPiece(beginFrame(well, WELL_WIDTH), falling, colourAt(index));
      paintPreview(preview, next, () => colourAt(index + 1));
      if (captioned === index) return;
      captioned = index;
      caption.textContent = `Piece ${index + 1} of ${ids.length}`;
      label.textContent = cards[index].title;
      const current = jumps.findLast((jump) => Number(jump.value) <= index);
      for (const jump of jumps) jump.ariaCurrent = String(jump === current);
    },
  });
}
