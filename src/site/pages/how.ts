/** The data for `how.html`: docs/internals/algorithm.md, with each text figure drawn afresh. */

import { Marked } from "marked";
import algorithm from "../../../docs/internals/algorithm.md" with { type: "text" };
import { pieceShapes, viewBoxOf } from "../../draw/svg.ts";
import { idOf } from "../../piece/notation.ts";
import { hasSquare } from "../../piece/piece.ts";
import { bySize, type Catalogue, membersIn } from "../../sets/catalogue.ts";
import { isNarrowed } from "../../sets/set.ts";
import { tilingSvg } from "../../tiling/show/svg.ts";
import { numeral, plural } from "../../util/words.ts";
import { merging, rejected, trace } from "../how/automaton_figures.ts";
import type { Figure, Panel } from "../how/figure.ts";
import { holes, line, rotations, samePiece } from "../how/piece_figures.ts";
import { cost, countsByRules } from "../how/tables.ts";
import { rings, tilingCounts, tori, unrolled } from "../how/tiling_figures.ts";
import type { Page } from "../page.ts";
import { renderTemplate } from "../templates.ts";

/** The function that draws each figure, from the catalogue of the site. */
export const FIGURES: Readonly<Record<string, (catalogue: Catalogue) => Figure>> = {
  samePiece,
  holes,
  counts: countsByRules,
  line,
  trace,
  rejected,
  merging,
  rotations,
  cost,
  tori,
  unrolled,
  rings,
  tilingCounts,
};

/** A tiling's picture is this many times as wide as it is high. */
const PICTURE_ASPECT = 2;

export const howPage: Page = {
  name: "how",
  label: "How it works",
  description: "How Piecework finds every polyomino exactly once, and which of them tile.",
  scripted: false,
  showsTilings: true,
  view(catalogue) {
    const sections: { id: string; title: string }[] = [];
    const markdown = new Marked({
      // GitHub's additions and underlined headings have patterns that are slow to compile, and the
      // text uses neither.
      gfm: false,
      tokenizer: { lheading: () => undefined },
      renderer: {
        heading({ depth, text }): string | false {
          if (depth !== 2) return false;
          const id = text.toLowerCase().match(/\w+/g)!.join("-");
          const isWhy = /^Why \d+\?$/.test(text);
          const questions = questionsOf(catalogue);
          sections.push({ id, title: isWhy ? questions[questions.length - 1].text : text });
          // The heading "Why 195?" keeps its id for links, and shows the count that was asked about.
          const spans = questions.map(({ id, text }) => `<span id="${id}">${text}</span>`);
          if (!isWhy) return `<h2 id="${id}">${text}</h2>\n`;
          return `<h2 id="${id}">${spans.join("")}</h2>\n<p>${describeTotal(catalogue)}</p>\n`;
        },
        code({ lang = "" }): string | false {
          const [, name] = /^text figure=(\w+)$/.exec(lang) ?? [];
          if (!name) return false;
          return renderTemplate("partials/figure", figureView(FIGURES[name](catalogue)));
        },
      },
    });
    const article = markdown.parse(algorithm, { async: false });
    const start = article.indexOf("<h2");
    return { opening: article.slice(0, start), rest: article.slice(start), sections };
  },
};

/** The heading, such as "Why 195?", that each view of the report links to. The last is the default. */
function questionsOf(catalogue: Catalogue): { id: string; text: string }[] {
  const all = { id: "why-all", count: catalogue.entries.length };
  const sizes = bySize(catalogue)
    .map(({ size, entries }) => ({ id: `why-size-${size}`, count: entries.length }));
  return (isNarrowed(catalogue.set) ? [...sizes, all] : [all, ...sizes])
    .map(({ id, count }) => ({ id, text: `Why ${numeral(count)}?` }));
}

/** A sentence with every count that a question asks about. */
function describeTotal(catalogue: Catalogue): string {
  const { entries } = catalogue;
  const counts = bySize(catalogue).map(({ entries }) => numeral(entries.length));
  const parts = counts[1] ? `, which is ${counts.join(" + ")}` : "";
  const { length: shapes } = membersIn(entries);
  const sharing = shapes < entries.length
    ? ` Among them they have ${plural(shapes, "shape")}.`
    : "";
  return `This site has ${plural(entries.length, "piece")}${parts}.${sharing}`;
}

function figureView(figure: Figure): object {
  const picture = figure.tiling && tilingSvg(figure.tiling, PICTURE_ASPECT);
  return { ...figure, picture, panels: figure.panels?.map(panelView) };
}

function panelView(panel: Panel): object {
  const { shape, parts = [panel], labels = [], unreadFrom = shape.height } = panel;
  const cells = shape.rows.flatMap((_, y) =>
    Array.from({ length: shape.width }, (_, x) => ({ x, y, unread: y >= unreadFrom }))
  );
  return {
    ...panel,
    description: `Rows ${idOf({ ...shape, rows: shape.rows.slice(0, unreadFrom) })}`,
    viewBox: viewBoxOf(shape),
    shapes: parts.map((part) => pieceShapes(part.shape, part.colour)).join(""),
    cells,
    labels: labels.map((label) => ({ ...label, onSquare: hasSquare(shape, label.x, label.y) })),
  };
}
