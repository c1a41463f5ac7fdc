/** The data for `index.html`, the report. It has a view of each size, and one of them all. */

import { galleryChunks, galleryCss, MEASURES } from "../../draw/gallery.ts";
import { PAPERS, SQUARE_MM } from "../../draw/sheet.ts";
import { writeSet } from "../../formats/write.ts";
import { fitsWell } from "../../games/prototype.ts";
import { WELL_HEIGHT, WELL_WIDTH } from "../../games/well.ts";
import { familyOf } from "../../piece/names.ts";
import { describeRules } from "../../piece/rules.ts";
import { bySize, type Catalogue, membersIn } from "../../sets/catalogue.ts";
import { describeNarrowing, isNarrowed } from "../../sets/set.ts";
import { listed, numeral, plural } from "../../util/words.ts";
import { embedCatalogue, embedJson, type Page } from "../page.ts";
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
    const { set, set: { rules, rules: { equivalence } } } = catalogue;
    const hasLabels = catalogue.entries.some(({ item }) => item?.label);
    const sets = bySize(catalogue).map(({ size, entries }) => {
      const pieces = entries.map(({ drawn }) => drawn);
      const values = entries.map((entry) => valuesOf(entry, equivalence));
      const cards = entries.map((entry, i) => galleryCard(entry, values[i], equivalence));
      const grid = writeSet(membersIn(entries).map(({ piece }) => piece), "grid", equivalence);
      return {
        size,
        entries,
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
      isOwn: set.own !== undefined,
      rules: describeRules(rules),
      // Only own pieces are embedded. For any other set, the script reads the cards.
      catalogueJson: embedCatalogue(set, set.own ? catalogue.entries : []),
      // The ids are left out, since the cards have them in the same order.
      tilingsJson: embedJson(
        sets.flatMap(({ entries }) => entries.map(({ tiling }) => ({ ...tiling, id: undefined }))),
      ),
      pageNames: pages.map(({ name }) => name),
      measures: MEASURES,
      filters: filtersOf(views, equivalence),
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

function describeContents({ set }: Catalogue): string {
  const narrowing = describeNarrowing(set);
  if (set.own) return `${`This report has its author's own pieces ${narrowing}`.trim()}.`;
  const families = listed(set.sizes.map(familyOf));
  return `This report has ${narrowing ? `only the ${families} ${narrowing}` : families}.`;
}

/** The data for `partials/prototype.eta`. A jump is a size, and the index of its first piece. */
function prototypeView(sets: readonly { size: number; cards: GalleryCard[] }[]): object {
  const jumps = [];
  let [total, tooWide] = [0, 0];
  for (const { size, cards } of sets) {
    const { length } = cards.filter(({ id, drawnId = id }) => fitsWell(drawnId));
    if (length > 0) jumps.push({ size, index: total });
    total += length;
    tooWide += cards.length - length;
  }
  const leftOut = tooWide > 0 ? plural(tooWide, "piece is", "pieces are") : undefined;
  return { total, jumps, leftOut, columns: WELL_WIDTH, rows: WELL_HEIGHT };
}
