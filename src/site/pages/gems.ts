/** The data for `gems.html`. */

import { ART_SIZE, layersOf } from "../../games/gems/art.ts";
import { BOARD_SIDE, COLOURS, type Gem } from "../../games/gems/board.ts";
import { HINTS, MOVES_PER_GAME, TARGET } from "../../games/gems/game.ts";
import { POINTS } from "../../games/gems/matches.ts";
import { SCORE_FILE } from "../../games/gems/score_file.ts";
import { CASCADE_MULTIPLIER } from "../../games/gems/steps.ts";
import type { Page } from "../page.ts";

export const gemsPage: Page = {
  name: "gems",
  label: "Gems",
  description: "A match-3 game with line gems, bombs and chains.",
  scripted: true,
  view: () => ({
    side: BOARD_SIDE,
    moves: MOVES_PER_GAME,
    target: TARGET,
    hints: HINTS,
    points: POINTS,
    cascade: CASCADE_MULTIPLIER,
    scoreFile: SCORE_FILE,
    gems: COLOURS.map((colour) => gemSvg({ colour })).join(""),
    rowLine: gemSvg({ colour: "red", special: "rowLine" }),
    columnLine: gemSvg({ colour: "green", special: "columnLine" }),
    bomb: gemSvg({ colour: "blue", special: "bomb" }),
    colourBomb: gemSvg({ special: "colourBomb" }),
  }),
};

function gemSvg(gem: Gem): string {
  const paths = layersOf(gem).map(({ path, fill, stroke }) => {
    const outline = stroke ? ` stroke="${stroke.colour}" stroke-width="${stroke.width}"` : "";
    return `<path d="${path}" fill="${fill}"${outline}/>`;
  });
  const viewBox = `${-ART_SIZE / 2} ${-ART_SIZE / 2} ${ART_SIZE} ${ART_SIZE}`;
  return `<svg viewBox="${viewBox}" stroke-linejoin="round" aria-hidden="true">${
    paths.join("")
  }</svg>`;
}
