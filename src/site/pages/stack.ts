/** The data for `stack.html`. */

import { inlineSvg } from "../../draw/svg.ts";
import type { StackInput } from "../../games/stack/game.ts";
import { stagesOf } from "../../games/stack/supply.ts";
import { WELL_WIDTH } from "../../games/well.ts";
import { decode } from "../../piece/notation.ts";
import type { Piece } from "../../piece/piece.ts";
import { bySize, membersIn } from "../../sets/catalogue.ts";
import { isNarrowed } from "../../sets/set.ts";
import { plural } from "../../util/words.ts";
import { embedCatalogue, type Page } from "../page.ts";

/** A button of the pad. The script takes its key bindings from these, so the two always agree. */
interface Control {
  readonly action: StackInput | "pause" | "restart";
  readonly label: string;
  readonly keys: readonly string[];
  /** Path data on a 24×24 grid. */
  readonly icon: string;
}

const PADS: Readonly<Record<string, readonly Control[]>> = {
  moves: [
    { action: "left", label: "Left", keys: ["ArrowLeft"], icon: "M15 5l-7 7 7 7" },
    { action: "right", label: "Right", keys: ["ArrowRight"], icon: "M9 5l7 7-7 7" },
    { action: "soft-drop", label: "Soft drop", keys: ["ArrowDown"], icon: "M5 9l7 7 7-7" },
  ],
  turns: [
    {
      action: "anticlockwise",
      label: "Turn left",
      keys: ["Z"],
      icon: "M4 4v5h5M4.6 9A8 8 0 1 1 5 16",
    },
    {
      action: "clockwise",
      label: "Turn right",
      keys: ["ArrowUp", "X"],
      icon: "M20 4v5h-5M19.4 9A8 8 0 1 0 19 16",
    },
    { action: "hold", label: "Hold", keys: ["C"], icon: "M4 8h15l-4-4M20 16H5l4 4" },
    {
      action: "hard-drop",
      label: "Hard drop",
      keys: ["Space"],
      icon: "M12 3v13M6 10l6 6 6-6M5 21h14",
    },
  ],
  breaks: [
    { action: "pause", label: "Pause", keys: ["P", "Escape"], icon: "M9 5v14M15 5v14" },
    { action: "restart", label: "Restart", keys: ["R"], icon: "M6 5v14M19 5l-9 7 9 7z" },
  ],
};

const KEY_CAPS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", Escape: "Esc" };

/** The emblem over the title: a piece of each size from 4 to 7. */
const EMBLEM = ["010-111", "011-110-010", "100-110-111", "101-111-101"];

export const stackPage: Page = {
  name: "stack",
  label: "Stack",
  description: "A falling-block game with every piece of the catalogue.",
  scripted: true,
  view(catalogue) {
    const entries = catalogue.entries.filter(({ drawn }) => canTurnInWell(drawn));
    const sets = bySize({ ...catalogue, entries })
      .map(({ entries }) => membersIn(entries).map(({ piece }) => piece))
      .filter(({ length }) => length > 0);
    const tooLong = catalogue.entries.length - entries.length;
    const set = { ...catalogue.set, sizes: sets.map(([{ size }]) => size) };
    return {
      pads: Object.entries(PADS),
      emblem: EMBLEM.map((id) => inlineSvg(decode(id))).join(""),
      keyCaps: KEY_CAPS,
      sizes: set.sizes,
      total: sets.flat().length,
      hasLabels: entries.some(({ item }) => item?.label),
      hasStages: stagesOf({ sets, isNarrowed: isNarrowed(set) }).length > 1,
      leftOut: tooLong > 0 && `Left out: ${plural(tooLong, "piece")} longer than the well is wide.`,
      // The script lists whole sizes itself, so that the page is no answer key on a site for students.
      catalogueJson: embedCatalogue(set, isNarrowed(set) ? entries : []),
    };
  },
};

/** A longer piece could only stand upright, and would end the game over all but the lowest heap. */
function canTurnInWell({ width, height }: Piece): boolean {
  return Math.max(width, height) <= WELL_WIDTH;
}
