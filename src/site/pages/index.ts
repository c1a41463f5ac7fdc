/** The data for `index.html`, the report. */

import { WELL_HEIGHT, WELL_WIDTH } from "../../games/well.ts";
import { familyOf } from "../../piece/names.ts";
import { listed, numeral, plural } from "../../util/words.ts";
import { writeSet } from "../../formats/write.ts";
import { describeRules, type Equivalence } from "../../piece/rules.ts";
import type { Tiling } from "../../tiling/tiling.ts";
import type { Catalogue, CatalogueSet } from "../catalogue.ts";
import { embedJson, type Page } from "../page.ts";
import { type GalleryCard, galleryCards } from "../report/cards.ts";
import { type Fit, fitOf, galleryChunks, MEASURES } from "../report/fit.ts";
import { highlightGroups } from "../report/highlights.ts";

export const indexPage: Page = {
  name: "index",
  label: "Pieces",
  description: "Every polyomino of each size, drawn, numbered and ready to export.",
  scripted: true,
  showsTilings: true,
  view(catalogue, { pages }) {
    const { rules, tilings } = catalogue;
    const sets = catalogue.sets.map((set, i) => setView(set, tilings[i], rules.equivalence));
    const keysBySet = sets.map(({ chunks }) => chunks.flat().flatMap((card) => card.highlights));
    const families = listed(sets.map(({ size }) => familyOf(size)));
    return {
      sets,
      families,
      rules: describeRules(rules),
      catalogueJson: embedJson([sets.map(({ size }) => size), rules]),
      tilingsJson: embedJson(tilings.flat()),
      pageNames: pages.map(({ name }) => name),
      measures: MEASURES,
      highlightGroups: highlightGroups(keysBySet, sets[sets.length - 1].size, rules.equivalence),
      prototype: prototypeView(catalogue),
    };
  },
};

interface SetView {
  readonly size: number;
  readonly count: string;
  readonly heading: string;
  readonly chunks: readonly GalleryCard[][];
  /** Absent if the set is empty. */
  readonly fit?: Fit;
  /** The export as a `data:` address, the only kind that a local page can download unscripted. */
  readonly exportAddress: string;
}

function setView(
  { size, pieces }: CatalogueSet,
  tilings: readonly Tiling[],
  equivalence: Equivalence,
): SetView {
  return {
    size,
    count: numeral(pieces.length),
    heading: `${pieces.length > 0 ? plural(pieces.length, "piece") : "No pieces"} of ${
      plural(size, "square")
    }`,
    chunks: galleryChunks(galleryCards(pieces, tilings, equivalence)),
    fit: pieces.length > 0 ? fitOf(pieces) : undefined,
    exportAddress: `data:text/plain,${encodeURIComponent(writeSet(pieces, "grid", equivalence))}`,
  };
}

/** The data for `partials/prototype.eta`. A jump is a size, and the index of its first piece. */
function prototypeView({ sets }: Catalogue): object {
  const jumps = [];
  let total = 0;
  for (const { size, pieces } of sets) {
    if (pieces.length > 0) jumps.push({ size, index: total });
    total += pieces.length;
  }
  return { total, jumps, columns: WELL_WIDTH, rows: WELL_HEIGHT };
}
