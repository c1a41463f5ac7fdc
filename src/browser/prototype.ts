/** Runs the report's prototype, on the pieces of the page's own cards. */

import { advance, type Parade, startAt } from "../games/prototype.ts";
import { WELL_WIDTH } from "../games/well.ts";
import { decode } from "../piece/notation.ts";
import { find } from "./dom.ts";
import { beginFrame, host, prefersReducedMotion } from "./host.ts";
import { paintPiece, paintPreview } from "./paint.ts";

export function startPrototype(): void {
  const cards = document.querySelectorAll<HTMLElement>("[data-piece]");
  if (cards.length === 0) return;
  const parade: Parade = { length: cards.length, pieceAt: (i) => decode(cards[i].dataset.piece!) };

  const section = find("#prototype", HTMLElement);
  const well = find(".well canvas", HTMLCanvasElement, section);
  const preview = find(".preview", HTMLCanvasElement, section);
  const caption = find(".prototype-caption", HTMLElement, section);
  const pause = find(".prototype-pause", HTMLButtonElement, section);
  const jumps = [...section.querySelectorAll<HTMLButtonElement>(".prototype-jumps button")];

  let state = startAt(parade, 0);
  let captioned: number | undefined;
  let paused = false;
  const setPaused = (value: boolean): void => {
    paused = value;
    pause.textContent = paused ? "Resume" : "Pause";
  };

  setPaused(prefersReducedMotion());
  pause.onclick = () => setPaused(!paused);
  for (const jump of jumps) jump.onclick = () => state = startAt(parade, Number(jump.value));
  for (const button of [pause, ...jumps]) button.disabled = false;

  host({
    advance(elapsed: number): void {
      if (!paused) state = advance(parade, state, elapsed);
    },
    draw(): void {
      paintPiece(beginFrame(well, WELL_WIDTH), state.falling);
      paintPreview(preview, state.next);
      if (captioned === state.index) return;
      captioned = state.index;
      caption.textContent = `Piece ${state.index + 1} of ${parade.length}`;
      const current = jumps.findLast((jump) => Number(jump.value) <= state.index);
      for (const jump of jumps) jump.ariaCurrent = String(jump === current);
    },
  });
}
