/** What `tile` writes for a person: totals for each size, and a drawing for each named piece. */

import { pieceCount } from "../../enumerate/count.ts";
import { artRows } from "../../formats/write.ts";
import { decode } from "../../piece/notation.ts";
import type { Rules } from "../../piece/rules.ts";
import { looserRuleFor } from "../../tiling/search.ts";
import { neighbourhoodArt, patchArt } from "../../tiling/show/art.ts";
import { describeTiling, type Tiling, Totals } from "../../tiling/tiling.ts";
import { toText } from "../../util/text.ts";
import { numeral, plural } from "../../util/words.ts";
import { within } from "../process/stopwatch.ts";
import { indent, sideBySide } from "../reports/text.ts";

type TileSettings = Rules & { readonly timeout?: number };

/** A size's pieces that do not tile, or its undecided ones, are drawn if at most so many. */
const FEW = 20;

/** The answers are those for every piece of the sizes, and then for the named pieces. */
export async function* tilingTexts(
  answers: AsyncGenerator<Tiling>,
  sizes: readonly number[],
  settings: TileSettings,
): AsyncGenerator<string> {
  let gap: string[] = [];
  for (const size of sizes) {
    const lines = await sizeLines(answers, size, settings);
    yield toText([...gap, ...lines]);
    gap = lines.length > 1 || size === sizes.at(-1) ? [""] : [];
  }
  for await (const tiling of answers) {
    yield toText([...gap, ...pieceLines(tiling, settings)]);
    gap = [""];
  }
}

export function sentencesFor(tiling: Tiling, { equivalence, timeout }: TileSettings): string[] {
  return describeTiling(tiling, looserRuleFor(tiling, equivalence, within(timeout)));
}

function pieceLines(tiling: Tiling, settings: TileSettings): string[] {
  const heading = [tiling.id, ...sentencesFor(tiling, settings)];
  if (tiling.tiles === null) return heading;
  if (!tiling.tiles) {
    return [...heading, "Each cell shows its distance.", "", ...neighbourhoodArt(tiling)];
  }
  const [u, v] = tiling.periods.map(([x, y]) => `(${x}, ${y})`);
  const legend = `The heavy outline repeats by ${u} and by ${v}, counting right and down.`;
  return [...heading, legend, "", ...patchArt(tiling)];
}

async function sizeLines(
  answers: AsyncGenerator<Tiling>,
  size: number,
  settings: TileSettings,
): Promise<string[]> {
  const totals = new Totals();
  const [failing, undecided]: [number, Tiling][][] = [[], []];
  for (let number = 1; number <= pieceCount(size, settings); number++) {
    const tiling: Tiling = (await answers.next()).value;
    totals.add(tiling);
    const list = tiling.tiles === null ? undecided : failing;
    if (!tiling.tiles && list.length <= FEW) list.push([number, tiling]);
  }
  const drawn = [failing, undecided].filter(({ length }) => length <= FEW).flat()
    .flatMap(([number, tiling]) => {
      const words = [`${size}:${number}  ${tiling.id}`, ...sentencesFor(tiling, settings)];
      return ["", ...indent(sideBySide([artRows(decode(tiling.id)), words]))];
    });
  return [`Size ${size}: ${describeTotals(totals)}.`, ...drawn];
}

function describeTotals({ pieces, tile, slide, fail, mostCopies }: Totals): string {
  const undecided = pieces - tile - fail;
  return [
    plural(pieces, "piece"),
    `${plural(tile, "tiles", "tile")} (${numeral(slide)} by sliding alone)`,
    plural(fail, "does not", "do not"),
    ...undecided > 0 ? [`${numeral(undecided)} undecided`] : [],
  ].join(", ") + (mostCopies > 1 ? `; up to ${mostCopies} copies in a period` : "");
}
