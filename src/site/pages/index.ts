/** The data for `index.html`, the report. It has a view of each size, and one of them all. */

import { galleryChunks, galleryCss, MEASURES } from "../../draw/gallery.ts";
import { PAPERS, SQUARE_MM } from "../../draw/sheet.ts";
import { writeSet } from "../../formats/write.ts";
import { fitsWell } from "../../games/prototype.ts";
import { WELL_HEIGHT, WELL_WIDTH } from "../../games/well.ts";
import { familyOf } from "../../piece/names.ts";
import { idOf } from "../../piece/notation.ts";
import { describeRules } from "../../piece/rules.ts";
import { describeNarrowing, isNarrowed } from "../../sets/set.ts";
import { listed, numeral, plural } from "../../util/words.ts";
import type { Catalogue } from "../catalogue.ts";
import { embedJson, type Page } from "../page.ts";
import { type GalleryCard, galleryCard } from "../report/cards.ts";
import { filtersOf, valuesOf } from "../report/filters.ts";

/** A chosen set of several sizes opens on all of them if it has at most this many pieces. */
const MOST_SHOWN_AT_ONCE = 100;

export const indexPage: Page = {
  name: "index",
  label: "Pieces",
  description: "Polyominoes of each size, drawn and numbered, to filter, find and export.",
  scripted: true,
  inlineScript: "prototype",
  showsTilings: true,
  view(catalogue, { pages }) {
    const { set, rules, rules: { equivalence }, tilings } = catalogue;
    const labels = catalogue.sets.flatMap(({ members }) => members.filter(({ label }) => label))
      .map(({ piece, label }) => [idOf(piece), label]);
    const hasLabels = labels.length > 0;
    const sets = catalogue.sets.map(({ size, members, pieces }, i) => {
      const values = pieces.map((piece, j) => valuesOf(piece, equivalence, tilings[i][j]));
      const cards = members.map((member, j) => galleryCard(member, values[j], equivalence));
      const grid = writeSet(pieces, "grid", equivalence);
      return {
        size,
        pieces,
        values,
        cards,
        chunks: galleryChunks(cards),
        ...headingOf(String(size), pieces.length, plural(size, "square")),
        squares: plural(size, "square"),
        css: galleryCss(`[data-size="${size}"]>.scroller`, [pieces], { hasLabels }),
        // A `data:` address is the only kind that a local page can download without script.
        exportAddress: `data:text/plain,${encodeURIComponent(grid)}`,
      };
    });
    const values = sets.flatMap(({ values }) => values);
    const all = { ...headingOf("all", values.length, plural(sets.length, "size")), values };
    const isMixed = sets.length > 1;
    const views = isMixed ? [...sets, all] : sets;
    const opensOnAll = isMixed && isNarrowed(set) && values.length <= MOST_SHOWN_AT_ONCE;
    const groups = isMixed ? sets.map(({ pieces }) => pieces) : [];
    return {
      sets,
      views,
      isMixed,
      opensOnAll,
      allCss: galleryCss("#all-sizes:checked~* .scroller", groups, {
        hasHeadings: true,
        hasLabels,
      }),
      contents: describeContents(catalogue),
      isNarrowed: isNarrowed(set),
      rules: describeRules(rules),
      // The cards stand for the set's own pieces, so those need not be repeated.
      catalogueJson: embedJson({
        set: { ...set, sizes: sets.map(({ size }) => size), own: set.own && [] },
        labels,
        opensOnAll,
      }),
      // The cards have the ids, in the same order.
      tilingsJson: embedJson(tilings.flat().map((tiling) => ({ ...tiling, id: undefined }))),
      pageNames: pages.map(({ name }) => name),
      measures: MEASURES,
      filters: filtersOf(views),
      sheet: { papers: [...PAPERS.keys()], ...SQUARE_MM },
      prototype: prototypeView(sets),
    };
  },
};

function headingOf(
  view: string,
  count: number,
  of: string,
): { view: string; count: string; heading: string } {
  const pieces = count > 0 ? plural(count, "piece") : "No pieces";
  return { view, count: numeral(count), heading: `${pieces} of ${of}` };
}

function describeContents({ set, sets }: Catalogue): string {
  const narrowing = describeNarrowing(set);
  if (set.own) return `${`This report has its author's own pieces ${narrowing}`.trim()}.`;
  const families = listed(sets.map(({ size }) => familyOf(size)));
  return `This report has ${narrowing ? `only the ${families} ${narrowing}` : families}.`;
}

/** The data for `partials/prototype.eta`. A jump is a size, and the index of its first piece. */
function prototypeView(sets: readonly { size: number; cards: GalleryCard[] }[]): object {
  const jumps = [];
  let [total, tooWide] = [0, 0];
  for (const { size, cards } of sets) {
    const { length } = cards.filter(({ id }) => fitsWell(id));
    if (length > 0) jumps.push({ size, index: total });
    total += length;
    tooWide += cards.length - length;
  }
  const leftOut = tooWide > 0 ? plural(tooWide, "piece is", "pieces are") : undefined;
  return { total, jumps, leftOut, columns: WELL_WIDTH, rows: WELL_HEIGHT };
}
