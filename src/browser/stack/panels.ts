/** What stands beside the well: the held and next pieces, and the tally. */

import { handedColourOf } from "../../draw/handed.ts";
import { numeral } from "../../util/words.ts";
import { enter } from "../../games/stack/falling.ts";
import type { StackGame } from "../../games/stack/game.ts";
import { levelAt } from "../../games/stack/levels.ts";
import { find, setText } from "../dom.ts";
import { paintPreview } from "../paint.ts";

const holdCanvas = find(".hold canvas", HTMLCanvasElement);
const nextCanvas = find(".next canvas", HTMLCanvasElement);

export function showPanels(
  game: StackGame | undefined,
  best: number | undefined,
  badge: string,
): void {
  paintPreview(holdCanvas, game?.held && enter(game.held).piece, handedColourOf);
  paintPreview(nextCanvas, game && enter(game.next).piece, handedColourOf);
  holdCanvas.classList.toggle("spent", game?.mayHold === false);
  setText(".badge", badge);

  const { score = 0, lines = 0 } = game ?? {};
  for (const [id, value] of Object.entries({ level: levelAt(lines), score, lines, best })) {
    setText(`#${id}`, value === undefined ? "–" : numeral(value));
  }
}
